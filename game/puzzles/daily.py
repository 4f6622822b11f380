"""From a calendar date to a puzzle that is the same for everyone, for ever.

A committed table holds each day's position, so no later solver or finder can change it.
"""

from datetime import date
from functools import cache

from game.deals.daily import FIRST_DAY, LAST_DAY, TABLES, is_proven
from game.errors import GameError
from game.links.numbering import read_moves
from game.links.starts import Start
from game.messages import message
from game.rules.position import deal
from game.slices import finish

from .answers import Puzzle, puzzle_at

TABLE = TABLES / "puzzles.txt"


def daily_puzzle(day: date) -> Puzzle:
    return finish(puzzle_at(daily_start(day)))


def daily_start(day: date) -> Start:
    if not isinstance(day, date):
        raise GameError(message("day-of-wrong-type", type=type(day).__name__))
    if not is_proven(day):
        raise GameError(
            message("no-daily-puzzle", first=str(FIRST_DAY.year), last=str(LAST_DAY.year))
        )
    variant, attempt, count, digits = _lines()[day.toordinal() - FIRST_DAY.toordinal()].split()
    number = str(candidate(day, int(attempt)))
    return Start(variant, number, read_moves(deal(variant, number), digits, int(count))[0])


def candidate(day: date, attempt: int) -> int:
    """It has one digit more than a daily deal, so that it gives none of those away."""
    return ((day.year * 100 + day.month) * 100 + day.day) * 10_000 + attempt


@cache
def _lines() -> list[str]:
    return TABLE.read_text("utf-8").splitlines()
