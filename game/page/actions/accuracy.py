"""Working out the accuracy of games that have ended, and their drills, while the page is idle."""

from game.errors import GameError
from game.page.context import Context
from game.records.games.game import Game
from game.slices import Sliced


def measure(context: Context, variant: str) -> Sliced[bool]:
    """Do the next piece of the work, and say whether there was any.

    Keeping a figure is a piece of its own, so that it sees the log as it is then.
    """
    memory = context.memory
    for review in (memory.review, memory.measured):
        if review and review.done and not review.is_kept:
            from game.page.drills import drills_from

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
    from game.page.views.review import Review  # Most idle moments have no need of it.

    wanted = wanted.as_it_ended()
    begun = (each for each in (memory.review, memory.measured) if each and each.is_of(wanted))
    try:
        review = memory.measured = next(begun, None) or Review(wanted, context.worlds_for(wanted))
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
        moves = [history.moves_of(turn)[0] for turn in range(history.cursor)]
        study = Study(history.positions[: history.cursor + 1], moves, worlds=worlds)
        current.surveyed = yield from study.survey_ahead(min(current.surveyed, len(moves)))
