"""The service worker's list of files, and the manifest."""

import base64
import hashlib
import json
from pathlib import Path

from game.catalog import MAIN_GAMES

from .paths import SOURCES, WEB, files_in, fingerprint
from .words import say

# Recordings serve only a first visit, and the largest icons only an install. The rest is for
# crawlers and stores, or is skipped by hosts.
_ONLINE_ONLY = (
    "recordings/",
    "icons/icon-512",
    "icons/maskable-512",
    "previews/",
    "screenshots/",
    "sitemap.xml",
    ".",
    "sw.js",
)


def integrity(file: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def offline_files(site: Path) -> list[str]:
    paths = (file.relative_to(site).as_posix() for file in files_in(site))
    return [path for path in paths if not path.startswith(_ONLINE_ONLY)]


def service_worker(site: Path, assets: dict[str, str]) -> str:
    """sw.js with every file's hash inside it, so that any change makes it a new version."""
    files = {
        path.removesuffix("index.html"): integrity(site / path) for path in offline_files(site)
    }
    release = {"version": fingerprint(site, SOURCES / "sw.js"), "files": files, "assets": assets}
    source = (SOURCES / "sw.js").read_text("utf-8")
    return source.replace('{ version: "", files: {}, assets: {} }', json.dumps(release, indent=1))


def retiring_worker() -> str:
    """Give a sw.js that removes any earlier one, for a site that must not outlive its server."""
    return (WEB / "retire.js").read_text("utf-8")


def manifest() -> str:
    """Add the catalogue's words and the main games to manifest.webmanifest."""
    base = json.loads((SOURCES / "manifest.webmanifest").read_bytes())
    shortcuts = [
        {"name": rules.name, "url": f"{rules.slug}/", "icons": base["icons"][:1]}
        for rules in MAIN_GAMES
    ]
    labels = {"narrow": say("app-on-a-phone"), "wide": say("app-on-a-desktop")}
    words = {
        "name": say("site-name"),
        "short_name": say("app-short-name"),
        "description": say("app-description"),
        "screenshots": [
            each | {"label": labels[each["form_factor"]]} for each in base["screenshots"]
        ],
    }
    return json.dumps(base | words | {"shortcuts": shortcuts}, indent=1)
