"""Whether a hint's card could be turned up sooner, and what that would cost."""

from collections import deque
from functools import reduce
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from game.coach.dead_ends import turns_a_card
from game.errors import IllegalMove
from game.rules.cards import count_face_down
from game.rules.moves import DEAL, Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver.board import is_done, pack, play_step, step_of

MOST_POSITIONS = 400
_SLICE = 10

Gain: TypeAlias = Literal["home", "space", "order", "other"]


class Shortcut(NamedTuple):
    length: int
    shuts_off: tuple[Position, Move] | None  # A move of the longer way that could not follow it.
    forgoes: Gain  # What the longer way has done besides.


def find_shortcut(turns: list[tuple[Position, Move]], column: int) -> Sliced[Shortcut | None]:
    """Look for fewer moves than `turns` that turn up the next card of a column."""
    start, longer = turns[0][0], Position.play(*turns[-1])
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
                    return Shortcut(
                        len(way) + 1, _first_shut_off(end, turns[:-1]), _gain(longer, end)
                    )
            elif (board := pack(after := position.play(move))) not in seen:
                seen.add(board)
                pending.append((after, (*way, move)))
        if tried % _SLICE == 0:
            yield 0
    return None


def _gain(longer: Position, quick: Position) -> Gain:
    def in_order(position: Position) -> int:
        shown = (column[count_face_down(column) :] for column in position.columns)
        pairs = (pair for column in shown for pair in pairwise(column))
        return sum(under in position.rules.parents[card] for under, card in pairs)

    if sum(longer.foundations) > sum(quick.foundations):
        return "home"
    if longer.columns.count(b"") > quick.columns.count(b""):
        return "space"
    return "order" if in_order(longer) > in_order(quick) else "other"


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
