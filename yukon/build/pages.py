"""The site's HTML, from the templates and the text of each game's page."""

import base64
import hashlib
import json
import re
import tomllib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from game.catalog import BEST_KNOWN, GAMES
from game.levels import LEVELS, levels_of
from game.page.views.exercise import link_to_lesson
from game.records import settings
from game.records.drills import MOST_KEPT
from game.records.game import PUZZLES
from game.records.game_list import GIVEN_UP_KEPT
from game.rules import Rules

from .courts import PACKAGE as COURTS
from .diagrams import answer_picture, move_picture, set_up_picture
from .examples import answer_in_words, course, step_for
from .facts import Facts
from .paths import SOURCES, WEB
from .words import say

_SHIPPED = ("pyodide", COURTS, "@fontsource/roboto-slab", "lucide-static", "idb", "@fluent/bundle")


@dataclass(frozen=True)
class GamePage:
    slug: str
    name: str
    is_best_known: bool
    facts: Facts
    tagline: str
    other_names: list[str]
    related: list[str]
    sections: dict[str, Markup]  # By the id in their heading, which is not shown.


def read_page(slug: str) -> GamePage:
    """A page is TOML between two lines of +++, then Markdown under ## headings.

    `![](LESSON)` stands for a position of that lesson.
    """
    _, head, body = (WEB / "pages" / f"{slug}.md").read_text("utf-8").split("+++\n")
    meta = tomllib.loads(head)
    _, *parts = re.split(r"^## (.+)\n", body, flags=re.MULTILINE)
    rules, markdown = GAMES[slug], MarkdownIt("commonmark", {"html": False})
    markdown.add_render_rule(
        "image", lambda _, tokens, n, *__: _example(tokens[n].attrs["src"], rules)
    )
    sections = {
        heading: Markup(markdown.render(text))
        for heading, text in zip(parts[::2], parts[1::2], strict=True)
    }
    return GamePage(
        slug,
        rules.name,
        rules in BEST_KNOWN,
        Facts(rules),
        meta["tagline"],
        meta.get("other_names", []),
        meta["related"],
        sections,
    )


def _example(lesson: str, rules: Rules) -> Markup:
    step = step_for(lesson, rules)
    puzzle = course()[lesson][step - 1]
    return Markup(
        '<span class="example">{}<span><small>{} {}</small> <a href="../{}">{}</a></span></span>'
    ).format(
        answer_picture(puzzle),
        say("example-from", game=puzzle.position.rules.name),
        say(answer_in_words(puzzle)),
        link_to_lesson(lesson, step),
        say("try-example"),
    )


def render_dialogs(modules: Path) -> str:
    return _templates(modules).get_template("dialogs.html").render()


def render_pages(
    modules: Path, assets: dict[str, Any], url: str, works_offline: bool
) -> dict[str, str]:
    """Each page by its path. `url` is the site's public address, or empty if it is not known."""
    templates = _templates(modules)

    def render(template: str, path: str, **context: object) -> str:
        root = "../" * path.count("/") or "./"
        context |= {
            "root": root,
            "path": path,
            "assets": assets,
            "url": url,
            "works_offline": works_offline,
        }
        return templates.get_template(template).render(context)

    pages = {
        f"{slug}/index.html": render("game.html", f"{slug}/", page=read_page(slug))
        for slug in GAMES
    }
    if url:  # A sitemap takes only absolute addresses.
        paths = ["", f"{PUZZLES}/", "learn/", *(f"{slug}/" for slug in GAMES), "credits/"]
        pages["sitemap.xml"] = render("sitemap.xml", "", paths=paths)
    return pages | {
        "index.html": render("home.html", ""),
        f"{PUZZLES}/index.html": render("puzzles.html", f"{PUZZLES}/"),
        "learn/index.html": render("learn.html", "learn/"),
        "404.html": render("404.html", "404.html"),
        "credits/index.html": render("credits.html", "credits/", **_credits(modules)),
    }


def _templates(modules: Path) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(WEB / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {}  # The games stay in their order.
    templates.filters |= {"policy_hash": _policy_hash}
    templates.globals |= {
        "page": None,
        "say": say,
        "level_names": {level: say("level-name", level=level) for level in LEVELS},
        "levels_of": levels_of,
        "set_up_picture": set_up_picture,
        "move_picture": move_picture,
        "settings": settings.KNOWN,
        "given_up_kept": GIVEN_UP_KEPT,
        "names": {slug: rules.name for slug, rules in GAMES.items()},
        "icon": partial(_icon, modules),
        "puzzles": PUZZLES,
        "drills_kept": MOST_KEPT,
        "course": course(),
        "link_to_lesson": link_to_lesson,
        "answer_picture": answer_picture,
        "games": {slug: read_page(slug) for slug in GAMES},
    }
    return templates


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
