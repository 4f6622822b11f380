"""A slower proof that a position is lost: too many cards need too few parents.

`is_deadlocked` lets any number of cards land on one parent. Here a few chosen cards
are counted: those that have moved and are not yet home need a parent each (kings, a space each),
and a parent cannot go home while it is needed. Other cards still move for nothing. Real play obeys
all of this, so if no order of the counted moves frees every card, the game is lost. And since it
does not matter here which parent a card sits on, there are hundreds of states, not millions.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from game.rules.automatic import returns_can_help
from game.rules.cards import DECK, FACE_DOWN, KING, TURN_UP, Card, rank, suit
from game.rules.piles import NO_CELLS, ROWS
from game.rules.variants import A_KING, Rules

from .board import EDGE_BYTE, Board

NODES_PER_STATE = 2  # a state takes about as long as this many nodes of the main search
MOST_STATES = 50_000  # the memory cap

Cards: TypeAlias = int  # a set, as a bit mask
# The cards that have left the card beneath them, those that have been uncovered, and those home.
_State: TypeAlias = tuple[Cards, Cards, Cards]
_ALL = 2**52 - 1
_OF_RANK = [sum(1 << card for card in DECK if rank(card) == each) for each in range(14)]
KINGS = _OF_RANK[KING]
_SUIT = 2**12 - 1  # from ace to queen


@dataclass
class ProofAttempt:
    """What came of searching the kinder game."""

    counted: Cards
    lost: bool = False
    win: tuple[_State, ...] = ()
    states: int = 0
    most_freed: int = 0


def can_count(rules: Rules) -> bool:
    """The count supposes that a card can sit only on the next rank, and only a king in a space.

    It also needs no twins, no cell or waste, and cards that go home singly.
    """
    plain = (rules.stock, rules.cells) == (ROWS, NO_CELLS) and not (
        rules.has_twins or rules.takes_runs
    )
    return plain and rules.builds.steps == (1,) and rules.space == A_KING


def prove_crowded(rules: Rules, board: Board, counted: Cards) -> Generator[int, None, bool]:
    """Yield the nodes spent; return True if counting these cards proves the position lost."""
    return can_count(rules) and (yield from counted_table(rules, board).attempt(counted)).lost


def _mask(cards: bytes) -> int:
    return sum(1 << card for card in cards)


@cache
def _masks(table: tuple[bytes, ...]) -> list[int]:
    return [_mask(cards) for cards in table]


@cache
def _suits_below(rules: Rules) -> list[Cards]:
    """For each suit, the aces of the suits that land on it: times a row of ranks, those ranks in each."""
    landing = {(suit(card), suit(child)) for card in DECK for child in rules.children[card]}
    return [
        sum(1 << 13 * child for each, child in landing if each == parent) for parent in range(4)
    ]


def _cards(mask: int) -> Iterator[Card]:
    while mask:
        card = mask.bit_length() - 1
        mask ^= 1 << card
        yield card


class CountedTable:
    """Searches the kinder game, in which only the counted cards use up a parent.

    Take this ending of Yukon, with the face-down cards in lower case:

        jh kh td qh QD | 9D | TH | KD | JD | KC | (empty)

    Neither red queen can go home yet: the ten of diamonds and the jack of hearts lie beneath both.
    So each must first move onto a black king, and only the king of clubs is left.

    `is_deadlocked` lets both land on it, frees the whole column, and proves nothing. Now count the
    queens. The start is a state of three sets: the cards that have left the card beneath them
    (none), those uncovered (each column's last), and those home. The free moves send the 9 of
    diamonds and the 10 of hearts home. Two counted moves are then possible. The king of clubs can
    go home, which leaves the queens no parent. Or the queen of diamonds can land on it and uncover
    the queen of hearts, who finds her only parent taken. Neither of these states has a further
    move, and neither has freed every card, so the position is lost.
    """

    def __init__(self, rules: Rules, board: Board) -> None:
        _, *columns, stock_cards = board.split(EDGE_BYTE)
        self.parents, self.children = _masks(rules.parents), _masks(rules.children)
        self.suits_below = _suits_below(rules)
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
        self.may_return = 0  # The cards that may need a parent again after they have gone home.

    def attempt(
        self, counted: Cards, most_states: int = MOST_STATES, following: ProofAttempt | None = None
    ) -> Generator[int, None, ProofAttempt]:
        """Search for a win. `following` keeps its cards to the order of its own: that proves nothing."""
        self.counted = counted & self.on_table
        attempt = ProofAttempt(self.counted)
        pending = [self._after_free_moves(self.start)]
        came_from: dict[_State, _State | None] = {pending[0]: None}
        while pending and attempt.states < most_states and len(came_from) < MOST_STATES:
            yield NODES_PER_STATE
            state = pending.pop()
            attempt.states += 1
            attempt.most_freed = max(attempt.most_freed, state[0].bit_count())
            if state[0] == _ALL:
                attempt.win = _way_to(state, came_from)
                return attempt
            stay_put, stay_out = _not_yet(following, state) if following else (0, 0)
            for step in self._counted_moves(state):
                if not (step[0] & stay_put or step[2] & stay_out):
                    after = self._after_free_moves(step)
                    if after not in came_from:
                        came_from[after] = state
                        pending.append(after)
        attempt.lost = not pending and not following
        return attempt

    def _counted_moves(self, state: _State) -> Iterator[_State]:
        lifted, uncovered, home = state
        moved, exposed = lifted & self.counted & ~home, uncovered & ~home
        for card in _cards(self._homeward(uncovered, home)):
            others = exposed & _OF_RANK[rank(card)] & ~(1 << card)
            if self._each_has_parent(moved & _OF_RANK[rank(card) - 1], others):
                yield lifted | 1 << card, uncovered | self.beneath[card], home | 1 << card
        for card in _cards(self.counted & self._hopefuls(lifted, uncovered, exposed)):
            rivals = moved & _OF_RANK[rank(card)]
            if rank(card) == KING:
                fits = self._spaces(lifted) > rivals.bit_count()
            else:
                fits = self._reaches(card, exposed, lifted) and self._each_has_parent(
                    rivals | 1 << card, exposed & _OF_RANK[rank(card) + 1]
                )
            if fits:
                yield lifted | 1 << card, uncovered | self.beneath[card], home

    def _after_free_moves(self, state: _State) -> _State:
        """Make the moves that use up nothing that is counted: they can only help."""
        lifted, uncovered, home = state
        before = None
        while before != (lifted, home):
            before = lifted, home
            for card in _cards(~self.counted & self._hopefuls(lifted, uncovered, uncovered)):
                if self._reaches(card, uncovered, lifted) or (
                    rank(card) == KING and self._spaces(lifted)
                ):
                    lifted |= 1 << card
                    uncovered |= self.beneath[card]
            for card in _cards(self._homeward(uncovered, home)):
                if not self.children[card] & self.counted & (~home | self.may_return):
                    lifted |= 1 << card
                    uncovered |= self.beneath[card]
                    home |= 1 << card
        return lifted, uncovered, home

    def _hopefuls(self, lifted: Cards, uncovered: Cards, exposed: Cards) -> Cards:
        """The cards worth trying: face up, not yet moved, and a king or with a parent on show."""
        clubs, spades, hearts, diamonds = self.suits_below
        children = (
            (exposed >> 1 & _SUIT) * clubs
            | (exposed >> 14 & _SUIT) * spades
            | (exposed >> 27 & _SUIT) * hearts
            | (exposed >> 40 & _SUIT) * diamonds
        )
        return (children | KINGS) & ~lifted & (self.face_up | uncovered)

    @staticmethod
    def _homeward(uncovered: int, home: int) -> int:
        return (home << 1 | _OF_RANK[0]) & uncovered & ~home

    def _spaces(self, lifted: int) -> int:
        return self.spaces + (lifted & self.bases).bit_count()

    def _reaches(self, card: Card, exposed: int, lifted: int) -> bool:
        """True if one of the exposed cards is a parent of the card, and not the end of its own tail."""
        exposed &= self.parents[card]
        if not exposed:
            return False
        top = card
        for above in self.tails[card]:
            if lifted >> above & 1:
                break
            top = above
        return exposed != 1 << top

    def _each_has_parent(self, cards: int, exposed: int) -> bool:
        """True if each of the cards can have a parent to itself."""
        if not cards:
            return True
        card = cards.bit_length() - 1
        return any(
            self._each_has_parent(cards ^ 1 << card, exposed ^ 1 << parent)
            for parent in _cards(exposed & self.parents[card])
        )


class TableWithReturns(CountedTable):
    """Here "home" means that a card has been there. It can come back to be a parent.

    It then needs a parent in its turn: one to itself if it is counted, and otherwise any that has
    been uncovered. Only the ranks that a move touches are checked, which can only be kinder.
    """

    def __init__(self, rules: Rules, board: Board) -> None:
        super().__init__(rules, board)
        lifted, uncovered, home = self.start
        self.start, self.may_return = (lifted, uncovered | home, home), _ALL

    def _counted_moves(self, state: _State) -> Iterator[_State]:
        lifted, uncovered, home = state
        for card in _cards(self._homeward(uncovered, home)):
            after = lifted | 1 << card, uncovered | self.beneath[card], home | 1 << card
            if not rank(card) or self._all_fit(rank(card) - 1, after):
                yield after
        for card in _cards(self.counted & self._hopefuls(lifted, uncovered, uncovered)):
            after = lifted | 1 << card, uncovered | self.beneath[card], home
            if rank(card) == KING:
                fits = self._spaces(lifted) > (lifted & self.counted & ~home & KINGS).bit_count()
            else:
                fits = self._reaches(card, uncovered, lifted) and self._all_fit(rank(card), after)
            if fits:
                yield after

    def _all_fit(self, row: int, state: _State, returned: Cards = 0) -> bool:
        """Say whether the counted cards of one rank that have moved or come back all have a place."""
        lifted, uncovered, home = state
        needing = (lifted & self.counted & ~home & _OF_RANK[row]) | returned
        if row == KING:
            return needing.bit_count() <= self._spaces(lifted)

        def can_return(card: Card) -> bool:
            return bool(
                self.parents[card] & uncovered or (row + 1 == KING and self._spaces(lifted))
            )

        def seat(cards: Cards, taken: Cards) -> bool:
            if not cards:
                back = taken & home
                return all(map(can_return, _cards(back))) and (
                    not back & self.counted or self._all_fit(row + 1, state, back & self.counted)
                )
            card = cards.bit_length() - 1
            free = self.parents[card] & uncovered & ~taken
            return any(seat(cards ^ 1 << card, taken | 1 << parent) for parent in _cards(free))

        return seat(needing, 0)


def counted_table(rules: Rules, board: Board) -> CountedTable:
    return (TableWithReturns if returns_can_help(rules) else CountedTable)(rules, board)


def _way_to(state: _State, came_from: dict[_State, _State | None]) -> tuple[_State, ...]:
    way = [state]
    while earlier := came_from[way[-1]]:
        way.append(earlier)
    return tuple(reversed(way))


def _not_yet(following: ProofAttempt, state: _State) -> tuple[Cards, Cards]:
    """The counted cards of a win that its next step leaves unmoved, and not home."""
    lifted, _, home = state
    for next_lifted, _, next_home in following.win:
        if (next_lifted & ~lifted | next_home & ~home) & following.counted:
            return following.counted & ~(next_lifted | lifted), following.counted & ~(
                next_home | home
            )
    return 0, 0
