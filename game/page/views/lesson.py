"""The first lesson: any face-up card can move, with whatever lies on it."""

from ...cards import symbol
from ...messages import message
from ...moves import Move
from ...position import Position
from ...slices import Sliced
from ...solver import outcome_in_slices
from ..protocol import Advice
from .table import Keys, advice
from .turn import carries_loose_cards

LESSON_NODES = 600  # For each move. One that is not proven this soon is not taught.
MOST_TRIED = 4


def lesson_for(position: Position, keys: Keys) -> Sliced[Advice | None]:
    legal = position.legal_moves()
    moves = [move for move in legal if carries_loose_cards(position, move)]

    def choices(move: Move) -> int:
        return sum((other.source, other.count) == (move.source, move.count) for other in legal)

    # A card with one place to go needs a single tap, and a short tail is easy to follow.
    for move in sorted(moves, key=lambda move: (choices(move), move.count))[:MOST_TRIED]:
        if (yield from outcome_in_slices(position.play(move), LESSON_NODES)) == "winnable":
            card = symbol(position.lifted(move)[0])
            text = [message("lesson", card=card)]
            return advice(position, keys, move, text)
    return None
