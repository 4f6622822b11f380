"""What the page says of the game that a friend has sent."""

from game.links.address import FriendsGame
from game.links.challenge import Challenge, write_challenge
from game.messages import message
from game.page.context import Context
from game.page.friends.share import counts_of
from game.page.protocol import Notice, Update
from game.records.games.game import Game
from game.records.games.open_game import OpenGame
from game.records.log import stats
from game.records.log.results import Result
from game.rules.history import moves_in

from .showing import show


def show_friends_game(context: Context, address: FriendsGame, found: OpenGame) -> Update:
    """Put a friend's deal on the table, and say what they have sent."""
    variant, deal, challenge = address.cards.variant, address.cards.number, address.challenge
    # The log is read before anything is stored, because asking for it repeats the request.
    logged = [each for each in context.log().in_order(variant) if each.deal == deal]
    if not challenge:
        text = [message("challenge-damaged", cause=address.damage)]
        return _saying(show(context, found), {"text": text})
    games = [
        each for each in context.games(variant) if (each.variant, each.deal) == (variant, deal)
    ]
    if challenge.kind == "lost":
        is_own = any(_was_lost_in(game, challenge) for game in games)
        text = [message("own-loss") if is_own else message("friend-lost")]
        return _saying(show(context, found), {"text": text})
    finished = [game.result(context.today) for game in games if game.finished]  # Practice too.
    if any(_is_sent_from(result, challenge) for result in (*logged, *finished)):
        return _saying(show(context, found), {"text": [message("own-link")]})
    if not challenge.is_from_the_deal:
        return _saying(show(context, found), _invitation(challenge, None))
    reply = show(context, found, challenge=write_challenge(variant, deal, challenge))
    if reply["view"]["won"]:
        return reply
    own = min(stats.wins(logged), key=lambda win: win.moves, default=None)
    return _saying(reply, _invitation(challenge, own))


def _is_sent_from(result: Result, challenge: Challenge) -> bool:
    figures = result.moves, result.seconds, *counts_of(result)
    return result.finished and figures == (len(challenge.moves), *challenge.counts)


def _was_lost_in(game: Game, challenge: Challenge) -> bool:
    """Such a link is sent from a review, of a game that has gone on past its moves."""
    sent = challenge.moves
    lines = [game.setup + moves_in(line.turns) for line in game.lines]
    goes_on = any(len(moves) > len(sent) and moves[: len(sent)] == sent for moves in lines)
    could_send = "review" in game.help and game.milliseconds // 1000 >= challenge.seconds
    return goes_on and could_send and game.origin != "rescue"


def _invitation(challenge: Challenge, own: Result | None) -> Notice:
    moves, seconds = len(challenge.moves), challenge.seconds
    medal = [message("friends-medal", medal=challenge.medal)] if challenge.medal else []
    if challenge.kind == "saved":
        saved = message("friend-saved", count=moves, seconds=seconds)
        return {"text": [saved, *medal], "offer": "watch"}
    won = message("friend-won", count=moves, seconds=seconds, kind=challenge.kind)
    if own:
        took = message("own-win-took", count=own.moves, seconds=own.seconds)
        return {"text": [won, *medal, took], "offer": "watch"}
    return {"text": [won, *medal, message("beat-that")]}


def _saying(reply: Update, notice: Notice) -> Update:
    """Show this notice, followed by any notice about a game that the link has paused."""
    if paused := reply.get("notice"):
        notice["text"] += paused["text"]
        notice["back"] = paused["back"]
    reply["notice"] = notice
    return reply
