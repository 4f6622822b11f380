"""One month of a variant's dailies."""

from collections import Counter
from datetime import date, timedelta
from typing import Literal, TypeAlias, TypedDict

from ...catalog import rules_of
from ...daily import FIRST_DAY
from ...records import stats
from ...records.fields import read_day
from ..context import Context
from ..views.labels import month_name, short_day

_DAY = timedelta(days=1)

Mark: TypeAlias = Literal["won", "won later", "started"]


class Day(TypedDict):
    day: str
    number: int
    label: str
    mark: Mark | None
    today: bool
    begun: bool


class Calendar(TypedDict):
    heading: str
    figures: dict[str, int]  # By the page's `data-figure`.
    play_today: str
    win_today: tuple[int, str] | None  # The key of its replay.
    month: str
    previous: str | None  # The first days of the neighbouring months, if they can be shown.
    next: str | None
    blanks: int  # The weekdays before the first, from Monday.
    days: list[Day]
    badges: list[str]  # The months in which every daily has been won, the latest first.
    on_daily: bool


def month(context: Context, variant: str, day: str | None) -> Calendar:
    """Describe the month of `day`, or else this one."""
    today, log, games = context.today, context.log(), context.games(variant)
    results = log.in_order(variant)
    wins = stats.wins(results)
    won = stats.days_won(wins)
    streaks = stats.daily_streaks(won, today)
    any_won = stats.days_won(stats.wins(log.by_id.values()))
    started = [each.daily for each in results] + [game.daily for game in games if game.started]
    marks: dict[str | None, Mark] = dict.fromkeys(started, "started")
    marks |= {day: "won" if on_time else "won later" for day, on_time in won.items()}
    first = (read_day(day) if day else today).replace(day=1)
    following = _next_month(first)
    days = [first + n * _DAY for n in range((following - first).days)]
    current = games.get(context.current_id)
    play_today = f"Play today\u2019s deal, {short_day(str(today), today)}"
    return {
        "heading": f"{rules_of(variant).name} daily",
        "figures": {
            "current_streak": streaks.current,
            "best_streak": streaks.best,
            "won": len(won),
            "any_streak": stats.daily_streaks(any_won, today).current,
        },
        "play_today": "Won today. See the deal again" if str(today) in won else play_today,
        "win_today": next(((w.stamp, w.id) for w in wins if w.daily == str(today)), None),
        "month": month_name(first),
        "previous": str((first - _DAY).replace(day=1)) if first > FIRST_DAY else None,
        "next": str(following) if following <= today else None,
        "blanks": first.weekday(),
        "days": [_day(day, marks.get(str(day)), today) for day in days],
        "badges": _finished_months(won),
        "on_daily": bool(current and current.daily),
    }


def _finished_months(won: dict[str, bool]) -> list[str]:
    """A day that was won late counts, so that a month can always be made up."""
    counts = Counter(read_day(day).replace(day=1) for day in won)
    return [
        month_name(first)
        for first in sorted(counts, reverse=True)
        if first.year < date.max.year and counts[first] == (_next_month(first) - first).days
    ]


def _next_month(first: date) -> date:
    return (first + 31 * _DAY).replace(day=1)


def _day(day: date, mark: Mark | None, today: date) -> Day:
    label = short_day(str(day))
    return {
        "day": str(day),
        "number": day.day,
        "label": f"{label}, {mark}" if mark else label,
        "mark": mark,
        "today": day == today,
        "begun": day <= today,
    }
