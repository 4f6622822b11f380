"""The actions that put a game on the table. Only `new_game` gives one up."""

from typing import TypedDict

from game.deals.levels import nearest_level
from game.errors import GameError
from game.messages import Message, message
from game.page.context import Context
from game.page.exercises.finding import open_address, open_daily_puzzle, open_next
from game.page.friends.share import glimpse_of
from game.page.preview.glimpse import find_glimpse
from game.page.protocol import Update, WayBack
from game.page.table.labels import game_naming, way_back_to
from game.page.table.view import update
from game.records.games.game import PUZZLES, Game
from game.records.games.line import Line
from game.records.games.open_game import OpenGame
from game.records.settings import choose_variant, next_variant
from game.rules.catalog import rules_of
from game.rules.shuffle import deal_number
from game.rules.variants import game_of
from game.slices import Sliced

from .address import Address, address_of, daily_address, read_address
from .challenges import open_challenge
from .finding import (
    deal_at_level,
    find_stored,
    fresh_game,
    game_at,
    game_of_deal,
    last_ordinary_game,
    show,
    start,
)


class Unfinished(TypedDict):
    name: Message
    detail: Message
    back: WayBack


def resume(context: Context, variant: str, level: str) -> Sliced[Update]:
    """Open the ordinary game where it was left, or else deal one."""
    return show(context, (yield from last_ordinary_game(context, game_of(variant), level, None)))


def daily(context: Context, page: str, day: str) -> Update:
    if page == PUZZLES:
        return open_daily_puzzle(context, day)
    return show(context, game_at(context, daily_address(page, day, context.now)))


def new_game(context: Context, variant: str, level: str, deal: str | None = None) -> Sliced[Update]:
    """Give up the game on the table, for a deal of this level or with this number."""
    variant = next_variant(context.store, variant)
    if deal is None:
        chosen = context.replayed((yield from deal_at_level(context, variant, level)))
    else:
        chosen = game_of_deal(context, variant, deal_number(deal))
    left = context.games(variant).get(context.current_id)
    # The new game is stored first, so that a tab which shows the old one finds it to follow.
    reply = show(context, chosen, is_new_game=True)
    if left and left.id == chosen.game.id:
        return reply
    if left:
        context.games(variant).give_up(left.id)
    if left and left.status == "playing":
        text = [message("gave-up", **game_naming(left))]
        reply["notice"] = {"text": text, "back": way_back_to(left)}
    elif deal is None and "notice" not in reply:
        reply["notice"] = {
            "text": [message("level-dealt", level=nearest_level(variant, level))],
            "aside": True,
        }
    if "notice" in reply:
        reply["notice"]["offer"] = "choose-deal"
    return reply


def play_again(context: Context, variant: str, deal: str, daily: str | None) -> Update:
    """Deal the cards of a result afresh. A daily has only one game that counts."""
    if not daily:
        return start(context, fresh_game(context, Address(variant, deal_number(deal)), "chosen"))
    address = daily_address(variant, daily, context.now)
    if variant in context.log().dailies_won(daily):
        return start(context, fresh_game(context, address, "daily", counts=False))
    return show(context, game_at(context, address))


def go_back(context: Context, variant: str, id: str, line: str | None = None) -> Update:
    """Return to a game that was left, which takes any loss back, or to a line from before a restart."""
    found = find_stored(context, variant, lambda game: game.id == id)
    if not found:
        raise GameError(message("game-not-kept"))
    context.list_of(found).take_back(found)
    if line:
        context.list_of(found).return_to(found, line)
    return show(context, found)


def catch_up(context: Context, page: str, id: str, level: str) -> Sliced[Update]:
    """Show the table's game as it is now stored. If it has been given up, show what came after."""
    if found := find_stored(
        context, page, lambda game: game.id == id and not context.is_gone(game)
    ):
        return {**update(context, found), "elsewhere": True}
    if found := find_stored(context, page, lambda game: game.status != "lost"):
        reply = update(context, found)
    elif page == PUZZLES:
        reply = yield from open_next(context, None)
    else:
        reply = start(
            context, (yield from deal_at_level(context, next_variant(context.store, page), level))
        )
    if left := context.games(page).get(id):
        text = [message("given-up-elsewhere", **game_naming(left))]
        reply["notice"] = {"text": text, "back": way_back_to(left)}
    return {**reply, "elsewhere": True}


def unfinished(context: Context, variant: str) -> list[Unfinished]:
    """List the lines that a restart left behind, the paused games, and those given up."""
    games = context.games(variant)
    current = games.get(context.current_id)
    rows = (
        [_row(current, line) for line in current.earlier]
        if current and not current.finished
        else []
    )
    others = [game for game in games if game != current]
    rows += [_row(game) for game in others if game.status == "playing"]
    return rows + [_row(game) for game in others if game.status == "lost" and game.counts]


def _row(game: Game, earlier: Line | None = None) -> Unfinished:
    state, count = "earlier" if earlier else game.status, game.moves_to(earlier or game.line)
    return {
        "name": message("game-name", **game_naming(game)),
        "detail": message("unfinished", state=state, count=count),
        "back": way_back_to(game, earlier),
    }


def follow(
    context: Context,
    page: str,
    query: str,
    fragment: str,
    shown: str | None,
    level: str,
    prepared: str | None,
) -> Sliced[Update]:
    """Open what an address asks for. One that cannot be read opens the ordinary game, and says why.

    `shown` is the id of the game that this entry of the browser's history last showed.
    """
    glimpse = find_glimpse(f"{query}#{fragment}")
    if page == PUZZLES:
        return _checking_glimpse(context, (yield from open_address(context, query, shown)), glimpse)
    try:
        address = read_address(page, query, fragment, context.now)
    except GameError as error:
        reply = show(context, (yield from last_ordinary_game(context, page, level, prepared)))
        return {**reply, "bad_link": message("bad-link", cause=error.message)}
    reply = yield from _open_game(context, address, shown, level, prepared)
    return _checking_glimpse(context, reply, glimpse)


def _checking_glimpse(context: Context, reply: Update, glimpse: str | None) -> Update:
    """The link's own picture of its cards has been on show. The true ones take its place."""
    current = context.memory.open_game
    if not glimpse or not current or "bad_link" in reply:
        return reply
    if glimpse != glimpse_of(current):
        return {**reply, "bad_link": message("glimpse-untrue")}
    return {**reply, "as_glimpsed": not current.history.cursor}


def _open_game(
    context: Context, address: Address, shown: str | None, level: str, prepared: str | None
) -> Sliced[Update]:
    if address.challenge:
        return open_challenge(context, address)
    if found := _shown_before(context, address, shown):
        return show(context, found)
    if address.deal:
        return show(context, game_at(context, address))
    rules = rules_of(address.variant)
    if rules.house_rules and not shown:  # New game keeps to the rules that were asked for.
        choose_variant(context.store, rules)
    search = last_ordinary_game(context, address.variant, level, prepared, address.wants_unfinished)
    return show(context, (yield from search))


def _shown_before(context: Context, address: Address, shown: str | None) -> OpenGame | None:
    """The plain address means "where I left it", so it returns only to a game in progress."""

    def will_do(game: Game) -> bool:
        is_open = game.status != "lost" if address.deal else game.status == "playing"
        return game.id == shown and address_of(game) == address.path and is_open

    return find_stored(context, address.variant, will_do)
