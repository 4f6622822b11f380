"""What a game's page says agrees with PySolFC's credits, and with the levels on offer."""

import re

import pytest

import game
from game.deals.levels import LEVELS, levels_of
from tests.tools.english import say
from yukon.build.articles import read_page

CREDITS = {
    "queenie": "Thomas Warfield",
    "sevastopol": "Jan Wolter",
    "panopticon": "its own",
    **dict.fromkeys(
        ("rushdike", "russian-point", "chinese-discipline", "chinese-solitaire"), "Randy Rasa"
    ),
}


@pytest.mark.parametrize("slug", game.GAMES)
def test_a_page_credits_its_inventor_and_names_no_level_that_it_lacks(slug):
    sections = read_page(slug).sections
    if slug in CREDITS:
        assert CREDITS[slug] in sections["history"]
        assert "no record" not in sections["history"]
    lacking = [say("level-name", level=level) for level in LEVELS if level not in levels_of(slug)]
    assert [
        name for name in lacking if re.search(rf"{name}\s+deal", "".join(sections.values()))
    ] == []
