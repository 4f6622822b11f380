"""To do something in the fewest moves, as in a puzzle, a lesson or a rush. `game/puzzles/kinds.py` says what."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from game.coach.dead_ends import turns_a_card
from game.coach.hints.advice import Suggestion
from game.coach.hints.purposes import clue
from game.links.starts import Start
from game.messages import Message, message
from game.puzzles.answers import answer_from
from game.puzzles.kinds import KINDS
from game.puzzles.reasons import outline_of, why_it_is_right
from game.puzzles.shortest import Ways, ways_from
from game.records.games.game import Game
from game.records.games.goal import Task
from game.rules.history import History
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced, finish

from .exercise import ExerciseGoal


@lru_cache(maxsize=2)  # A rush solves its next puzzle ahead of time.
def ways_of(start: Start) -> Ways:
    return finish(ways_from(start.position(), KINDS[start.goal]))


class FewestMovesGoal(ExerciseGoal):
    allows_draw = False

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.kind, self.ways = KINDS[game.goal], ways_of(self.start)
        right = self.ways.right
        self._ends = {each.play(move) for each in right for move in right[each]} - right.keys()

    def is_met(self, position: Position) -> bool:
        return position in self._ends

    def is_missed(self, history: History) -> bool:
        return self._has_strayed(history)

    def _has_strayed(self, history: History) -> bool:
        """Judge the last move, since one that goes back or sideways also ends on a way."""
        if not history.cursor or self.is_met(history.position):
            return False
        before = history.earlier[-1]
        return history.position not in map(before.play, self.ways.right.get(before, ()))

    def answer(self, position: Position) -> Sliced[tuple[Move, ...]]:
        return answer_from(position, self.ways)

    def suggestion(self, position: Position, answer: tuple[Move, ...]) -> Suggestion:
        reason = why_it_is_right(position, answer, self.kind)
        return Suggestion(answer[0], reason, clue(outline_of(position, answer, self.kind)))

    def task(self, game: Game, history: History, today: date) -> Task:
        length, position = self.ways.length, history.position
        task = Task(self.kind.task(self.first_position, length), [], length, [], self._next_label())
        if self.is_met(position) or self._has_strayed(history):
            before, move = history.earlier[-1], history.turns[history.cursor - 1].move
            if self.is_met(position):
                return task._replace(remark=[self.kind.solved(before, move)])
            return task._replace(remark=self._miss(before, move, length - history.cursor))
        if way := self._way_on_show(game, history):
            reason = why_it_is_right(position, way, self.kind)
            return task._replace(remark=reason, shown_move=way[0])
        return task._replace(named=self.kind.cards(position))

    def _way_on_show(self, game: Game, history: History) -> Sequence[Move]:
        return self._rest_of_answer(game, history)

    def _miss(self, before: Position, move: Move, moves_left: int) -> list[Message]:
        if turns_a_card(before, move):
            return [message("turned-too-soon")]
        return [self.kind.missed(before, move, moves_left)]
