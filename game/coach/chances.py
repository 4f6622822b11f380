"""The chance that a win remains, judged by what the player can see.

A *world* is one way in which the hidden cards might lie. We solve many, and count.
"""

from itertools import permutations
from math import factorial
from typing import NamedTuple

from ..moves import Move
from ..position import Position, checked
from ..slices import Sliced, finish
from ..solver import Outcome, outcome_in_slices
from ..solver.board import pack
from .unseen import disguised, shuffles, unseen_cards, with_unseen

WORLDS, NODES = 150, 1500


class Tally(NamedTuple):
    won: int
    undecided: int
    worlds: int

    @property
    def chance(self) -> float:
        """Count an undecided world as half a win, since it is neither a win nor a loss."""
        return (self.won + self.undecided / 2) / self.worlds

    @classmethod
    def of(cls, outcomes: list[Outcome]) -> "Tally":
        return cls(outcomes.count("winnable"), outcomes.count("unknown"), len(outcomes))


def chances(position: Position) -> dict[Move, float]:
    """Give each legal move the share of worlds in which a win remains after it.

    It is the same however the hidden cards really lie.
    """
    position = disguised(checked(position))
    worlds = Worlds(position, WORLDS, NODES)
    return {
        move: Tally.of(finish(worlds.after(position, move))).chance
        for move in position.legal_moves()
    }


class Worlds:
    """Some worlds, and what is known of them. They serve until the next card turns up."""

    def __init__(self, position: Position, count: int, nodes: int) -> None:
        unseen = unseen_cards(position)
        few = factorial(min(len(unseen), 10)) <= count
        self.orders = [*map(bytes, permutations(unseen))] if few else shuffles(unseen, count)
        self._nodes = nodes
        self._known: dict[bytes, Outcome] = {}

    def at(self, position: Position, world: int) -> Sliced[Outcome]:
        return (yield from self._judge(with_unseen(position, self.orders[world])))

    def after(self, position: Position, move: Move) -> Sliced[list[Outcome]]:
        outcomes = []
        for world in range(len(self.orders)):
            outcomes.append((yield from self.after_in(position, move, world)))
        return outcomes

    def after_in(self, position: Position, move: Move, world: int) -> Sliced[Outcome]:
        before = with_unseen(position, self.orders[world])
        outcome = yield from self._judge(before)
        after = before.play(move)
        if outcome == "unwinnable" or _can_be_taken_back(before, move, after):
            return outcome
        return (yield from self._judge(after))

    def _judge(self, world: Position) -> Sliced[Outcome]:
        board = pack(world)
        if board not in self._known:
            self._known[board] = yield from outcome_in_slices(world, self._nodes)
            yield 0
        return self._known[board]


def _can_be_taken_back(before: Position, move: Move, after: Position) -> bool:
    """Say whether a legal move undoes this one, so that it changes no outcome."""
    back = Move(move.target, move.source, move.count)
    return back in after.legal_moves() and after.play(back) == before
