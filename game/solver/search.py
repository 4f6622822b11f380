"""A search that can be run in slices, and its verdict."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.errors import GameError
from game.messages import message
from game.rules.moves import Move
from game.rules.position import Position, checked
from game.slices import Sliced

from .best_first import Incomplete, best_first
from .board import Step, pack
from .bottlenecks import prove_bottleneck
from .shorten import winning_line

Outcome: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

SLICE = 16  # nodes: about a millisecond in the browser
HEAD_START = 800  # most deals are decided by then, and never pay for the crowding proof
PROOF_SHARE = 2  # nodes of that proof for each node of the search


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    moves: tuple[Move, ...]  # a winning line, if the outcome is "winnable"
    nodes: int


def solve(
    position: Position, seconds: float | None = None, max_nodes: int | None = None
) -> Verdict:
    """Decide a position with every card known, within whichever limit comes first.

    With no limit given, it takes up to a second. With `max_nodes` alone, the verdict is the same
    on every machine.
    """
    for limit in (seconds, max_nodes):
        if limit is not None and not (isinstance(limit, int | float) and limit >= 0):
            raise GameError(message("bad-limit"))
    if seconds is None:
        seconds = 1.0 if max_nodes is None else math.inf
    started = time.monotonic()
    slices = solve_in_slices(checked(position), math.inf if max_nodes is None else max_nodes)
    while True:
        try:
            nodes = next(slices)
        except StopIteration as finished:
            verdict: Verdict = finished.value
            return verdict
        if time.monotonic() - started >= seconds:
            return Verdict("unknown", (), nodes)


def solve_in_slices(
    position: Position, max_nodes: float, avoid: Iterable[Position] = ()
) -> Sliced[Verdict]:
    """Yield the nodes spent so far after each slice; return the verdict.

    With positions to `avoid`, "unwinnable" means only that every win passes through one of them.
    """
    search = Search(position, avoid)
    yield from search.run(max_nodes)
    return search.verdict(max_nodes)


def outcome_in_slices(position: Position, max_nodes: float) -> Sliced[Outcome]:
    """Decide a position as `solve_in_slices` does, but save the work of shortening its line."""
    return (yield from Search(position).run(max_nodes))


class Search:
    """The search and the crowding proof, taking turns. It can be run again with a larger limit."""

    def __init__(self, position: Position, avoid: Iterable[Position] = ()) -> None:
        self.position = position
        self.outcome: Outcome = "unknown"
        self.steps: list[Step] = []  # A win, not yet shortened.
        self.is_over = False  # It has decided, or has reached its cap on memory.
        rules, board = position.rules, pack(position)
        self._search = best_first(rules, board, map(pack, avoid))
        self._proof: Sliced[bool] | None = prove_bottleneck(rules, board)
        self._searched = self._proved = 0

    @property
    def nodes(self) -> int:
        return self._searched + self._proved

    def run(self, max_nodes: float) -> Sliced[Outcome]:
        next_pause = self.nodes + SLICE
        while not self.is_over and (nodes := self._searched + self._proved) <= max_nodes:
            if nodes >= next_pause:
                next_pause += SLICE
                yield nodes
            if self._proof and self._proved < PROOF_SHARE * (self._searched - HEAD_START):
                try:
                    self._proved += next(self._proof)
                except StopIteration as finished:
                    self._proof = None
                    if finished.value:
                        self._end("unwinnable")
                continue
            try:
                self._searched += next(self._search)
            except StopIteration as finished:
                self.steps = finished.value or []
                self._end("unwinnable" if finished.value is None else "winnable")
            except Incomplete:
                self._end("unknown")
        return self.outcome

    def verdict(self, max_nodes: float = math.inf) -> Verdict:
        moves = winning_line(self.position, self.steps) if self.outcome == "winnable" else ()
        return Verdict(self.outcome, moves, int(min(self.nodes, max_nodes)))

    def _end(self, outcome: Outcome) -> None:
        self.outcome, self.is_over, self._proof = outcome, True, None
        self._search.close()  # This frees its boards.
