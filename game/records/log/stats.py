"""Results folded into figures."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple, get_args

from game.dates import is_on_time, read_day
from game.links.medals import Medal
from game.records.games.game import Game

from .attempts import Attempt, daily_puzzles
from .log import Log
from .results import Result

_DAY = timedelta(days=1)
TREND_POINTS = 40
FEWEST_MOVES_MEASURED = 10
TIME_BANDS = (2, 4, 6, 8, 10, 15, 20, 30)  # Upper ends, in minutes. The last band is open.


class Streaks(NamedTuple):
    current: int
    best: int


class Run(NamedTuple):
    """Days in a row on which a daily was finished."""

    days: int
    until: date  # The last day on which it holds, unless another daily is won.
    is_open: bool  # The next daily has been begun, which gives it a day more.


class Bests(NamedTuple):
    best_time: int | None
    average_time: int | None
    fewest_moves: int | None


def ended(results: Iterable[Result]) -> list[Result]:
    """List the games that have ended and that count, from results in order.

    A daily counts once, however many devices have played it: by its first win, if it has one.
    """
    listed = [each for each in results if each.counts and each.outcome != "playing"]
    dailies: dict[tuple[str, str], Result] = {}
    for each in sorted((each for each in listed if each.daily), key=lambda each: not each.is_win):
        dailies.setdefault((each.variant, each.daily or ""), each)
    return [each for each in listed if not each.daily or each is dailies[each.variant, each.daily]]


def wins(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if result.is_win]


def winning_streaks(results: Sequence[Result]) -> Streaks:
    """Count runs of wins among games that have ended, oldest first."""
    outcomes = (result.outcome == "won" for result in results)
    runs = [len(list(run)) if won else 0 for won, run in groupby(outcomes)]
    return Streaks(runs[-1] if runs else 0, max(runs, default=0))


def bests(wins: Sequence[Result]) -> Bests:
    """A win sets none if the player had seen the solver's moves, or a friend's."""
    won = [win for win in wins if win.can_set_a_best]
    if not won:
        return Bests(None, None, None)
    seconds = [win.seconds for win in won]
    return Bests(min(seconds), round(sum(seconds) / len(won)), min(win.moves for win in won))


def days_won(results: Iterable[Result]) -> dict[str, bool]:
    """Map each date whose daily was won to whether that was on time, on any device."""
    days: dict[str, bool] = {}
    for win in wins(results):
        if win.daily:
            days[win.daily] = days.get(win.daily) or is_on_time(win.daily, win.started, win.ended)
    return days


def medals(results: Iterable[Result]) -> dict[str, Medal]:
    """Map each date whose daily was won to the best medal of that day. Results come in order."""
    days: dict[str, list[Medal]] = defaultdict(list)
    for result in ended(results):
        if result.daily and result.medal:
            days[result.daily].append(result.medal)
    return {day: min(won, key=get_args(Medal).index) for day, won in days.items()}


def days_tried(games: Iterable[Game], results: Iterable[Result]) -> set[str]:
    """Find the dates whose daily has been played at all, even if it was then given up."""
    playing = {game.daily for game in games if game.daily and game.status == "playing"}
    return playing | {result.daily for result in results if result.daily}


def days_begun(games: Iterable[Game]) -> set[str]:
    """Find the dates whose daily was begun in time for a streak, and can still be won."""
    return _begun_in_time(game for game in games if game.counts and not game.finished)


def _begun_in_time(games: Iterable[Game]) -> set[str]:
    return {g.daily for g in games if g.daily and g.started and g.started <= g.daily}


def puzzles_begun(games: Iterable[Game], attempts: Iterable[Attempt]) -> set[str]:
    """Find the dates whose puzzle was opened in time for a streak, and can still add to one."""
    over = {each.daily for each in attempts if each.outcome in ("shown", "solved")}
    return _begun_in_time(games) - over


def streak_days(log: Log) -> dict[str, bool]:
    """Map each date on which any daily or the puzzle was finished to whether one was on time."""
    won, solved = days_won(log.by_id.values()), daily_puzzles(log.attempts)
    return {day: won.get(day, False) or solved.get(day, False) for day in won | solved}


def longest_run(days: dict[str, bool]) -> int:
    return max(_runs(days).values(), default=0)


def current_run(days: dict[str, bool], begun: set[str], today: date) -> Run:
    """A day does not break a run while its daily can still be won on time."""
    runs, now = _runs(days), today.toordinal()
    earliest = now - 1 - (str(today - _DAY) in begun)
    length, last = max((runs.get(day, 0), day) for day in range(earliest, now + 2))
    following = date.fromordinal(last) + _DAY
    is_open = str(following) in begun
    return Run(length, following + _DAY * is_open, is_open)


def _runs(days: dict[str, bool]) -> dict[int, int]:
    """Map each day that was won on time to the length of the run that it ends."""
    runs: dict[int, int] = {}
    for day in sorted(read_day(day).toordinal() for day, on_time in days.items() if on_time):
        runs[day] = runs.get(day - 1, 0) + 1
    return runs


def trend_window(games: int) -> int:
    """Choose how many games each point of the trend covers. It widens as the games add up."""
    return max(20, games // 10)


def trend(figures: Sequence[tuple[str, float]]) -> list[tuple[str, float]]:
    """Turn each game's date and figure into dates with the mean over a moving window of games."""
    window, count = trend_window(len(figures)), min(len(figures), TREND_POINTS)
    points = []
    for point in range(1, count + 1):
        games = len(figures) * point // count
        latest = [figure for _, figure in figures[max(0, games - window) : games]]
        points.append((figures[games - 1][0], sum(latest) / len(latest)))
    return points


def accuracies(results: Iterable[Result]) -> list[tuple[str, float]]:
    """List dates with accuracies. A game that was dropped early with no fault says nothing."""
    return [
        (each.ended, each.accuracy)
        for each in results
        if each.accuracy is not None and (each.mistakes or each.moves >= FEWEST_MOVES_MEASURED)
    ]


def mistakes(results: Iterable[Result]) -> Counter[str]:
    return Counter(kind for result in results for kind in result.mistakes)


def wins_by_time(won: Iterable[Result]) -> list[int]:
    """Count the wins in each of TIME_BANDS."""
    counts = [0] * (len(TIME_BANDS) + 1)
    for win in won:
        counts[bisect_right(TIME_BANDS, win.seconds // 60)] += 1
    return counts
