"""The time and the calendar. The package never reads a clock: the page passes these in."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from .errors import GameError, excerpt
from .messages import message

_LAST_STAMP = 253_402_300_800_000  # The end of the year 9999.


class Moment(NamedTuple):
    """All that the package knows of the outside world. The page passes it in."""

    stamp: int  # Milliseconds since 1970.
    today: date  # The player's own date.
    seed: str  # Random hexadecimal digits, fresh for each request.
    morning: date  # That of their latest morning, which in the small hours is yesterday.


def latest_stamp(stamps: Iterable[int]) -> int:
    """Leave out any that no clock could give, since later ones would soon run out of digits."""
    return max((stamp for stamp in stamps if stamp < _LAST_STAMP), default=0)


@lru_cache(maxsize=8192)
def read_day(text: str) -> date:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise GameError(message("not-a-date", text=excerpt(text)))
    try:
        return date(*map(int, text.split("-")))
    except ValueError:
        raise GameError(message("not-in-calendar", text=text)) from None


def is_on_time(daily: str, started: str, ended: str) -> bool:
    """Say whether a daily adds to a streak: first played on its day, and won by the next.

    A friend's link can start it a day early.
    """
    return started <= daily and (read_day(ended) - read_day(daily)).days <= 1
