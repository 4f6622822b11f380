"""The actions of a review."""

from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.page.opening.showing import start
from game.page.protocol import Update
from game.page.table.view import update
from game.records.fields import Record
from game.rules.moves import parse_move
from game.slices import Sliced

from .game_review import GameReview
from .lines import lines_at
from .trying import TryReply, try_in_game, try_in_line
from .view import Analysis, ReviewStep, analysis_of, step_at


def begin(context: Context, replay: Record | None) -> Analysis:
    """Review a stored game, or else the one on the table.

    Reviewing an unfinished game counts as a hint.
    """
    game = context.game_meant(replay)
    review = context.memory.reviewer.open(game)
    context.games(game.variant).count_hint(game, "review")
    return analysis_of(review)


def analyse(context: Context, longer: bool = False) -> Sliced[None]:
    """Yield a number that rises whenever `analysis` has more to show."""
    return context.memory.reviewer.work_on(context, _review(context), longer)


def catch_up(context: Context) -> Sliced[bool]:
    """Use an idle moment to finish a review, and say whether there was one to finish."""
    return context.memory.reviewer.catch_up(context)


def look_ahead(context: Context) -> Sliced[None]:
    return context.memory.reviewer.look_ahead(context.open_game())


def analysis(context: Context) -> Analysis:
    """Report on the review. If that names the losing move, the hints will know it."""
    review = _review(context)
    if lost := review.first_lost:
        context.games(review.game.variant).note_lost(review.game.id, lost)
    return analysis_of(review)


def step(context: Context, turn: int) -> ReviewStep:
    return step_at(_review(context), turn)


def try_move(context: Context, turn: int, text: str, played: int | None = None) -> Sliced[TryReply]:
    """Try a move before a turn of the game, or after `played` moves of the better line from it."""
    review, move = _review(context), parse_move(text)
    return try_in_line(review, turn, played, move) if played else try_in_game(review, turn, move)


def show_better(context: Context, turn: int, played: int) -> Sliced[ReviewStep]:
    """Going along a winning line counts as having seen how the deal is won."""
    review = _review(context)
    shown = yield from lines_at(review, turn, played)
    games = context.games(review.game.variant)
    lines, game = shown["lines"], games.get(review.game.id) or review.game
    if lines and lines["wins"] and played in (1, lines["difference"]):
        games.note_help(game, "line")
    return shown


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


def _review(context: Context) -> GameReview:
    if not context.memory.reviewer.opened:
        raise GameError(message("no-review-open"))
    return context.memory.reviewer.opened
