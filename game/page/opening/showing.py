"""Putting a game on the table, in place of the one that was there."""

from game.messages import message
from game.page.context import Context
from game.page.protocol import Update
from game.page.table.labels import game_naming, way_back_to
from game.page.table.view import update
from game.records.games.game import Game
from game.records.games.open_game import OpenGame


def show(
    context: Context, open_game: OpenGame, challenge: str | None = None, is_new_game: bool = False
) -> Update:
    """Put a game on the table, and offer the way back to the one that this pauses.

    Before the first move, Undo also returns to the paused game. Only New game may point Undo at a game
    that was given up, or change where Undo leads, because another tab may be showing this deal.
    """
    game, left = open_game.game, _displaced_by(context, open_game)
    leads_back = left and (is_new_game or (left.status != "lost" and not game.came_from))
    game = open_game.game = context.list_of(open_game).open(
        game, left if leads_back else None, challenge
    )
    reply = update(context, open_game, [message("game-opened", **game_naming(game))])
    if task := reply["view"]["task"]:
        reply["spoken"] = [*task["story"], task["text"], task["rule"]]
    if left and left.status == "playing":
        text = [message("game-paused", **game_naming(left))]
        reply["notice"] = {"text": text, "back": way_back_to(left)}
    return reply


def _displaced_by(context: Context, open_game: OpenGame) -> Game | None:
    """Find the game that this one replaces: this tab's, or else the latest. Skip one with no moves."""
    if not open_game.goal.has_way_back:
        return None
    game, games = open_game.game, context.list_of(open_game)
    reopened = games.get(game.id) if game.status == "new" else None
    left = games.get(context.current_id) or reopened or games.first()
    if left and left.status == "new":
        left = games.get(left.came_from)
    return left if left and left.id != game.id else None


def start(context: Context, game: Game) -> Update:
    """Put a game on the table that is not in the list yet."""
    return show(context, context.replayed(game))
