"""Whether a hint's card could be turned up sooner, and what that would cost."""

from collections import deque
from functools import reduce
from typing import NamedTuple

from game.coach.dead_ends import turns_a_card
from game.errors import IllegalMove
from game.rules.moves import DEAL, Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver.board import is_done, pack, play_step, step_of

MOST_POSITIONS = 400
_SLICE = 10


class Shortcut(NamedTuple):
    length: int
    shuts_off: tuple[Position, Move] | None  # A move of the longer way that could not follow it.


def find_shortcut(turns: list[tuple[Position, Move]], column: int) -> Sliced[Shortcut | None]:
    """Look for fewer moves than `turns` that turn up the next card of a column."""
    start = turns[0][0]
    pending: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    seen = {pack(start)}
    for tried in range(1, MOST_POSITIONS):
        if not pending:
            break
        position, way = pending.popleft()
        if len(way) + 1 >= len(turns):
            break
        for move in position.legal_moves():
            if move == DEAL:
                continue
            if turns_a_card(position, move):
                if move.source == column:
                    end = reduce(Position.play, (*way, move), start)
                    return Shortcut(len(way) + 1, _first_shut_off(end, turns[:-1]))
            elif (board := pack(after := position.play(move))) not in seen:
                seen.add(board)
                pending.append((after, (*way, move)))
        if tried % _SLICE == 0:
            yield 0
    return None


def _first_shut_off(
    position: Position, turns: list[tuple[Position, Move]]
) -> tuple[Position, Move] | None:
    for at, move in turns:
        if move != DEAL and not is_done(position, step := step_of(at, move)):
            try:
                _, position = play_step(position, step)
            except IllegalMove:
                return at, move
    return None
