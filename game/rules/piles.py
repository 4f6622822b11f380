"""The kinds of stock, foundation and cell. Each knows its own moves."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple, TypeAlias

from game.messages import Message, message

from .cards import ACE, KING, SUITS, alike_table, rank, suit, symbol

Piles: TypeAlias = tuple[bytes, ...]


class Rows(NamedTuple):
    """A stock that is dealt onto the columns, once."""

    def cards_per_draw(self, columns: int) -> int:
        return columns

    def can_draw(self, stock: bytes, waste: bytes, redeals: int) -> bool:
        return bool(stock)

    def draw(
        self, columns: Piles, stock: bytes, waste: bytes, redeals: int
    ) -> tuple[Piles, bytes, bytes, int]:
        dealt = tuple(column + stock[index : index + 1] for index, column in enumerate(columns))
        return dealt, stock[len(columns) :], waste, redeals


class Waste(NamedTuple):
    """A stock that is turned onto a waste, whose top card can be played."""

    turn: int
    passes: int | None  # None for no limit.

    @property
    def most_redeals(self) -> int:
        """With no limit, only the first is counted: it shows that the stock has been seen."""
        return (self.passes or 2) - 1

    def cards_per_draw(self, columns: int) -> int:
        return self.turn

    def is_last_pass(self, redeals: int) -> bool:
        return redeals + 1 == self.passes

    def can_draw(self, stock: bytes, waste: bytes, redeals: int) -> bool:
        return bool(stock or (waste and not self.is_last_pass(redeals)))

    def draw(
        self, columns: Piles, stock: bytes, waste: bytes, redeals: int
    ) -> tuple[Piles, bytes, bytes, int]:
        if stock:
            return columns, stock[self.turn :], waste + stock[: self.turn], redeals
        return columns, waste, b"", min(redeals + 1, self.most_redeals)


class Upward(NamedTuple):
    """Foundations that take a suit one card at a time. With twins, each suit has several."""

    gives_back: bool = False
    takes: int = 1  # Cards in one move.
    by_suit: bool = True
    suits: int = 4

    def pile_for(self, homes: Piles, cards: bytes) -> int | None:
        """Find the first foundation that takes these cards."""
        if len(cards) == 1:
            for index in piles_of_suit(len(homes), self.suits, cards[0]):
                if len(homes[index]) == rank(cards[0]):
                    return index
        return None

    def refusal(self, homes: Piles, cards: bytes) -> Message:
        if len(cards) > 1:
            return message("home-one-at-a-time")
        heights = [len(homes[index]) for index in piles_of_suit(len(homes), self.suits, cards[0])]
        needed = max((height for height in heights if height < rank(cards[0])), default=ACE)
        return message(
            "must-go-home-first", card=symbol(suit(alike_table(self.suits)[cards[0]]) * 13 + needed)
        )

    def fault_in(self, homes: Piles) -> Message | None:
        for index, pile in enumerate(homes):
            own = suit_of_pile(len(homes), self.suits, index)
            if pile.translate(alike_table(self.suits)) != _SUITS[own][: len(pile)]:
                return message("foundation-not-in-order", number=index + 1, suit=SUITS[own])
        return None


class Runs(NamedTuple):
    """Foundations that take only a whole suit, lying in order from king to ace."""

    by_suit: bool = False
    takes: int = 13
    gives_back: bool = False
    suits: int = 4

    def pile_for(self, homes: Piles, cards: bytes) -> int | None:
        if cards.translate(alike_table(self.suits)) not in RUNS_OF_SUITS:
            return None
        own = piles_of_suit(len(homes), self.suits, cards[0]) if self.by_suit else range(len(homes))
        return next(index for index in own if not homes[index])

    def refusal(self, homes: Piles, cards: bytes) -> Message:
        return message("home-only-as-a-run")

    def fault_in(self, homes: Piles) -> Message | None:
        for index, pile in enumerate(homes):
            if pile and pile.translate(alike_table(self.suits)) not in RUNS_OF_SUITS:
                return message("foundation-not-a-run", number=index + 1)
            if pile and self.by_suit and index not in piles_of_suit(4, self.suits, pile[0]):
                own = SUITS[suit_of_pile(4, self.suits, index)]
                return message("foundation-of-another-suit", number=index + 1, suit=own)
        return None


def suit_of_pile(piles: int, suits: int, index: int) -> int:
    return suit(alike_table(suits)[index * 4 // piles * 13])


@cache
def piles_of_suit(piles: int, suits: int, card: int) -> list[int]:
    """List the foundations, out of so many, that are for this card's suit."""
    own = suit(alike_table(suits)[card])
    return [index for index in range(piles) if suit_of_pile(piles, suits, index) == own]


@dataclass(frozen=True)
class Cells:
    """Places beside the columns, each for any one card."""

    count: int
    take_cards: ClassVar[bool] = True
    kind: ClassVar[str] = "cell"


class Reserves(Cells):
    """Face-up piles beside the columns, which give their top card and take none."""

    take_cards = False
    kind = "reserve"


Stock: TypeAlias = Rows | Waste
Foundations: TypeAlias = Upward | Runs

_SUITS = tuple(bytes(range(ace + ACE, ace + KING + 1)) for ace in range(0, 52, 13))
RUNS_OF_SUITS = tuple(cards[::-1] for cards in _SUITS)

ROWS = Rows()
NO_CELLS = Cells(0)
UPWARD, UP_AND_BACK = Upward(), Upward(gives_back=True)
RUNS, RUNS_BY_SUIT = Runs(), Runs(by_suit=True)
