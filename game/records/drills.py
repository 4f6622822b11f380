"""Mistakes that reviews have found, kept to be tried again at longer and longer gaps."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.review.mistakes import MistakeKind
from game.dates import read_day
from game.errors import GameError
from game.links.starts import read_start
from game.messages import Message, message
from game.rules.moves import Move, parse_move

from . import fields
from .fields import Record
from .json_text import read_json, to_text
from .log.attempts import Attempt, by_start, read_code
from .log.results import read_mistake_kind
from .store import DRILLS, Store, checksum

VERSION = 1
MOST_KEPT = 100
GAPS = (1, 3, 7, 21, 60, 180)  # Days, by how often in a row it has been solved.

_FIELDS: fields.Readers = {
    "start": read_code,
    "stamp": fields.count,
    "found": fields.day,
    "played": fields.or_null(fields.day),
    "mistake": parse_move,
    "kind": read_mistake_kind,
    "better": parse_move,
    "worlds": fields.number(1, 999),
    "kept": fields.number(0, 999),
    "best": fields.number(0, 999),
    "nodes": fields.number(1, 99_999),
}


class Drill(NamedTuple):
    start: str  # The code of the position.
    stamp: int  # When the review found it.
    found: str  # The player's date then.
    played: str | None  # The date of the move, if the game was played in one day.
    mistake: Move
    kind: MistakeKind
    better: Move
    worlds: int  # How many layouts of the hidden cards were tried.
    kept: int  # Those that the mistake did not lose.
    best: int  # Those that the better move wins.
    nodes: int  # The search that each was given.

    def check_moves(self) -> None:
        position = read_start(self.start).position()
        position.play(self.mistake)
        position.play(self.better)

    def to_record(self) -> Record:
        written = {"mistake": str(self.mistake), "better": str(self.better)}
        return {"version": VERSION, **self._asdict(), **written}

    @classmethod
    def from_record(cls, record: object) -> Drill:
        """Its moves are not checked until it is opened."""
        return cls(**fields.read_fields(fields.versioned(record, VERSION), _FIELDS))


class Drills:
    """Each is stored under its own key."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Drill]:
        """List them, oldest first."""
        drills = filter(None, map(self._read, self._store.keys_under(DRILLS)))
        return sorted(drills, key=lambda drill: (drill.stamp, drill.start))

    def get(self, start: str) -> Drill | None:
        return self._read(_key(start))

    def add(self, drills: Iterable[Drill]) -> list[Drill]:
        """Keep the latest of these and of those that are here. Return the ones that are new."""
        own = self.all()
        new = {each.start: each for each in drills if _key(each.start) not in self._store.texts}
        kept = sorted([*own, *new.values()], key=lambda each: (each.stamp, each.start))[-MOST_KEPT:]
        added = [drill for drill in kept if drill.start in new]
        for drill in added:
            self._store.write(_key(drill.start), to_text(drill.to_record()), drill)
        for drill in {*own} - {*kept}:
            self._store.write(_key(drill.start), None)
        return added

    def is_whole(self, drill: Drill) -> bool:
        """Play its moves, and set it aside if one is not legal."""
        try:
            drill.check_moves()
        except GameError as error:
            self._store.set_aside(_key(drill.start), _if_damaged(error))
            return False
        return True

    def schedule(self, attempts: Iterable[Attempt]) -> list[tuple[date, Drill]]:
        """List them with the day on whose morning each is due, the earliest first."""
        tried = by_start(attempts, "drill")
        due = [(due_day(drill, tried.get(drill.start, [])), drill) for drill in self.all()]
        return sorted(due, key=lambda pair: pair[0])

    def _read(self, key: str) -> Drill | None:
        def parse(text: str) -> Drill:
            drill = Drill.from_record(read_json(text))
            if _key(drill.start) != key:
                raise GameError(message("in-wrong-place"))
            return drill

        return self._store.read(key, parse, _if_damaged)


def due_day(drill: Drill, attempts: list[Attempt]) -> date:
    """Only the first thing that happens on a day counts, since the answer is known after that."""
    last, solved = drill.found, 0
    for attempt in attempts:
        if attempt.day > last:
            last, solved = attempt.day, solved + 1 if attempt.outcome == "solved" else 0
    gap = timedelta(GAPS[min(solved, len(GAPS) - 1)])
    return min(read_day(last), date.max - gap) + gap


def _key(start: str) -> str:
    return DRILLS + checksum(start)


def _if_damaged(error: GameError) -> Message:
    return message("drill-set-aside", cause=error.message)


def drills_due(schedule: list[tuple[date, Drill]], morning: date) -> Message:
    """Say how many drills are due, or else when the next will be."""
    if not schedule:
        return message("no-drills-yet")
    if count := sum(day <= morning for day, _ in schedule):
        return message("drills-due", count=count)
    return message("no-drill-due", day=str(schedule[0][0]))
