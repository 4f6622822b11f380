"""From a calendar date to a deal that is the same for everyone, for ever.

The deal is YYYYMMDDnnn. For 2026 to 2036 a committed table holds each day's nnn, the first that
the solver proved winnable. Other dates use 000, unproven: searching at play time would tie the
deal to one version of the solver.
"""

from datetime import date
from functools import cache
from pathlib import Path

from game.dates import read_day
from game.errors import GameError
from game.messages import message
from game.rules.catalog import standard_rules_of

TABLES = Path(__file__).parent / "dailies"
FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(2036, 12, 31)
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"  # each day's nnn is two of these


def daily_deal(slug: str, day: date) -> int:
    """The number of a game's daily deal."""
    standard_rules_of(slug)
    if not isinstance(day, date):
        raise GameError(message("day-of-wrong-type", type=type(day).__name__))
    if not is_proven(day):
        return candidate(day, 0)
    index = 2 * (day.toordinal() - FIRST_DAY.toordinal())
    return candidate(day, int(_table(slug)[index : index + 2], len(DIGITS)))


def day_of(slug: str, deal: str) -> date | None:
    """Find the date whose daily has this deal's number, if one has."""
    try:
        day = read_day(f"{deal[:4]}-{deal[4:6]}-{deal[6:8]}")
    except GameError:
        return None
    return day if str(daily_deal(slug, day)) == deal else None


def is_proven(day: date) -> bool:
    return FIRST_DAY.year <= day.year <= LAST_DAY.year


def candidate(day: date, attempt: int) -> int:
    return ((day.year * 100 + day.month) * 100 + day.day) * 1000 + attempt


@cache
def _table(slug: str) -> str:
    """A game's file has one line for each month: its name, then its days."""
    return "".join((TABLES / f"{slug}.txt").read_text("utf-8").split()[1::2])
