"""The usual goal: to send every card home."""

from datetime import date

from game.dates import is_on_time
from game.links.address import Resume
from game.messages import Message, message
from game.records.games.game import Game
from game.records.games.goal import Goal, Paths, Stakes
from game.rules.position import Position


class WinGoal(Goal):
    def is_met(self, position: Position) -> bool:
        return position.won

    def stakes(self, game: Game, is_met: bool, today: date) -> Stakes:
        if caution := _why_it_does_not_count(game, is_met):
            return Stakes(False, caution)
        if game.status == "lost":
            return Stakes(True, message("caution-given-up"))
        if game.was_helped_before and not game.line.turns:
            return Stakes(True, message("caution-helped-before"))
        return Stakes(True, _about_a_daily(game, today))

    def paths(self, game: Game) -> Paths:
        link = game.link.path
        if game.daily or game.status == "lost":
            return Paths(game.address.path, link, [link])
        plain = [*dict.fromkeys((Resume(game.page).path, Resume(game.variant).path))]
        return Paths(game.address.path, link, [*plain, link] if game.counts else plain)


def _why_it_does_not_count(game: Game, won: bool) -> Message | None:
    if not game.counts and game.daily:
        return message("caution-daily-practice")
    if not game.counts:
        return message("caution-practice")
    if game.finished:
        return None if won else message("caution-finished")
    if game.line.solver_played:
        return message("caution-solver")
    return None


def _about_a_daily(game: Game, today: date) -> Message | None:
    if not game.daily or game.finished:
        return None
    is_late = not is_on_time(game.daily, game.started or str(today), str(today))
    # A quick player may have made a move or two while the daily was being graded.
    if game.level in ("winnable", "any") and len(game.line.turns) < 3:
        luck = message("caution-luck", level=game.level)
        return message("caution-luck-and-late", luck=luck) if is_late else luck
    return message("caution-late") if is_late else None
