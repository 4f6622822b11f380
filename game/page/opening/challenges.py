"""What the page says of the game that a friend has sent."""

from game.links.address import FriendsGame
from game.links.challenge import Challenge, write_challenge
from game.messages import message
from game.page.context import Context
from game.page.friends.share import counts_of
from game.page.protocol import Notice, Update
from game.records.games.open_game import OpenGame
from game.records.log import stats
from game.records.log.results import Result

from .showing import show


def _is_sent_from(result: Result, challenge: Challenge) -> bool:
    figures = result.moves, result.seconds, *counts_of(result)
    return figures == (len(challenge.moves), *challenge.counts)


def show_friends_game(context: Context, address: FriendsGame, found: OpenGame) -> Update:
    """Put a friend's deal on the table, and say what they have sent."""
    variant, deal, challenge = address.cards.variant, address.cards.number, address.challenge
    # The log is read before anything is stored, because asking for it repeats the request.
    own = [win for win in stats.wins(context.log().in_order(variant)) if win.deal == deal]
    if not challenge:
        text = [message("challenge-damaged", cause=address.damage)]
        return _saying(show(context, found), {"text": text})
    if not challenge.is_from_the_deal:
        return _saying(show(context, found), _invitation(challenge, None))
    games = [
        game
        for game in context.games(variant)
        if (game.variant, game.deal) == (variant, deal) and game.finished
    ]
    finished = [game.result(context.today) for game in games]  # Practice is in no log.
    if any(_is_sent_from(result, challenge) for result in (*own, *finished)):
        return _saying(show(context, found), {"text": [message("own-link")]})
    reply = show(context, found, challenge=write_challenge(variant, deal, challenge))
    if reply["view"]["won"]:
        return reply
    return _saying(reply, _invitation(challenge, min((win.moves for win in own), default=None)))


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
    """Show this notice, followed by any notice about a game that the link has paused."""
    if paused := reply.get("notice"):
        notice["text"] += paused["text"]
        notice["back"] = paused["back"]
    reply["notice"] = notice
    return reply
