"""From a saved exercise to its goal."""

from game.records.drills import Drills
from game.records.games.game import Game
from game.records.rush import Rushes
from game.records.store import Store

from .choice import ChoiceGoal
from .drill import DrillGoal
from .exercise import ExerciseGoal
from .lesson import DEMONSTRATIONS, STEPS, DemonstrationGoal, LessonGoal
from .puzzle import PuzzleGoal
from .rush import RushGoal


def exercise_goal(game: Game, store: Store) -> ExerciseGoal:
    if game.goal == "move":
        return DrillGoal(game, Drills(store))
    if game.goal == "choice":
        return ChoiceGoal(game)
    if game.origin == "rush":
        return RushGoal(game, Rushes(store))
    if game.origin == "lesson" and (code := game.exercise.code()) in STEPS | DEMONSTRATIONS:
        return LessonGoal(game) if code in STEPS else DemonstrationGoal(game)
    return PuzzleGoal(game)
