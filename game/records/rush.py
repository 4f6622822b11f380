"""The rush that is being played, or that was last. Its attempts go into the log as well."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import GameError
from game.messages import Message, message

from . import fields
from .json_text import read_json, to_text
from .store import RUSH, Store

VERSION = 1
MOST_MISSED = 3
MILLISECONDS = 180_000

_FIELDS: fields.Readers = {
    "id": fields.matching("[0-9a-z]{8,24}"),
    "timed": fields.flag,
    "solved": fields.number(0, 99_999),
    "missed": fields.number(0, MOST_MISSED),
    "spent": fields.count,
    "seen": fields.count,
}


class RushRun(NamedTuple):
    id: str
    timed: bool
    solved: int = 0
    missed: int = 0
    spent: int = 0  # Milliseconds.
    seen: int = 0  # When that was last brought up to date. It is 0 until the first move.

    @property
    def tried(self) -> int:
        return self.solved + self.missed

    @property
    def game_id(self) -> str:
        """Name the game of the puzzle that is to be solved now."""
        return f"{self.id}{self.tried}"

    @property
    def left(self) -> int | None:
        return max(0, MILLISECONDS - self.spent) if self.timed else None

    @property
    def is_over(self) -> bool:
        return self.missed == MOST_MISSED or self.left == 0


class Rushes:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def last(self) -> RushRun | None:
        return self._store.read(RUSH, _parse, _if_damaged)

    def save(self, run: RushRun) -> RushRun:
        if RUSH in self._store.newer_keys():
            raise GameError(message("saved-by-newer"))
        self._store.write(RUSH, to_text({"version": VERSION, **run._asdict()}), run)
        return run

    def tick(self, stamp: int) -> RushRun | None:
        """Add the time that has passed. What has been added stays, though the clock is set back."""
        run = self.last
        if not run or not run.seen or run.is_over:
            return run
        spent = min(run.spent + max(0, stamp - run.seen), fields.MOST_COUNT)
        return self.save(run._replace(spent=spent, seen=stamp))


def _parse(text: str) -> RushRun:
    return RushRun(**fields.read_fields(fields.versioned(read_json(text), VERSION), _FIELDS))


def _if_damaged(error: GameError) -> Message:
    return message("game-set-aside", cause=error.message)
