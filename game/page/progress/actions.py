"""The actions that report on the player's records."""

from game.dates import read_day
from game.links.address import PUZZLES
from game.page.context import Context

from .calendar import Calendar, calendar_of_dailies, calendar_of_puzzles
from .overview import Overview, overview_of
from .statistics import Statistics, statistics_of
from .summary import Summary, summary_of
from .win import Win, describe_win


def summary(context: Context) -> Summary:
    return summary_of(context)


def statistics(context: Context, variant: str | None) -> Statistics:
    """Report on one variant, or on all."""
    return statistics_of(context, variant)


def overview(context: Context) -> Overview:
    return overview_of(context)


def calendar(context: Context, page: str, day: str | None) -> Calendar:
    """Describe the month of `day`, or else this one."""
    first = (read_day(day) if day else context.today).replace(day=1)
    if page == PUZZLES:
        return calendar_of_puzzles(context, first)
    return calendar_of_dailies(context, page, first)


def win(context: Context) -> Win:
    return describe_win(context)
