"""The actions of an address: opening it, and watching the friend's game that it may carry."""

from typing import TypedDict

from game.errors import GameError
from game.links.challenge import Challenge, read_challenge, write_challenge
from game.messages import Message, message
from game.page.address import Address, address_of, read_address
from game.page.context import Context
from game.page.exercises import open_address
from game.page.games import find_stored, game_at, last_ordinary_game, show
from game.page.protocol import Notice, TableView, Update
from game.page.views.glimpse import find_glimpse
from game.page.views.share import Share, glimpse_of, share_deal
from game.page.views.table import table_view
from game.records.games.game import PUZZLES, Game
from game.records.games.open_game import OpenGame
from game.records.log import stats
from game.records.log.results import Result
from game.records.settings import choose_variant
from game.rules.catalog import rules_of
from game.rules.narration import move_naming
from game.slices import Sliced


class Frame(TypedDict):
    table: TableView
    caption: Message
    last: bool
    quick: bool  # A card went home, which needs no time to take in.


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


def invitation(context: Context) -> Share:
    return share_deal(context.open_game().game)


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
        return _open_challenge(context, address)
    if found := _shown_before(context, address, shown):
        return show(context, found)
    if address.deal:
        return show(context, game_at(context, address))
    rules = rules_of(address.variant)
    if rules.house_rules and not shown:  # New game keeps to the rules that were asked for.
        choose_variant(context.store, rules)
    search = last_ordinary_game(context, address.variant, level, prepared, address.wants_unfinished)
    return show(context, (yield from search))


def watch(context: Context, played: int) -> Frame:
    """Show the friend's game after some of its moves. In an unfinished game that counts as a hint."""
    current = context.open_game()
    history = current.friends_game
    if not history:
        raise GameError(message("nothing-to-watch"))
    if not played:
        context.list_of(current).count_hint(current.game.id, "watch")
    total = len(history.turns)
    played = max(0, min(played, total))
    caption, quick = message("watch-start", count=total), False
    if played:
        [move] = history.moves_of(played - 1)
        before, quick = history.positions[played - 1], move.goes_home
        caption = message("watch-move", number=played, count=total, **move_naming(before, move))
    return {
        "table": table_view(history, current.keys, played, played - 1),
        "caption": caption,
        "last": played == total,
        "quick": quick,
    }


def _is_sent_from(result: Result, challenge: Challenge) -> bool:
    figures = result.moves, result.seconds, result.undos, result.restarts, result.hints
    return figures == (len(challenge.moves), *challenge.counts)


def _shown_before(context: Context, address: Address, shown: str | None) -> OpenGame | None:
    """The plain address means "where I left it", so it returns only to a game in progress."""

    def will_do(game: Game) -> bool:
        is_open = game.status != "lost" if address.deal else game.status == "playing"
        return game.id == shown and address_of(game) == address.path and is_open

    return find_stored(context, address.variant, will_do)


def _open_challenge(context: Context, address: Address) -> Update:
    """A damaged challenge still opens its deal."""
    variant, deal = address.variant, address.deal or ""
    # The log comes first, so that nothing has been done if the page has yet to pass it on.
    own = [win for win in stats.wins(context.log().in_order(variant)) if win.deal == deal]
    try:
        challenge = read_challenge(variant, deal, address.challenge)
    except GameError as error:
        text = [message("challenge-damaged", cause=error.message)]
        return _saying(show(context, game_at(context, address)), {"text": text})
    whole = write_challenge(variant, deal, challenge)
    # A rescue and its reply are about a game that has been played, so they are practice.
    if not challenge.is_from_the_deal:
        is_rescue = challenge.kind == "lost"
        practice = Game(
            context.now.seed,
            variant,
            deal,
            "rescue" if is_rescue else "challenge",
            counts=False,
            challenge=whole,
            setup=" ".join(map(str, challenge.moves)) if is_rescue else "",
        )
        return _saying(show(context, _practice(context, practice)), _invitation(challenge, None))
    found = game_at(context, address)
    games = [
        game
        for game in context.games(variant)
        if (game.variant, game.deal) == (variant, deal) and game.finished
    ]
    finished = [game.result(context.today) for game in games]  # Practice is in no log.
    if any(_is_sent_from(result, challenge) for result in (*own, *finished)):
        return _saying(show(context, found), {"text": [message("own-link")]})
    reply = show(context, found, challenge=whole)
    if reply["view"]["won"]:
        return reply
    return _saying(reply, _invitation(challenge, min((win.moves for win in own), default=None)))


def _practice(context: Context, practice: Game) -> OpenGame:
    """Go on with the player's try at this challenge, if they have begun one."""

    def is_begun(game: Game) -> bool:
        return game.challenge == practice.challenge and game.status in ("new", "playing")

    begun = find_stored(context, practice.variant, is_begun)
    return begun or context.replayed(practice)


def _invitation(challenge: Challenge, own_moves: int | None) -> Notice:
    moves = len(challenge.moves)
    if challenge.kind == "lost":
        return {"text": [message("friend-lost")]}
    medal = [message("friends-medal", medal=challenge.medal)] if challenge.medal else []
    if challenge.kind == "saved":
        return {"text": [message("friend-saved", count=moves), *medal], "offer": "watch"}
    won = message("friend-won", count=moves, seconds=challenge.seconds, kind=challenge.kind)
    if own_moves:
        return {"text": [won, *medal, message("own-win-took", count=own_moves)], "offer": "watch"}
    return {"text": [won, *medal, message("beat-that")]}


def _saying(reply: Update, notice: Notice) -> Update:
    """Put these words first, and keep the way back to a game that the link has paused."""
    if paused := reply.get("notice"):
        notice["text"] += paused["text"]
        notice["back"] = paused["back"]
    reply["notice"] = notice
    return reply
