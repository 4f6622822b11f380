"""What a game is played for."""

from typing import Literal, TypeAlias

from game.rules.cards import count_face_down
from game.rules.position import Position

# To send every card home, to turn up one more, or to make one move that a drill accepts.
Goal: TypeAlias = Literal["win", "turn", "move"]


def is_met(goal: Goal, start: Position, position: Position) -> bool:
    if goal == "move":
        return position != start
    return position.won or (goal == "turn" and _face_down(position) < _face_down(start))


def _face_down(position: Position) -> int:
    return sum(map(count_face_down, position.columns))
