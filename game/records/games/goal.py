"""What a game is played for. The table asks the goal, and never which kind of game it holds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from game.messages import Message
from game.records.log.attempts import Attempt, AttemptOutcome
from game.records.rush import RushRun
from game.rules.cards import Card
from game.rules.history import History
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced, at_once

from .game import Game

if TYPE_CHECKING:
    from game.coach.hints.advice import Suggestion


class Task(NamedTuple):
    """The instructions and the feedback for a puzzle, a lesson or a drill."""

    text: Message
    story: list[Message]  # A lesson's idea, or the mistake that a drill goes back to.
    length: int | None  # The moves that it takes, if they are counted.
    remark: list[Message]  # On how the player stands.
    next_label: Message  # For the button that goes on to another.
    shown_move: Move | None = None  # The next move of the answer, once that has been asked for.
    level: str | None = None  # A puzzle has one, by its rating.
    wrong_move: Move | None = None  # The mistake that a drill goes back to.
    named: Sequence[Card] = ()  # The cards that the task is about.
    heading: Message | None = None  # In place of the page's own.
    rush: RushRun | None = None


class Objection(NamedTuple):
    text: Message
    is_a_miss: bool


class Paths(NamedTuple):
    shown: str  # In the address bar.
    link: str  # It gives a friend the same cards.
    opening: list[str]  # Those at which this game's cached view may be shown while loading.


class Stakes(NamedTuple):
    counts: bool = True  # Meeting the goal would go into the records.
    caution: Message | None = None  # Why it would not, or not fully.


class Goal(ABC):
    allows_draw = True
    has_automatic_moves = True
    has_coach = True  # The coach, the tutorial, the clock and house rules all serve a whole game.
    has_way_back = True  # After the player has left or restarted the game, they can return to it.

    @abstractmethod
    def is_met(self, position: Position) -> bool: ...

    def is_missed(self, history: History) -> bool:
        """Say whether no move may be made, because the goal is out of reach."""
        return False

    def note_move(self, stamp: int) -> None:
        """Hear that a move is about to be made. It raises GameError if that is too late."""
        return

    def note_attempt(self, outcome: AttemptOutcome) -> None:
        """Hear that an attempt has been logged."""
        return

    def objection_to(self, move: Move) -> Sliced[Objection | None]:
        """Say why the goal refuses a move that the rules may allow."""
        return at_once(None)

    def hint(self, history: History) -> Sliced[Suggestion | None]:
        """Give a hint of the goal's own. With none, the coach gives one."""
        return at_once(None)

    def attempt(self, game: Game, outcome: AttemptOutcome, stamp: int, day: date) -> Attempt | None:
        """Make the entry for the log, if the goal logs more than a game's result."""
        return None

    def task(self, game: Game, history: History, today: date) -> Task | None:
        return None

    def stakes(self, game: Game, is_met: bool, today: date) -> Stakes:
        return Stakes()

    @abstractmethod
    def paths(self, game: Game) -> Paths: ...
