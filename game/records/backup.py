"""One readable file that holds everything."""

import encodings.utf_8_sig
import encodings.utf_16
import encodings.utf_16_be
import encodings.utf_16_le
import encodings.utf_32
import encodings.utf_32_be
import encodings.utf_32_le  # noqa: F401 - named, so that the build ships them
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from ..errors import GameError, NewerVersion
from ..slices import Sliced
from . import fields
from .fields import Record
from .play import Moment, Play
from .results import Log, Result
from .salvage import read_slot

FORMAT = "yukon-solitaire-backup"
VERSION = 1
LARGEST_MEGABYTES = 50  # about 200,000 results
MOST_GAMES = 1000
MOST_SETTINGS = 100
_SETTING = f'{fields.FLAG}|"[a-z0-9-]{{1,40}}"'
_SLICE = 500

Item = TypeVar("Item")


@dataclass
class Backup:
    results: list[Result]
    games: list[Play]  # on the table
    shelved: list[Play]
    settings: Record


def write_backup(
    log: Log, saves: Mapping[str, str], settings: Record, unreadable: Iterable[str], now: Moment
) -> str:
    """What an import would refuse goes under "unreadable", so that it cannot spoil the rest."""
    results, unreadable = log.in_order(), list(unreadable)
    plays: list[tuple[Play, bool]] = []
    for key, text in sorted(saves.items()):
        whole, games = _games_in(key, text)
        plays += games
        unreadable += [] if whole else [text]
    lists: dict[str, Iterable[object]] = {
        "games": (play.to_record() for play, current in plays if current),
        "shelved": (play.to_record() for play, current in plays if not current),
        "dailies": (result.to_record() for result in results if result.daily),
        "results": (result.to_record() for result in results if not result.daily),
        "unreadable": unreadable,
    }
    head = {"format": FORMAT, "version": VERSION, "exported": str(now.today)}
    parts = [f'"{name}": {json.dumps(value)}' for name, value in head.items()]
    parts.append(f'"settings": {json.dumps(settings)}')
    for name, items in lists.items():
        lines = ",".join(f"\n    {json.dumps(item)}" for item in items)  # a record to a line
        parts.append(f'"{name}": [{lines}\n  ]')
    return "{\n  " + ",\n  ".join(parts) + "\n}\n"


def _games_in(key: str, text: str) -> tuple[bool, list[tuple[Play, bool]]]:
    """Whether all of a slot could be read; its unfinished games, and if each is on the table."""
    try:
        salvage = read_slot(key, text)
    except NewerVersion:
        return False, []
    games = [(salvage.current, True)] if salvage.current else []
    for play in salvage.shelf:
        with salvage.noting_damage():
            games.append((play.replayed(), False))
    return not salvage.damage, [pair for pair in games if pair[0].in_progress]


def check_size(size: int) -> None:
    if size > LARGEST_MEGABYTES * 1_000_000:
        raise GameError(f"It is larger than {LARGEST_MEGABYTES} MB, the limit for a backup.")


def read_backup(data: bytes) -> Sliced[Backup]:
    """Check the whole file before any of it is used."""
    check_size(len(data))
    record = fields.read_json(_decode(data))
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise GameError("It is not a Yukon Solitaire backup.")
    fields.versioned(record, VERSION)
    settings = record.get("settings")
    if not isinstance(settings, dict) or len(settings) > MOST_SETTINGS:
        raise GameError("Its settings are not a short list of names and values.")
    if any(not (name.isascii() and name.isalpha()) or len(name) > 40 for name in settings):
        raise GameError("One of its settings has an impossible name.")
    fields.read_fields(settings, dict.fromkeys(settings, _SETTING))
    if any(len(fields.read_list(record, name)) > MOST_GAMES for name in ("games", "shelved")):
        raise GameError(f"It holds more than {MOST_GAMES:,} games in progress.")
    results = yield from _read_each(record, "results", Result.from_record, _SLICE)
    dailies = yield from _read_each(record, "dailies", Result.from_record, _SLICE)
    games = yield from _read_each(record, "games", _read_play, 1)
    shelved = yield from _read_each(record, "shelved", _read_play, 1)
    return Backup(results + dailies, games, shelved, settings)


def _read_play(record: object) -> Play:
    return Play.from_record(record).replayed()


def _read_each(
    record: Record, name: str, read: Callable[[Any], Item], slice_size: int
) -> Sliced[list[Item]]:
    items = []
    for number, item in enumerate(fields.read_list(record, name), 1):
        try:
            items.append(read(item))
        except NewerVersion:
            raise
        except GameError as error:
            raise GameError(f"Entry {number} of its “{name}” is damaged. {error}") from None
        if number % slice_size == 0:
            yield number
    return items


def _decode(data: bytes) -> str:
    """Editors and mail programs add byte-order marks, or save as UTF-16 with or without one."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        cut = error.end == len(data) and encoding != "utf-8"
        raise GameError("It is cut short." if cut else "It is not a text file.") from None
