"""A puzzle's rating, from its length and from how often simulated players go wrong.

Each of them tries out some lines in their head, and solves the puzzle if one of those works. A line
takes each move by its appeal, so the chances are worked out exactly, with no random play.
"""

from collections.abc import Sequence
from functools import cache
from math import log10

from game.coach.appeal import appeal
from game.deals.ratings import TENFOLD
from game.rules.moves import Move
from game.rules.position import Position

from .shortest import LONGEST, SHORTEST, Ways, moves_without_a_draw

LINES_TRIED = (1, 4, 16)  # By a hasty player, a casual one and a careful one.
EVEN_ODDS = 800  # The rating of a shortest puzzle that they solve half the time.
PER_MOVE = 100  # A person must also hold a longer line in mind.
EVEN_CHOICE = 1000  # A choice is harder to see through, since hidden cards may decide it.
SURE = 0.999


def rating_of(start: Position, ways: Ways) -> int:
    line = _chance_of_one_line(start, ways)
    solved = sum(1 - (1 - line) ** tried for tried in LINES_TRIED) / len(LINES_TRIED)
    solved = min(max(solved, 1 - SURE), SURE)
    rating = EVEN_ODDS + PER_MOVE * (ways.length - SHORTEST) + TENFOLD * log10(1 / solved - 1)
    return round(round(rating), -1)


def rating_of_choice(position: Position, right: Move, wrong: Sequence[Move], length: int) -> int:
    """`length` counts the moves from the right one to the next new card."""
    odds = sum(appeal(position, move) for move in wrong) / appeal(position, right)
    return round(round(EVEN_CHOICE + PER_MOVE * min(length, LONGEST) + TENFOLD * log10(odds)), -1)


def _chance_of_one_line(start: Position, ways: Ways) -> float:
    @cache
    def chance(position: Position) -> float:
        right = ways.right[position]
        if position.play(right[0]) not in ways.right:  # Nobody overlooks the last move.
            return 1
        weights = {move: appeal(position, move) for move in moves_without_a_draw(position)}
        solving = sum(weights[move] * chance(position.play(move)) for move in right)
        return solving / sum(weights.values())

    return chance(start)
