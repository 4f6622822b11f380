"""What puzzles, lessons and drills have in common."""

from abc import abstractmethod
from datetime import date
from functools import cached_property
from typing import TypedDict

from game.coach.hints.advice import Suggestion
from game.coach.hints.purposes import Clue
from game.errors import GameError
from game.links.address import ExerciseAddress
from game.messages import Message, message
from game.page.friends.share import Share
from game.records.games.game import Game
from game.records.games.goal import Goal
from game.records.games.open_game import OpenGame
from game.records.log.achievements import earned_by
from game.records.log.attempts import Attempt, AttemptOutcome, Exercise, by_start
from game.records.log.log import Log
from game.rules.history import History
from game.rules.moves import DEAL, Move
from game.rules.position import Position
from game.slices import Sliced, at_once


class Ending(TypedDict):
    """The messages and links that follow a miss or a solve, such as the change in rating."""

    before: list[Message]  # The task's own remark goes between these.
    after: list[Message]
    rating: list[Message]  # What the try did to the rating.
    share: Share | None
    loses: bool  # The answer solves the puzzle, but loses a game that another would keep.
    has_two_lines: bool
    again: str | None  # The address of a position of the lesson that is still to be solved.
    lesson: str | None  # The address of the lesson on a drill's kind of mistake.


class ExerciseGoal(Goal):
    has_automatic_moves = False  # Every move is counted, so the player makes them all.
    has_coach = False
    has_way_back = False  # Its few moves are quick to make again.
    has_two_lines = False  # A review can show afterwards why its answer is right.
    leads_to_a_rated_puzzle = True
    logged_as: Exercise

    def __init__(self, game: Game) -> None:
        self.start = game.exercise
        self.first_position = game.start()

    @cached_property
    def code(self) -> str:
        return self.start.code()

    @property
    def rating(self) -> int | None:
        """Give its difficulty, or None if it does not affect the player's rating."""
        return None

    @property
    @abstractmethod
    def following(self) -> tuple[ExerciseAddress, list[Message]]:
        """Say what comes after this exercise, and anything that the player is then told."""

    @abstractmethod
    def answer(self, position: Position) -> Sliced[tuple[Move, ...]]: ...

    @abstractmethod
    def suggestion(self, position: Position, answer: tuple[Move, ...]) -> Suggestion:
        """Turn the answer into a hint."""

    def throws_the_win_away(self, position: Position) -> Sliced[bool]:
        """Say whether an answer that meets the goal has lost a game that another would keep."""
        return at_once(False)

    def losing_game(self, game: Game, history: History) -> Sliced[Game]:
        """Give the game whose review shows why the answer is right."""
        raise GameError(message("not-a-mistake"))

    def warm_up(self) -> Sliced[None]:
        """Do work in an idle moment that the player's move would otherwise wait for."""
        return at_once(None)

    def hint(self, history: History) -> Sliced[Suggestion]:
        position = history.position
        if self.is_met(position):
            raise GameError(message("already-won"))
        if self.is_missed(history):
            raise GameError(message("goal-out-of-reach"))
        return self.suggestion(position, (yield from self.answer(position)))

    def attempt(self, game: Game, outcome: AttemptOutcome, stamp: int, day: date) -> Attempt | None:
        days = str(day), game.started or str(day)
        return Attempt(
            self.code, game.id, stamp, self.logged_as, self.rating, game.daily, outcome, *days
        )

    def ending(self, current: OpenGame, log: Log, today: date) -> Sliced[Ending]:
        game, tries = current.game, by_start(log.attempts, self.logged_as).get(self.code, [])
        ending: Ending = {
            "before": [],
            "after": [],
            "rating": [],
            "share": None,
            "loses": False,
            "has_two_lines": self.has_two_lines,
            "again": None,
            "lesson": None,
        }
        self._add_to_ending(ending, current, tries, log, today)
        if current.is_met:
            if all((each.id, each.outcome) != (game.id, "shown") for each in tries):
                ending["before"].append(message("solved", exercise=self.logged_as))
            ending["after"] += [message("earned", name=name) for name in earned_by(game.id, log)]
            if (yield from self.throws_the_win_away(current.history.position)):
                ending["loses"] = True
                ending["after"].insert(0, message("answer-loses"))
        return ending

    def _add_to_ending(
        self, ending: Ending, current: OpenGame, tries: list[Attempt], log: Log, today: date
    ) -> None:
        """Add what is particular to this kind of exercise."""

    def _next_label(self) -> Message:
        return message("next-exercise", exercise=self.logged_as)

    def _rest_of_answer(self, game: Game, history: History) -> list[Move]:
        """List the answer's remaining moves. Asking for the answer stores them as turns to redo."""
        if game.line.solver_from is None or not self.is_met(history.positions[-1]):
            return []
        return [turn.move for turn in history.turns[history.cursor :]]


def one_move_hint(position: Position, move: Move, reason: list[Message]) -> Suggestion:
    if move == DEAL:
        return Suggestion(move, reason, None)
    card = position.lifted(move)[0]
    return Suggestion(move, reason, Clue(message("drill-clue", card=position.symbol(card)), card))
