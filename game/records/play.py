"""One game as one player played it: the unit that is saved, and that counts once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..errors import GameError
from ..history import History
from ..moves import Move
from ..position import deal
from . import fields
from .fields import COUNT, FLAG, Record
from .results import GAME_FIELDS, Result

VERSION = 1

_FIELDS = GAME_FIELDS | {
    "started": FLAG,
    "finished": FLAG,
    "shown_from": f"{COUNT}|null",
    "milliseconds": COUNT,
    "undos": COUNT,
    "hints": COUNT,
    "cursor": COUNT,
    "turns": '"[^"]*"',
}


class Moment(NamedTuple):
    """All that the package knows of the outside world. The page passes it in."""

    stamp: int  # milliseconds since 1970
    today: date  # the player's own date
    seed: str  # random hexadecimal digits, fresh for each action


@dataclass
class Play:
    id: str
    stamp: int  # when it last changed
    game: str
    deal: str
    kind: str  # how the deal was chosen
    dealt: str
    daily: str | None = None
    started: bool = False  # a move has been made, even if it was undone
    finished: bool = False  # its result is final; playing on changes nothing
    shown_from: int | None = None  # the first turn that the solver played for the player
    milliseconds: int = 0
    undos: int = 0
    hints: int = 0
    # The cursor and turns as loaded. Most stored games are never opened, so the replay waits.
    _stored: tuple[int, str] = field(default=(0, ""), repr=False)
    _history: History | None = field(default=None, repr=False, compare=False)

    @classmethod
    def new(cls, slug: str, number: str, kind: str, now: Moment, daily: date | None = None) -> Play:
        day = daily.isoformat() if daily else None
        return cls(now.seed, now.stamp, slug, number, kind, now.today.isoformat(), day)

    @property
    def history(self) -> History:
        """Raises GameError if the stored moves are not legal."""
        if self._history is None:
            cursor, turns = self._stored
            self._history = History.replay(deal(self.game, self.deal), turns, cursor)
        return self._history

    def replayed(self) -> Play:
        """This play, once its moves are known to be legal."""
        self._history = self.history
        return self

    def take_moves(self, other: Play) -> None:
        self._history, self.shown_from = other.history, other.shown_from

    def make_turn(self, moves: Sequence[Move], by_solver: bool) -> None:
        history = self.history
        turn = history.cursor
        history.play(moves)
        self.started = True
        if self.shown_from is not None and self.shown_from >= turn:
            # Back before the solver began: its turns matter only if they can still be redone.
            first = max(self.shown_from, history.cursor)
            self.shown_from = first if first < len(history.turns) else None
        if by_solver and not self.shown:
            self.shown_from = turn

    @property
    def shown(self) -> bool:
        """The solver played some of the moves that led here."""
        return self.shown_from is not None and self.shown_from < self.history.cursor

    @property
    def in_progress(self) -> bool:
        return self.started and not self.finished

    @property
    def move_count(self) -> int:
        if self._history:
            return self._history.move_count
        cursor, turns = self._stored
        return sum(turn.count("+") + 1 for turn in turns.split()[:cursor])

    def touch(self, now: Moment) -> None:
        self.stamp = max(now.stamp, self.stamp + 1)  # even if the clock was set back

    def read_clock(self, milliseconds: int) -> None:
        if self.in_progress:
            self.milliseconds = max(self.milliseconds, milliseconds)

    def result(self, outcome: str) -> Result:
        return Result(
            self.id,
            self.stamp,
            self.game,
            self.deal,
            self.kind,
            self.dealt,
            self.daily,
            outcome,
            self.move_count,
            self.milliseconds // 1000,
            self.undos,
            self.hints,
        )

    def copy(self) -> Play:
        return Play.from_record(self.to_record())

    def as_practice(self, turn: int, now: Moment) -> Play:
        """A copy to play on from. It counts for nothing, so the game's result stands."""
        changes = {"id": now.seed, "stamp": now.stamp, "cursor": turn, "shown_from": None}
        changes |= {"kind": "practice", "daily": None, "finished": True}
        return Play.from_record(self.to_record() | changes).replayed()

    def to_record(self) -> Record:
        history = self._history
        cursor, turns = (history.cursor, history.text) if history else self._stored
        values = vars(self) | {"cursor": cursor, "turns": turns}
        return {"version": VERSION} | {name: values[name] for name in _FIELDS}

    @classmethod
    def from_record(cls, record: object) -> Play:
        values = fields.read_fields(fields.versioned(record, VERSION), _FIELDS)
        fields.check_deal(values["game"], values["deal"], values["dealt"], values["daily"])
        if (values["kind"] == "daily") != (values["daily"] is not None):
            raise GameError("It mixes up the daily and the ordinary game.")
        stored = values.pop("cursor"), values.pop("turns")
        return cls(**values, _stored=stored)
