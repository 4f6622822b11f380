"""A puzzle in which a few moves tempt, and one keeps the game."""

from datetime import date

from game.coach.hints.advice import Suggestion, hint_in_slices
from game.coach.review.answers import Answer
from game.coach.review.notes import Notes
from game.coach.review.rivals import winnable_worlds
from game.coach.review.tries import judge_try
from game.coach.review.ways import is_same
from game.deals.ratings import level_at
from game.messages import message
from game.puzzles.choices import choice_at, tempting_moves
from game.records.games.game import Game
from game.records.games.goal import Objection, Task
from game.records.games.line import Line
from game.rules.history import History, single_turns
from game.rules.moves import Move
from game.rules.narration import command, move_naming
from game.rules.position import Position
from game.slices import Sliced, at_once

from .exercise import one_move_hint
from .rated import RatedGoal

LONGEST_LOSING_LINE = 60


class ChoiceGoal(RatedGoal):
    has_two_lines = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._choice, start = choice_at(self.start), self.first_position
        self._tempting, self._worlds = tempting_moves(start), Notes().worlds()
        wrong = [move for move in self._tempting if not is_same(start, move, self._choice.right)]
        self._traps = {
            start.play(move)
            for move in start.legal_moves()
            if any(is_same(start, move, each) for each in wrong)
        }

    @property
    def rating(self) -> int:
        return self._choice.rating

    def is_met(self, position: Position) -> bool:
        return position != self.first_position and position not in self._traps

    def is_missed(self, history: History) -> bool:
        return history.position in self._traps

    def objection_to(self, move: Move) -> Sliced[Objection | None]:
        """The table has judged the moves that tempt. Any other is judged as the review would."""
        choice, start = self._choice, self.first_position
        if any(is_same(start, move, each) for each in self._tempting):
            return None
        answer = Answer((choice.right,), choice.best)
        outcome, _ = yield from judge_try(
            start, choice.wrong, choice.kept, answer, move, self._worlds
        )
        return (
            None
            if outcome == "found"
            else Objection(message("tried", outcome=outcome), outcome == "missed")
        )

    def warm_up(self) -> Sliced[None]:
        yield from winnable_worlds(self.first_position, self._worlds)

    def answer(self, position: Position) -> Sliced[tuple[Move, ...]]:
        return at_once((self._choice.right,))

    def suggestion(self, position: Position, answer: tuple[Move, ...]) -> Suggestion:
        return one_move_hint(position, answer[0], [command(position, answer[0])])

    def task(self, game: Game, history: History, today: date) -> Task:
        start, right = self.first_position, self._choice.right
        text = message("choice-task", count=len(self._tempting))
        task = Task(text, [], None, [], self._next_label(), level=level_at(self.rating))
        if history.cursor:
            naming = move_naming(start, history.turns[0].move)
            is_met = self.is_met(history.position)
            said = message("choice-kept", **naming) if is_met else message("choice-lost", **naming)
            return task._replace(remark=[said])
        if self._rest_of_answer(game, history):
            return task._replace(remark=[command(start, right)], shown_move=right)
        return task._replace(named=[start.lifted(move)[0] for move in self._tempting])

    def losing_game(self, game: Game, history: History) -> Sliced[Game]:
        """Play a trap out by the hints: the player's own, if they fell into one."""
        is_own = self.is_missed(history)
        moves = [history.turns[0].move if is_own else self._choice.wrong]
        positions = [self.first_position.play(moves[0])]
        while len(moves) < LONGEST_LOSING_LINE and (
            hint := (yield from hint_in_slices(positions[-1], positions[:-1], with_clue=False))
        ):
            moves.append(hint.move)
            positions.append(positions[-1].play(hint.move))
        lost = Game(game.id, game.variant, game.deal, "lesson", counts=False, status="lost")
        return lost._replace(setup=game.setup, line=Line(single_turns(moves), len(moves)))
