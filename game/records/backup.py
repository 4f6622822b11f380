"""One readable file that holds everything."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from game.dates import Moment
from game.errors import GameError, NewerVersion
from game.messages import message
from game.rules.history import moves_in
from game.slices import Sliced

from . import fields
from .drills import MOST_KEPT, Drill
from .fields import Record
from .games.game import Game
from .json_text import MOST_RECORDS, read_json, to_text
from .legacy.backups import upgrade_backup
from .legacy.slots import join_restarts
from .log.attempts import Attempt
from .log.help import DealHelp
from .log.results import Result
from .settings import known_settings

FORMAT = "yukon-solitaire-backup"
VERSION = 4
LARGEST_MEGABYTES = 50  # About 160,000 results.
# A browser's storage is full before it holds this many, so every export can be imported.
MOST_GAMES = 20_000
MOST_MOVES = 1_100_000
_SLICE = 500  # results

Item = TypeVar("Item")


class Backup(NamedTuple):
    results: list[Result]
    games: list[Game]  # The unfinished ones, each page's latest first.
    settings: Record
    attempts: list[Attempt]
    drills: list[Drill]
    help: list[DealHelp]


def write_backup(backup: Backup, unreadable: Iterable[str], now: Moment) -> str:
    """Write one record to a line. What an import would refuse goes under "unreadable"."""
    lists: dict[str, Iterable[object]] = {
        "games": (game.to_record() for game in backup.games),
        "dailies": (result.to_record() for result in backup.results if result.daily),
        "results": (result.to_record() for result in backup.results if not result.daily),
        "attempts": (attempt.to_record() for attempt in backup.attempts),
        "drills": (drill.to_record() for drill in backup.drills),
        "help": (each.to_record() for each in backup.help),
        "unreadable": unreadable,
    }
    head = {"format": FORMAT, "version": VERSION, "exported": str(now.today)}
    parts = [f'"{name}": {json.dumps(value)}' for name, value in head.items()]
    parts.append(f'"settings": {json.dumps(backup.settings)}')
    for name, items in lists.items():
        lines = ",".join(f"\n    {to_text(item)}" for item in items)
        parts.append(f'"{name}": [{lines}\n  ]')
    return "{\n  " + ",\n  ".join(parts) + "\n}\n"


def check_size(size: int) -> None:
    if size > LARGEST_MEGABYTES * 1_000_000:
        raise GameError(message("backup-too-large", megabytes=LARGEST_MEGABYTES))


def read_backup(text: str) -> Sliced[Backup]:
    """Check the whole file before any of it is used."""
    check_size(len(text))
    record = read_json(text)
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise GameError(message("not-a-backup"))
    record = upgrade_backup(fields.versioned(record, VERSION))
    settings = known_settings(record.get("settings"))
    results: list[Result] = []
    for name in ("results", "dailies"):
        for result in _read_each(record, name, Result.from_record):
            results.append(result)
            if len(results) % _SLICE == 0:
                yield len(results)
    games = yield from _read_games(record)
    attempts = list(_read_each(record, "attempts", Attempt.from_record))
    drills = []
    for drill in _read_each(record, "drills", _read_drill, MOST_KEPT):
        drills.append(drill)
        yield len(results)
    helped = list(_read_each(record, "help", DealHelp.from_record))
    return Backup(results, join_restarts(games), settings, attempts, drills, helped)


def _read_games(record: Record) -> Sliced[list[Game]]:
    games, moves = [], 0
    for game in _read_each(record, "games", Game.from_record, MOST_GAMES):
        games.append(game)
        moves += len(game.setup) + sum(len(moves_in(line.turns)) for line in game.lines)
        moves += sum(len(moves_in(each.turns)) for each in game.stake.events) if game.stake else 0
        if moves > MOST_MOVES:
            raise GameError(message("games-too-long", count=MOST_MOVES))
    for game in games:
        try:
            yield from game.check_moves()
        except GameError as error:
            raise GameError(message("game-damaged", deal=game.deal, cause=error.message)) from None
    return games


def _read_drill(record: object) -> Drill:
    drill = Drill.from_record(record)
    drill.check_moves()
    return drill


def _read_each(
    record: Record, name: str, read: Callable[[Any], Item], most: int = MOST_RECORDS
) -> Iterator[Item]:
    items = fields.read_list(record, name)
    if len(items) > most:
        raise GameError(message("list-too-long", field=name, count=most))
    for index, item in enumerate(items):
        items[index] = None  # This frees the parsed record, which is larger than what is read.
        try:
            yield read(item)
        except NewerVersion:
            raise
        except GameError as error:
            raise GameError(
                message("entry-damaged", number=index + 1, field=name, cause=error.message)
            ) from None
