"""Opening the link that a friend has sent."""

from game.errors import GameError
from game.links.challenge import Challenge, read_challenge, write_challenge
from game.messages import message
from game.page.context import Context
from game.page.protocol import Notice, Update
from game.records.games.game import Game
from game.records.games.open_game import OpenGame
from game.records.log import stats
from game.records.log.results import Result

from .address import Address
from .finding import find_stored, game_at, show


def _is_sent_from(result: Result, challenge: Challenge) -> bool:
    figures = result.moves, result.seconds, result.undos, result.restarts, result.hints
    return figures == (len(challenge.moves), *challenge.counts)


def open_challenge(context: Context, address: Address) -> Update:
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
            setup=challenge.moves if is_rescue else (),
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
