"""The turns that a player has made from the start of a game, including any that are undone."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import GameError
from game.messages import message
from game.records import fields
from game.records.fields import Record
from game.records.store import checksum
from game.rules.history import Turn, read_turns, write_turns

_FIELDS: fields.Readers = {
    "turns": read_turns,
    "cursor": fields.count,
    "solver_from": fields.or_null(fields.count),
}


class Line(NamedTuple):
    turns: tuple[Turn, ...] = ()
    cursor: int = 0  # How many turns are not undone.
    solver_from: int | None = None  # The first turn that the solver played, if one is still here.

    @property
    def id(self) -> str:
        """Tell this line from the game's others, and from itself one move later."""
        return f"{self.cursor}-{checksum(write_turns(self.turns))}"

    @property
    def played(self) -> tuple[Turn, ...]:
        return self.turns[: self.cursor]

    @property
    def move_count(self) -> int:
        return sum(len(turn.moves) for turn in self.played)

    @property
    def solver_played(self) -> bool:
        """Say whether the solver made some of the moves that are not undone."""
        return self.solver_from is not None and self.solver_from < self.cursor

    def holds(self, other: Line) -> bool:
        """Say whether undo and redo reach every position of the other line."""
        return self.turns[: len(other.turns)] == other.turns

    def to_record(self) -> Record:
        return self._asdict() | {"turns": write_turns(self.turns)}

    @classmethod
    def from_record(cls, record: object) -> Line:
        line = cls(**fields.read_fields(record, _FIELDS))
        if line.cursor > len(line.turns):
            raise GameError(message("past-last-move"))
        return line
