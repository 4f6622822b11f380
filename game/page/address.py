"""A game's address: `VARIANT/`, with `?deal=N` or `?daily=YYYY-MM-DD`."""

from datetime import date

from ..errors import GameError
from ..records.fields import read_day
from ..records.game import Game, Moment
from .views.labels import short_day

_EARLIEST_ZONE = 14 * 3_600_000  # UTC+14, in milliseconds.
_DAY = 86_400_000
_EPOCH = date(1970, 1, 1).toordinal()


def link_to(game: Game) -> str:
    query = f"daily={game.daily}" if game.daily else f"deal={game.deal}"
    return f"{game.variant}/?{query}"


def address_of(game: Game) -> str:
    """Show the link only for a game that the player asked for by number or date."""
    return link_to(game) if game.daily or game.kind == "chosen" else f"{game.variant}/"


def without_punctuation(value: str) -> str:
    """Drop what a link picks up at the end of a sentence or a bracket."""
    bare = value.strip().rstrip(".,;:!?)]}>_~`*'\"\u2019\u201d\u00bb\u2026")
    return bare if bare[-1:].isdigit() or bare == "today" else value.strip()


def daily_date(text: str, now: Moment) -> date:
    """Read the date that an address asks for. A friend's link may be a day ahead of the player."""
    if text in ("", "today"):
        return now.today
    day = read_day(text)
    newest = _EPOCH + (now.stamp + _EARLIEST_ZONE) // _DAY
    if day.toordinal() > max(newest, now.today.toordinal()):
        name = short_day(text, now.today)
        raise GameError(f"The daily for {name} has not begun anywhere yet. Come back on the day!")
    return day
