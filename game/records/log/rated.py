"""What a rated game did to the player's rating. It is stored with the game's result."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias, get_args

from game.records import fields

RatedOutcome: TypeAlias = Literal["won", "mistake", "helped", "gave-up", "luck", "unsure", "left"]
LOSSES = frozenset[RatedOutcome](("mistake", "helped", "gave-up"))

read_outcome = fields.one_of(*get_args(RatedOutcome))
_FIELDS: fields.Readers = {"rating": fields.rating, "outcome": read_outcome, "stamp": fields.count}


class Rated(NamedTuple):
    rating: int  # The deal's, as it was then.
    outcome: RatedOutcome
    stamp: int  # When the game first ended. Taking a loss back does not change it.

    @property
    def moves_the_rating(self) -> bool:
        return self.outcome == "won" or self.outcome in LOSSES

    @classmethod
    def from_record(cls, record: object) -> Rated:
        return cls(**fields.read_fields(record, _FIELDS))
