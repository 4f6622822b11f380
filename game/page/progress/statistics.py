"""The log, turned into statistics."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import TypedDict

from game.deals.levels import LEVELS
from game.links.medals import Medal
from game.messages import Message, message
from game.page.context import Context
from game.page.table.labels import game_naming, group_of
from game.records.games.game import Game
from game.records.log import stats
from game.records.log.log import Log
from game.records.log.results import Result

RECENT_GAMES = 20
FEWEST_FOR_A_CHART = 10


class RecentGame(TypedDict):
    variant: str
    deal: str
    daily: str | None
    replay_key: tuple[int, str]
    outcome: str
    name: Message
    day: str
    seconds: int
    moves: int
    clean: bool
    medal: Medal | None
    accuracy: int | None


class Trend(TypedDict):
    title: Message
    points: list[tuple[str, float]]  # A day, and the figure then.


class TimeBand(TypedDict):
    name: Message
    wins: int
    spoken: Message


class LevelRow(TypedDict):
    name: Message
    won: Message
    win_rate: float
    best_time: int | None


class GameRow(TypedDict):
    variant: str | None  # None for the total.
    played: int
    won: int
    win_rate: float | None
    seconds: int


class Statistics(TypedDict):
    counts: dict[str, int | None]  # These two go by the page's `data-stat`.
    seconds: dict[str, int | None]
    win_rate: float | None
    games: list[GameRow]  # Every game that has been played, whichever one was asked for.
    levels: list[LevelRow]
    trend: Trend | None  # The charts are left out until they would show something.
    times: list[TimeBand] | None
    recent: list[RecentGame]


def statistics_of(context: Context, variant: str | None) -> Statistics:
    """Count the games that have ended from the log, and those in progress from the lists."""
    log = context.log()
    games = [game for game in context.all_games() if variant in (None, game.variant)]
    results = log.in_order(variant)
    ended, playing = _ended_and_playing(results, games)
    wins = stats.wins(ended)
    clean = [win for win in wins if win.clean]
    streaks = stats.winning_streaks(ended)
    counts: dict[str, int | None] = {
        "played": len(ended) + len(playing),
        "in-progress": len(playing),
        "won": len(wins),
        **{
            medal: sum(win.medal == medal for win in wins) for medal in ("gold", "silver", "bronze")
        },
        "current-streak": streaks.current,
        "best-streak": streaks.best,
        "clean-wins": len(clean),
        "dailies-won": len({(win.variant, win.daily) for win in wins if win.daily}),
    }
    seconds = {}
    for prefix, bests in (("", stats.bests(wins)), ("clean-", stats.bests(clean))):
        counts[f"{prefix}fewest-moves"] = bests.fewest_moves
        seconds[f"{prefix}best-time"] = bests.best_time
        seconds[f"{prefix}average-time"] = bests.average_time
    return {
        "counts": counts,
        "seconds": seconds,
        "win_rate": len(wins) / len(ended) if ended else None,
        "games": _by_game(context, log),
        "levels": _by_level(ended),
        "trend": _win_trend(ended),
        "times": _time_bands(wins) if len(wins) >= FEWEST_FOR_A_CHART else None,
        "recent": [_recent(result) for result in ended[: -RECENT_GAMES - 1 : -1]],
    }


def _ended_and_playing(
    results: Sequence[Result], games: Sequence[Game]
) -> tuple[list[Result], list[Game]]:
    """Count each game once: one that was lost and taken up again is in progress."""
    playing = [game for game in games if game.status == "playing" and game.counts]
    taken_up = {(game.variant, game.daily or game.id) for game in playing}
    ended = stats.ended(results)
    return [
        each for each in ended if (each.variant, each.daily or each.id) not in taken_up
    ], playing


def _by_game(context: Context, log: Log) -> list[GameRow]:
    """List the most played first, and then the total."""
    ended, playing = _ended_and_playing(log.in_order(), context.all_games())
    results = ended + [game.result(context.today) for game in playing]
    by_variant: dict[str | None, list[Result]] = defaultdict(list)
    for result in results:
        by_variant[result.variant].append(result)
    groups = sorted(by_variant.items(), key=lambda group: (-len(group[1]), group[0]))
    return [_game_row(*group) for group in (*groups, *[(None, results)] * (len(groups) > 1))]


def _game_row(variant: str | None, results: Sequence[Result]) -> GameRow:
    won, ended = len(stats.wins(results)), sum(each.outcome != "playing" for each in results)
    return {
        "variant": variant,
        "played": len(results),
        "won": won,
        "win_rate": won / ended if ended else None,
        "seconds": sum(each.seconds for each in results),
    }


def _by_level(ended: Sequence[Result]) -> list[LevelRow]:
    rows: list[LevelRow] = []
    names = {level: message("level-name", level=level) for level in LEVELS}
    names |= {"daily": message("group-daily"), "chosen": message("group-chosen")}
    for group, name in names.items():
        if results := [result for result in ended if group_of(result) == group]:
            wins = stats.wins(results)
            rows.append(
                {
                    "name": name,
                    "won": message("won-of", won=len(wins), played=len(results)),
                    "win_rate": len(wins) / len(results),
                    "best_time": stats.bests(wins).best_time,
                }
            )
    return rows


def _win_trend(ended: Sequence[Result]) -> Trend | None:
    points = stats.trend([(each.ended, each.outcome == "won") for each in ended])
    if len(ended) < FEWEST_FOR_A_CHART or points[0][0] == points[-1][0]:
        return None
    window = stats.trend_window(len(ended))
    return {"title": message("trend-title", count=window), "points": points}


def _recent(result: Result) -> RecentGame:
    return {
        "variant": result.variant,
        "deal": result.deal,
        "daily": result.daily,
        "replay_key": (result.stamp, result.id),
        "outcome": result.outcome,
        "name": message("game-full-name", **game_naming(result)),
        "day": result.ended,
        "seconds": result.seconds,
        "moves": result.moves,
        "clean": result.clean,
        "medal": result.medal,
        "accuracy": result.accuracy,
    }


def _time_bands(wins: Sequence[Result]) -> list[TimeBand]:
    ends = stats.TIME_BANDS
    names = [message("time-band", low=low, high=high) for low, high in pairwise((0, *ends))]
    names.append(message("last-time-band", low=ends[-1]))
    return [
        {"name": name, "wins": count, "spoken": message("time-band-spoken", band=name, count=count)}
        for name, count in zip(names, stats.wins_by_time(wins), strict=True)
    ]
