"""What the end of a rated game meant."""

from game.deals.ratings import PANEL, panel_wins_at
from game.messages import Message, message
from game.page.context import Context
from game.page.protocol import Notice
from game.page.table.labels import game_naming
from game.records.fields import Record
from game.records.games.game import Game
from game.records.games.line import Line
from game.records.log.rating import game_history
from game.records.settings import setting


def giving_up(context: Context, game: Game) -> Notice:
    """Tell of a game that was given up. Its loss may have been taken back since."""
    text = [message("gave-up", **game_naming(game))] if game.status == "lost" else []
    if game.awaits_judging:
        return {"text": text, "is_pending": True}
    notice: Notice = {"text": text + what_it_meant(context, game)}
    if mistaken := line_that_lost(game):
        notice["review"] = mistaken
    return notice


def what_it_meant(context: Context, game: Game) -> list[Message]:
    if not (game.stake and setting(context.store, "ratings")):
        return []
    log = context.log()
    if not (result := log.by_id.get(game.id)):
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
    moved = message("game-rating-moved", outcome=outcome, change=change, rating=str(after))
    return [moved, message("rating-is-new"), panel] if step is steps[0] else [moved, panel]


def line_that_lost(game: Game) -> Record | None:
    """Give the game as it stood after the mistake that settled it, for a review."""
    if not (game.stake and game.stake.outcome == "mistake" and game.stake.events):
        return None
    turns = game.stake.events[0].turns
    lost = game._replace(status="lost", line=Line(turns, len(turns)), marks=(), earlier=())
    return lost._replace(accuracy=None, key_moves=None).to_record()
