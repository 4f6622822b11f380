"""One month of a variant's dailies, or of the daily puzzles."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal, TypeAlias, TypedDict

from game.dates import read_day
from game.deals.daily import FIRST_DAY
from game.links.address import PUZZLES
from game.links.medals import Medal
from game.messages import Message, message
from game.page.context import Context
from game.records.log import stats
from game.records.log.attempts import daily_puzzles

from .streak import streak_of

_DAY = timedelta(days=1)

DayState: TypeAlias = Literal["won", "late", "started"]


class Day(TypedDict):
    day: str
    number: int
    mark: DayState | None
    medal: Medal | None
    today: bool
    begun: bool


class Calendar(TypedDict):
    heading: Message
    note: Message | None
    play_today: Message
    win_today: tuple[int, str] | None  # The key of its replay.
    month: str  # Each month is given by its first day.
    previous: str | None  # The neighbouring months, if they can be shown.
    next: str | None
    weekday: int  # That of the month's first day, where Monday is 0.
    days: list[Day]
    badges: list[str]  # The months in which every daily has been won, the latest first.
    on_daily: bool


def calendar_of_dailies(context: Context, variant: str, first: date) -> Calendar:
    today, log, games = context.today, context.log(), context.games(variant)
    results = log.in_order(variant)
    wins = stats.wins(results)
    won = stats.days_won(wins)
    started = stats.days_tried(games, results)
    shown, current = (
        _calendar(context, first, won, started, stats.days_begun(games)),
        games.get(context.current_id),
    )
    medals = stats.medals(results)
    for day in shown["days"]:
        day["medal"] = medals.get(day["day"])
    play_today = message("play-today", day=str(today))
    return shown | {
        "heading": message("daily-heading", variant=variant),
        "play_today": message("won-today") if str(today) in won else play_today,
        "win_today": next(((w.stamp, w.id) for w in wins if w.daily == str(today)), None),
        "on_daily": bool(current and current.daily),
    }


def calendar_of_puzzles(context: Context, first: date) -> Calendar:
    attempts = context.log().attempts
    begun = stats.puzzles_begun(context.games(PUZZLES), attempts)
    return _calendar(
        context, first, daily_puzzles(attempts), (each.daily for each in attempts), begun
    )


def _calendar(
    context: Context,
    first: date,
    won: dict[str, bool],
    started: Iterable[str | None],
    begun: set[str],
) -> Calendar:
    """`begun` are the dates whose daily was begun here in time for the streak."""
    today, run = context.today, streak_of(context)
    marks: dict[str | None, DayState] = dict.fromkeys(started, "started")
    marks |= {day: "won" if on_time else "late" for day, on_time in won.items()}
    following = _next_month(first)
    days = [first + n * _DAY for n in range((following - first).days)]
    is_last_chance = run.days and run.is_open and run.until == today and str(today - _DAY) in begun
    return {
        "heading": message("daily-puzzle"),
        "note": message("streak-is-open", day=str(today - _DAY)) if is_last_chance else None,
        "play_today": message("play-todays-puzzle", day=str(today)),
        "win_today": None,
        "month": str(first),
        "previous": str((first - _DAY).replace(day=1)) if first > FIRST_DAY else None,
        "next": str(following) if following <= today else None,
        "weekday": first.weekday(),
        "days": [_day(day, marks.get(str(day)), today) for day in days],
        "badges": _finished_months(won),
        "on_daily": False,
    }


def _finished_months(won: dict[str, bool]) -> list[str]:
    """A day that was won late counts, so that a month can always be made up."""
    counts = Counter(read_day(day).replace(day=1) for day in won)
    return [
        str(first)
        for first in sorted(counts, reverse=True)
        if first.year < date.max.year and counts[first] == (_next_month(first) - first).days
    ]


def _next_month(first: date) -> date:
    return (first + 31 * _DAY).replace(day=1)


def _day(day: date, mark: DayState | None, today: date) -> Day:
    return {
        "day": str(day),
        "number": day.day,
        "mark": mark,
        "medal": None,
        "today": day == today,
        "begun": day <= today,
    }
