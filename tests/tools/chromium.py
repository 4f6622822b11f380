"""Finding a Chromium for Playwright to drive."""

import os
import shutil
from typing import Any

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launch_options() -> dict[str, Any]:
    """$CHROMIUM, or one on the PATH, or else Playwright's own."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return {"executable_path": path} if path else {"channel": "chromium"}


if __name__ == "__main__":
    raise SystemExit("executable_path" not in launch_options())
