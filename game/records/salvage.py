"""Reading a stored slot, keeping whatever part of it is whole."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from ..errors import GameError, NewerVersion
from . import fields
from .play import Play
from .slot import SHELF_SIZE, VERSION, Slot, key_of


@dataclass
class Salvage:
    current: Play | None = None
    shelf: list[Play] = field(default_factory=list)
    just_left: bool = False
    damage: str | None = None  # the first fault found

    def around(self, play: Play) -> Slot:
        return Slot(play, self.shelf, self.just_left and bool(self.shelf))

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        try:
            yield
        except NewerVersion:
            raise
        except GameError as error:
            self.damage = self.damage or str(error)


def read_slot(key: str, text: str | None, replay: bool = True) -> Salvage:
    """Raises NewerVersion, and nothing else."""
    salvage = Salvage()
    if text is None:
        return salvage
    with salvage.noting_damage():
        record = fields.versioned(fields.read_json(text), VERSION)
        with salvage.noting_damage():
            if record.get("current", "") is not None:  # an import can fill a shelf alone
                current = _read_play(key, record.get("current"))
                salvage.current = current.replayed() if replay else current
        for shelved in fields.read_list(record, "shelf")[:SHELF_SIZE]:
            with salvage.noting_damage():
                salvage.shelf.append(_read_play(key, shelved))
        salvage.just_left = fields.read_fields(record, {"just_left": fields.FLAG})["just_left"]
    return salvage


def games_on_tables(saves: Mapping[str, str]) -> Iterator[Play]:
    """Each slot's game in progress, if it has one that can be read."""
    for key, text in saves.items():
        with suppress(NewerVersion):
            current = read_slot(key, text, replay=False).current
            if current and current.in_progress:
                yield current


def _read_play(key: str, record: object) -> Play:
    if isinstance(record, dict) and record.get("game") != key.partition(":")[2]:
        raise GameError("It belongs to another game.")
    play = Play.from_record(record)
    if key_of(play) != key:
        raise GameError("It belongs to another table.")
    return play
