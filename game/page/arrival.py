"""Sitting down at a game: which one the player means, and what becomes of the one that was there."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Literal

from ..catalog import rules_of
from ..daily import daily_deal
from ..dealer import find_deal
from ..errors import GameError, NewerVersion
from ..records.fields import Record
from ..records.play import Moment, Play
from ..records.salvage import Salvage, read_slot
from ..records.slot import Slot, slot_key
from ..shuffle import deal_number
from ..slices import Sliced
from .address import daily_date
from .seat import Seat, damaged


@dataclass(frozen=True)
class Wish:
    game: str
    deal: str | None = None
    daily: str | None = None
    difficulty: str = "winnable"
    # Which stored game will do instead of a new one, if it is of the deal asked for.
    reuse: Literal["any", "unfinished", "none"] = "any"
    slot: str | None = None  # take up what is stored here, as when another tab has played
    on_show: str | None = None  # a winnable deal that the page has already drawn


def sit_down(
    now: Moment,
    wish: Wish,
    saves: Mapping[str, str],
    clocks: Mapping[str, int],
    has_won: Callable[[str, date], bool],
) -> Sliced[tuple[Seat, Record]]:
    """`clocks` holds the page's last reading for each game's id, which may be later than its save."""
    number, day, extras = _asked_for(wish, now)
    key = slot_key(wish.game, "daily" if day else "chosen")
    stored, saving, warning = _read(wish.slot or key, saves)
    current, extras = stored.current, extras | warning
    if current:
        current.read_clock(clocks.get(current.id, 0))
        will_do = {"any": True, "unfinished": current.in_progress, "none": False}[wish.reuse]
        if will_do and number in (None, current.deal):
            if not current.started:
                current.dealt = now.today.isoformat()  # only looked at: it is dealt anew today
            seat = Seat(stored.around(current), saving)
            return seat, seat.reply() | extras | {"resumed": True}
    if wish.slot not in (None, key):  # that daily or practice has gone
        return (yield from sit_down(now, Wish(wish.game), saves, clocks, has_won))

    play = dealt = yield from _deal(wish, number, day, now)
    if day and has_won(wish.game, day):
        seat = Seat(Slot(play.as_practice(0, now)))
        return seat, seat.reply() | {"note": "You have won this daily, so this is practice."}
    if wish.reuse != "none":
        play = _from_shelf(stored, play.deal) or play
    seat = Seat(stored.around(current or dealt), saving)
    return seat, seat.switch_to(play, now) | extras


def _from_shelf(stored: Salvage, deal: str) -> Play | None:
    """Take out an unfinished game of this deal. A damaged one stays, to be reported if asked for."""
    for index, play in enumerate(stored.shelf):
        if play.deal == deal and play.in_progress:
            with suppress(GameError):
                play.replayed()
                return stored.shelf.pop(index)
    return None


def _asked_for(wish: Wish, now: Moment) -> tuple[str | None, date | None, Record]:
    """The deal and the day. A bad address still gets a table; anything else is refused."""
    rules_of(wish.game)
    try:
        if wish.daily is not None:
            day = daily_date(wish.daily, now)
            return str(daily_deal(wish.game, day)), day, {}
        return None if wish.deal is None else deal_number(wish.deal), None, {}
    except GameError as error:
        if wish.reuse != "any":
            raise
        return None, None, {"refused": str(error)}


def _read(key: str, saves: Mapping[str, str]) -> tuple[Salvage, bool, Record]:
    """What is stored, whether it may be overwritten, and what to tell the player."""
    try:
        stored = read_slot(key, saves.get(key))
    except NewerVersion as error:
        warning = (
            f"Your saved game is left untouched. {error} Until you update, this game is not saved."
        )
        return Salvage(), False, {"warning": warning}
    return stored, True, damaged(stored.damage) if stored.damage else {}


def _deal(wish: Wish, number: str | None, day: date | None, now: Moment) -> Sliced[Play]:
    if number:
        return Play.new(wish.game, number, "daily" if day else "chosen", now, day)
    if wish.on_show:
        return Play.new(wish.game, deal_number(wish.on_show), "winnable", now)
    found = yield from find_deal(wish.game, wish.difficulty, now.seed)
    return Play.new(wish.game, str(found), wish.difficulty, now)
