"""What the page says when the cards are all home."""

from typing import Literal, TypedDict

from game.dates import is_on_time
from game.links.challenge import Challenge
from game.links.medals import Medal
from game.messages import Message, message
from game.page.context import Context
from game.page.friends.share import Share, share_win
from game.page.protocol import WayBack
from game.page.rating.words import line_that_lost, what_it_meant
from game.page.table.labels import way_back_to
from game.records.fields import Record
from game.records.games.game import Game
from game.records.log import stats
from game.records.log.achievements import earned_by
from game.records.log.log import Log
from game.records.log.results import Result

from .streak import streak_of


class AgainstBests(TypedDict):
    """A win against the player's other wins in its variant."""

    is_first: bool
    best_seconds: int | None  # None if no other win has set one.
    fewest_moves: int | None
    fastest: bool
    shortest: bool


class Rival(TypedDict):
    """The win of the friend who sent this deal."""

    moves: int
    seconds: int | None  # None if they took the game over part-way.


class Win(TypedDict):
    heading: Message
    medal: Medal | None
    earned: list[Message]  # Achievements.
    note: list[Message]
    rating: list[Message]  # What the win meant, if the game was rated.
    moves: int
    seconds: int | None  # None if the clock had stopped at an earlier win.
    accuracy: int | None  # None until it has been worked out.
    is_measured: bool  # It has an accuracy, or will have.
    key_moves: Message | None
    comparison: AgainstBests | None  # None if this win does not count.
    rival: Rival | None
    par: int | None
    next_step: Literal["review", "share", "drill", "deal"]
    mistaken: Record | None  # The line on which a mistake was made and then undone.
    has_drill_due: bool
    share: Share | None
    is_reply: bool  # Sharing answers a friend's challenge.
    celebrates: bool
    back: WayBack | None


def describe_win(context: Context) -> Win:
    log = context.log()
    current = context.open_game()
    game, challenge = current.game, current.challenge
    paused = context.games(game.variant).first(lambda other: other.status == "playing")
    schedule = context.drills.schedule(log.attempts)
    win: Win = {
        "heading": message("you-won"),
        "medal": None,
        "earned": [],
        "note": [],
        "rating": what_it_meant(context, game),
        "moves": game.move_count,
        "seconds": game.milliseconds // 1000,
        "accuracy": game.accuracy,
        "is_measured": game.gets_a_review and (game.accuracy is not None or not game.is_reviewed),
        "key_moves": _key_moves(game),
        "comparison": None,
        "rival": None,
        "par": game.par,
        "next_step": "deal",
        "mistaken": line_that_lost(game),
        "has_drill_due": any(day <= context.now.morning for day, _ in schedule),
        "share": None,
        "is_reply": bool(challenge),
        "celebrates": not game.saw_solver_moves,
        "back": way_back_to(paused) if paused else None,
    }
    result = log.by_id.get(game.id)
    if game.line.solver_played:
        win["heading"] = message("solver-won")
        win["note"] = [message("win-by-solver")]
    elif not game.counts:
        win["note"] = [message("win-in-practice")]
        win["share"] = share_win(game, current.history, None) if challenge else None
    elif not result:
        win["note"] = [message("win-erased")]
    elif (result.outcome, result.moves) != ("won", win["moves"]):
        win["note"] = [message("win-again")]
        win["seconds"], win["is_measured"] = None, False
    else:
        win["heading"] = message("daily-won") if game.daily else message("you-won")
        win["note"] = _how_it_was_won(game, result)
        if game.daily and is_on_time(game.daily, result.started, str(context.today)):
            days = streak_of(context).days
            win["note"] += [message("days-in-a-row", count=days)] * (days > 1)
        win["seconds"] = result.seconds
        win["medal"] = result.medal
        win["earned"] = _earned(earned_by(game.id, log))
        win["comparison"] = _compare_with_bests(result, log)
        win["share"] = share_win(game, current.history, result.medal)
    if challenge and challenge.kind != "lost":
        seconds = challenge.seconds if challenge.is_from_the_deal else None
        win["rival"] = {"moves": len(challenge.moves), "seconds": seconds}
    if challenge and not game.line.solver_played:
        win["note"] = _against(challenge, win["moves"]) + win["note"]
    if win["mistaken"]:  # Figures for the second try alone would belie the mistake.
        win["is_measured"], win["key_moves"] = False, None
    if win["mistaken"] or any(mark.kind == "mistake" for mark in game.marks):
        win["next_step"] = "review"
    elif win["share"] and challenge:  # A friend is waiting for the reply.
        win["next_step"] = "share"
    elif win["has_drill_due"]:
        win["next_step"] = "drill"
    return win


def _earned(names: list[str]) -> list[Message]:
    if len(names) < 2:
        return [message("earned", name=name) for name in names]
    return [message("earned-several", names=[message("achievement", name=name) for name in names])]


def _key_moves(game: Game) -> Message | None:
    if game.key_moves is None:
        return None
    count = game.key_moves + sum(mark.kind == "mistake" for mark in game.marks)
    return message("key-moves-found", found=game.key_moves, count=count) if count else None


def _how_it_was_won(game: Game, result: Result) -> list[Message]:
    if result.clean:
        return [message("clean-win")]
    if result.saw_solver_moves:
        return [message("win-was-shown", kind="daily" if game.daily else "other")]
    help_taken = _help_taken(result)
    said = [message("you-used", help=help_taken)] if help_taken else []
    if not result.can_set_a_best:
        said.append(message("win-was-watched"))
    elif game.was_helped_before:
        said.append(message("helped-before"))
    elif result.medal == "gold":
        said.append(message("undo-forgiven"))
    return said


def _compare_with_bests(result: Result, log: Log) -> AgainstBests:
    wins = stats.wins(stats.ended(log.in_order(result.variant)))
    others = stats.bests([win for win in wins if win.id != result.id])
    can_beat = result.can_set_a_best and others.best_time is not None
    return {
        "is_first": len(wins) == 1,
        "best_seconds": others.best_time,
        "fewest_moves": others.fewest_moves,
        "fastest": can_beat and result.seconds < (others.best_time or 0),
        "shortest": can_beat and result.moves < (others.fewest_moves or 0),
    }


def _against(challenge: Challenge, moves: int) -> list[Message]:
    if challenge.kind == "lost":
        return [message("saved-the-game")]
    lead = len(challenge.moves) - moves
    if lead > 0:
        told = message("beat-friend", count=lead)
    elif lead < 0:
        told = message("friend-took-fewer", count=-lead)
    else:
        told = message("tied-with-friend")
    said = [told, *([message("friend-practised")] if challenge.kind == "practice" else [])]
    if challenge.medal:
        return [*said, message("friends-medal", medal=challenge.medal)]
    help_taken = _help_taken(challenge)
    return [*said, message("friend-used", help=help_taken)] if help_taken else said


def _help_taken(game: Result | Challenge) -> list[Message]:
    counted = (
        message("undos", count=game.undos),
        message("restarts", count=game.restarts),
        message("hints", count=game.hints),
    )
    return [each for each in counted if each["args"]["count"]]
