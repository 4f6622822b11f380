"""Working out the accuracy of games that have ended, while the page is idle."""

from ...errors import GameError
from ...records.game import Game
from ...slices import Sliced
from ..context import Context


def measure(context: Context, variant: str) -> Sliced[bool]:
    """Do the next piece of the work, and say whether there was any.

    Keeping a figure is a piece of its own, so that it sees the log as it is then.
    """
    memory = context.memory
    for review in (memory.review, memory.measured):
        if review and review.done and not review.is_kept:
            game, study = review.game, review.study
            if game.status in ("won", "lost"):
                context.games(game.variant).note_accuracy(
                    game, study.accuracy, study.kinds, context.log()
                )
            review.is_kept = True
            return True

    def is_wanted(game: Game) -> bool:
        is_shown = game.counts or (game.status == "won" and game.id == context.current_id)
        return game.status in ("won", "lost") and game.accuracy is None and is_shown

    games = context.games(variant)
    wanted = games.first(is_wanted)
    if not wanted:
        return False
    from ..views.review import Review  # Most idle moments have no need of it.

    begun = (each for each in (memory.review, memory.measured) if each and each.is_of(wanted))
    try:
        review = memory.measured = next(begun, None) or Review(wanted)
    except GameError as error:
        games.set_aside(wanted, error)
        return True
    review.is_kept = False
    yield from review.analyse()
    return True
