"""The actions of an address: opening it, and watching the friend's game that it may carry."""

from typing import TypedDict

from ...challenge import Challenge, read_challenge, write_challenge
from ...errors import GameError
from ...narration import briefly, sentence
from ...records import stats
from ...records.game import Game
from ...records.open_game import OpenGame
from ...records.results import Result
from ...slices import Sliced
from ..address import Address, address_of, read_address
from ..context import Context
from ..games import find_stored, game_at, last_ordinary_game, show
from ..protocol import Notice, TableView, Update
from ..views.table import table_view


class Frame(TypedDict):
    table: TableView
    caption: str
    last: bool
    quick: bool  # A card went home, which needs no time to take in.


def follow(
    context: Context,
    variant: str,
    query: str,
    fragment: str,
    shown: str | None,
    level: str,
    prepared: str | None,
) -> Sliced[Update]:
    """Open what an address asks for. One that cannot be read opens the ordinary game, and says why.

    `shown` is the id of the game that this entry of the browser's history last showed.
    """
    try:
        address = read_address(variant, query, fragment, context.now)
    except GameError as error:
        reply = show(context, (yield from last_ordinary_game(context, variant, level, prepared)))
        return {**reply, "bad_link": f"{error} Here is a game to play instead."}
    if address.challenge:
        return _open_challenge(context, address)
    if found := _shown_before(context, address, shown):
        return show(context, found)
    if address.deal:
        return show(context, game_at(context, address))
    search = last_ordinary_game(context, variant, level, prepared, address.wants_unfinished)
    return show(context, (yield from search))


def watch(context: Context, played: int) -> Frame:
    """Show the friend's game after some of its moves. In an unfinished game that counts as a hint."""
    current = context.open_game()
    history = current.friends_game
    if not history:
        raise GameError("No friend has sent this game.")
    if not played:
        context.list_of(current).count_hint(current.game.id, "watch")
    total = len(history.turns)
    played = max(0, min(played, total))
    caption, quick = f"Your friend\u2019s game has {total} moves.", False
    if played:
        [move] = history.moves_of(played - 1)
        named = sentence(briefly(history.positions[played - 1], move))
        caption, quick = f"Move {played} of {total}: {named}", move.goes_home
    return {
        "table": table_view(history, current.keys, played, played - 1),
        "caption": caption,
        "last": played == total,
        "quick": quick,
    }


def _is_sent_from(result: Result, challenge: Challenge) -> bool:
    figures = result.moves, result.seconds, result.undos, result.restarts, result.hints
    return figures == (len(challenge.moves), *challenge[2:])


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
        text = f"Here is the deal, but your friend\u2019s result and moves are missing. {error}"
        return _saying(show(context, game_at(context, address)), {"text": text})
    whole = write_challenge(variant, deal, challenge)
    # A rescue and its reply are about a game that has been played, so they are practice.
    if challenge.kind != "won":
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
    finished = [found.game.result(context.today)] if found.game.finished else []
    if any(_is_sent_from(result, challenge) for result in (*own, *finished)):
        return _saying(show(context, found), {"text": "This is the link to your own win."})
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
        text = "A friend lost this game from here. Can you save it? This is practice."
        return {"text": text}
    if challenge.kind == "saved":
        text = f"Your friend saved this game, and won it in {moves} moves. This is practice."
        return {"text": text, "offer": "watch"}
    then = f"Your own win took {own_moves} moves." if own_moves else "Can you beat that?"
    text = f"A friend won this deal in {moves} moves and {{time}}. {then}"
    notice: Notice = {"text": text, "seconds": challenge.seconds}
    if own_moves:
        notice["offer"] = "watch"
    return notice


def _saying(reply: Update, notice: Notice) -> Update:
    """Put these words first, and keep the way back to a game that the link has paused."""
    if paused := reply.get("notice"):
        notice["text"] += f" {paused['text']}"
        notice["back"] = paused["back"]
    reply["notice"] = notice
    return reply
