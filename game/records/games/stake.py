"""What a rated game has at stake, and the events that may have settled it.

Judging an event takes a search, so events are only noted during play, and judged once the game has
ended. Nothing on the screen or in storage can then give away that a game is lost.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from game.errors import GameError
from game.messages import message
from game.records import fields
from game.records.fields import Record
from game.records.log.rated import Rated, RatedOutcome, read_outcome
from game.rules.history import Turn, read_turns, write_turns

REAL_MOVES = 10  # A player may leave a game sooner than this for nothing.
MOST_EVENTS = 50

# "undone" is taking back a move that showed a card. Each of the others is the last that matters.
EventKind: TypeAlias = Literal["undone", "helped", "gave-up", "left", "won", "unsure"]

_EVENT: fields.Readers = {"kind": fields.one_of(*get_args(EventKind)), "turns": read_turns}


class Event(NamedTuple):
    kind: EventKind
    turns: tuple[Turn, ...]  # Those that had been played when it happened.


def _read_events(records: object) -> tuple[Event, ...]:
    if not isinstance(records, list):
        raise TypeError
    if len(records) > MOST_EVENTS:
        raise GameError(message("list-too-long", field="events", count=MOST_EVENTS))
    return tuple(Event(**fields.read_fields(each, _EVENT)) for each in records)


_FIELDS: fields.Readers = {
    "rating": fields.rating,
    "real_moves": fields.count,
    "events": _read_events,
    "outcome": fields.or_null(read_outcome),
    "stamp": fields.count,
}


class Stake(NamedTuple):
    rating: int  # The deal's.
    real_moves: int = 0  # The most that a line has had, up to REAL_MOVES. Each made a new position.
    events: tuple[Event, ...] = ()
    outcome: RatedOutcome | None = None
    stamp: int = 0  # When the game first ended, if it has.

    @property
    def is_open(self) -> bool:
        """Say whether what the player does next can still matter."""
        return not self.outcome and all(event.kind == "undone" for event in self.events)

    @property
    def rated(self) -> Rated | None:
        return Rated(self.rating, self.outcome, self.stamp) if self.outcome else None

    def noting(self, kind: EventKind, turns: Sequence[Turn] = ()) -> Stake:
        events, event = self.events, Event(kind, tuple(turns))
        is_known = kind == "undone" and any(_begins(each, event) for each in events)
        if not self.is_open or is_known:
            return self
        if kind == "undone" and events and _begins(event, events[-1]):
            events = events[:-1]  # If that line was lost, so is this one, and by the same move.
        if kind == "undone" and len(events) >= MOST_EVENTS - 1:
            event = Event("unsure", ())
        return self._replace(events=(*events[: MOST_EVENTS - 1], event))

    def joined(self, older: Stake | None) -> Stake:
        """Add what has happened in an older copy of the game, on another device."""
        if not older or self.outcome:
            return self
        most = max(self.real_moves, older.real_moves)
        stake = older._replace(real_moves=most, stamp=older.stamp or self.stamp)
        for event in self.events:
            stake = stake.noting(*event)
        return stake

    def ended(self, is_won: bool, turns: Sequence[Turn], stamp: int) -> Stake:
        stake = self._replace(stamp=self.stamp or stamp)
        if not is_won:
            return stake.noting("gave-up" if self.real_moves >= REAL_MOVES else "left", turns)
        return stake.noting("won") if self.events else stake.settled("won")

    def settled(self, outcome: RatedOutcome, *shown_by: Event) -> Stake:
        """Keep only the event that shows a mistake, so that the player can see why."""
        return self if self.outcome else self._replace(events=shown_by, outcome=outcome)

    def to_record(self) -> Record:
        events = [{"kind": kind, "turns": write_turns(turns)} for kind, turns in self.events]
        return self._asdict() | {"events": events}

    @classmethod
    def from_record(cls, record: object) -> Stake:
        return cls(**fields.read_fields(record, _FIELDS))

    @classmethod
    def of(cls, rated: Rated) -> Stake:
        return cls(rated.rating, outcome=rated.outcome, stamp=rated.stamp)


def _begins(event: Event, start: Event) -> bool:
    return event.turns[: len(start.turns)] == start.turns
