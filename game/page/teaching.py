"""The first lesson: any face-up card can move, with whatever lies on it."""

from itertools import pairwise

from ..cards import symbol
from ..moves import DEAL, Move
from ..position import Position
from ..slices import Sliced
from ..solver import solve_in_slices
from .context import Context
from .messages import Advice
from .piles import advice

LESSON_NODES = 600  # For each move. One that is not proven this soon is not taught.
MOST_TRIED = 4


def carries_loose_cards(position: Position, move: Move) -> bool:
    """Say whether a move lifts cards that are out of order, which most solitaires forbid."""
    lifted = b"" if move == DEAL else position.lifted(move)
    return any(under not in position.rules.parents[card] for under, card in pairwise(lifted))


def lesson(context: Context) -> Sliced[Advice | None]:
    """Find such a move after which the game can still be won. It does not count as a hint."""
    table = context.on_table()
    position = table.history.position
    legal = position.legal_moves()
    moves = [move for move in legal if carries_loose_cards(position, move)]

    def choices(move: Move) -> int:
        return sum((other.source, other.count) == (move.source, move.count) for other in legal)

    # A card with one place to go needs a single tap, and a short tail is easy to follow.
    for move in sorted(moves, key=lambda move: (choices(move), move.count))[:MOST_TRIED]:
        if (yield from solve_in_slices(position.play(move), LESSON_NODES)).outcome == "winnable":
            card = symbol(position.lifted(move)[0])
            text = f"Any face-up card can move, and takes every card on it along. Try {card}."
            return advice(position, table.keys, move, text)
    return None
