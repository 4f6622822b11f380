"""The actions that share a game, and that play a friend's back."""

from typing import TypedDict

from game.errors import GameError
from game.messages import Message, message
from game.page.context import Context
from game.page.protocol import TableView
from game.page.table.piles import table_view
from game.records.fields import Record
from game.records.games.game import Game
from game.rules.narration import move_naming

from .share import Share, share_deal, share_win


class Frame(TypedDict):
    table: TableView
    caption: Message
    last: bool
    quick: bool  # A card went home, which needs no time to take in.


def invitation(context: Context) -> Share:
    return share_deal(context.open_game().game)


def watch(context: Context, played: int) -> Frame:
    """Show the friend's game after some of its moves. In an unfinished game that counts as a hint."""
    current = context.open_game()
    history = current.friends_game
    if not history:
        raise GameError(message("nothing-to-watch"))
    if not played:
        context.list_of(current).count_hint(current.game, "watch")
    total = len(history.turns)
    played = max(0, min(played, total))
    caption, quick = message("watch-start", count=total), False
    if played:
        move = history.turns[played - 1].move
        before, quick = history.positions[played - 1], move.goes_home
        caption = message("watch-move", number=played, count=total, **move_naming(before, move))
    return {
        "table": table_view(history, current.keys, played, played - 1),
        "caption": caption,
        "last": played == total,
        "quick": quick,
    }


def share_replay(context: Context, replay: Record) -> Share:
    """Share a win that has left the table."""
    game = Game.from_record(replay)
    return share_win(game, game.replay(), game.result(context.today).medal)
