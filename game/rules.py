"""The frozen record of a game's rules, and the tables that follow from it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from .cards import DECK, KING, Card, is_red, rank, suit


@dataclass(frozen=True)
class Build:
    """Which cards may land on which."""

    words: str  # completes "A card lands on a card that is ..."
    steps: tuple[int, ...]  # how much higher the card beneath may be
    suits_match: Callable[[Card, Card], bool]

    def allows(self, card: Card, parent: Card) -> bool:
        return rank(parent) - rank(card) in self.steps and self.suits_match(card, parent)


def same_suit(card: Card, parent: Card) -> bool:
    return suit(card) == suit(parent)


def other_suit(card: Card, parent: Card) -> bool:
    return suit(card) != suit(parent)


def other_colour(card: Card, parent: Card) -> bool:
    return is_red(card) != is_red(parent)


def any_suit(card: Card, parent: Card) -> bool:
    return True


@dataclass(frozen=True)
class Space:
    """What an empty column takes."""

    words: str  # completes "An empty column takes ..."
    cards: bytes


A_KING = Space("only a king", bytes(card for card in DECK if rank(card) == KING))
ANY_CARD = Space("any card", bytes(DECK))


@dataclass(frozen=True, repr=False)
class Rules:
    """One game.

    `opening` lists the rows of the deal: `U2-7` puts a card face up on each of columns 2 to 7,
    `D7-2` does so face down from right to left, and `x4` repeats a row. The rest is the stock.
    """

    name: str
    opening: str
    builds: Build
    space: Space = A_KING

    def __repr__(self) -> str:
        return f"<rules of {self.name}>"

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")

    @cached_property
    def places(self) -> tuple[tuple[int, bool], ...]:
        """For each card of the opening in turn: its column, and whether it lies face down."""
        places: list[tuple[int, bool]] = []
        for face, first, last, times in re.findall(r"([UD])(\d)(?:-(\d))?(?:x(\d))?", self.opening):
            start, end = int(first) - 1, int(last or first) - 1
            step = 1 if start <= end else -1
            row = [(column, face == "D") for column in range(start, end + step, step)]
            places += row * int(times or 1)
        return tuple(places)

    @cached_property
    def column_count(self) -> int:
        return 1 + max(column for column, _ in self.places)

    @cached_property
    def stock_size(self) -> int:
        return len(DECK) - len(self.places)

    @cached_property
    def parents(self) -> tuple[bytes, ...]:
        """For each card, the cards on which it may land."""
        return tuple(
            bytes(parent for parent in DECK if self.builds.allows(card, parent)) for card in DECK
        )

    @cached_property
    def children(self) -> tuple[bytes, ...]:
        """For each card, the cards that may land on it."""
        return tuple(
            bytes(card for card in DECK if parent in self.parents[card]) for parent in DECK
        )
