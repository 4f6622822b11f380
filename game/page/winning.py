"""What the page says when the cards are all home."""

from typing import TypedDict

from ..levels import nearest_level
from ..records import stats
from ..records.game import Game
from ..records.results import Log, Result
from ..words import joined, plural
from .context import Context
from .labels import LEVELS, full_name_of, way_back_to
from .messages import WayBack


class Comparison(TypedDict):
    """A win against the player's other wins in its variant."""

    best_seconds: int | None  # None for a first win.
    fewest_moves: int | None
    fastest: bool
    shortest: bool
    streak: int
    streak_unit: str


class Win(TypedDict):
    heading: str
    note: str
    moves: int
    seconds: int | None  # None if the clock had stopped at an earlier win.
    comparison: Comparison | None  # None if this win does not count.
    share: str | None  # The page puts the time in place of {time}.
    by_hand: bool
    next_level: str
    back: WayBack | None


def describe_win(context: Context, level: str) -> Win:
    log = context.log()
    game = context.on_table().game
    paused = context.games(game.variant).first(lambda other: other.status == "playing")
    win: Win = {
        "heading": "You won!",
        "note": "",
        "moves": game.line.move_count,
        "seconds": game.milliseconds // 1000,
        "comparison": None,
        "share": None,
        "by_hand": not game.line.solver_played,
        "next_level": f"Level: {LEVELS[nearest_level(game.variant, level)][0]}",
        "back": way_back_to(paused, context.today) if paused else None,
    }
    result = log.by_id.get(game.id)
    if game.line.solver_played:
        win["heading"] = "The solver won"
        win["note"] = "A game that the solver plays out does not count as a win."
    elif game.practice:
        win["note"] = "Practice does not count in your statistics."
    elif not result:
        win["note"] = "This result was erased with your statistics."
    elif (result.outcome, result.moves) != ("won", win["moves"]):
        win["note"] = "This game already had its result, so this win does not count."
        win["seconds"] = None
    else:
        win["heading"] = "Daily won!" if game.daily else "You won!"
        win["note"] = _help_taken(result)
        win["seconds"] = result.seconds
        win["comparison"] = compare_with_bests(result, log, context)
        win["share"] = _boast(game, result)
    return win


def compare_with_bests(result: Result, log: Log, context: Context) -> Comparison:
    ended = stats.ended(log.in_order(result.variant))
    wins = stats.wins(ended)
    others = stats.bests([win for win in wins if win.id != result.id])
    if result.daily:
        streak = stats.daily_streaks(stats.days_won(wins), context.today).current
        unit = plural(streak, "day", "days")
    else:
        streak = stats.winning_streaks(ended).current
        unit = plural(streak, "game", "games")
    return {
        "best_seconds": others.best_time,
        "fewest_moves": others.fewest_moves,
        "fastest": others.best_time is not None and result.seconds < others.best_time,
        "shortest": others.fewest_moves is not None and result.moves < others.fewest_moves,
        "streak": streak,
        "streak_unit": unit,
    }


def _help_taken(result: Result) -> str:
    if result.clean:
        return "A clean win: no undo, no hint."
    counts = (
        (result.undos, "1 undo", "{} undos"),
        (result.restarts, "1 restart", "{} restarts"),
        (result.hints, "1 hint", "{} hints"),
    )
    return f"You used {joined([plural(*each) for each in counts if each[0]])}."


def _boast(game: Game, result: Result) -> str:
    told = f"I won {full_name_of(game, None)} in {{time}} and {result.moves} moves."
    return f"{told} I used no undo or hint." if result.clean else told
