"""A puzzle's rating, from its length and from how often simulated players go wrong.

Each of them tries out some lines in their head, and solves the puzzle if one of those works. A line
takes each move by its appeal, so the chances are worked out exactly, with no random play.
"""

from functools import cache
from math import log10

from game.coach.appeal import appeal
from game.rules.position import Position

from .shortest import SHORTEST, Ways, moves_without_a_draw

LINES_TRIED = (1, 4, 16)  # By a hasty player, a casual one and a careful one.
EVEN_ODDS = 800  # The rating of a shortest puzzle that they solve half the time.
PER_MOVE = 100  # A person must also hold a longer line in mind.
TENFOLD = 400  # As in chess, so many points make the odds ten times longer.
SURE = 0.999


def rating_of(start: Position, ways: Ways) -> int:
    line = _chance_of_one_line(start, ways)
    solved = sum(1 - (1 - line) ** tried for tried in LINES_TRIED) / len(LINES_TRIED)
    solved = min(max(solved, 1 - SURE), SURE)
    rating = EVEN_ODDS + PER_MOVE * (ways.length - SHORTEST) + TENFOLD * log10(1 / solved - 1)
    return round(round(rating), -1)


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
