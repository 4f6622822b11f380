"""A result: the summary of a game that goes into the log when its status changes."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias, get_args

from game.coach.review.mistakes import MistakeKind
from game.deals.levels import LEVELS
from game.links.medals import Medal
from game.records import fields
from game.records.fields import Record
from game.records.json_text import to_text
from game.records.legacy.results import upgrade_result

from .rated import Rated

VERSION = 4
MOST_MISTAKES = 20  # Of one game. Any later ones are not kept.

# The states of a game, which docs/architecture.md draws.
Status: TypeAlias = Literal["new", "playing", "lost", "won", "played_out"]
FINISHED = ("won", "played_out")

# Where a game came from: dealt at a level, chosen by number, a daily, a friend's win or loss, a
# review's "Play from here", the course, or a rush.
Origin: TypeAlias = Literal[
    "dealt", "chosen", "daily", "challenge", "rescue", "review", "lesson", "rush"
]

# "line" is a review's winning line. "shown" is a move of the solver's that was shown, and "solver" is
# one that it played. Early releases counted help without saying what it was, which is "unknown".
Help: TypeAlias = Literal[
    "hint", "outlook", "rewind", "review", "watch", "line", "shown", "solver", "unknown"
]
SOLVER_MOVES = frozenset[Help](("shown", "solver"))
WINNING_MOVES = SOLVER_MOVES | {"watch", "line"}

read_mistake_kind = fields.one_of(*get_args(MistakeKind))
# A saved game has these fields too.
SHARED_FIELDS: fields.Readers = {
    "id": fields.game_id,
    "stamp": fields.count,
    "variant": fields.variant,
    "deal": fields.deal,
    "origin": fields.one_of(*get_args(Origin)),
    "level": fields.or_null(fields.one_of(*LEVELS)),
    "counts": fields.flag,
    "daily": fields.or_null(fields.day),
    "undos": fields.count,
    "hints": fields.count,
    "restarts": fields.count,
    "help": fields.spaced(fields.one_of(*get_args(Help)), len(get_args(Help)), frozenset),
    "accuracy": fields.or_null(fields.number(0, 100)),
    "key_moves": fields.or_null(fields.count),
}
_FIELDS: fields.Readers = SHARED_FIELDS | {
    "started": fields.day,
    "outcome": fields.one_of("playing", "lost", *FINISHED),
    "moves": fields.count,
    "seconds": fields.count,
    "ended": fields.day,
    "mistakes": fields.spaced(read_mistake_kind, MOST_MISTAKES),
    "rated": fields.or_null(Rated.from_record),
}


class Result(NamedTuple):
    """A summary of a game, made when its status changes."""

    id: str
    stamp: int  # Milliseconds since 1970. It rises with each entry for one id, whatever the clock.
    variant: str
    deal: str
    origin: Origin
    level: str | None  # Of the deal, if that is known.
    counts: bool  # In the statistics.
    started: str  # The player's date at the first move.
    daily: str | None  # The date whose daily this is.
    outcome: Status  # "playing" takes a loss back.
    moves: int
    seconds: int
    undos: int
    hints: int
    restarts: int
    ended: str  # The player's date when the entry was made.
    help: frozenset[Help]
    # The review finds these later, so they come in a copy of the entry.
    accuracy: int | None = None  # It stays None if nothing was at stake.
    key_moves: int | None = None
    mistakes: tuple[MistakeKind, ...] = ()
    rated: Rated | None = None  # It may come in a copy too.

    @property
    def is_win(self) -> bool:
        return self.counts and self.outcome == "won"

    @property
    def clean(self) -> bool:
        return self.is_win and not (self.undos or self.restarts or self.hints or self.help)

    @property
    def saw_solver_moves(self) -> bool:
        return bool(self.help & SOLVER_MOVES)

    @property
    def can_set_a_best(self) -> bool:
        return not self.help & WINNING_MOVES

    @property
    def medal(self) -> Medal | None:
        """Only a daily's win has one. A deal that is marked Solvable may need undo."""
        if not (self.daily and self.is_win):
            return None
        if self.hints or self.help:
            return "none" if self.saw_solver_moves else "bronze"
        return "silver" if self.restarts or (self.undos and self.level != "winnable") else "gold"

    @property
    def finished(self) -> bool:
        return self.outcome in FINISHED

    def supersedes(self, other: Result | None) -> bool:
        """Say whether this entry counts instead: the latest does, but a finish is final."""
        return other is None or (self != other and self._precedence() > other._precedence())

    def joined(self, other: Result | None) -> Result:
        """Give the entry that counts, with the outcome that settled the game first."""
        if other is None:
            return self
        counts = self if self.supersedes(other) else other
        settled = sorted((each.stamp, each) for each in (self.rated, other.rated) if each)
        return counts._replace(rated=settled[0][1]) if settled else counts

    def _precedence(self) -> tuple[bool, int, int, str]:
        # A longer look mostly finds more fault, so the lower of two accuracies counts.
        # A review that found nothing at stake still beats no review.
        with_none = -2 if self.key_moves is None else -1
        found = with_none if self.accuracy is None else 100 - self.accuracy
        # The text breaks ties, so that the order of imports never matters.
        order = -self.stamp if self.finished else self.stamp
        return self.finished, order, found, self._replace(rated=None).to_text()

    def to_record(self) -> Record:
        written = {"help": " ".join(sorted(self.help)), "mistakes": " ".join(self.mistakes)}
        rated = self.rated._asdict() if self.rated else None
        return {"version": VERSION, **self._asdict(), **written, "rated": rated}

    def to_text(self) -> str:
        return to_text(self.to_record())

    @classmethod
    def from_record(cls, stored: object) -> Result:
        """Read a record of any version."""
        return cls(**fields.read_fields(upgrade_result(fields.versioned(stored, VERSION)), _FIELDS))
