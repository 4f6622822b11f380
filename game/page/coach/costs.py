"""What some help would cost the player, so that the page can ask first."""

from game.deals.daily import day_of
from game.messages import Message, message
from game.page.context import Context
from game.records.games.game import Game
from game.records.log.results import SOLVER_MOVES, WINNING_MOVES, Help
from game.records.settings import setting


def costs_of(context: Context, game: Game, kind: Help) -> list[Message]:
    """A daily says what a hint costs as it opens, so a hint asks only if the rating does."""
    rating = _rating_cost(context, game)
    other = _other_cost(context, game, kind) if rating or kind != "hint" else None
    return [each for each in (rating, other) if each]


def _rating_cost(context: Context, game: Game) -> Message | None:
    """The player is told once, before their first help in any rated game."""
    if not (game.stake and game.stake.is_open and setting(context.store, "ratings")):
        return None
    in_log = any(each.rated and each.help for each in context.log().by_id.values())
    knows = in_log or any(each.stake and each.help for each in context.all_games())
    return None if knows else message("costs-rating")


def _other_cost(context: Context, game: Game, kind: Help) -> Message | None:
    """Name a medal that the help would cost, or else the clean win that watching a friend would."""
    day = day_of(game.page, game.deal)  # A daily's cards can be opened by number too.
    if not day and kind != "watch":
        return None
    log = context.log()
    had = game.help | log.help_with(game.page, game.deal)
    if day and game.page not in log.dailies_won(str(day)):
        if kind in SOLVER_MOVES and not had & SOLVER_MOVES:
            return message("costs-any-medal")
        if not had:
            return message("costs-gold-and-silver")
    if kind == "watch" and game.counts and not game.finished and not had & WINNING_MOVES:
        return message("costs-clean-win")
    return None
