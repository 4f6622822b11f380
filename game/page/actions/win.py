"""What the page says when the cards are all home."""

from typing import TypedDict

from ...challenge import Challenge
from ...levels import nearest_level
from ...narration import joined, plural
from ...records import stats
from ...records.fields import Record
from ...records.game import Game
from ...records.results import Log, Result
from ..context import Context
from ..protocol import WayBack
from ..views.labels import LEVELS, way_back_to
from ..views.share import Share, share_win


class Comparison(TypedDict):
    """A win against the player's other wins in its variant."""

    best_seconds: int | None  # None for a first win.
    fewest_moves: int | None
    fastest: bool
    shortest: bool
    streak: int
    streak_unit: str


class Rival(TypedDict):
    """The win of the friend who sent this deal."""

    moves: int
    seconds: int | None  # None if they took the game over part-way.


class Win(TypedDict):
    heading: str
    note: str
    moves: int
    seconds: int | None  # None if the clock had stopped at an earlier win.
    comparison: Comparison | None  # None if this win does not count.
    rival: Rival | None
    par: int | None
    daily: bool
    share: Share | None
    is_reply: bool  # Sharing answers a friend's challenge.
    by_hand: bool
    next_level: str
    back: WayBack | None


def describe(context: Context, level: str) -> Win:
    log = context.log()
    current = context.open_game()
    game, challenge = current.game, current.challenge
    paused = context.games(game.variant).first(lambda other: other.status == "playing")
    win: Win = {
        "heading": "You won!",
        "note": "",
        "moves": game.move_count,
        "seconds": game.milliseconds // 1000,
        "comparison": None,
        "rival": None,
        "par": game.par,
        "daily": bool(game.daily),
        "share": None,
        "is_reply": bool(challenge),
        "by_hand": not game.line.solver_played,
        "next_level": f"Level: {LEVELS[nearest_level(game.variant, level)][0]}",
        "back": way_back_to(paused, context.today) if paused else None,
    }
    result = log.by_id.get(game.id)
    if game.line.solver_played:
        win["heading"] = "The solver won"
        win["note"] = "A game that the solver plays out does not count as a win."
    elif not game.counts:
        win["note"] = "Practice does not count in your statistics."
        win["share"] = share_win(game, current.history) if challenge else None
    elif not result:
        win["note"] = "This result was erased with your statistics."
    elif (result.outcome, result.moves) != ("won", win["moves"]):
        win["note"] = "This game already had its result, so this win does not count."
        win["seconds"] = None
    else:
        win["heading"] = "Daily won!" if game.daily else "You won!"
        help_taken = _help_taken(result)
        win["note"] = f"You used {help_taken}." if help_taken else "A clean win: no undo, no hint."
        win["seconds"] = result.seconds
        win["comparison"] = _compare_with_bests(result, log, context)
        win["share"] = share_win(game, current.history)
    if challenge and challenge.kind != "lost":
        seconds = challenge.seconds if challenge.kind == "won" else None
        win["rival"] = {"moves": len(challenge.moves), "seconds": seconds}
    if challenge and win["by_hand"]:
        win["note"] = f"{_against(challenge, win['moves'])} {win['note']}"
    return win


def _compare_with_bests(result: Result, log: Log, context: Context) -> Comparison:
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


def _against(challenge: Challenge, moves: int) -> str:
    if challenge.kind == "lost":
        return "You saved your friend\u2019s game!"
    lead = len(challenge.moves) - moves
    if lead > 0:
        told = plural(lead, "You beat your friend by 1 move!", "You beat your friend by {} moves!")
    elif lead < 0:
        told = plural(-lead, "Your friend took 1 move fewer.", "Your friend took {} moves fewer.")
    else:
        told = "You and your friend tied on moves."
    help_taken = _help_taken(challenge)
    return f"{told} They used {help_taken}." if help_taken else told


def _help_taken(game: Result | Challenge) -> str:
    counts = (
        (game.undos, "1 undo", "{} undos"),
        (game.restarts, "1 restart", "{} restarts"),
        (game.hints, "1 hint", "{} hints"),
    )
    taken = [plural(*each) for each in counts if each[0]]
    return joined(taken) if taken else ""


def share_replay(context: Context, replay: Record) -> Share:
    """Share a win that has left the table."""
    game = Game.from_record(replay)
    return share_win(game, game.replay())
