"""An answer in the coach's words."""

from collections.abc import Sequence
from itertools import accumulate

from game.coach.hints.purposes import Outline, purpose
from game.messages import Message
from game.rules.moves import Move
from game.rules.narration import command
from game.rules.position import Position


def outline_of(position: Position, way: Sequence[Move]) -> Outline:
    turns = [*zip(accumulate(way, Position.play, initial=position), way, strict=False)]
    return Outline("turn", turns, turns[-1])


def why_it_is_right(position: Position, way: Sequence[Move]) -> list[Message]:
    """Name the first move of a way, and say what it frees."""
    return [command(position, way[0]), *purpose(outline_of(position, way))]
