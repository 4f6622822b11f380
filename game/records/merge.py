"""Merging a backup into what is already here."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..errors import NewerVersion
from .backup import Backup
from .fields import Record
from .play import Play
from .results import PLAYING, Log, Result
from .salvage import Salvage, read_slot
from .slot import SHELF_SIZE, key_of, slot_text


@dataclass
class Merge:
    """What to store so that a backup is merged. Nothing has been changed yet."""

    results: list[Result] = field(default_factory=list)
    saves: dict[str, str] = field(default_factory=dict)
    set_aside: list[str] = field(default_factory=list)  # damaged saves that these replace
    settings: Record = field(default_factory=dict)
    game_count: int = 0


def merge(backup: Backup, log: Log, saves: Mapping[str, str], settings: Record) -> Merge:
    """Take what is new. The player's settings stay, and so do the moves on each table."""
    merged = Merge(
        settings={name: value for name, value in backup.settings.items() if name not in settings}
    )
    incoming = Log(backup.results).by_id.values()
    merged.results = [result for result in incoming if result.supersedes(log.by_id.get(result.id))]
    known = Log([*log.by_id.values(), *merged.results]).by_id
    for plays, on_table in ((backup.games, True), (backup.shelved, False)):
        for play in plays:
            entry, key = known.get(play.id), key_of(play)
            if entry and (entry.finished or entry.stamp > play.stamp):
                continue  # it has ended since
            try:
                slot = read_slot(key, merged.saves.get(key, saves.get(key)))
            except NewerVersion:
                continue  # that table is left untouched
            if not _place(play, on_table, slot):
                continue
            merged.saves[key] = slot_text(slot.current, slot.shelf)
            merged.game_count += 1
            merged.set_aside += [key] if slot.damage else []
            # Only a table or the log makes a game count as played.
            playing = play.result(PLAYING)
            if on_table and slot.current is not play and playing.supersedes(entry):
                merged.results.append(playing)
    return merged


def _place(play: Play, on_table: bool, slot: Salvage) -> bool:
    """Put a game on the table if that is free, or else on the shelf. False if it is not new."""
    own = slot.current
    if any(each and each.id == play.id and each.stamp >= play.stamp for each in (own, *slot.shelf)):
        return False
    others = [each for each in slot.shelf if each.id != play.id]
    if on_table and not (own and own.in_progress):
        slot.current, slot.shelf = play, others
    elif on_table and own and own.id == play.id:
        # Played further elsewhere. If it went another way here, that way can be taken back.
        extends = play.history.turns[: len(own.history.turns)] == own.history.turns
        slot.current, slot.shelf = play, others if extends else [own, *others][:SHELF_SIZE]
    elif on_table:
        slot.shelf = [play, *others][:SHELF_SIZE]
    elif len(others) < SHELF_SIZE:
        slot.shelf = [*others, play]
    else:
        return False
    return True
