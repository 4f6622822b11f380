"""The service worker's list of files, and the manifest."""

import base64
import hashlib
import json
from pathlib import Path

from game.rules.catalog import MAIN_GAMES

from .articles import name_of
from .languages import ENGLISH, LANGUAGES, Language
from .pages import PAGES
from .paths import SOURCES, WEB, files_in, fingerprint
from .words import words_in

# Recordings serve only a first visit, and these icons only an install. The rest is for
# crawlers and stores, or is skipped by hosts.
_ONLINE_ONLY = (
    "recordings/",
    "icons/apple-touch-icon",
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


def offline_files(site: Path, language: Language = ENGLISH) -> list[str]:
    """List all that a player of this language keeps."""
    return [*_shared_files(site), *_own_files(site, language)]


def _own_files(site: Path, language: Language) -> list[str]:
    found = (next(site.glob(f"assets/{name}-{language.code}-*")) for name in ("words", "dialogs"))
    assets = [f"assets/{file.name}" for file in found]
    # Every language needs the home page at the root, where the installed app starts, and the
    # manifest there, by which the 404 page finds its way home.
    pages = [f"{language.folder}{path}index.html" for path in PAGES if language.folder or path]
    manifest = [f"{language.folder}manifest.webmanifest"] if language.folder else []
    return [*assets, *manifest, *pages]


def _shared_files(site: Path) -> list[str]:
    own = {path for language in LANGUAGES.values() for path in _own_files(site, language)}
    paths = (file.relative_to(site).as_posix() for file in files_in(site))
    return [path for path in paths if path not in own and not path.startswith(_ONLINE_ONLY)]


def service_worker(site: Path, assets_of: dict[Language, dict[str, str]]) -> str:
    """sw.js with every file's hash inside it, so that any change makes it a new version."""

    def hashes(paths: list[str]) -> dict[str, str]:
        return {path.removesuffix("index.html"): integrity(site / path) for path in paths}

    release = {
        "version": fingerprint(site, SOURCES / "sw.js"),
        "shared": hashes(_shared_files(site)),
        "languages": {
            language.code: {"files": hashes(_own_files(site, language)), "assets": assets}
            for language, assets in assets_of.items()
        },
    }
    source = (SOURCES / "sw.js").read_text("utf-8")
    return source.replace('{ version: "", shared: {}, languages: {} }', json.dumps(release))


def retiring_worker() -> str:
    """Give a sw.js that removes any earlier one, for a site that must not outlive its server."""
    return (WEB / "retire.js").read_text("utf-8")


def manifest(language: Language) -> str:
    """Add a language's words and the main games to manifest.webmanifest.

    A browser knows an app by its `start_url` less the fragment, so every language is one app.
    """
    base, say = json.loads((SOURCES / "manifest.webmanifest").read_bytes()), words_in(language).say

    def from_root(path: str) -> str:
        return "../" + path.removeprefix("./") if language.folder else path

    icons = [each | {"src": from_root(each["src"])} for each in base["icons"]]
    labels = {"narrow": say("app-on-a-phone"), "wide": say("app-on-a-desktop")}
    own = {
        "lang": language.tag,
        "name": say("site-name"),
        "short_name": say("app-short-name"),
        "description": say("app-description"),
        "start_url": from_root(base["start_url"])
        + (f"#{language.code}" if language.folder else ""),
        "scope": from_root(base["scope"]),
        "icons": icons,
        "screenshots": [
            each | {"src": from_root(each["src"]), "label": labels[each["form_factor"]]}
            for each in base["screenshots"]
        ],
        "shortcuts": [
            {"name": name_of(slug, language), "url": from_root(f"{slug}/"), "icons": icons[:1]}
            for slug in (rules.slug for rules in MAIN_GAMES)
        ],
    }
    return json.dumps(base | own, indent=1, ensure_ascii=False)
