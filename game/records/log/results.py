"""The log of results: entries are only ever added, and one entry counts for each game."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from game.coach.review.mistakes import MistakeKind
from game.deals.levels import LEVELS
from game.links.medals import Medal
from game.records import fields
from game.records.fields import COUNT, DAY, DAY_OR_NULL, DEAL, FLAG, ID, SLUG, Record
from game.records.legacy import migrations

from . import attempts
from .attempts import Attempt

VERSION = 3

# The states of a game, which docs/architecture.md draws.
Status: TypeAlias = Literal["new", "playing", "lost", "won", "played_out"]
FINISHED = ("won", "played_out")

STATUS = fields.one_of(*get_args(Status))
LEVEL = f"{fields.one_of(*LEVELS)}|null"

# Where a game came from: dealt at a level, chosen by number, a daily, a friend's win or loss, a
# review's "Play from here", or the course.
Origin: TypeAlias = Literal["dealt", "chosen", "daily", "challenge", "rescue", "review", "lesson"]
ORIGIN = fields.one_of(*get_args(Origin))

# "shown" is a move of the solver's that was shown, and "solver" one that it played. Version 2
# counted help without saying what it was, which is "unknown".
Help: TypeAlias = Literal[
    "hint", "outlook", "rewind", "review", "watch", "shown", "solver", "unknown"
]
_ONE_HELP = f"(?:{'|'.join(get_args(Help))})"
HELP = f'"(?:{_ONE_HELP}(?: {_ONE_HELP}){{0,{len(get_args(Help)) - 1}}})?"'

ACCURACY = "100|[1-9]?[0-9]|null"
MOST_MISTAKES = 20  # Of one game. Any later ones are not kept.
_ONE_KIND = f"(?:{'|'.join(get_args(MistakeKind))})"
KIND = f'"{_ONE_KIND}"'

_FIELDS = {
    "id": ID,
    "stamp": COUNT,
    "variant": SLUG,
    "deal": DEAL,
    "origin": ORIGIN,
    "level": LEVEL,
    "counts": FLAG,
    "started": DAY,
    "daily": DAY_OR_NULL,
    "outcome": fields.one_of("playing", "lost", *FINISHED),
    "moves": COUNT,
    "seconds": COUNT,
    "undos": COUNT,
    "hints": COUNT,
    "restarts": COUNT,
    "ended": DAY,
    "help": HELP,
    "accuracy": ACCURACY,
    "mistakes": f'"(?:{_ONE_KIND}(?: {_ONE_KIND}){{0,{MOST_MISTAKES - 1}}})?"',
}
_FIELDS_BY_VERSION = {VERSION: _FIELDS, 2: migrations.RESULT_2, 1: migrations.RESULT_1}


def shows_moves(help: str) -> bool:
    """Say whether some of these kinds of help gave the player the solver's moves."""
    return not {"shown", "solver"}.isdisjoint(help.split())


def _pattern(version: int, patterns: Mapping[str, str]) -> re.Pattern[str]:
    named = "".join(f',"{name}":(?:{pattern})' for name, pattern in patterns.items())
    return re.compile(rf'\{{"version":{version}{named}\}}')


# An entry exactly as we write it. Matching this is several times faster than checking each field,
# which tells in a log of 50,000.
_AS_WRITTEN = [_pattern(*each) for each in _FIELDS_BY_VERSION.items()]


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
    help: str  # The kinds that were used, with spaces between.
    accuracy: int | None = None  # It is worked out later, and comes in a copy of the entry.
    mistakes: str = ""  # The kind of each, with spaces between.

    @property
    def is_win(self) -> bool:
        return self.counts and self.outcome == "won"

    @property
    def clean(self) -> bool:
        return self.is_win and not (self.undos or self.restarts or self.hints or self.help)

    @property
    def saw_solver_moves(self) -> bool:
        return shows_moves(self.help)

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

    def _precedence(self) -> tuple[bool, int, int, str]:
        # A longer look mostly finds more fault, so the lower of two accuracies counts.
        found = -1 if self.accuracy is None else 100 - self.accuracy
        # The text breaks ties, so that the order of imports never matters.
        return self.finished, -self.stamp if self.finished else self.stamp, found, self.to_text()

    def to_record(self) -> Record:
        return {"version": VERSION, **self._asdict()}

    def to_text(self) -> str:
        return fields.to_text(self.to_record())

    @classmethod
    def from_record(cls, record: object) -> Result:
        if isinstance(record, dict) and _is_as_written(fields.to_text(record)):
            return cls._from_values(*record.values())
        version = fields.versioned(record, VERSION)["version"]
        values = fields.read_fields(record, _FIELDS_BY_VERSION[version])
        return cls._from_values(version, *values.values())

    @classmethod
    def from_text(cls, text: str) -> Result:
        if _is_as_written(text):
            return cls._from_values(*_decode(text)[0].values())
        return cls.from_record(fields.read_json(text))

    @classmethod
    def _from_values(cls, version: int, *values: Any) -> Result:
        result = cls._make(migrations.upgrade_result(version, values))
        fields.check_deal(result.variant, result.deal, result.started, result.daily, result.ended)
        return result


_decode = json.JSONDecoder().raw_decode


def _is_as_written(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in _AS_WRITTEN)


Entry: TypeAlias = Result | Attempt


def read_entry(text: str) -> Entry:
    if text.startswith(attempts.OPENING):
        return Attempt.from_record(fields.read_json(text))
    return Result.from_text(text)


class Log:
    """Holds the result that counts for each game's id, and every attempt."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.by_id: dict[str, Result] = {}
        self.attempts: set[Attempt] = set()
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if isinstance(entry, Attempt):
            self.attempts.add(entry)
        elif entry.supersedes(self.by_id.get(entry.id)):
            self.by_id[entry.id] = entry

    def plus(self, entries: Iterable[Entry]) -> Log:
        """Make a copy that holds these entries too."""
        log = Log()
        log.by_id, log.attempts = dict(self.by_id), set(self.attempts)
        for entry in entries:
            log.add(entry)
        return log

    def without(self, game_id: str) -> Log:
        """Make a copy that knows nothing of one game."""
        log = Log(each for each in self.attempts if each.id != game_id)
        log.by_id = {id: result for id, result in self.by_id.items() if id != game_id}
        return log

    def in_order(self, variant: str | None = None) -> list[Result]:
        """List one variant's results, or those of all, oldest first."""
        results = [result for result in self.by_id.values() if variant in (None, result.variant)]
        results.sort(key=lambda result: (result.stamp, result.id))
        return results

    def dailies_won(self, day: str) -> set[str]:
        """Find the variants whose daily of this date has been won."""
        return {each.variant for each in self.by_id.values() if each.daily == day and each.is_win}
