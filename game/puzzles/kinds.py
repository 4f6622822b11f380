"""The kinds of puzzle. Each says which move ends it, and has its own words."""

from typing import Protocol

from game.coach.dead_ends import turns_a_card
from game.messages import Message, message
from game.rules.cards import TURN_UP
from game.rules.moves import Move
from game.rules.narration import move_naming
from game.rules.position import Position


class PuzzleKind(Protocol):
    def is_done_by(self, position: Position, move: Move) -> bool: ...

    def task(self, length: int) -> Message: ...

    def solved(self, before: Position, move: Move) -> Message: ...

    def missed(self, before: Position, move: Move, moves_left: int) -> Message: ...


class TurnUpACard:
    is_done_by = staticmethod(turns_a_card)

    def task(self, length: int) -> Message:
        return message("puzzle-task", count=length)

    def solved(self, before: Position, move: Move) -> Message:
        turned = before.columns[move.source].translate(TURN_UP)[-move.count - 1]
        return message("puzzle-turned", card=before.symbol(turned))

    def missed(self, before: Position, move: Move, moves_left: int) -> Message:
        return message("puzzle-missed", count=moves_left, **move_naming(before, move))


# By the name that a saved game has for its goal.
KINDS: dict[str, PuzzleKind] = {"turn": TurnUpACard()}
