"""Old entries of the log. They stay there as they are, and are upgraded at each reading."""

from game.records import fields
from game.records.fields import Record

from .kinds import FIELDS_1, FIELDS_2, fields_from_2, kind_from_1

# Only the fields that an upgrade uses are read here. The rest are checked afterwards.
_RESULT_1 = FIELDS_1 | {"outcome": fields.one_of("won", "lost", "playing", "shown")}


def upgrade_result(record: Record) -> Record:
    if record["version"] == 1:
        record = _from_1(record)
    if record["version"] == 2:
        old = fields.read_fields(record, FIELDS_2)
        record = (
            record | fields_from_2(old, record.get("outcome") == "played_out") | {"mistakes": ""}
        )
    return record | {"key_moves": None, "rated": None} if record["version"] < 4 else record


def upgrade_attempt(record: Record) -> Record:
    """Version 3 did not say when an exercise was taken up."""
    return record | {"started": record.get("day")} if record["version"] < 4 else record


def _from_1(record: Record) -> Record:
    """Version 1 did not store the day on which a game ended, and counted a restart as undos.

    Taking the day of the deal keeps every streak that it counted.
    """
    old = fields.read_fields(record, _RESULT_1)
    return record | {
        "version": 2,
        "variant": old["game"],
        "kind": kind_from_1(old["kind"]),
        "outcome": "played_out" if old["outcome"] == "shown" else old["outcome"],
        "started": old["dealt"],
        "ended": old["dealt"],
        "restarts": 0,
    }
