"""The one streak: days in a row on which any game's daily, or the daily puzzle, was finished."""

from game.links.address import PUZZLES
from game.page.context import Context
from game.records.log import stats


def streak_of(context: Context) -> stats.Run:
    log = context.log()
    begun = stats.days_begun(context.all_games())
    begun |= stats.puzzles_begun(context.games(PUZZLES), log.attempts)
    return stats.current_run(stats.streak_days(log), begun, context.today)
