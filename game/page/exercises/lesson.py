"""A lesson of the course: its demonstration, and then each of its positions."""

from collections.abc import Sequence
from datetime import date

from game.links.address import ExerciseAddress, Lesson, RatedPuzzle
from game.messages import Message, message
from game.puzzles.course import COURSE, DEMONSTRATED
from game.puzzles.reasons import why_it_is_wrong
from game.records.games.game import Game
from game.records.games.goal import Paths, Task
from game.records.games.open_game import OpenGame
from game.records.log.attempts import Attempt, AttemptOutcome, lessons_done
from game.records.log.log import Log
from game.rules.history import History
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced

from .exercise import Ending
from .fewest import FewestMovesGoal

# The address of each position, by its code.
STEPS = {
    code: Lesson(name, step) for name, codes in COURSE.items() for step, code in enumerate(codes, 1)
}
DEMONSTRATIONS = {code: Lesson(name, 0) for name, code in DEMONSTRATED.items()}
_NEXT_LESSON = dict(zip(COURSE, [*COURSE][1:], strict=False))


class LessonGoal(FewestMovesGoal):
    logged_as = "lesson"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._place = (STEPS | DEMONSTRATIONS)[self.code]
        self._name, self._step = self._place.name, self._place.step or 0
        self._is_last = self._step == len(COURSE[self._name])

    @property
    def following(self) -> tuple[ExerciseAddress, list[Message]]:
        if not self._is_last:
            return Lesson(self._name, self._step + 1), []
        if name := _NEXT_LESSON.get(self._name):
            return Lesson(name), []
        return RatedPuzzle(is_new=True), [message("course-is-over")]

    def attempt(self, game: Game, outcome: AttemptOutcome, stamp: int, day: date) -> Attempt | None:
        """To play the answer through is not to solve it."""
        if outcome == "solved" and "shown" in game.help:
            return None
        return super().attempt(game, outcome, stamp, day)

    def task(self, game: Game, history: History, today: date) -> Task:
        steps = len(COURSE[self._name])
        task = super().task(game, history, today)
        return task._replace(
            heading=message("lesson-name", lesson=self._name),
            text=message("lesson-task", count=self.ways.length, step=self._step, steps=steps),
            story=[message("lesson-idea", lesson=self._name)],
        )

    def paths(self, game: Game) -> Paths:
        path = self._place.path
        return Paths(path, path, [] if game.finished else [path])

    def _miss(self, before: Position, move: Move, moves_left: int) -> list[Message]:
        way = next(self.ways.lines_from(before))
        return [*super()._miss(before, move, moves_left), *why_it_is_wrong(before, move, way)]

    def _add_to_ending(
        self, ending: Ending, current: OpenGame, tries: list[Attempt], log: Log, today: date
    ) -> None:
        if not current.is_met:
            return
        is_done, following = self._name in lessons_done(log.attempts), _NEXT_LESSON.get(self._name)
        if not is_done and (self._is_last or "shown" in current.game.help):
            ending["after"].append(message("lesson-not-done"))
            ending["again"] = Lesson(self._name).path if self._is_last else self._place.path
        elif self._is_last and following:
            ending["after"].append(message("lesson-comes-next", lesson=following))
        elif self._is_last:
            ending["after"].append(message("puzzles-come-next"))


class DemonstrationGoal(LessonGoal):
    """Its answer is always on show, to be stepped through."""

    def attempt(self, game: Game, outcome: AttemptOutcome, stamp: int, day: date) -> None:
        return None

    def task(self, game: Game, history: History, today: date) -> Task:
        text = message("demonstration-task", count=self.ways.length)
        return (
            super()
            .task(game, history, today)
            ._replace(text=text, next_label=message("now-you-try"))
        )

    def ending(self, current: OpenGame, log: Log, today: date) -> Sliced[Ending]:
        ending = yield from super().ending(current, log, today)
        return ending | {"before": [], "after": [], "again": None}

    def _way_on_show(self, game: Game, history: History) -> Sequence[Move]:
        return next(self.ways.lines_from(history.position))
