"""The time and the calendar. The package never reads a clock: the page passes these in."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from .errors import GameError, excerpt
from .messages import message


class Moment(NamedTuple):
    """All that the package knows of the outside world. The page passes it in."""

    stamp: int  # Milliseconds since 1970.
    today: date  # The player's own date.
    seed: str  # Random hexadecimal digits, fresh for each request.


@lru_cache(maxsize=8192)
def read_day(text: str) -> date:
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise GameError(message("not-a-date", text=excerpt(text)))
    try:
        return date(*map(int, text.split("-")))
    except ValueError:
        raise GameError(message("not-in-calendar", text=text)) from None
