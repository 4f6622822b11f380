"""Help that a player has had with a deal. It counts against every later game of those cards."""

from __future__ import annotations

from typing import NamedTuple, get_args

from game.records import fields
from game.records.fields import Record
from game.records.json_text import to_text
from game.records.store import PENDING
from game.rules.variants import game_of

from .results import Help, Result

VERSION = 4  # It shares the log's numbering, so that an older release leaves it alone.

_FIELDS: fields.Readers = {
    "game": fields.variant,
    "deal": fields.deal,
    "help": fields.one_of(*get_args(Help)),
}


class DealHelp(NamedTuple):
    """Nothing ever replaces one, so it makes no difference how often it is stored."""

    game: str  # The slug without house rules, since a number gives the same cards under any.
    deal: str
    help: Help

    @property
    def pending_key(self) -> str:
        return PENDING + ":".join(self)

    def to_record(self) -> Record:
        return {"version": VERSION, **self._asdict()}

    def to_text(self) -> str:
        return to_text(self.to_record())

    @classmethod
    def from_record(cls, record: object) -> DealHelp:
        return cls(**fields.read_fields(fields.versioned(record, VERSION), _FIELDS))


def help_in(result: Result) -> list[DealHelp]:
    return [DealHelp(game_of(result.variant), result.deal, kind) for kind in result.help]
