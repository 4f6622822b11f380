"""The steps of a build, and putting the result in place."""

import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.records.json_text import to_text
from game.rules.catalog import BEST_KNOWN, GAMES

from .. import featured
from ..census import on_all_cores
from ..errors import CommandError
from . import offline
from .courts import court_pictures
from .facts import Facts
from .first_deals import FIRST_DEALS, first_views, recording_of
from .languages import LANGUAGES, Language
from .pages import Pages
from .paths import BUILD, GAME, GAME_CODE, SOURCES, WEB, WORDS, cached, files_in, fingerprint
from .protocol import protocol_module
from .runtime import RUNTIME_FILES, compiled_python
from .tools import check_node, compiler_wheels, node_modules, run_script
from .words import without_words, words_in

# Marks a folder as ours, and lists the files that a later build may remove.
MARKER = ".yukon-site"
_FONT = "@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff2"


def build_site(
    out: Path, url: str = "", announce: Callable[[str], object] = print, works_offline: bool = True
) -> None:
    _check_ours(out)
    out.mkdir(parents=True, exist_ok=True)  # A path that cannot be used is refused before the work.
    check_node()
    announce("Fetching the runtime, art and font")
    modules = node_modules()
    announce("Fetching pyodide-build and micropip")
    tools = compiler_wheels()
    announce("Compiling the rules inside Pyodide")
    python = compiled_python(modules, tools)
    announce("Dealing the first games and drawing their pictures")
    art = _art(modules)
    announce("Writing the pages")
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch) / "site"
        for file in files_in(art):
            _copy(file, site / file.relative_to(art))
        assets = _add_code(site, modules, _add_python(site, modules, python))
        assets["rules"] = _add_recordings(site)
        assets["courts"] = _name_by_contents(site, site / "courts.json")
        pages = Pages(modules, _take_inline_scripts(site), url, works_offline)
        assets_of = {each: _add_language(site, each, pages, assets) for each in LANGUAGES.values()}
        for path, text in pages.shared().items():
            _write(site / path, text)
        _write(
            site / "sw.js",
            offline.service_worker(site, assets_of) if works_offline else offline.retiring_worker(),
        )
        _write(site / ".nojekyll", "")
        _put_in_place(site, out)


def is_current(out: Path) -> bool:
    return _read_marker(out).get("sources") == _sources()


def _sources() -> str:
    top_level = ("sw.js", "manifest.webmanifest", "package-lock.json", "LICENSE")
    return fingerprint(GAME, BUILD, WEB, featured.TABLE, *(SOURCES / name for name in top_level))


def _art(modules: Path) -> Path:
    def draw(folder: Path) -> None:
        courts, games = court_pictures(modules), []
        _write(folder / "courts.json", to_text(courts))
        for slug, rules in GAMES.items():
            views = first_views(slug)
            _write(
                folder / "first-deals" / f"{slug}.json",
                to_text({"views": views, "rule": Facts(rules).in_a_line}),
            )
            games.append(
                {
                    "slug": slug,
                    "name": rules.name,
                    "view": without_words(views[0]),
                    "large": rules in BEST_KNOWN,
                }
            )
        arguments = {"web": WEB, "font": modules / _FONT, "courts": courts, "games": games}
        run_script("draw the pictures", "pictures.mjs", modules, out=folder, **arguments)

    inputs = [
        *GAME_CODE,
        WORDS / "en" / "table.ftl",  # It has the ranks that are printed on the felt.
        BUILD,
        WEB / "art",
        WEB / "layout",
        SOURCES / "package-lock.json",
    ]
    return cached("art", inputs, draw)


def _add_recordings(site: Path) -> str:
    """Return the part of their names that ties them to this version of the rules."""
    inputs = [*GAME_CODE, BUILD / "first_deals.py", BUILD / "first_deals.json"]
    version = fingerprint(*inputs)

    def make(folder: Path) -> None:
        deals = [(slug, number) for slug in GAMES for number in FIRST_DEALS[slug]]
        for (slug, number), text in zip(deals, on_all_cores(recording_of, deals, 1), strict=True):
            _write(folder / f"{slug}-{number}-{version}.json", text)

    for file in files_in(cached("recordings", inputs, make)):
        _copy(file, site / "recordings" / file.name)
    return version


def _add_code(site: Path, modules: Path, downloads: list[dict[str, object]]) -> dict[str, Any]:
    folder = site / "assets"
    run_script(
        "bundle the page",
        "bundle.mjs",
        modules,
        web=WEB,
        out=folder,
        protocol=protocol_module(),
        downloads=downloads,
    )
    app, later = _name_by_contents(site, folder / "app.js"), folder / "later.js"
    _write(later, later.read_text("utf-8").replace("./app.js", f"./{Path(app).name}"))
    return {
        "app": app,
        "later": _name_by_contents(site, later),
        "worker": _name_by_contents(site, folder / "worker.js"),
        "style": _name_by_contents(site, folder / "style.css"),
        "noscript": _name_by_contents(site, folder / "noscript.css"),
        "font": f"assets/{next(folder.glob('*.woff2')).name}",
    }


def _take_inline_scripts(site: Path) -> dict[str, str]:
    """Take out of the site the scripts that pages carry inside them, and give their text."""
    files = [site / "assets" / f"{name}.js" for name in ("forward", "not_found", "offline")]
    scripts = {file.stem: file.read_text("utf-8").strip() for file in files}
    for file in files:
        file.unlink()
    return scripts


def _add_language(
    site: Path, language: Language, pages: Pages, shared: dict[str, str]
) -> dict[str, str]:
    """Write a language's words, dialogs, pages and manifest. Return the assets that its pages name."""
    words, dialogs = (
        site / "assets" / name
        for name in (f"words-{language.code}.js", f"dialogs-{language.code}.html")
    )
    _write(words, words_in(language).script())
    _write(dialogs, pages.dialogs(language))
    assets = shared | {
        "words": _name_by_contents(site, words),
        "dialogs": _name_by_contents(site, dialogs),
    }
    for path, page in pages.of(language, assets).items():
        _write(site / path, page)
    _write(site / language.folder / "manifest.webmanifest", offline.manifest(language))
    return assets


def _add_python(site: Path, modules: Path, python: Path) -> list[dict[str, object]]:
    """Fill folders that change at different rates, and list their files for the worker."""
    groups = {
        "pyodide": [modules / "pyodide" / name for name in RUNTIME_FILES],
        "library": [python / "python_stdlib.zip"],
        "tables": [*python.glob("tables-*.whl")],
        "rules": [python / "pyodide-lock.json", *python.glob("game-*.whl")],
    }
    downloads: list[dict[str, object]] = []
    for group, files in groups.items():
        folder = f"assets/{group}-{fingerprint(*files)}"
        for file in files:
            # Many hosts know no type for .mjs, and a browser refuses a script without one.
            path = f"{folder}/{file.name.replace('.mjs', '.js')}"
            _copy(file, site / path)
            facts = {"size": file.stat().st_size, "integrity": offline.integrity(file)}
            downloads.append({"path": path, **facts})
    return downloads


def _name_by_contents(site: Path, file: Path) -> str:
    """So that no page can meet another version's copy."""
    path = f"assets/{file.stem}-{fingerprint(file)}{file.suffix}"
    file.rename(site / path)
    return path


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text.encode())


def _copy(file: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, target)


def _read_marker(out: Path) -> dict[str, Any]:
    try:
        marker = json.loads((out / MARKER).read_bytes())
    except (OSError, ValueError):
        return {}
    return marker if isinstance(marker, dict) else {}


def _check_ours(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise CommandError(f"{out} is a file, not a folder.")
    if out.is_dir() and any(out.iterdir()) and not (out / MARKER).exists():
        raise CommandError(
            f"{out} is not empty, and `yukon build` did not make it. Choose a new or empty folder."
        )


def _put_in_place(site: Path, out: Path) -> None:
    """Replace the files of the last build. Anything else there, such as a CNAME, stays."""
    paths = [file.relative_to(site).as_posix() for file in files_in(site)]
    earlier = _read_marker(out).get("files", [])
    try:
        _write(out / MARKER, json.dumps({"files": [*earlier, *paths]}))  # ours, even if cut short
        for path in paths:
            _copy(site / path, out / path)
        for file in list(files_in(out)):
            path = file.relative_to(out).as_posix()
            if path in earlier and path not in paths:
                file.unlink()
                if not any(file.parent.iterdir()):
                    file.parent.rmdir()
        _write(out / MARKER, json.dumps({"sources": _sources(), "files": paths}))
    except OSError as error:
        raise CommandError(f"Cannot write to {out}: {error.strerror}.") from None
