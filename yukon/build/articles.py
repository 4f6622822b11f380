"""The text of each game's page, in one language."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from game.links.address import Lesson
from game.rules.catalog import BEST_KNOWN, GAMES
from game.rules.variants import Rules

from ..errors import CommandError
from .diagrams import answer_picture
from .examples import answer_in_words, course, step_for
from .facts import Facts
from .languages import ENGLISH, Language
from .words import words_in


@dataclass(frozen=True)
class GamePage:
    slug: str
    name: str
    is_best_known: bool
    facts: Facts
    tagline: str
    other_names: list[str]
    english_names: list[str]  # A search finds these in every language.
    related: list[str]
    sections: dict[str, Markup]  # By the id in their heading, which is not shown.


@cache
def read_page(slug: str, language: Language = ENGLISH) -> GamePage:
    """Read a game's article. `![](LESSON)` stands for a position of that lesson."""
    rules, (english, _), (meta, body) = GAMES[slug], _read(slug, ENGLISH), _read(slug, language)
    _, *parts = re.split(r"^## (.+)\n", body, flags=re.MULTILINE)
    markdown = MarkdownIt("commonmark", {"html": False})
    markdown.add_render_rule(
        "image", lambda _, tokens, n, *__: _example(tokens[n].attrs["src"], rules, language)
    )
    sections = {
        heading: Markup(markdown.render(text))
        for heading, text in zip(parts[::2], parts[1::2], strict=True)
    }
    return GamePage(
        slug,
        name_of(slug, language),
        rules in BEST_KNOWN,
        Facts(rules),
        (english | meta)["tagline"],
        meta.get("other_names", []),
        [rules.name, *english.get("other_names", [])],
        english["related"],
        sections,
    )


def name_of(slug: str, language: Language) -> str:
    return str(_read(slug, language)[0].get("name", GAMES[slug].name))


@cache
def _read(slug: str, language: Language) -> tuple[dict[str, Any], str]:
    """Split an article, or else the English one, into its TOML and its Markdown."""
    file = language.article(slug) if language.article(slug).exists() else ENGLISH.article(slug)
    try:
        _, head, body = file.read_text("utf-8-sig").split("+++\n")
        return tomllib.loads(head), body
    except ValueError as error:
        raise CommandError(
            f"{file} must start with TOML between two lines of +++: {error}"
        ) from None


def _example(lesson: str, rules: Rules, language: Language) -> Markup:
    step, words = step_for(lesson, rules), words_in(language)
    puzzle = course()[lesson][step - 1]
    return Markup(
        '<span class="example">{}<span><small>{} {}</small> <a href="../{}">{}</a></span></span>'
    ).format(
        answer_picture(words, puzzle),
        words.say("example-from", game=name_of(puzzle.position.rules.slug, language)),
        words.say(answer_in_words(puzzle)),
        Lesson(lesson, step).path,
        words.say("try-example"),
    )
