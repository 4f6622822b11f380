"""The frozen record of a game's rules, and the tables that follow from it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from game.errors import GameError, excerpt

from .cards import KING, TURN_UP, TWO_DECKS, Card, alike_table, is_red, rank, suit, symbol
from .moves import CELLS
from .piles import NO_CELLS, ROWS, UPWARD, Cells, Foundations, Rows, Stock, Waste


@dataclass(frozen=True)
class Build:
    """Which cards may land on which."""

    id: str  # The catalogue chooses its sentences by this.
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

    id: str
    cards: bytes


A_KING = Space("king", bytes(card for card in TWO_DECKS if rank(card) == KING))
ANY_CARD = Space("any", TWO_DECKS)

_GROUP = re.compile(r"\(([^()]*)\)x([1-9][0-9]?)")
_ROW = re.compile(r"([UDC])(10|[1-9])(?:-(10|[1-9]))?(?:x([1-9][0-9]?))?")


@dataclass(frozen=True, repr=False)
class Rules:
    """One game.

    `opening` lists the rows of the deal: `U2-7` puts a card face up on each of columns 2 to 7,
    `D7-2` does so face down from right to left, and `C1-2` fills cells. `x4` repeats a row, or a
    group in brackets. The rest is the stock, and a last `W` draws from it once.
    """

    slug: str  # Its id, in addresses and in storage. It can never change.
    name: str  # In English.
    opening: str
    builds: Build
    space: Space = A_KING
    stock: Stock = ROWS
    foundations: Foundations = UPWARD
    cells: Cells = NO_CELLS
    decks: int = 1
    suits: int = 4  # Its foundations must be given the same number.

    def __post_init__(self) -> None:
        if fault := self._fault():
            raise GameError(f"The definition of {self.name} does not add up: {fault}.")

    def __repr__(self) -> str:
        return f"<rules of {self.name}>"

    def __hash__(self) -> int:
        return hash(self.slug)

    @cached_property
    def places(self) -> tuple[tuple[int, bool], ...]:
        """For each card of the opening in turn: its pile, and whether it lies face down."""
        places: list[tuple[int, bool]] = []
        for row in self._rows:
            face, first, last, times = _ROW.findall(row)[0]
            start, end = int(first) - 1, int(last or first) - 1
            step = 1 if start <= end else -1
            piles = [CELLS[0] - n if face == "C" else n for n in range(start, end + step, step)]
            places += [(pile, face == "D") for pile in piles] * int(times or 1)
        return tuple(places)

    @cached_property
    def column_count(self) -> int:
        return 1 + max(pile for pile, _ in self.places)

    @cached_property
    def deck(self) -> bytes:
        return TWO_DECKS[: 52 * self.decks]

    @cached_property
    def game(self) -> str:
        return game_of(self.slug)

    @cached_property
    def house_rules(self) -> list[str]:
        return house_rules_of(self.slug)

    @cached_property
    def copies(self) -> int:
        """Count the cards that show each face."""
        return self.decks * 4 // self.suits

    @cached_property
    def has_twins(self) -> bool:
        return self.copies > 1

    @cached_property
    def alike(self) -> bytes:
        """A table for `bytes.translate` that gives all twins one byte."""
        return alike_table(self.suits)

    @cached_property
    def faces(self) -> bytes:
        """The same, with every card turned up."""
        return self.alike.translate(TURN_UP)

    @cached_property
    def showing(self) -> dict[Card, bytes]:
        """For each face, the cards that show it."""
        faces = sorted({*self.deck.translate(self.faces)})
        return {face: bytes(c for c in self.deck if self.faces[c] == face) for face in faces}

    def symbol(self, card: Card) -> str:
        return symbol(self.faces[card])

    @cached_property
    def stock_size(self) -> int:
        return len(self.deck) - len(self.places)

    @cached_property
    def opens_with_a_draw(self) -> bool:
        return self.opening.endswith("W")

    @cached_property
    def deals_rows(self) -> bool:
        """Say whether a draw puts cards on the columns."""
        return isinstance(self.stock, Rows) and self.stock_size > 0

    @cached_property
    def deals_face_down(self) -> bool:
        return any(face_down for _, face_down in self.places)

    @cached_property
    def has_waste(self) -> bool:
        return not isinstance(self.stock, Rows)

    @cached_property
    def has_side_piles(self) -> bool:
        return self.has_waste or self.cells.count > 0

    @cached_property
    def takes_runs(self) -> bool:
        return self.foundations.takes > 1

    @cached_property
    def passes_freely(self) -> bool:
        """Say whether the stock comes round without limit, so that a draw can lose nothing."""
        return isinstance(self.stock, Waste) and self.stock.passes is None

    @cached_property
    def fills_space(self) -> bytes:
        return bytes(card for card in self.space.cards if card in self.deck)

    @cached_property
    def parents(self) -> tuple[bytes, ...]:
        """For each card, the cards on which it may land."""
        return self._for_each_card(
            lambda card, parent: self.builds.allows(self.faces[card], self.faces[parent])
        )

    @cached_property
    def children(self) -> tuple[bytes, ...]:
        """For each card, the cards that may land on it."""
        return self._for_each_card(lambda parent, card: parent in self.parents[card])

    def room_in(self, cell: int) -> int:
        """Say how many cards a cell or a reserve can hold."""
        return 1 if self.cells.take_cards else self.places.count((cell, False))

    def _for_each_card(self, related: Callable[[Card, Card], bool]) -> tuple[bytes, ...]:
        deck = self.deck
        return tuple(
            bytes(other for other in deck if related(card, other)) if card in deck else b""
            for card in range(deck[-1] + 1)
        )

    @cached_property
    def _rows(self) -> list[str]:
        flat = _GROUP.sub(lambda group: f" {group[1]} " * int(group[2]), self.opening)
        return flat.removesuffix("W").split()

    def _fault(self) -> str:
        if unread := [row for row in self._rows if not _ROW.fullmatch(row)]:
            return f"“{excerpt(unread[0])}” is not a row of an opening"
        last_faces = dict(self.places)
        columns = sorted(pile for pile in last_faces if pile >= 0)
        cells = [pile for pile, _ in self.places if pile < 0]
        faults = {
            "it needs one deck or two": self.decks not in (1, 2),
            f"it deals {len(self.places)} cards": self.stock_size < 0,
            "a column gets no card": not columns or columns[-1] >= len(columns),
            "a column ends face down": any(last_faces.values()),
            "it deals to a cell that it lacks": not {*cells} <= {*CELLS[: self.cells.count]},
            "a cell holds only one card": self.cells.take_cards and len(cells) > len({*cells}),
            "it has no stock for its waste": self.has_waste and self.stock_size < 1,
            "its foundations have other suits": self.foundations.suits != self.suits,
            "W needs a waste": self.opens_with_a_draw and not self.has_waste,
            "cards are left over beside its cells": self.cells.count and self.stock_size,
            "runs need one deck and no waste": self.takes_runs
            and (self.decks > 1 or self.has_waste),
        }
        return next((fault for fault, holds in faults.items() if holds), "")


def game_of(variant: str) -> str:
    """Take any house rules off a slug."""
    return variant.partition("+")[0]


def house_rules_of(variant: str) -> list[str]:
    return variant.split("+")[1:]
