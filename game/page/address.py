"""The query of a game's address: `?deal=N` or `?daily=YYYY-MM-DD`."""

from datetime import date

from ..errors import GameError
from ..records.fields import read_day
from ..records.play import Moment

_EARLIEST_ZONE = 14 * 3_600_000  # UTC+14, in milliseconds
_DAY = 86_400_000
_EPOCH = date(1970, 1, 1).toordinal()


def daily_date(text: str, now: Moment) -> date:
    """The date that an address asks for. A friend's link may be a day ahead of the player."""
    text = text.strip()
    if text in ("", "today"):
        return now.today
    day = read_day(text)
    newest = _EPOCH + (now.stamp + _EARLIEST_ZONE) // _DAY
    if day.toordinal() > max(newest, now.today.toordinal()):
        raise GameError(f"The daily for {day} has not begun anywhere yet. Come back on the day!")
    return day
