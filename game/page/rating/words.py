"""What the end of a rated game meant."""

from game.deals.ratings import PANEL, panel_wins_at
from game.messages import Message, message
from game.page.context import Context
from game.records.fields import Record
from game.records.games.game import Game
from game.records.games.line import Line
from game.records.log.rating import game_history
from game.records.settings import setting


def what_it_meant(context: Context, game: Game) -> list[Message]:
    log = context.log()
    result = log.by_id.get(game.id)
    if not (game.stake and result and setting(context.store, "ratings")):
        return []
    panel = message("panel-won", wins=panel_wins_at(game.stake.rating), count=len(PANEL))
    if not result.rated:
        return [panel]
    outcome = result.rated.outcome
    if not result.rated.moves_the_rating:
        return [message("not-rated", outcome=outcome), panel]
    steps = game_history(log.by_id.values())
    step = next((each for each in steps if each.result.id == game.id), None)
    if not step:
        return [message("not-rated", outcome="again"), panel]
    before, after = round(step.before.value), round(step.after.value)
    if before == after:
        return [message("game-rating-stays", rating=str(after)), panel]
    change = abs(after - before)
    return [message("game-rating-moved", outcome=outcome, change=change, rating=str(after)), panel]


def line_that_lost(game: Game) -> Record | None:
    """Give the game as it stood after the mistake that settled it, for a review."""
    if not (game.stake and game.stake.outcome == "mistake" and game.stake.events):
        return None
    turns = game.stake.events[0].turns
    lost = game._replace(status="lost", line=Line(turns, len(turns)), marks=(), earlier=())
    return lost._replace(accuracy=None, key_moves=None).to_record()
