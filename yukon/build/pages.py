"""The site's HTML, from the templates."""

import base64
import hashlib
import json
import re
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from game.deals.levels import LEVELS, MATCHED, levels_of
from game.links.address import PUZZLES, Lesson
from game.records import settings
from game.records.drills import MOST_KEPT
from game.records.games.game_list import GIVEN_UP_KEPT
from game.rules.catalog import GAMES

from .articles import name_of, read_page
from .courts import PACKAGE as COURTS
from .diagrams import answer_picture, move_picture, set_up_picture
from .examples import course
from .languages import ENGLISH, LANGUAGES, Language
from .paths import SOURCES, WEB
from .words import words_in

_SHIPPED = ("pyodide", COURTS, "@fontsource/roboto-slab", "lucide-static", "idb", "@fluent/bundle")
# Each page's template, by its path in a language's folder.
PAGES = {
    "": "home.html",
    f"{PUZZLES}/": "puzzles.html",
    "learn/": "learn.html",
    "progress/": "progress.html",
    **{f"{slug}/": "game.html" for slug in GAMES},
    "credits/": "credits.html",  # It stays last, since sw.js knows a language by its last page.
}


class Pages:
    def __init__(
        self, modules: Path, scripts: dict[str, str], url: str, works_offline: bool
    ) -> None:
        """`url` is the site's public address, if it is known. `scripts` go inside pages."""
        self._templates = Environment(
            loader=FileSystemLoader(WEB / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        # The games stay in their order.
        self._templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        self._templates.filters |= {"policy_hash": _policy_hash}
        self._templates.globals |= {
            "url": url,
            "works_offline": works_offline,
            "scripts": {name: Markup(script) for name, script in scripts.items()},
            "languages": LANGUAGES.values(),
            "levels_of": levels_of,
            "settings": settings.KNOWN,
            "given_up_kept": GIVEN_UP_KEPT,
            "icon": partial(_icon, modules),
            "puzzles": PUZZLES,
            "drills_kept": MOST_KEPT,
            "course": course(),
            "link_to_lesson": lambda *place: Lesson(*place).path,
            **_credits(modules),
        }

    def dialogs(self, language: Language) -> str:
        return self._render("dialogs.html", language, root="", home="")

    def of(self, language: Language, assets: dict[str, str]) -> dict[str, str]:
        """Write a language's pages, each by its path from the site's root."""
        games = {f"{slug}/": read_page(slug, language) for slug in GAMES}
        return {
            f"{language.folder}{path}index.html": self._render(
                template,
                language,
                root=_way_up(language.folder + path),
                home=_way_up(path),
                path=path,
                page=games.get(path),
                assets=assets,
            )
            for path, template in PAGES.items()
        }

    def shared(self) -> dict[str, str]:
        """Write the files that serve every language."""
        files = {
            path: self._render("notice.html", ENGLISH, kind=kind, words_in=words_in)
            for path, kind in (("404.html", "not_found"), ("offline.html", "offline"))
        }
        if self._templates.globals["url"]:  # A sitemap takes only absolute addresses.
            files["sitemap.xml"] = self._render("sitemap.xml", ENGLISH, paths=PAGES)
        return files

    def _render(self, template: str, language: Language, **context: object) -> str:
        return self._templates.get_template(template).render(_in_language(language) | context)


def _way_up(path: str) -> str:
    return "../" * path.count("/") or "./"


def _in_language(language: Language) -> dict[str, object]:
    words = words_in(language)
    return {
        "language": language,
        "say": words.say,
        "level_names": {
            level: words.say("level-name", level=level) for level in (MATCHED, *LEVELS)
        },
        "set_up_picture": partial(set_up_picture, words),
        "move_picture": partial(move_picture, words),
        "answer_picture": partial(answer_picture, words),
        "names": {slug: name_of(slug, language) for slug in GAMES},
        "games": {slug: read_page(slug, language) for slug in GAMES},
    }


@cache
def _icon(modules: Path, name: str) -> Markup:
    source = (modules / "lucide-static" / "icons" / f"{name}.svg").read_text("utf-8")
    shapes = re.sub(r"\s*\n\s*", "", source.partition("<svg")[2].partition(">")[2])
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')


def _policy_hash(inline: str) -> Markup:
    digest = base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()
    return Markup(f"'sha256-{digest}'")


def _credits(modules: Path) -> dict[str, object]:
    licences = {name: modules / name / "LICENSE" for name in _SHIPPED} | {
        "own": SOURCES / "LICENSE"
    }
    return {
        "versions": {
            name: json.loads((modules / name / "package.json").read_bytes())["version"]
            for name in _SHIPPED
        },
        "licences": {
            name: file.read_text("utf-8") for name, file in licences.items() if file.exists()
        },
    }
