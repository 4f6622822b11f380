"""The ways in which the hidden cards might lie. Each is a *world*, which the solver can decide."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import permutations
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver import Outcome, Search
from game.solver.board import Board, pack

from .unseen import endless_shuffles, unseen_cards, with_unseen

FEW_CARDS = 5  # So few can be tried in every order.
NODES_PER_TRY = 4  # Laying a world out takes as long as these, even if it is lost at a glance.


class Tally(NamedTuple):
    won: int
    undecided: int
    worlds: int

    @property
    def chance(self) -> float:
        """Count an undecided world as half a win, since it is neither a win nor a loss."""
        return (self.won + self.undecided / 2) / self.worlds

    @property
    def not_lost(self) -> int:
        return self.won + self.undecided

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Tally":
        return cls(outcomes.count("winnable"), outcomes.count("unknown"), len(outcomes))


def worlds_of(position: Position) -> Iterator[Position]:
    """Lay the hidden cards out again and again. The same hidden cards always fall the same ways."""
    unseen = unseen_cards(position)
    is_few = len(unseen) <= FEW_CARDS
    orders = map(bytes, permutations(unseen)) if is_few else endless_shuffles(unseen)
    return (with_unseen(position, order) for order in orders)


class Worlds:
    """Decides worlds, and remembers. No answer depends on what was asked before."""

    def __init__(self, nodes: int) -> None:
        self.nodes = nodes  # For each world.
        self._known: dict[Board, tuple[Outcome, int]] = {}

    def winnable(self, position: Position, count: int, budget: int) -> Sliced[list[Position]]:
        """Find `count` worlds in which a position can be won, or as many as `budget` nodes do.

        Where there are few worlds it finds them all, since the first few would be much alike.
        """
        found, is_few = [], len(unseen_cards(position)) <= FEW_CARDS
        for world in worlds_of(position):
            outcome, spent = yield from self._search(world)
            if outcome == "winnable":
                found.append(world)
            budget -= spent + NODES_PER_TRY
            if not is_few and (len(found) == count or budget <= 0):
                break
        return found

    def judge(self, world: Position) -> Sliced[Outcome]:
        return (yield from self._search(world))[0]

    def after(self, world: Position, moves: Sequence[Move]) -> Sliced[Outcome]:
        outcome, after = (yield from self.judge(world)), reduce(Position.play, moves, world)
        if outcome == "unwinnable" or can_be_taken_back(world, moves[0], after):
            return outcome
        return (yield from self.judge(after))

    def outcomes(self, worlds: Sequence[Position], moves: Sequence[Move]) -> Sliced[list[Outcome]]:
        found = []
        for world in worlds:
            found.append((yield from self.after(world, moves)))
        return found

    def _search(self, world: Position) -> Sliced[tuple[Outcome, int]]:
        board = pack(world)
        if board not in self._known:
            search = Search(world)
            self._known[board] = (yield from search.run(self.nodes)), search.nodes
            yield 0
        return self._known[board]


def can_be_taken_back(before: Position, move: Move, after: Position) -> bool:
    """Say whether a legal move undoes this one, so that it changes no outcome."""
    back = Move(move.target, move.source, move.count)
    return back in after.legal_moves() and after.play(back) == before
