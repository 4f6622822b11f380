"""From a saved exercise to its goal."""

from game.records.drills import Drills
from game.records.games.game import Game

from .drill import DrillGoal
from .exercise import ExerciseGoal
from .lesson import STEPS, LessonGoal
from .puzzle import PuzzleGoal


def exercise_goal(game: Game, drills: Drills) -> ExerciseGoal:
    if game.goal == "move":
        return DrillGoal(game, drills)
    if game.origin == "lesson" and game.exercise.code() in STEPS:
        return LessonGoal(game)
    return PuzzleGoal(game)
