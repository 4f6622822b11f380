"""Opening `?daily=today`, which a bookmark or a restored tab may do on any day."""

from datetime import timedelta

from game.links.address import PUZZLES, Daily, DailyPuzzle
from game.messages import message
from game.page.context import Context
from game.page.protocol import Update
from game.records.log import stats
from game.slices import Sliced

from .following import open_address


def open_today(context: Context, page: str, shown: str | None, is_chosen: bool) -> Sliced[Update]:
    """A player who has just chosen today's daily gets it, whatever they have left unfinished."""
    day = str(context.today) if is_chosen else _day_in_hand(context, page)
    address = DailyPuzzle(day) if page == PUZZLES else Daily(page, day)
    reply = yield from open_address(context, address, shown)
    if day != str(context.today):
        reply["notice"] = {"text": [message("yesterdays-daily")], "offer": "play-today"}
    return reply | {"follows_today": True}


def _day_in_hand(context: Context, page: str) -> str:
    """Take yesterday's if it can still add to a streak, unless the player has moved on to today's."""
    log, games = context.log(), context.games(page)
    today, yesterday = str(context.today), str(context.today - timedelta(1))
    playing = [game for game in games if game.status == "playing"]
    is_puzzle = page == PUZZLES
    begun = stats.puzzles_begun(playing, log.attempts) if is_puzzle else stats.days_begun(playing)
    last = games.first(lambda game: game.daily in (today, yesterday))
    return yesterday if last and last.daily == yesterday and yesterday in begun else today
