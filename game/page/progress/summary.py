"""How far the player has got. The page keeps this, to greet them before Python is up."""

from collections import defaultdict
from typing import Literal, TypeAlias, TypedDict

from game.errors import GameError
from game.links.medals import Medal
from game.page.context import Context
from game.page.table.labels import GameNaming, game_naming
from game.records.games.game import Game
from game.records.log import rating, stats
from game.records.log.attempts import daily_puzzles, lessons_done
from game.records.log.log import Log
from game.records.log.results import Result
from game.rules.catalog import GAMES
from game.rules.variants import game_of

from .streak import streak_of

VERSION = 3
MOST_RECENT, MOST_RATED = 4, 20

DailyState: TypeAlias = Literal["started", "won"]


class Streak(TypedDict):
    days: int
    until: str  # The last date on which it holds, unless another daily is won.
    open: bool  # On that date, it needs the daily of the day before to be finished.


class Progress(TypedDict):
    playing: bool
    dailies: dict[str, DailyState]  # By date, from today on.
    medals: dict[str, Medal]  # Likewise.


class LastGame(TypedDict):
    variant: str
    naming: GameNaming
    address: str
    lost_on: str | None  # Its line, if the player has been told that it cannot be won from there.


class Training(TypedDict):
    rating: int | None  # None until a puzzle has been tried.
    drills: list[str]  # The date on which each is due.
    lessons: list[str]  # Those that are done.


class Summary(TypedDict):
    version: int
    last: LastGame | None  # The game in progress that was last on a table.
    recent: list[str]  # The variants last played, the latest first.
    streak: Streak | None  # Of days on which any daily or the daily puzzle was finished.
    variants: dict[str, Progress]  # Only those that have been played.
    ratings: list[int]  # For games: before the latest that were rated, and after each.
    puzzles: Progress
    training: Training


def summary_of(context: Context) -> Summary:
    today, log = str(context.today), context.log()
    played: dict[str, int] = defaultdict(int)
    ended_dailies: dict[str, list[Result]] = defaultdict(list)
    for result in log.in_order():
        played[game_of(result.variant)] = result.stamp
        if result.daily:
            ended_dailies[result.variant].append(result)
    games = [game for game in context.all_games() if game.status == "playing"]
    for game in games:
        played[game.page] = max(played[game.page], game.opened)

    def progress(variant: str) -> Progress:
        own, results = [game for game in games if game.page == variant], ended_dailies[variant]
        wins, tried = stats.wins(results), stats.days_tried(own, results)
        dailies: dict[str, DailyState] = dict.fromkeys(tried, "started")
        dailies |= {win.daily: "won" for win in wins if win.daily}
        return {
            "playing": any(not game.daily for game in own),
            "dailies": {day: state for day, state in dailies.items() if day >= today},
            "medals": stats.medals(win for win in wins if (win.daily or "") >= today),
        }

    steps = rating.game_history(log.by_id.values())[-MOST_RATED:]
    ratings = [*(step.before for step in steps[:1]), *(step.after for step in steps)]
    run = streak_of(context)
    streak: Streak = {"days": run.days, "until": str(run.until), "open": run.is_open}
    games.sort(key=lambda game: -game.opened)
    return {
        "version": VERSION,
        "last": next(filter(None, (_way_to(context, game) for game in games)), None),
        "recent": sorted(played, key=lambda variant: -played[variant])[:MOST_RECENT],
        "streak": streak if run.days else None,
        "variants": {variant: progress(variant) for variant in GAMES if variant in played},
        "ratings": [round(each.value) for each in ratings],
        "puzzles": _puzzles(context, log),
        "training": _training(context, log),
    }


def _puzzles(context: Context, log: Log) -> Progress:
    today, solved = context.today, daily_puzzles(log.attempts)
    dailies: dict[str, DailyState] = {each.daily: "started" for each in log.attempts if each.daily}
    dailies |= dict.fromkeys(solved, "won")
    return {
        "playing": False,
        "dailies": {day: state for day, state in dailies.items() if day >= str(today)},
        "medals": {},
    }


def _training(context: Context, log: Log) -> Training:
    steps = rating.history(log.attempts)
    return {
        "rating": round(rating.latest(steps).value) if steps else None,
        "drills": [str(day) for day, _ in context.drills.schedule(log.attempts)],
        "lessons": lessons_done(log.attempts),
    }


def _way_to(context: Context, game: Game) -> LastGame | None:
    """Find an address that opens this game. Practice has none once another game has displaced it."""
    if game.daily and not game.counts:  # The daily has been won, so there is nothing to continue.
        return None
    first = context.games(game.variant).first(
        lambda each: each.daily == game.daily and each.status != "lost"
    )
    if not game.counts and game != first:
        return None
    address = (game.address if game == first else game.link).path
    try:
        is_lost = game.known_lost and game.is_known_lost(game.replay().position)
    except GameError:  # It is set aside, with a word to the player, when it is opened.
        return None
    lost_on = game.line.id if is_lost else None
    return {
        "variant": game.page,
        "naming": game_naming(game),
        "address": address,
        "lost_on": lost_on,
    }
