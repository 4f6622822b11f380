"""What several actions do with a game: finding it, putting it on the table, and moving in it."""

from collections.abc import Callable

from ..daily import daily_deal
from ..errors import GameError
from ..levels import nearest_level
from ..moves import Move
from ..records.game import Game
from ..records.open_game import OpenGame
from ..shuffle import deal_number
from ..slices import Sliced
from .address import daily_date, without_punctuation
from .context import Context
from .protocol import Update
from .views.game import update
from .views.labels import full_name_of, name_of, way_back_to
from .views.turn import take_turn


def start(context: Context, game: Game) -> Update:
    """Put a game on the table that is not in the list yet."""
    return show(context, context.replayed(game))


def show(context: Context, open_game: OpenGame) -> Update:
    """Put a game on the table, and offer the way back to the one that this pauses."""
    games, today = context.games(open_game.game.variant), context.today
    was_first = games.first() == open_game.game
    game = open_game.game = games.open(open_game.game)
    reply = update(context, open_game, f"{full_name_of(game, today)}.")
    paused = games.before(game)
    if paused and paused.status == "playing" and (game.status == "new" or not was_first):
        text = f"Your game {name_of(paused, today)} is paused."
        reply["notice"] = {"text": text, "back": way_back_to(paused, today)}
    return reply


def find_stored(context: Context, variant: str, wanted: Callable[[Game], bool]) -> OpenGame | None:
    """Replay the latest game that is wanted. One that cannot be replayed is set aside."""
    games = context.games(variant)
    while game := games.first(wanted):
        try:
            return context.replayed(game)
        except GameError as error:
            games.set_aside(game, error)
    return None


def game_of_deal(
    context: Context, variant: str, deal: str, even_if_finished: Game | None = None
) -> OpenGame:
    """Find the unfinished game of a numbered deal, or else make one."""

    def will_do(game: Game) -> bool:
        ordinary = game.deal == deal and not game.daily and not game.practice
        return ordinary and (not game.finished or game == even_if_finished)

    found = find_stored(context, variant, will_do)
    return found or context.replayed(Game(context.now.seed, variant, deal, "chosen"))


def deal_at_level(context: Context, variant: str, level: str) -> Sliced[Game]:
    level = nearest_level(variant, level)
    number = yield from context.memory.next_deals.take(variant, level, context.now.seed)
    return Game(context.now.seed, variant, str(number), level)


def make_move(
    context: Context, current: OpenGame, move: Move, safe_home: bool, by_solver: bool = False
) -> Update:
    turn = take_turn(current.history.position, move, current.keys, safe_home)
    current.play(turn.moves, context.today, by_solver)
    context.save(current)
    reply = update(context, current, turn.say)
    if turn.after.won:
        solver_played = current.game.line.solver_played
        reply["say"] += " The solver has finished." if solver_played else " You won!"
    carried = turn.carried and not by_solver
    reply["played"] = {"by_solver": by_solver, "following": turn.following, "carried": carried}
    return reply


def open_deal(context: Context, variant: str, deal: str) -> Update:
    """Follow a link to a deal."""
    number = deal_number(without_punctuation(deal))
    latest = context.games(variant).first(lambda game: not game.daily)
    return show(context, game_of_deal(context, variant, number, even_if_finished=latest))


def open_daily(context: Context, variant: str, day: str) -> Update:
    """Open a daily. Once it has been won, the day's deal is practice."""
    daily = daily_date(without_punctuation(day), context.now)
    won = variant in context.log().dailies_won(str(daily))
    latest = context.games(variant).first()

    def will_do(game: Game) -> bool:
        if game.daily != str(daily):
            return False
        if game.finished:
            return game == latest and game.status == "won" and not game.practice
        if game.practice:
            return won and game.status != "lost"
        return not won or game.status == "playing"

    if found := find_stored(context, variant, will_do):
        return show(context, found)
    number, kind = str(daily_deal(variant, daily)), "practice" if won else "daily"
    return start(context, Game(context.now.seed, variant, number, kind, str(daily)))
