"""The actions that put a game on the table. Only `new_game` gives one up."""

from typing import TypedDict

from game.errors import GameError
from game.links.address import PUZZLES, Daily, Deal, RatedPuzzle, Resume, Today
from game.links.reading import read_address
from game.messages import Message, message
from game.page.context import Context
from game.page.deals.dealing import deal_at_level
from game.page.deals.words import promise_of, shortfall
from game.page.preview.glimpse import find_glimpse, glimpse_of
from game.page.protocol import Update, WayBack
from game.page.rating.words import giving_up
from game.page.table.labels import game_naming, way_back_to
from game.page.table.view import update
from game.records.games.game import Game
from game.records.games.line import Line
from game.records.settings import next_variant
from game.rules.shuffle import deal_number
from game.slices import Sliced, at_once

from .finding import find_stored, fresh_game, game_at
from .following import open_address
from .showing import show, start
from .today import open_today


class Unfinished(TypedDict):
    name: Message
    detail: Message
    back: WayBack


def follow(
    context: Context,
    page: str,
    query: str,
    fragment: str = "",
    shown: str | None = None,
    is_chosen: bool = False,
) -> Sliced[Update]:
    """Open what an address asks for. One that cannot be opened gives the plain page, and says why."""
    try:
        address = read_address(page, query, fragment, context.now)
        if isinstance(address, Today):
            reply = yield from open_today(context, address.page, shown, is_chosen)
        else:
            reply = yield from open_address(context, address, shown)
    except GameError as error:
        if page == PUZZLES:
            reply = yield from open_address(context, RatedPuzzle(), shown)
            return reply | {"bad_link": message("bad-puzzle-link", cause=error.message)}
        reply = yield from open_address(context, Resume(page, skips_won=True))
        return reply | {"bad_link": message("bad-link", cause=error.message)}
    glimpse = find_glimpse(f"{query}#{fragment}")
    return _checking_glimpse(context, reply, glimpse) if glimpse else reply


def _checking_glimpse(context: Context, reply: Update, glimpse: str) -> Update:
    """Check that the cards which the link showed while loading are those of the real deal."""
    current = context.memory.open_game
    if not current or glimpse != glimpse_of(current, context.today):
        return reply | {"bad_link": message("glimpse-untrue")}
    return reply | {"as_glimpsed": not current.history.cursor}


def play_again(context: Context, variant: str, deal: str, daily: str | None) -> Sliced[Update]:
    """Deal the cards of a result afresh. A daily has only one game that counts."""
    fresh = fresh_game(context, Daily(variant, daily) if daily else Deal(variant, deal))
    if daily and fresh.counts:
        return open_address(context, fresh.link)
    return at_once(start(context, fresh))


def new_game(
    context: Context, variant: str, level: str | None = None, deal: str | None = None
) -> Sliced[Update]:
    """Give up the game on the table, for a deal of this level or with this number."""
    variant, shown = (
        next_variant(context.store, variant),
        context.games(variant).get(context.current_id),
    )
    if shown and shown.stake:
        context.log()  # What it meant needs the log, which must be asked for before any change.
    if deal is None:
        chosen = context.replayed((yield from deal_at_level(context, variant, level)))
    else:
        chosen = yield from game_at(context, Deal(variant, deal_number(deal), skips_won=True))
    left = context.games(variant).get(context.current_id)
    # The new game is stored first, so that a tab which shows the old one finds it to follow.
    reply = show(context, chosen, is_new_game=True)
    if left and left.id == chosen.game.id:
        return reply
    if left:
        context.games(variant).give_up(left.id)
    given_up = left and left.status != "lost" and context.games(variant).get(left.id)
    if given_up and given_up.status == "lost":
        reply["notice"] = giving_up(context, given_up) | {"back": way_back_to(given_up)}
    elif deal is None and "notice" not in reply:
        dealt = chosen.game.level or ""
        promise = promise_of(dealt, bool(chosen.game.stake))
        said = message("level-dealt", level=dealt, promise=promise)
        reply["notice"] = {"text": [said], "aside": True}
    if "notice" in reply:
        reply["notice"]["text"] += shortfall(context, chosen.game, level) if deal is None else []
        reply["notice"]["offer"] = "choose-deal"
    return reply


def go_back(context: Context, variant: str, id: str, line: str | None = None) -> Update:
    """Return to a game that was left, which takes any loss back, or to a line from before a restart."""
    found = find_stored(context, variant, lambda game: game.id == id)
    if not found:
        raise GameError(message("game-not-kept"))
    context.list_of(found).take_back(found)
    if line:
        context.list_of(found).return_to(found, line)
    return show(context, found)


def catch_up(context: Context, page: str, id: str) -> Sliced[Update]:
    """Show the table's game as it is now stored. If it has been given up, show what came after."""
    if found := find_stored(
        context, page, lambda game: game.id == id and not context.is_gone(game)
    ):
        return {**update(context, found), "elsewhere": True}
    if found := find_stored(context, page, lambda game: game.status != "lost"):
        reply = update(context, found)
    elif page == PUZZLES:
        reply = yield from open_address(context, RatedPuzzle(is_new=True))
    else:
        reply = start(
            context, (yield from deal_at_level(context, next_variant(context.store, page)))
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
