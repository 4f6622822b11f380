"""The tutorial for a new player: any face-up card can move, with whatever lies on it."""

from game.coach.dead_ends import turns_a_card
from game.messages import message
from game.page.protocol import Advice
from game.page.table.piles import Keys, advice
from game.page.table.turn import carries_loose_cards
from game.rules.moves import DEAL, Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver import outcome_in_slices

TUTORIAL_NODES = 600  # For each move. One that is not proven this soon is not taught.
MOST_TRIED = 4


def tutorial_for(position: Position, keys: Keys, is_first_move: bool) -> Sliced[Advice | None]:
    """Find a move of loose cards that keeps the win, and is not idle while another turns a card.

    Many openings have none, so for the first move any good one will do.
    """
    legal = [move for move in position.legal_moves() if move != DEAL]
    useful = [move for move in legal if turns_a_card(position, move)] or legal
    loose = [move for move in useful if carries_loose_cards(position, move)]
    if move := (yield from _easiest_that_wins(position, loose)):
        text = message("tutorial-any-card", card=position.symbol(position.lifted(move)[0]))
    elif is_first_move and (move := (yield from _easiest_that_wins(position, useful))):
        text = message("tutorial-first-move", card=position.symbol(position.lifted(move)[0]))
    else:
        return None
    return advice(position, keys, move, [text])


def _easiest_that_wins(position: Position, moves: list[Move]) -> Sliced[Move | None]:
    legal = position.legal_moves()

    def choices(move: Move) -> int:
        return sum((other.source, other.count) == (move.source, move.count) for other in legal)

    # A card with one place to go needs a single tap, and a short tail is easy to follow.
    for move in sorted(moves, key=lambda move: (choices(move), move.count))[:MOST_TRIED]:
        if (yield from outcome_in_slices(position.play(move), TUTORIAL_NODES)) == "winnable":
            return move
    return None
