"""An answer, and a wrong move, in the coach's words."""

from collections.abc import Sequence
from itertools import accumulate

from game.coach.hints.purposes import Outline, purpose
from game.coach.review.obstacles import find_obstacle
from game.coach.review.reasons import explain
from game.messages import Message, message
from game.rules.moves import Move
from game.rules.narration import command
from game.rules.position import Position

from .kinds import PuzzleKind


def outline_of(position: Position, way: Sequence[Move], kind: PuzzleKind) -> Outline:
    turns = [*zip(accumulate(way, Position.play, initial=position), way, strict=False)]
    return Outline(kind.aim, turns, turns[-1])


def why_it_is_right(position: Position, way: Sequence[Move], kind: PuzzleKind) -> list[Message]:
    """Name the first move of a way, and say what it frees."""
    return [command(position, way[0]), *purpose(outline_of(position, way, kind))]


def why_it_is_wrong(position: Position, move: Move, way: Sequence[Move]) -> list[Message]:
    """Say what a move gets in the way of, in a shortest way from the same position."""
    if obstacle := find_obstacle(position, move, way):
        return explain(position, move, way[0], [obstacle]).text
    return [message("move-was-spare")]
