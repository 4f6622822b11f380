"""One month of a variant's dailies."""

from datetime import date, timedelta
from typing import Literal, TypedDict

from ..catalog import rules_of
from ..daily import FIRST_DAY
from ..records import stats
from ..records.fields import read_day
from .context import Context
from .labels import MONTHS, short_day

_DAY = timedelta(days=1)


class Day(TypedDict):
    day: str
    number: int
    label: str
    mark: Literal["won", "won later"] | None
    today: bool
    begun: bool


class Calendar(TypedDict):
    heading: str
    figures: dict[str, int]  # By the page's `data-figure`.
    play_today: str
    month: str
    previous: str | None  # The first days of the neighbouring months, if they can be shown.
    next: str | None
    blanks: int  # The weekdays before the first, from Monday.
    days: list[Day]
    on_daily: bool


def calendar(context: Context, variant: str, month: str | None) -> Calendar:
    today = context.today
    won = stats.days_won(stats.wins(context.log().in_order(variant)))
    streaks = stats.daily_streaks(won, today)
    first = (read_day(month) if month else today).replace(day=1)
    following = (first + 31 * _DAY).replace(day=1)
    on_table = context.games(variant).get(context.table and context.table["id"])
    play_today = f"Play today\u2019s deal, {short_day(str(today), today)}"
    return {
        "heading": f"{rules_of(variant).name} daily",
        "figures": {
            "current_streak": streaks.current,
            "best_streak": streaks.best,
            "won": len(won),
        },
        "play_today": "Won today. Open it again" if str(today) in won else play_today,
        "month": f"{MONTHS[first.month - 1]} {first.year}",
        "previous": str((first - _DAY).replace(day=1)) if first > FIRST_DAY else None,
        "next": str(following) if following <= today else None,
        "blanks": first.weekday(),
        "days": [_day(first + n * _DAY, won, today) for n in range((following - first).days)],
        "on_daily": bool(on_table and on_table.daily),
    }


def _day(day: date, won: dict[str, bool], today: date) -> Day:
    label = f"{day.day} {MONTHS[day.month - 1]} {day.year}"
    mark: Literal["won", "won later"] | None = None
    if str(day) in won:
        mark = "won" if won[str(day)] else "won later"
    return {
        "day": str(day),
        "number": day.day,
        "label": f"{label}, {mark}" if mark else label,
        "mark": mark,
        "today": day == today,
        "begun": day <= today,
    }
