"""A drill: to find a better move than a mistake of the player's own."""

from datetime import date
from functools import cached_property

from game.coach.hints.advice import Suggestion
from game.coach.review.answers import Answer
from game.coach.review.rivals import winnable_worlds
from game.coach.review.tries import judge_try
from game.coach.worlds import Worlds
from game.dates import read_day
from game.errors import GameError
from game.links.address import DueDrill, ExerciseAddress, Lesson
from game.messages import Message, message
from game.records.drills import Drill, Drills, due_day
from game.records.games.game import Game
from game.records.games.goal import Objection, Paths, Task
from game.records.games.open_game import OpenGame
from game.records.log.attempts import Attempt
from game.records.log.log import Log
from game.rules.history import History
from game.rules.moves import Move
from game.rules.narration import move_naming, telling_apart
from game.rules.position import Position
from game.slices import Sliced, at_once

from .exercise import Ending, ExerciseGoal, one_move_hint


class DrillGoal(ExerciseGoal):
    logged_as = "drill"

    def __init__(self, game: Game, drills: Drills) -> None:
        super().__init__(game)
        self._drills = drills

    @property
    def following(self) -> tuple[ExerciseAddress, list[Message]]:
        return DueDrill(after=self.code), []

    def is_met(self, position: Position) -> bool:
        """Any move meets it, since one that is no better is refused."""
        return position != self.first_position

    def objection_to(self, move: Move) -> Sliced[Objection | None]:
        """Judge the move as the review would."""
        drill = self._drill
        answer = Answer((drill.better,), drill.best)
        tried = yield from judge_try(
            self.first_position, drill.mistake, drill.kept, answer, move, self._worlds
        )
        if tried.outcome == "found":
            return None
        return Objection(
            message("tried", outcome=tried.outcome), tried.outcome in ("same", "missed")
        )

    def warm_up(self) -> Sliced[None]:
        """Sample layouts of the hidden cards ahead of time, so that a move is judged quickly."""
        if self._drills.get(self.code):
            yield from winnable_worlds(self.first_position, self._worlds)

    def answer(self, position: Position) -> Sliced[tuple[Move, ...]]:
        return at_once((self._drill.better,))

    def suggestion(self, position: Position, answer: tuple[Move, ...]) -> Suggestion:
        [move] = answer
        return one_move_hint(
            position, move, [message("better-move", **move_naming(position, move))]
        )

    def task(self, game: Game, history: History, today: date) -> Task:
        start, drill = self.first_position, self._drills.get(self.code)
        story = _story(drill, start, today) if drill else message("drill-not-kept")
        task = Task(message("drill-task"), [story], None, [], self._next_label())
        if not drill:
            return task
        if history.position == start.play(drill.better):
            gain = message("drill-gain", worlds=drill.worlds, best=drill.best, played=drill.kept)
            return task._replace(remark=[gain])
        if self.is_met(history.position):
            return task
        if self._rest_of_answer(game, history):
            remark = [message("better-move", **move_naming(start, drill.better))]
            remark += telling_apart(start, drill.better, drill.mistake)
            return task._replace(remark=remark, shown_move=drill.better)
        return task._replace(wrong_move=drill.mistake)

    def paths(self, game: Game) -> Paths:
        """All drills share one address, which opens whichever is due."""
        return Paths(DueDrill().path, DueDrill().path, [])

    def _add_to_ending(
        self, ending: Ending, current: OpenGame, tries: list[Attempt], log: Log, today: date
    ) -> None:
        if drill := self._drills.get(self.code):
            ending["lesson"] = Lesson(drill.kind).path
            if (days := (due_day(drill, tries) - today).days) > 0:
                ending["after"].append(message("drill-returns", count=days))

    @property
    def _drill(self) -> Drill:
        if drill := self._drills.get(self.code):
            return drill
        raise GameError(message("drill-not-kept"))

    @cached_property
    def _worlds(self) -> Worlds:
        return Worlds(self._drill.nodes)


def _story(drill: Drill, start: Position, today: date) -> Message:
    days = (today - read_day(drill.played)).days if drill.played else 0
    when = "yesterday" if days == 1 else "weekday" if 1 < days < 7 else "date" if days else "once"
    return message(
        "drill-story", when=when, day=drill.played or "", **move_naming(start, drill.mistake)
    )
