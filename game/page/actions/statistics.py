"""The action that turns the log into statistics."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from ...narration import moves_in_words, plural
from ...records import stats
from ...records.results import Result
from ..context import Context
from ..views.labels import LEVELS, OUTCOMES, full_name_of, group_of, level_name, short_day

RECENT_GAMES = 20
FEWEST_FOR_A_CHART = 10


class RecentGame(TypedDict):
    variant: str
    deal: str
    daily: str | None
    replay_key: tuple[int, str]
    outcome: str
    outcome_label: str
    name: str
    day: str
    seconds: int
    moves: str
    clean: bool


class Trend(TypedDict):
    title: str
    points: list[tuple[str, float]]  # A day, and the win rate then.


class TimeBand(TypedDict):
    name: str
    wins: int
    spoken: str


class LevelRow(TypedDict):
    name: str
    won: str
    win_rate: float
    best_time: int | None


class Statistics(TypedDict):
    counts: dict[str, int | None]  # These two go by the page's `data-stat`.
    seconds: dict[str, int | None]
    win_rate: float | None
    note: str
    levels: list[LevelRow]
    trend: Trend | None  # The charts are left out until they would show something.
    times: list[TimeBand] | None
    recent: list[RecentGame]


def figures(context: Context, variant: str | None) -> Statistics:
    """Count the games that have ended from the log, and those in progress from the lists."""
    log, today = context.log(), context.today
    playing = {
        game.id
        for game in context.all_games()
        if game.status == "playing" and game.counts and variant in (None, game.variant)
    }
    ended = [each for each in stats.ended(log.in_order(variant)) if each.id not in playing]
    wins = stats.wins(ended)
    clean = [win for win in wins if win.clean]
    streaks, daily = stats.winning_streaks(ended), stats.daily_streaks(stats.days_won(wins), today)
    counts: dict[str, int | None] = {
        "played": len(ended) + len(playing),
        "won": len(wins),
        "current-streak": streaks.current,
        "best-streak": streaks.best,
        "clean-wins": len(clean),
        "dailies-won": len({(win.variant, win.daily) for win in wins if win.daily}),
        "daily-streak": daily.current,
        "best-daily-streak": daily.best,
    }
    seconds = {}
    for prefix, bests in (("", stats.bests(wins)), ("clean-", stats.bests(clean))):
        counts[f"{prefix}fewest-moves"] = bests.fewest_moves
        seconds[f"{prefix}best-time"] = bests.best_time
        seconds[f"{prefix}average-time"] = bests.average_time
    note = plural(
        len(playing), "Played includes 1 game in progress.", "Played includes {} games in progress."
    )
    return {
        "counts": counts,
        "seconds": seconds,
        "win_rate": len(wins) / len(ended) if ended else None,
        "note": note if playing else "",
        "levels": _by_level(ended),
        "trend": _trend(ended, today),
        "times": _time_bands(wins) if len(wins) >= FEWEST_FOR_A_CHART else None,
        "recent": [_recent(result, today) for result in ended[: -RECENT_GAMES - 1 : -1]],
    }


def _by_level(ended: Sequence[Result]) -> list[LevelRow]:
    rows: list[LevelRow] = []
    for kind in (*LEVELS, "daily", "chosen"):
        if results := [result for result in ended if group_of(result) == kind]:
            wins = stats.wins(results)
            rows.append(
                {
                    "name": level_name(kind),
                    "won": f"{len(wins):,} of {len(results):,}",
                    "win_rate": len(wins) / len(results),
                    "best_time": stats.bests(wins).best_time,
                }
            )
    return rows


def _trend(ended: Sequence[Result], today: date) -> Trend | None:
    points = [(short_day(day, today), rate) for day, rate in stats.trend(ended)]
    if len(ended) < FEWEST_FOR_A_CHART or points[0][0] == points[-1][0]:
        return None
    window = stats.trend_window(len(ended))
    return {"title": f"Win rate, {window:,} games at a time", "points": points}


def _recent(result: Result, today: date) -> RecentGame:
    return {
        "variant": result.variant,
        "deal": result.deal,
        "daily": result.daily,
        "replay_key": (result.stamp, result.id),
        "outcome": result.outcome,
        "outcome_label": OUTCOMES[result.outcome],
        "name": full_name_of(result, today),
        "day": short_day(result.ended, today),
        "seconds": result.seconds,
        "moves": moves_in_words(result.moves),
        "clean": result.clean,
    }


def _time_bands(wins: Sequence[Result]) -> list[TimeBand]:
    ends = stats.TIME_BANDS
    names = [f"{low}\u2013{high}" for low, high in zip((0, *ends), ends, strict=False)]
    return [
        {
            "name": name,
            "wins": count,
            "spoken": f"{name} minutes: {plural(count, '1 win', '{} wins')}",
        }
        for name, count in zip([*names, f"{ends[-1]}+"], stats.wins_by_time(wins), strict=True)
    ]
