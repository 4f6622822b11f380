"""Sites that are built from a changed copy of this checkout."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from yukon.build.paths import SOURCES

_PROJECT = (
    "game",
    "web",
    "yukon",
    "sw.js",
    "manifest.webmanifest",
    "LICENSE",
    "package.json",
    "package-lock.json",
)


def build_changed(folder: Path, change: Callable[[Path], None]) -> Path:
    for name in _PROJECT:
        copy = shutil.copytree if (SOURCES / name).is_dir() else shutil.copy
        copy(SOURCES / name, folder / name)
    change(folder)
    subprocess.run(
        [sys.executable, "-m", "yukon", "build"], cwd=folder, check=True, capture_output=True
    )
    return folder / "site"


def build_next_release(folder: Path) -> Path:
    """Change the rules package, the script and the styles, and return the site built from that."""
    changes = {
        "game/page/bridge.py": "RELEASE = 2",
        "web/main.js": "document.body.dataset.release = '2';",
        "web/styles/base.css": "body { --release: 2; }",
    }

    def change(project: Path) -> None:
        for name, line in changes.items():
            with (project / name).open("a") as file:
                file.write(f"\n{line}\n")

    return build_changed(folder, change)
