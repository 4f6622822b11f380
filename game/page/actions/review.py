"""The actions of a review."""

from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.page.games import start
from game.page.protocol import Update
from game.page.views.better import Attempt, attempt, better_line
from game.page.views.game import update
from game.page.views.review import Analysis, Review, Step
from game.records.fields import Record
from game.records.games.game import Game
from game.rules.moves import parse_move
from game.slices import Sliced


def begin(context: Context, replay: Record | None) -> Analysis:
    """Review a stored game, or else the one on the table.

    Reviewing an unfinished game counts as a hint.
    """
    game = context.open_game().game if replay is None else Game.from_record(replay)
    context.memory.review = None  # This frees the last review before the next is built.
    measured = context.memory.measured
    if not (measured and measured.is_of(game)):
        measured = Review(game, context.worlds_for(game))
    context.memory.review = measured
    context.games(game.variant).count_hint(game.id, "review")
    return context.memory.review.analysis()


def analyse(context: Context) -> Sliced[None]:
    """Yield a number that rises whenever `analysis` has more to show."""
    return _review(context).analyse()


def look_longer(context: Context) -> Sliced[None]:
    return _review(context).look_longer()


def analysis(context: Context) -> Analysis:
    """Report on the review. If that names the losing move, the hints will know it."""
    review = _review(context)
    if lost := review.first_lost:
        context.games(review.game.variant).note_lost(review.game.id, lost)
    return review.analysis()


def step(context: Context, turn: int) -> Step:
    return _review(context).step(turn)


def try_better(context: Context, turn: int, text: str) -> Sliced[Attempt]:
    return attempt(_review(context), turn, parse_move(text))


def show_better(context: Context, turn: int, played: int) -> Sliced[Step]:
    return better_line(_review(context), turn, played)


def play_from(context: Context, turn: int) -> Update:
    """Take the unfinished game on the table back to `turn`. Any other goes on as practice."""
    review, current = _review(context), context.open_game()
    game, reviewed = current.game, review.game
    if game.finished or (game.id, game.line.turns) != (reviewed.id, reviewed.line.turns):
        reply = start(context, reviewed.from_turn(context.now, turn))
        if review.first_lost:
            context.games(reviewed.variant).note_lost(context.now.seed, review.first_lost)
        return reply
    if turn != game.line.cursor:
        context.list_of(current).go_to(current, turn)
    return update(context, current, [message("playing-on")])


def _review(context: Context) -> Review:
    if not context.memory.review:
        raise GameError(message("no-review-open"))
    return context.memory.review
