"""The actions of a friend's link: opening it, and watching the game that it carries."""

import re
from typing import TypedDict

from ...challenge import Challenge, is_challenge, read_challenge, write_challenge
from ...daily import daily_deal
from ...errors import GameError
from ...history import History
from ...records import stats
from ...records.game import Game
from ...records.results import Result
from ...shuffle import deal_number
from ...words import briefly, sentence
from ..address import daily_date, without_punctuation
from ..context import Context
from ..games import open_daily, open_deal, start
from ..protocol import Notice, TableView, Update
from ..views.game import update
from ..views.table import table_view
from .open import go_back


class Frame(TypedDict):
    table: TableView
    caption: str
    last: bool
    quick: bool  # A card went home, which needs no time to take in.


def follow(
    context: Context, variant: str, deal: str | None, daily: str | None, fragment: str
) -> Update | None:
    """Open what an address asks for, if anything. A damaged challenge still opens its deal."""
    # Some apps escape the #, which makes the challenge a part of the query.
    asked, *escaped = re.split("#(?=c)", (deal if daily is None else daily) or "", maxsplit=1)
    fragment = escaped[0] if escaped else fragment
    if deal is None and daily is None:
        if is_challenge(fragment):
            raise GameError("This challenge has lost the part of its link that names the deal.")
        return None

    def open_it() -> Update:
        return (open_deal if daily is None else open_daily)(context, variant, asked)

    if not is_challenge(fragment):
        return open_it()
    if daily is None:
        number = deal_number(without_punctuation(asked))
    else:
        number = str(daily_deal(variant, daily_date(without_punctuation(asked), context.now)))
    try:
        challenge = read_challenge(variant, number, fragment)
    except GameError as error:
        text = f"Here is the deal, but your friend\u2019s result and moves are missing. {error}"
        return _saying(open_it(), {"text": text})
    whole = write_challenge(variant, number, challenge)
    # A rescue and its reply are about a game that has been played, so they are practice.
    if challenge.kind != "won":
        practice = Game(context.now.seed, variant, number, "practice", challenge=whole)
        return _saying(_open_practice(context, practice), _invitation(challenge, None))
    # This comes first, since asking for the log starts the action again.
    own = [win for win in stats.wins(context.log().in_order(variant)) if win.deal == number]
    reply = open_it()
    game = context.games(variant).get(reply["view"]["game"]["id"])
    finished = [game.result(context.today)] if game and game.finished else []
    if any(_is_sent_from(result, challenge) for result in (*own, *finished)):
        return _saying(reply, {"text": "This is the link to your own win."})
    game = context.games(variant).note_challenge(reply["view"]["game"]["id"], whole)
    reply["view"] = update(context, context.replayed(game))["view"]
    if reply["view"]["won"]:
        return reply
    return _saying(reply, _invitation(challenge, min((win.moves for win in own), default=None)))


def watch(context: Context, played: int) -> Frame:
    """Show the friend's game after some of its moves. In an unfinished game that counts as a hint."""
    current = context.open_game()
    if not current.challenge:
        raise GameError("No friend has sent this game.")
    if not played:
        context.games(current.game.variant).count_hint(current.game.id)
    moves = current.challenge.moves
    played = max(0, min(played, len(moves)))
    history = History(current.history.positions[0])
    for move in moves[:played]:
        history.play([move])
    caption, quick = f"Your friend\u2019s game has {len(moves)} moves.", False
    if played:
        move = moves[played - 1]
        named = sentence(briefly(history.positions[-2], move))
        caption, quick = f"Move {played} of {len(moves)}: {named}", move.goes_home
    return {
        "table": table_view(history, current.keys, played, played - 1),
        "caption": caption,
        "last": played == len(moves),
        "quick": quick,
    }


def _is_sent_from(result: Result, challenge: Challenge) -> bool:
    figures = result.moves, result.seconds, result.undos, result.restarts, result.hints
    return figures == (len(challenge.moves), *challenge[2:])


def _open_practice(context: Context, practice: Game) -> Update:
    """Go on with the player's try at this challenge, if they have begun one."""
    begun = context.games(practice.variant).first(
        lambda game: game.challenge == practice.challenge and game.status in ("new", "playing")
    )
    if begun:
        return go_back(context, begun.variant, begun.id)
    return start(context, practice.at_challenge() if practice.is_rescue else practice)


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
