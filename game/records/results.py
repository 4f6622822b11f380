"""The log of results: entries are only ever added, and one entry counts for each game."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from . import fields
from .fields import COUNT, DAY, DAY_OR_NULL, DEAL, ID, SLUG, Record

VERSION = 1

# What a result and the record of its game have in common.
GAME_FIELDS = {
    "id": ID,
    "stamp": COUNT,
    "game": SLUG,
    "deal": DEAL,
    "kind": fields.one_of("winnable", "easy", "hard", "any", "chosen", "daily", "practice"),
    "dealt": DAY,
    "daily": DAY_OR_NULL,
}

# "playing" takes a loss back. "shown" is a game that the solver played out.
WON, LOST, PLAYING, SHOWN = "won", "lost", "playing", "shown"

_FIELDS = GAME_FIELDS | {
    "outcome": fields.one_of(WON, LOST, PLAYING, SHOWN),
    "moves": COUNT,
    "seconds": COUNT,
    "undos": COUNT,
    "hints": COUNT,
}
# An entry exactly as we write it. Matching this is several times faster than checking each field,
# which tells in a log of 50,000.
_AS_WRITTEN = re.compile(
    rf'\{{"version":{VERSION}'
    + "".join(f',"{name}":({pattern})' for name, pattern in _FIELDS.items())
    + r"\}"
)


class Result(NamedTuple):
    id: str
    stamp: int  # milliseconds since 1970; it rises with each entry for one id, whatever the clock
    game: str
    deal: str
    kind: str
    dealt: str  # the player's date when the cards were dealt
    daily: str | None  # the date whose daily this is
    outcome: str
    moves: int
    seconds: int
    undos: int
    hints: int

    @property
    def clean(self) -> bool:
        return self.outcome == WON and not self.undos and not self.hints

    @property
    def finished(self) -> bool:
        return self.outcome in (WON, SHOWN)

    def supersedes(self, other: Result | None) -> bool:
        """The latest entry counts, but a finished game stays as it first ended."""
        return other is None or self._precedence() > other._precedence()

    def _precedence(self) -> tuple[bool, int, str]:
        # The text breaks ties, so that the order of imports never matters.
        return self.finished, -self.stamp if self.finished else self.stamp, self.to_text()

    def to_record(self) -> Record:
        return {"version": VERSION, **self._asdict()}

    def to_text(self) -> str:
        return fields.to_text(self.to_record())

    @classmethod
    def from_record(cls, record: object) -> Result:
        if isinstance(record, dict) and isinstance(record.get("version"), int):
            ordered = {name: record.get(name, "?") for name in ("version", *_FIELDS)}
            if match := _AS_WRITTEN.fullmatch(fields.to_text(ordered)):
                return cls._from_match(match)
        return cls(**fields.read_fields(fields.versioned(record, VERSION), _FIELDS))._checked()

    @classmethod
    def from_text(cls, text: str) -> Result:
        match = _AS_WRITTEN.fullmatch(text)
        return cls._from_match(match) if match else cls.from_record(fields.read_json(text))

    @classmethod
    def _from_match(cls, match: re.Match[str]) -> Result:
        game_id, stamp, game, deal, kind, dealt, daily, outcome, moves, seconds, undos, hints = (
            match.groups()
        )
        return cls(
            game_id[1:-1],
            int(stamp),
            game[1:-1],
            deal[1:-1],
            kind[1:-1],
            dealt[1:-1],
            None if daily == "null" else daily[1:-1],
            outcome[1:-1],
            int(moves),
            int(seconds),
            int(undos),
            int(hints),
        )._checked()

    def _checked(self) -> Result:
        fields.check_deal(self.game, self.deal, self.dealt, self.daily)
        return self


class Log:
    """The entry that counts, for each game's id."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self.by_id: dict[str, Result] = {}
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        if result.supersedes(self.by_id.get(result.id)):
            self.by_id[result.id] = result

    def in_order(self, slug: str | None = None) -> list[Result]:
        """One game's results, or those of all, oldest first."""
        results = [result for result in self.by_id.values() if slug in (None, result.game)]
        results.sort(key=lambda result: (result.stamp, result.id))
        return results
