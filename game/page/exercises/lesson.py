"""One position of a lesson in the course."""

from datetime import date

from game.links.address import ExerciseAddress, Lesson, RatedPuzzle
from game.messages import Message, message
from game.puzzles.course import COURSE
from game.records.games.game import Game
from game.records.games.goal import Paths, Task
from game.rules.history import History

from .puzzle import FewestMovesGoal

# The address of each position, by its code, in the order of the course.
STEPS = {
    code: Lesson(name, step) for name, codes in COURSE.items() for step, code in enumerate(codes, 1)
}


class LessonGoal(FewestMovesGoal):
    logged_as = "lesson"

    @property
    def following(self) -> tuple[ExerciseAddress, list[Message]]:
        if later := [*STEPS.values()][[*STEPS].index(self.code) + 1 :]:
            return later[0], []
        return RatedPuzzle(is_new=True), [message("course-is-over")]

    def task(self, game: Game, history: History, today: date) -> Task:
        name, step = STEPS[self.code]
        text = message(
            "lesson-task", count=self.ways.length, step=step or 1, steps=len(COURSE[name])
        )
        story = [message("lesson-idea", lesson=name)]
        return super().task(game, history, today)._replace(text=text, story=story)

    def paths(self, game: Game) -> Paths:
        path = STEPS[self.code].path
        return Paths(path, path, [] if game.finished else [path])
