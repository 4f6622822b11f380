"""The actions of a review."""

from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.page.opening.showing import start
from game.page.protocol import Update
from game.page.table.view import update
from game.records.fields import Record
from game.records.games.game import Game
from game.rules.moves import parse_move
from game.slices import Sliced

from .better import TryReply, better_line, judge_better
from .view import Analysis, GameReview, ReviewStep


def begin(context: Context, replay: Record | None) -> Analysis:
    """Review a stored game, or else the one on the table.

    Reviewing an unfinished game counts as a hint.
    """
    game = context.open_game().game if replay is None else Game.from_record(replay)
    context.memory.review = None  # This frees the last review before the next is built.
    measured = context.memory.measured
    if not (measured and measured.is_of(game)):
        measured = GameReview(game, context.worlds_for(game))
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


def step(context: Context, turn: int) -> ReviewStep:
    return _review(context).step(turn)


def try_better(context: Context, turn: int, text: str) -> Sliced[TryReply]:
    return judge_better(_review(context), turn, parse_move(text))


def show_better(context: Context, turn: int, played: int) -> Sliced[ReviewStep]:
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


def _review(context: Context) -> GameReview:
    if not context.memory.review:
        raise GameError(message("no-review-open"))
    return context.memory.review


def measure(context: Context, variant: str) -> Sliced[bool]:
    """Do the next piece of the work, and say whether there was any.

    Keeping a figure is a piece of its own, so that it sees the log as it is then.
    """
    memory = context.memory
    for review in (memory.review, memory.measured):
        if review and review.done and not review.is_kept:
            from .drills import drills_from

            game = review.game
            log = context.log()  # This may change the games, so it comes first.
            context.drills.add(drills_from(context, review))
            if game.has_accuracy:
                context.games(game.variant).note_review(game, review.findings, log)
            review.is_kept = True
            return True

    def is_wanted(game: Game) -> bool:
        is_shown = game.counts or (game.status == "won" and game.id == context.current_id)
        return game.has_accuracy and game.accuracy is None and is_shown

    games = context.games(variant)
    wanted = games.first(is_wanted)
    if not wanted:
        return False
    from .view import GameReview  # Most idle moments have no need of it.

    wanted = wanted.as_it_ended()
    begun = (each for each in (memory.review, memory.measured) if each and each.is_of(wanted))
    try:
        review = memory.measured = next(begun, None) or GameReview(
            wanted, context.worlds_for(wanted)
        )
    except GameError as error:
        games.set_aside(wanted, error)
        return True
    review.is_kept = False
    yield from review.analyse()
    return True


def look_ahead(context: Context) -> Sliced[None]:
    """Weigh the moves so far while the player thinks, so that a win's accuracy comes at once."""
    from game.coach.review.study import Study

    current = context.open_game()
    history, worlds = current.history, context.worlds_for(current.game)
    if not current.game.finished and not current.game.saw_solver_moves:
        moves = [history.turns[turn].move for turn in range(history.cursor)]
        study = Study(history.positions[: history.cursor + 1], moves, worlds=worlds)
        current.surveyed = yield from study.survey_ahead(min(current.surveyed, len(moves)))
