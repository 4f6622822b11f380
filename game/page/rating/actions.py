"""Settling rated games, in an idle moment after they have ended."""

from game.errors import GameError
from game.page.context import Context
from game.page.protocol import Notice
from game.page.table.labels import way_back_to
from game.page.table.view import left_for
from game.slices import Sliced

from .words import giving_up


def settle(context: Context) -> Sliced[Notice | None]:
    """Settle them all. Report on the last that was given up, since a win has a screen of its own."""
    notice: Notice | None = None
    for game in sorted(context.all_games(), key=lambda game: game.stamp):
        if not (game.stake and game.awaits_judging):
            continue
        context.log()  # If the page has yet to pass it on, it starts again now and not after the work.
        from .judging import judged  # Most idle moments have no need of the review.

        try:
            stake = yield from judged(game.start(), game.stake)
        except GameError:  # A stored move is not legal, which must not cost the game itself.
            stake = game.stake.settled("unsure")
        log = yield from context.latest_log()
        games = context.games(game.variant)
        settled = games.note_outcome(game.id, stake, log)
        if settled and not settled.finished:
            notice = giving_up(context, settled)
            shown = games.get(context.current_id)
            if shown and left_for(games, shown) == settled:
                notice["back"] = way_back_to(settled)
    return notice
