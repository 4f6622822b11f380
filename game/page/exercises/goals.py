"""From a saved exercise to its goal."""

from game.links.starts import Start
from game.records.drills import Drills
from game.records.games.game import Game

from .drill import DrillGoal
from .exercise import ExerciseGoal
from .lesson import STEPS, LessonGoal
from .puzzle import PuzzleGoal


def exercise_goal(game: Game, drills: Drills) -> ExerciseGoal:
    if game.goal == "move":
        return DrillGoal(game, drills)
    if game.origin == "lesson" and Start(game.variant, game.deal, game.setup).code() in STEPS:
        return LessonGoal(game)
    return PuzzleGoal(game)
