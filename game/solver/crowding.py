"""A slower proof that a position is lost: too many cards need too few parents.

`is_deadlocked` lets any number of cards land on one parent. Here the cards of a few chosen ranks
are counted: those that have moved and are not yet home need a parent each (kings, a space each),
and a parent cannot go home while it is needed. Other cards still move for nothing. Real play obeys
all of this, so if no order of the counted moves frees every card, the game is lost. And since it
does not matter here which parent a card sits on, there are hundreds of states, not millions.
"""

from collections.abc import Generator, Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import TypeAlias

from ..cards import DECK, FACE_DOWN, KING, TURN_UP, Card, rank
from ..rules import A_KING, Rules
from .board import EDGE_BYTE, Board

NODES_PER_STATE = 2  # a state takes about as long as this many nodes of the main search
MOST_STATES = 2500  # for one choice of ranks

Ranks: TypeAlias = tuple[int, ...]
KINGS_ALONE: list[Ranks] = [(KING,)]

# Sets of cards are bit masks. A state is the cards that have left the card beneath them,
# the cards that have been uncovered, and the cards that are home.
_State: TypeAlias = tuple[int, int, int]
_ALL = 2**52 - 1
_OF_RANK = [sum(1 << card for card in DECK if rank(card) == each) for each in range(14)]


def prove_crowded(
    rules: Rules, board: Board, choices: Iterable[Ranks]
) -> Generator[int, None, bool]:
    """Count each choice of ranks in turn. Yield the nodes spent; return True on a proof."""
    if rules.builds.steps != (1,) or rules.space != A_KING:
        return False  # the count supposes that a card can sit only on the next rank
    table = _CountedTable(rules, board)
    for counted in choices:
        yield NODES_PER_STATE
        if (yield from table.is_lost(counted)):
            return True
    return False


def choices_of_ranks() -> Iterator[Ranks]:
    """From the cheapest proofs to the strongest."""
    yield from combinations(range(13), 1)
    yield from combinations(range(13), 2)
    for width in (4, 5, 6, 8):
        for highest in range(KING, width - 2, -1):
            yield tuple(range(highest - width + 1, highest + 1))


def _mask(cards: bytes) -> int:
    return sum(1 << card for card in cards)


@cache
def _masks(table: tuple[bytes, ...]) -> list[int]:
    return [_mask(cards) for cards in table]


def _cards(mask: int) -> Iterator[Card]:
    while mask:
        card = mask.bit_length() - 1
        mask ^= 1 << card
        yield card


class _CountedTable:
    def __init__(self, rules: Rules, board: Board) -> None:
        _, *columns, stock_cards = board.split(EDGE_BYTE)
        self.parents, self.children = _masks(rules.parents), _masks(rules.children)
        self.beneath = [0] * len(DECK)
        self.tails = [b""] * len(DECK)
        self.face_up = self.bases = 0
        self.spaces = columns.count(b"")
        # Where a stock card will lie is not known, so it is free and never counted.
        stock = uncovered = _mask(stock_cards)
        self.on_table = 0
        for column in filter(None, columns):
            cards = column.translate(TURN_UP)
            for index, card in enumerate(cards):
                self.beneath[card] = 1 << cards[index - 1] if index else 0
                self.tails[card] = cards[index + 1 :]
                self.face_up |= (column[index] < FACE_DOWN) << card
            self.on_table |= _mask(cards)
            self.bases |= 1 << cards[0]
            uncovered |= 1 << cards[-1]
        self.start = _ALL & ~self.on_table, uncovered, _ALL & ~self.on_table & ~stock
        self.counted = 0

    def is_lost(self, counted_ranks: Ranks) -> Generator[int, None, bool]:
        self.counted = sum(_OF_RANK[each] for each in counted_ranks) & self.on_table
        pending = [self._after_free_moves(self.start)]
        seen = set(pending)
        while pending:
            state = pending.pop()
            if state[0] == _ALL or len(seen) > MOST_STATES:
                return False
            for moved in self._counted_moves(state):
                yield NODES_PER_STATE
                after = self._after_free_moves(moved)
                if after not in seen:
                    seen.add(after)
                    pending.append(after)
        return True

    def _counted_moves(self, state: _State) -> Iterator[_State]:
        lifted, uncovered, home = state
        seated, seats = lifted & self.counted & ~home, uncovered & ~home
        for card in _cards(self._homeward(uncovered, home)):
            others = seats & _OF_RANK[rank(card)] & ~(1 << card)
            if self._can_seat(seated & _OF_RANK[rank(card) - 1], others):
                yield lifted | 1 << card, uncovered | self.beneath[card], home | 1 << card
        for card in _cards(self.counted & ~lifted & (self.face_up | uncovered)):
            rivals = seated & _OF_RANK[rank(card)]
            if rank(card) == KING:
                fits = self._spaces(lifted) > rivals.bit_count()
            else:
                fits = self._reaches(card, seats, lifted) and self._can_seat(
                    rivals | 1 << card, seats & _OF_RANK[rank(card) + 1]
                )
            if fits:
                yield lifted | 1 << card, uncovered | self.beneath[card], home

    def _after_free_moves(self, state: _State) -> _State:
        """Make the moves that use up nothing that is counted: they can only help."""
        lifted, uncovered, home = state
        before = None
        while before != (lifted, home):
            before = lifted, home
            for card in _cards(~lifted & ~self.counted & (self.face_up | uncovered)):
                if self._reaches(card, uncovered, lifted) or (
                    rank(card) == KING and self._spaces(lifted)
                ):
                    lifted |= 1 << card
                    uncovered |= self.beneath[card]
            for card in _cards(self._homeward(uncovered, home)):
                if not self.children[card] & self.counted & ~home:
                    lifted |= 1 << card
                    uncovered |= self.beneath[card]
                    home |= 1 << card
        return lifted, uncovered, home

    @staticmethod
    def _homeward(uncovered: int, home: int) -> int:
        return (home << 1 | _OF_RANK[0]) & uncovered & ~home

    def _spaces(self, lifted: int) -> int:
        return self.spaces + (lifted & self.bases).bit_count()

    def _reaches(self, card: Card, seats: int, lifted: int) -> bool:
        """True if one of the seats is a parent of the card, and not the end of its own tail."""
        seats &= self.parents[card]
        if not seats:
            return False
        top = card
        for above in self.tails[card]:
            if lifted >> above & 1:
                break
            top = above
        return seats != 1 << top

    def _can_seat(self, cards: int, seats: int) -> bool:
        """True if each of the cards can have a parent to itself."""
        if not cards:
            return True
        card = cards.bit_length() - 1
        return any(
            self._can_seat(cards ^ 1 << card, seats ^ 1 << seat)
            for seat in _cards(seats & self.parents[card])
        )
