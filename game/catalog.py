"""The games, each as its difference from a parent."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from .errors import GameError, quoted
from .rules import Build, Rules, other_colour, other_suit, same_suit

DOWN_IN_SUIT = Build("one rank higher and of the same suit", (1,), same_suit)
DOWN_IN_OTHER_COLOUR = Build("one rank higher and of the other colour", (1,), other_colour)
DOWN_IN_OTHER_SUIT = Build("one rank higher and of any other suit", (1,), other_suit)

STAIRCASE = "D2-7 D3-7 D4-7 D5-7 D6-7 D7"

YUKON = Rules("Yukon", opening=f"{STAIRCASE} U2-7x4 U1-7", builds=DOWN_IN_OTHER_COLOUR)
RUSSIAN_SOLITAIRE = replace(YUKON, name="Russian Solitaire", builds=DOWN_IN_SUIT)
MOOSEHIDE = replace(YUKON, name="Moosehide", builds=DOWN_IN_OTHER_SUIT)
RUSHDIKE = replace(RUSSIAN_SOLITAIRE, name="Rushdike", opening="D7-2 D7-3 D7-4 D7-5 D7-6 D7 U7-1")
QUEENIE = replace(YUKON, name="Queenie", opening="U7-2 U7-3 U7-4 U7-5 U7-6 U7 U7-1")

GAMES: Mapping[str, Rules] = MappingProxyType(
    {rules.slug: rules for rules in (RUSHDIKE, QUEENIE, YUKON, RUSSIAN_SOLITAIRE, MOOSEHIDE)}
)


def rules_of(slug: object) -> Rules:
    if not isinstance(slug, str) or slug not in GAMES:
        raise GameError(f"There is no game called {quoted(slug)}. Choose from: {', '.join(GAMES)}.")
    return GAMES[slug]
