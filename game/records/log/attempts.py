"""What happened in a puzzle, a lesson or a drill. These are entries of the log, beside the results."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, get_args

from game.dates import is_on_time
from game.links.starts import CODE
from game.puzzles.course import COURSE
from game.records import fields
from game.records.fields import Record
from game.records.json_text import to_text
from game.records.legacy.results import upgrade_attempt

VERSION = 4  # It shares the log's numbering, so that an older release leaves it alone.

Exercise: TypeAlias = Literal["puzzle", "lesson", "drill", "rush", "untimed-rush"]
AttemptOutcome: TypeAlias = Literal["missed", "hint", "shown", "solved"]

read_code = fields.matching(CODE)
_FIELDS: fields.Readers = {
    "start": read_code,
    "id": fields.game_id,
    "stamp": fields.count,
    "exercise": fields.one_of(*get_args(Exercise)),
    "rating": fields.or_null(fields.rating),
    "daily": fields.or_null(fields.day),
    "outcome": fields.one_of(*get_args(AttemptOutcome)),
    "day": fields.day,
    "started": fields.day,
}


class Attempt(NamedTuple):
    """Nothing ever replaces one, so it makes no difference how often it is stored."""

    start: str  # The code of the position.
    id: str  # Of the game in which it was tried, or of its rush.
    stamp: int
    exercise: Exercise
    rating: int | None  # A puzzle's, as it was then.
    daily: str | None
    outcome: AttemptOutcome
    day: str  # The player's date.
    started: str  # Their date when they took the exercise up.

    def to_record(self) -> Record:
        return {"version": VERSION, **self._asdict()}

    def to_text(self) -> str:
        return to_text(self.to_record())

    @classmethod
    def from_record(cls, record: object) -> Attempt:
        return cls(
            **fields.read_fields(upgrade_attempt(fields.versioned(record, VERSION)), _FIELDS)
        )


def in_order(attempts: Iterable[Attempt]) -> list[Attempt]:
    """The other fields break ties, so that the order of imports never matters."""
    return sorted(attempts, key=lambda each: (each.stamp, each.id, each.outcome, each.start))


def by_start(attempts: Iterable[Attempt], exercise: Exercise) -> dict[str, list[Attempt]]:
    """Gather each position's attempts. Both they and the positions come oldest first."""
    found = defaultdict(list)
    for attempt in in_order(attempts):
        if attempt.exercise == exercise:
            found[attempt.start].append(attempt)
    return dict(found)


def first_tries(attempts: Iterable[Attempt]) -> list[Attempt]:
    """List the first thing that happened in each puzzle, in a rush or out of one, oldest first."""
    firsts: dict[str, Attempt] = {}
    for attempt in in_order(attempts):
        if attempt.exercise not in ("lesson", "drill"):
            firsts.setdefault(attempt.start, attempt)
    return [*firsts.values()]


def best_rush(attempts: Iterable[Attempt], exercise: Exercise) -> int:
    runs = Counter(
        each.id for each in attempts if (each.exercise, each.outcome) == (exercise, "solved")
    )
    return max(runs.values(), default=0)


def daily_puzzles(attempts: Iterable[Attempt]) -> dict[str, bool]:
    """Map each date whose puzzle was solved to whether that adds to a streak.

    It does if it was solved on time, before its answer had been shown. To play the answer
    through is not to solve it.
    """
    days, shown = dict[str, bool](), set[str]()  # The positions and the games.
    for each in in_order(attempts):
        if each.outcome == "shown":
            shown |= {each.start, each.id}
        elif each.outcome == "solved" and each.daily and each.id not in shown:
            on_time = is_on_time(each.daily, each.started, each.day)
            days.setdefault(each.daily, on_time and each.start not in shown)
    return days


def solved_in_course(attempts: Iterable[Attempt]) -> set[str]:
    return {
        each.start for each in attempts if (each.exercise, each.outcome) == ("lesson", "solved")
    }


def lessons_done(attempts: Iterable[Attempt]) -> list[str]:
    solved = solved_in_course(attempts)
    return [lesson for lesson, codes in COURSE.items() if solved.issuperset(codes)]
