"""A search that can be run in slices, and its verdict."""

import math
import time
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..errors import GameError
from ..moves import Move
from ..position import Position, checked
from .best_first import OutOfMemory, best_first
from .board import pack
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
            raise GameError("A limit on the search is a number, and cannot be negative.")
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
) -> Generator[int, None, Verdict]:
    """Yield the nodes spent so far after each slice; return the verdict.

    With positions to `avoid`, "unwinnable" means only that every win passes through one of them.
    """
    rules, board = position.rules, pack(position)
    search = best_first(rules, board, map(pack, avoid))
    proof: Generator[int, None, bool] | None = prove_bottleneck(rules, board)
    searched = proved = 0
    next_pause = SLICE
    while (nodes := searched + proved) <= max_nodes:
        if nodes >= next_pause:
            next_pause += SLICE
            yield nodes
        if proof and proved < PROOF_SHARE * (searched - HEAD_START):
            try:
                proved += next(proof)
            except StopIteration as finished:
                if finished.value:
                    return Verdict("unwinnable", (), nodes)
                proof = None
            continue
        try:
            searched += next(search)
        except StopIteration as finished:
            if finished.value is None:
                return Verdict("unwinnable", (), nodes)
            return Verdict("winnable", winning_line(position, finished.value), nodes)
        except OutOfMemory:
            break
    return Verdict("unknown", (), int(min(nodes, max_nodes)))
