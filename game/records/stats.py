"""Results folded into figures."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from .fields import Record, read_day
from .results import PLAYING, WON, Result

RECENT_GAMES = 20
TREND_POINTS = 40
TIME_BANDS = (2, 4, 6, 8, 10, 15, 20, 30)  # upper ends, in minutes; the last band is open


def statistics(results: Sequence[Result], today: date) -> Record:
    """The figures for some results, oldest first. A game in progress is played, but not lost."""
    ended = [result for result in results if result.outcome != PLAYING]
    wins = [result for result in ended if result.outcome == WON]
    outcomes = [result.outcome == WON for result in ended]
    runs = [len(list(run)) if won else 0 for won, run in groupby(outcomes)]
    return {
        "played": len(results),
        "in_progress": len(results) - len(ended),
        "win_rate": len(wins) / len(ended) if ended else None,
        "current_streak": runs[-1] if runs else 0,
        "best_streak": max(runs, default=0),
        "wins": bests(wins),
        "clean": bests([win for win in wins if win.clean]),
        "daily": daily_record(wins, today),
        "trend": _trend(ended, outcomes),
        "times": _time_bands(wins),
        "recent": [
            result._asdict() | {"clean": result.clean} for result in ended[: -RECENT_GAMES - 1 : -1]
        ],
    }


def bests(wins: Sequence[Result]) -> Record:
    seconds = [win.seconds for win in wins]
    return {
        "won": len(wins),
        "best_time": min(seconds, default=None),
        "average_time": round(sum(seconds) / len(wins)) if wins else None,
        "fewest_moves": min((win.moves for win in wins), default=None),
    }


def daily_record(results: Iterable[Result], today: date) -> Record:
    """The days won, and the streaks of those won on the day.

    A game belongs to the date on which it was dealt, however late it ends. A missed day can be
    won afterwards, but it mends no streak. Today does not break one until it is over.
    """
    days: dict[str, bool] = {}
    dailies = set()
    for result in results:
        if result.daily and result.outcome == WON:
            dailies.add((result.game, result.daily))
            days[result.daily] = days.get(result.daily, False) or result.dealt <= result.daily
    streaks: dict[int, int] = {}  # for each day won on the day, the streak that it ends
    for day in sorted(read_day(day).toordinal() for day, on_time in days.items() if on_time):
        streaks[day] = streaks.get(day - 1, 0) + 1
    now = today.toordinal()
    return {
        "days": days,
        "won": len(dailies),
        "current_streak": max(streaks.get(day, 0) for day in (now - 1, now, now + 1)),
        "best_streak": max(streaks.values(), default=0),
    }


def _trend(ended: Sequence[Result], outcomes: Sequence[bool]) -> Record:
    """The win rate over a moving window, which widens as the games add up."""
    window = max(20, len(ended) // 10)
    points = min(len(ended), TREND_POINTS)
    trend = []
    for point in range(1, points + 1):
        games = len(ended) * point // points
        latest = outcomes[max(0, games - window) : games]
        trend.append({"day": ended[games - 1].dealt, "rate": sum(latest) / len(latest)})
    return {"window": window, "points": trend}


def _time_bands(wins: Iterable[Result]) -> list[Record]:
    counts = [0] * (len(TIME_BANDS) + 1)
    for win in wins:
        counts[bisect_right(TIME_BANDS, win.seconds // 60)] += 1
    return [
        {"from": low, "to": high, "wins": count}
        for low, high, count in zip((0, *TIME_BANDS), (*TIME_BANDS, None), counts, strict=True)
    ]
