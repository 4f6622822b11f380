"""A rated puzzle that is solved in the fewest moves."""

from datetime import date
from functools import cached_property

from game.deals.ratings import level_at
from game.messages import Message, message
from game.puzzles.answers import READING_NODES, winning_way
from game.puzzles.difficulty import rating_of
from game.records.games.game import Game
from game.records.games.goal import Task
from game.rules.history import History
from game.rules.position import Position
from game.slices import Sliced
from game.solver import outcome_in_slices

from .fewest import FewestMovesGoal
from .rated import RatedGoal

NODES = 5000  # For the position that the player's answer leaves.


class PuzzleGoal(FewestMovesGoal, RatedGoal):
    @cached_property
    def rating(self) -> int:
        return rating_of(self.first_position, self.ways)

    def task(self, game: Game, history: History, today: date) -> Task:
        task = super().task(game, history, today)._replace(level=level_at(self.rating))
        if not game.daily:
            return task
        return task._replace(
            text=message("daily-puzzle-task", count=self.ways.length, day=game.daily)
        )

    def throws_the_win_away(self, position: Position) -> Sliced[bool]:
        if (yield from outcome_in_slices(position, NODES)) != "unwinnable":
            return False
        return bool((yield from winning_way(self.first_position, self.ways, READING_NODES[-1])))

    def _invitation(self, game: Game) -> Message:
        if game.goal != "turn":
            return super()._invitation(game)
        return message(
            "share-puzzle",
            kind="daily" if game.daily else "other",
            day=game.daily or "",
            variant=game.variant,
            count=self.ways.length,
        )
