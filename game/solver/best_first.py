"""A complete search of every board that can be reached."""

import math
import random
from collections.abc import Callable, Generator, Iterable, Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from game.rules.automatic import returns_can_help
from game.rules.variants import Rules

from .board import DEAL_STEP, Board, Step, without_twins
from .crowding import KINGS, prove_crowded
from .deadlock import is_deadlocked
from .returns import Leap, WithReturns, steps_in
from .successors import HARMLESS, NOTHING_COVERED, is_forced, successors_for

MOST_BOARDS = 250_000  # the memory cap: past it, the answer is "unknown"

NOISE = 6  # so that successive dives differ
FAMILIAR_SHAPE = 40
FRESHNESS = 40  # a round follows its own boards before those left over from earlier rounds
PATIENCE = 25  # with twins a dive can shuffle for ever, so it ends after this many idle moves
CAREFREE_ROUNDS = 6  # easy deals are won by then, and need no dearer proofs

# Priority, board, covered card, cost, shape, and the way here as a linked list of steps.
_Trail: TypeAlias = "tuple[tuple[int, ...], _Trail] | None"
_Node: TypeAlias = tuple[float, Board, int, float, int, _Trail]


class Incomplete(Exception):
    """The search has stored MOST_BOARDS, or has had to leave some out."""


def best_first(
    rules: Rules, start: Board, avoid: Iterable[Board] = ()
) -> Generator[int, None, list[Step] | None]:
    """Yield the nodes spent; return a winning line, or None once every board has been tried.

    There is one queue for each depth, served in turn. Each round is thus a greedy dive, and the
    next begins with a different early choice: one queue alone drowns in a hopeless ending.
    """
    plain = successors_for(rules)
    returns = WithReturns(plain) if returns_can_help(rules) else None
    successors: Callable[[Board], Sequence[Leap]] = returns or plain
    draw = random.Random(0).random
    empty = rules.column_count + 1  # the length of a board with edges alone
    twins = rules.has_twins
    seen = {without_twins(rules, each) for each in (start, *avoid)} if twins else {start, *avoid}
    settled: set[Board] = set()
    shapes: dict[int, int] = {}
    queues: list[list[_Node]] = [[(0, start, NOTHING_COVERED, 0, 0, None)]]
    rounds = 0
    while any(queues):
        rounds += 1
        least, idle = math.inf, 0
        for depth, queue in enumerate(queues):
            while queue:
                _, board, covered, cost, shape, trail = heappop(queue)
                yield 1
                if covered != HARMLESS and is_deadlocked(rules, board, covered):
                    continue
                # A deal is what most often leaves more kings to move than there will be spaces.
                dealt = rounds > CAREFREE_ROUNDS and trail and trail[0] == DEAL_STEP
                if not (dealt and (yield from prove_crowded(rules, board, KINGS))):
                    break
            else:
                continue
            found, size = successors(board), len(board)
            while is_forced(board, found):
                board, step, cost_change, shape_change, _ = found[0]
                cost, shape, trail = cost + cost_change, shape + shape_change, (step, trail)
                found = successors(board)
            if len(board) == empty:
                return _steps(trail)
            if (
                returns and len(board) < size
            ):  # Many bursts end alike, once their cards are home again.
                if board in settled:
                    continue
                settled.add(board)
            if len(seen) > MOST_BOARDS:
                raise Incomplete
            if depth + 1 == len(queues):
                queues.append([])
            for after, step, cost_change, shape_change, covered in found:
                key = without_twins(rules, after) if twins else after
                if key in seen:
                    continue
                seen.add(key)
                new_cost, new_shape = cost + cost_change, shape + shape_change
                repeats = shapes[new_shape] = shapes.get(new_shape, 0) + 1
                priority = new_cost + NOISE * draw() + FAMILIAR_SHAPE * repeats - FRESHNESS * rounds
                node = (priority, after, covered, new_cost, new_shape, (step, trail))
                heappush(queues[depth + 1], node)
            if twins:
                least, idle = (cost, 0) if cost < least else (least, idle + 1)
                if idle > PATIENCE:
                    break
    if returns and not returns.is_complete:
        raise Incomplete
    return None


def _steps(trail: _Trail) -> list[Step]:
    steps: list[Step] = []
    while trail:
        step, trail = trail
        steps += reversed(steps_in(step))
    return steps[::-1]
