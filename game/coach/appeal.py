"""How much a move tempts a player who does not look ahead."""

from game.rules.moves import DEAL, FOUNDATIONS, Move
from game.rules.position import Position

from .dead_ends import turns_a_card

TEMPTING = 14  # A move with this much appeal looks like progress.


def appeal(position: Position, move: Move) -> int:
    """Weigh how likely a casual player is to make a move."""
    if move == DEAL:
        return 20 if position.rules.has_waste else 3
    if move.goes_home or turns_a_card(position, move):
        return 30
    if move.source < 0 or move.target < 0:
        return 14 if move.target >= 0 and move.source not in FOUNDATIONS else 2
    column = position.columns[move.source]
    beneath = column[: -move.count][-1:]
    settled = beneath in position.rules.parents[column[-move.count]] if beneath else False
    return 2 if settled or not (beneath or position.columns[move.target]) else 14
