"""What several actions do with a game: finding it, putting it on the table, and moving in it."""

from collections.abc import Callable

from game.deals.levels import first_level, nearest_level
from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.page.protocol import Update
from game.page.table.labels import game_naming, way_back_to
from game.page.table.turn import take_turn
from game.page.table.view import update
from game.records.games.game import Game
from game.records.games.open_game import OpenGame
from game.records.log.results import Help, Origin
from game.records.settings import next_variant
from game.rules.catalog import GAMES
from game.rules.moves import Move
from game.rules.shuffle import deal_number
from game.rules.variants import game_of
from game.slices import Sliced

from .address import Address


def show(
    context: Context, open_game: OpenGame, challenge: str | None = None, is_new_game: bool = False
) -> Update:
    """Put a game on the table, and offer the way back to the one that this pauses.

    Until a move, Undo returns there too. Only after New game may that be a game that was given up,
    and only New game changes where it leads, since another tab may be showing this deal.
    """
    game, left = open_game.game, _displaced_by(context, open_game.game)
    leads_back = left and (is_new_game or (left.status != "lost" and not game.came_from))
    game = open_game.game = context.list_of(open_game).open(
        game, left if leads_back else None, challenge
    )
    reply = update(context, open_game, [message("game-opened", **game_naming(game))])
    if exercise := reply["view"]["exercise"]:
        reply["spoken"] = [*exercise["story"], exercise["task"], exercise["rule"]]
    if left and left.status == "playing":
        text = [message("game-paused", **game_naming(left))]
        reply["notice"] = {"text": text, "back": way_back_to(left)}
    return reply


def _displaced_by(context: Context, game: Game) -> Game | None:
    """Find the game that was on this tab's table, or else on any, passing over an untouched deal."""
    if game.exercise:
        return None
    games = context.games(game.variant)
    reopened = games.get(game.id) if game.status == "new" else None
    left = games.get(context.current_id) or reopened or games.first()
    if left and left.status == "new":
        left = games.get(left.came_from)
    return left if left and left.id != game.id else None


def start(context: Context, game: Game) -> Update:
    """Put a game on the table that is not in the list yet."""
    return show(context, context.replayed(game))


def find_stored(context: Context, page: str, wanted: Callable[[Game], bool]) -> OpenGame | None:
    """Replay the latest game that is wanted. One that cannot be replayed is set aside."""
    games = context.games(page)
    while game := games.first(wanted):
        try:
            return context.replayed(game)
        except GameError as error:
            games.set_aside(game, error)
    return None


def last_ordinary_game(
    context: Context, variant: str, level: str, prepared: str | None, unfinished: bool = False
) -> Sliced[OpenGame]:
    """Find the ordinary game that was last on a table, or else deal one.

    Any house rules will do, unless the variant names some.
    `prepared` is a first deal that the page has already drawn, on a first visit.
    """

    def will_do(game: Game) -> bool:
        is_open = game.status != "lost" and not (unfinished and game.finished)
        return is_open and not game.daily and variant in (game.page, game.variant)

    if found := find_stored(context, variant, will_do):
        return found
    if variant in GAMES:
        variant = next_variant(context.store, variant)
    if prepared:
        first = Game(
            context.now.seed,
            game_of(variant),
            deal_number(prepared),
            "dealt",
            first_level(game_of(variant)),
        )
        return context.replayed(first)
    return context.replayed((yield from deal_at_level(context, variant, level)))


def fresh_game(context: Context, address: Address, origin: Origin, counts: bool = True) -> Game:
    """Make a game of a deal that was asked for. If the solver has played it out, that was help."""
    variant, deal, daily = address.variant, address.deal or "", address.daily
    results = context.log().by_id.values()
    seen = any(
        r.deal == deal and (r.variant, r.outcome) == (variant, "played_out") for r in results
    )
    helped = frozenset[Help](["solver"] if seen else [])
    return Game(
        context.now.seed, variant, deal, origin, None, counts, daily, hints=int(seen), help=helped
    )


def game_of_deal(
    context: Context,
    variant: str,
    deal: str,
    origin: Origin = "chosen",
    even_if_finished: Game | None = None,
) -> OpenGame:
    """Find the unfinished game of a numbered deal, or else make one."""

    def will_do(game: Game) -> bool:
        ordinary = (game.variant, game.deal) == (variant, deal) and not game.daily and game.counts
        return ordinary and (not game.finished or game == even_if_finished)

    found = find_stored(context, variant, will_do)
    return found or context.replayed(fresh_game(context, Address(variant, deal), origin))


def game_at(context: Context, address: Address) -> OpenGame:
    """Find or make the game of a link. Once a daily has been won, its deal is practice."""
    variant, deal, daily = address.variant, address.deal or "", address.daily
    if not daily:
        latest = context.games(variant).first(lambda game: not game.daily)
        origin: Origin = "challenge" if address.challenge else "chosen"
        return game_of_deal(context, variant, deal, origin, latest)
    won = variant in context.log().dailies_won(daily)
    latest = context.games(variant).first()

    def will_do(game: Game) -> bool:
        if game.daily != daily:
            return False
        if game.finished:
            return game == latest and game.status == "won" and game.counts
        if not game.counts:
            return won and game.status != "lost"
        return not won or game.status == "playing"

    found = find_stored(context, variant, will_do)
    return found or context.replayed(fresh_game(context, address, "daily", counts=not won))


def deal_at_level(context: Context, variant: str, level: str) -> Sliced[Game]:
    level = nearest_level(variant, level)
    number = yield from context.memory.next_deals.take(variant, level, context.now.seed)
    return Game(context.now.seed, variant, str(number), "dealt", level)


def make_move(
    context: Context, current: OpenGame, move: Move, safe_home: bool, by_solver: bool = False
) -> Update:
    turn = take_turn(current, current.history.position, move, safe_home)
    context.list_of(current).play(current, turn.moves, by_solver)
    reply = update(context, current, turn.spoken)
    if current.won and not current.game.exercise:
        solver_played = current.game.line.solver_played
        reply["spoken"].append(message("solver-finished") if solver_played else message("you-won"))
    carried = turn.carried and not by_solver
    reply["played"] = {"by_solver": by_solver, "following": turn.following, "carried": carried}
    return reply
