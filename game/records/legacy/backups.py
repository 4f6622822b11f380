"""Backups of versions 1 to 3."""

from game.records import fields
from game.records.fields import Record

from .games import from_version_1


def upgrade_backup(record: Record) -> Record:
    """Each result and game has its own version, and is upgraded when it is read."""
    if record["version"] == 1:
        shelved = [from_version_1(each, True) for each in fields.read_list(record, "shelved")]
        record["games"] = fields.read_list(record, "games") + shelved
    return {"attempts": [], "drills": [], "help": []} | record
