"""The games, each as its difference from a parent."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from game.errors import GameError, excerpt
from game.messages import message

from .house_rules import with_rules
from .piles import RUNS, RUNS_BY_SUIT, UP_AND_BACK, Cells, Reserves, Waste
from .variants import ANY_CARD, Build, Rules, any_suit, other_colour, other_suit, same_suit

DOWN_IN_SUIT = Build("down-in-suit", (1,), same_suit)
DOWN_IN_OTHER_COLOUR = Build("down-in-other-colour", (1,), other_colour)
DOWN_IN_OTHER_SUIT = Build("down-in-other-suit", (1,), other_suit)
DOWN_IN_ANY_SUIT = Build("down-in-any-suit", (1,), any_suit)
BOTH_WAYS_IN_SUIT = Build("both-ways-in-suit", (1, -1), same_suit)
BOTH_WAYS_IN_OTHER_COLOUR = Build("both-ways-in-other-colour", (1, -1), other_colour)
ROUND_IN_SUIT = Build("round-in-suit", (1, -12), same_suit)

STAIRCASE = "D2-7 D3-7 D4-7 D5-7 D6-7 D7"

YUKON = Rules("yukon", "Yukon", opening=f"{STAIRCASE} U2-7x4 U1-7", builds=DOWN_IN_OTHER_COLOUR)
RUSSIAN_SOLITAIRE = replace(
    YUKON, slug="russian-solitaire", name="Russian Solitaire", builds=DOWN_IN_SUIT
)
MOOSEHIDE = replace(YUKON, slug="moosehide", name="Moosehide", builds=DOWN_IN_OTHER_SUIT)
RUSHDIKE = replace(
    RUSSIAN_SOLITAIRE, slug="rushdike", name="Rushdike", opening="D7-2 D7-3 D7-4 D7-5 D7-6 D7 U7-1"
)
QUEENIE = replace(YUKON, slug="queenie", name="Queenie", opening="U7-2 U7-3 U7-4 U7-5 U7-6 U7 U7-1")

ALASKA = replace(YUKON, slug="alaska", name="Alaska", builds=BOTH_WAYS_IN_SUIT)
ROSLIN = replace(YUKON, slug="roslin", name="Roslin", builds=BOTH_WAYS_IN_OTHER_COLOUR)
ODESSA = replace(
    RUSSIAN_SOLITAIRE, slug="odessa", name="Odessa", opening="D1-7x3 U1-7x2 U2-6x2 U1-7"
)
BRISBANE = Rules(
    "brisbane", "Brisbane", f"{STAIRCASE} U1-7x4 U1-3", builds=DOWN_IN_ANY_SUIT, space=ANY_CARD
)
QUEENSLAND = replace(BRISBANE, slug="queensland", name="Queensland", builds=DOWN_IN_SUIT)
GEOFFREY = replace(
    RUSSIAN_SOLITAIRE, slug="geoffrey", name="Geoffrey", opening="U1-4 D5-8 " * 4 + "U1-8x2 U1-4"
)
CHINESE_DISCIPLINE = replace(
    YUKON,
    slug="chinese-discipline",
    name="Chinese Discipline",
    opening="U1-3 D4-7 " * 3 + "U1-4 D5-7 U1-5 D6-7 U1-6 D7 U1-7",
)
CHINESE_SOLITAIRE = replace(
    CHINESE_DISCIPLINE, slug="chinese-solitaire", name="Chinese Solitaire", space=ANY_CARD
)
RUSSIAN_POINT = replace(
    RUSHDIKE, slug="russian-point", name="Russian Point", opening="D2-6x2 D3-5x2 D4x2 U1-7"
)

SCORPION = Rules(
    "scorpion", "Scorpion", "(D1-4 U5-7)x3 U1-7x4", builds=DOWN_IN_SUIT, foundations=RUNS
)
WASP = replace(SCORPION, slug="wasp", name="Wasp", space=ANY_CARD)
SCORPION_II = replace(
    SCORPION, slug="scorpion-ii", name="Scorpion II", opening="(D1-3 U4-7)x3 U1-7x4"
)
KIEV = replace(WASP, slug="kiev", name="Kiev", opening="D1-7x3 U1-7")
SEVASTOPOL = replace(KIEV, slug="sevastopol", name="Sevastopol", opening="D1-7x2 D2 D4 D6 U1-7")
DNIEPER = replace(KIEV, slug="dnieper", name="Dnieper", builds=ROUND_IN_SUIT)

YUKON_CELLS = replace(YUKON, slug="yukon-cells", name="Yukon Cells", cells=Cells(2))
RUSSIAN_CELL = replace(RUSSIAN_SOLITAIRE, slug="russian-cell", name="Russian Cell", cells=Cells(2))
YUKONIC_PLAGUE = replace(
    YUKON,
    slug="yukonic-plague",
    name="Yukonic Plague",
    opening="C1x13 D2-7x2 U2-7 U3-7 U4-7 U5-7 U6-7 U1-7",
    cells=Reserves(1),
)
THREE_BLIND_MICE = replace(
    SCORPION,
    slug="three-blind-mice",
    name="Three Blind Mice",
    opening="(U1-7 D8-10)x3 U1-10x2 C1-2",
    cells=Reserves(2),
)
TEN_ACROSS = replace(
    SCORPION,
    slug="ten-across",
    name="Ten Across",
    opening="U1 D2-9 U10 U1-2 D3-8 U9-10 U1-3 D4-7 U8-10 U1-4 D5-6 U7-10 U1-10 C1-2",
    foundations=RUNS_BY_SUIT,
    cells=Cells(2),
)
PANOPTICON = replace(
    RUSSIAN_SOLITAIRE,
    slug="panopticon",
    name="Panopticon",
    opening="D1-8 U1 D2-7 U8 U1-2 D3-6 U7-8 U1-3 D4-5 U6-8 U1-8x2 C1-4",
    foundations=UP_AND_BACK,
    cells=Cells(4),
)

AUSTRALIAN_PATIENCE = Rules(
    "australian-patience",
    "Australian Patience",
    "U1-7x4 W",
    DOWN_IN_SUIT,
    stock=Waste(1, 1),
    foundations=UP_AND_BACK,
)
RAW_PRAWN = replace(AUSTRALIAN_PATIENCE, slug="raw-prawn", name="Raw Prawn", space=ANY_CARD)
CANBERRA = replace(AUSTRALIAN_PATIENCE, slug="canberra", name="Canberra", stock=Waste(1, passes=2))
TASMANIAN_PATIENCE = replace(
    CANBERRA, slug="tasmanian-patience", name="Tasmanian Patience", stock=Waste(3, passes=None)
)

DOUBLE_YUKON = replace(
    YUKON,
    slug="double-yukon",
    name="Double Yukon",
    opening="D2-10 D3-10 D4-10 D5-10 D6-10 D7-10 D8-10 D9-10 U1-10x6",
    decks=2,
)
DOUBLE_RUSSIAN_SOLITAIRE = replace(
    DOUBLE_YUKON,
    slug="double-russian-solitaire",
    name="Double Russian Solitaire",
    builds=DOWN_IN_SUIT,
)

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
    *(SCORPION, WASP, SCORPION_II, KIEV, SEVASTOPOL, DNIEPER),
    *(YUKON_CELLS, RUSSIAN_CELL, YUKONIC_PLAGUE, THREE_BLIND_MICE, TEN_ACROSS, PANOPTICON),
    *(AUSTRALIAN_PATIENCE, RAW_PRAWN, CANBERRA, TASMANIAN_PATIENCE),
    *(DOUBLE_YUKON, DOUBLE_RUSSIAN_SOLITAIRE),
)
GAMES: Mapping[str, Rules] = MappingProxyType({game.slug: game for game in MAIN_GAMES + RELATIVES})

# A stranger sees these first, and the game of the day is nearly always one of them.
BEST_KNOWN = (RUSHDIKE, QUEENIE, YUKON, RUSSIAN_SOLITAIRE, SCORPION)
# Daily puzzles come from these. The first is also a newcomer's, and the rush's.
PUZZLE_GAMES = (YUKON, RUSSIAN_SOLITAIRE, SCORPION, RUSHDIKE)

# Such deals take too long to find while a player waits, or casual players belie their promise.
# `benchmarks/levels.py` measures both.
LEVELS_NOT_OFFERED: Mapping[Rules, tuple[str, ...]] = {
    QUEENIE: ("hard",),
    MOOSEHIDE: ("hard",),
    ALASKA: ("easy",),
    BRISBANE: ("hard",),
    CHINESE_SOLITAIRE: ("hard",),
    YUKONIC_PLAGUE: ("easy",),
    AUSTRALIAN_PATIENCE: ("hard",),
    RAW_PRAWN: ("hard",),
    CANBERRA: ("hard",),
    DOUBLE_YUKON: ("easy", "medium", "hard"),
    DOUBLE_RUSSIAN_SOLITAIRE: ("easy", "medium", "hard"),
}


def rules_of(slug: object) -> Rules:
    """Find a game, or with "+" and a house rule after its slug, a variant of it."""
    game, *chosen = slug.split("+", 20) if isinstance(slug, str) else [""]
    if game not in GAMES:
        raise GameError(message("no-such-game", text=excerpt(slug), games=", ".join(GAMES)))
    return with_rules(GAMES[game], chosen) if chosen else GAMES[game]


def standard_rules_of(slug: object) -> Rules:
    rules = rules_of(slug)
    if rules.house_rules:
        raise GameError(message("standard-rules-only"))
    return rules


def same_game_as(variant: Rules) -> Rules | None:
    """Find the game that these house rules amount to, if we have it under its own name."""
    renamed = ((game, replace(variant, slug=game.slug, name=game.name)) for game in GAMES.values())
    return next((game for game, twin in renamed if game == twin and game != variant), None)
