"""The games, each as its difference from a parent."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from .errors import GameError, quoted
from .rules import ANY_CARD, Build, Rules, any_suit, other_colour, other_suit, same_suit

DOWN_IN_SUIT = Build("one rank higher and of the same suit", (1,), same_suit)
DOWN_IN_OTHER_COLOUR = Build("one rank higher and of the other colour", (1,), other_colour)
DOWN_IN_OTHER_SUIT = Build("one rank higher and of any other suit", (1,), other_suit)
DOWN_IN_ANY_SUIT = Build("one rank higher, of any suit", (1,), any_suit)
BOTH_WAYS_IN_SUIT = Build("one rank higher or lower and of the same suit", (1, -1), same_suit)
BOTH_WAYS_IN_OTHER_COLOUR = Build(
    "one rank higher or lower and of the other colour", (1, -1), other_colour
)

STAIRCASE = "D2-7 D3-7 D4-7 D5-7 D6-7 D7"

YUKON = Rules("Yukon", opening=f"{STAIRCASE} U2-7x4 U1-7", builds=DOWN_IN_OTHER_COLOUR)
RUSSIAN_SOLITAIRE = replace(YUKON, name="Russian Solitaire", builds=DOWN_IN_SUIT)
MOOSEHIDE = replace(YUKON, name="Moosehide", builds=DOWN_IN_OTHER_SUIT)
RUSHDIKE = replace(RUSSIAN_SOLITAIRE, name="Rushdike", opening="D7-2 D7-3 D7-4 D7-5 D7-6 D7 U7-1")
QUEENIE = replace(YUKON, name="Queenie", opening="U7-2 U7-3 U7-4 U7-5 U7-6 U7 U7-1")

ALASKA = replace(YUKON, name="Alaska", builds=BOTH_WAYS_IN_SUIT)
ROSLIN = replace(YUKON, name="Roslin", builds=BOTH_WAYS_IN_OTHER_COLOUR)
ODESSA = replace(RUSSIAN_SOLITAIRE, name="Odessa", opening="D1-7x3 U1-7x2 U2-6x2 U1-7")
BRISBANE = Rules("Brisbane", f"{STAIRCASE} U1-7x4 U1-3", builds=DOWN_IN_ANY_SUIT, space=ANY_CARD)
QUEENSLAND = replace(BRISBANE, name="Queensland", builds=DOWN_IN_SUIT)
GEOFFREY = replace(RUSSIAN_SOLITAIRE, name="Geoffrey", opening="U1-4 D5-8 " * 4 + "U1-8x2 U1-4")
CHINESE_DISCIPLINE = replace(
    YUKON,
    name="Chinese Discipline",
    opening="U1-3 D4-7 " * 3 + "U1-4 D5-7 U1-5 D6-7 U1-6 D7 U1-7",
)
CHINESE_SOLITAIRE = replace(CHINESE_DISCIPLINE, name="Chinese Solitaire", space=ANY_CARD)
RUSSIAN_POINT = replace(RUSHDIKE, name="Russian Point", opening="D2-6x2 D3-5x2 D4x2 U1-7")

MAIN_GAMES = (RUSHDIKE, QUEENIE, YUKON, RUSSIAN_SOLITAIRE, MOOSEHIDE)
RELATIVES = (
    ALASKA,
    ROSLIN,
    ODESSA,
    BRISBANE,
    QUEENSLAND,
    GEOFFREY,
    CHINESE_DISCIPLINE,
    CHINESE_SOLITAIRE,
    RUSSIAN_POINT,
)
GAMES: Mapping[str, Rules] = MappingProxyType({game.slug: game for game in MAIN_GAMES + RELATIVES})

# Such deals are too rare to find while a player waits, or casual players win too many of them.
# `benchmarks/levels.py` measures both.
LEVELS_NOT_OFFERED: Mapping[Rules, tuple[str, ...]] = {
    QUEENIE: ("hard",),
    MOOSEHIDE: ("hard",),
    ALASKA: ("easy",),
    BRISBANE: ("hard",),
    CHINESE_SOLITAIRE: ("hard",),
}


def rules_of(slug: object) -> Rules:
    if not isinstance(slug, str) or slug not in GAMES:
        raise GameError(f"There is no game called {quoted(slug)}. Choose from: {', '.join(GAMES)}.")
    return GAMES[slug]
