"""The kinds of stock, foundation and cell. Each knows its own moves."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from .cards import ACE, FACES, KING, SUITS, rank, suit, symbol
from .messages import Message, message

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
    """Foundations that take a suit one card at a time. With two decks, each suit has two."""

    gives_back: bool = False
    takes: int = 1  # Cards in one move.
    by_suit: bool = True

    def pile_for(self, homes: Piles, cards: bytes) -> int | None:
        """Find the first foundation that takes these cards."""
        if len(cards) == 1:
            for index in self._of_suit(homes, cards[0]):
                if len(homes[index]) == rank(cards[0]):
                    return index
        return None

    def refusal(self, homes: Piles, cards: bytes) -> Message:
        if len(cards) > 1:
            return message("home-one-at-a-time")
        heights = [len(homes[index]) for index in self._of_suit(homes, cards[0])]
        needed = max((height for height in heights if height < rank(cards[0])), default=ACE)
        return message("must-go-home-first", card=symbol(suit(cards[0]) * 13 + needed))

    def fault_in(self, homes: Piles) -> Message | None:
        for index, pile in enumerate(homes):
            own = index * 4 // len(homes)
            if pile.translate(FACES) != _SUITS[own][: len(pile)]:
                return message("foundation-not-in-order", number=index + 1, suit=SUITS[own])
        return None

    def _of_suit(self, homes: Piles, card: int) -> range:
        decks = len(homes) // 4
        return range(suit(card) * decks, (suit(card) + 1) * decks)


class Runs(NamedTuple):
    """Foundations that take only a whole suit, lying in order from king to ace."""

    by_suit: bool = False
    takes: int = 13
    gives_back: bool = False

    def pile_for(self, homes: Piles, cards: bytes) -> int | None:
        if cards not in RUNS_OF_SUITS:
            return None
        return suit(cards[0]) if self.by_suit else homes.index(b"")

    def refusal(self, homes: Piles, cards: bytes) -> Message:
        return message("home-only-as-a-run")

    def fault_in(self, homes: Piles) -> Message | None:
        for index, pile in enumerate(homes):
            if pile and pile not in RUNS_OF_SUITS:
                return message("foundation-not-a-run", number=index + 1)
            if pile and self.by_suit and suit(pile[0]) != index:
                return message("foundation-of-another-suit", number=index + 1, suit=SUITS[index])
        return None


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
