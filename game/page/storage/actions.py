"""The actions that read and erase the log, and that write and merge backups."""

from typing import TypedDict

from game.errors import GameError
from game.links.address import PUZZLES
from game.messages import Message, message
from game.page.context import Context
from game.records import backup
from game.records.json_text import to_text
from game.records.log.attempts import in_order
from game.records.log.help import help_in
from game.records.log.log import Entry, Log
from game.records.log.results import Result
from game.records.log.stored_log import StoredLog, pending_entries
from game.records.merge import Merged, merge
from game.records.settings import stored_settings
from game.records.store import DAMAGED, Changes, Store
from game.slices import Sliced

from .spreadsheet import write_spreadsheet


class Import(TypedDict):
    """What to store so that a backup is merged. Nothing has been changed yet."""

    results: list[str]
    writes: Changes
    note: Message


def export(context: Context, damaged: list[str]) -> Sliced[str]:
    """Write a backup. `damaged` holds the entries that the database has set aside."""
    log, store = context.log(), context.store
    results, attempts = log.in_order(), in_order(log.attempts)
    games = []
    for game in (*context.all_games(), *context.games(PUZZLES)):
        if game.status in ("playing", "lost"):
            try:
                yield from game.check_moves()
                games.append(game)
            except GameError as error:  # One illegal move would spoil the whole backup.
                context.games(game.page).set_aside(game, error)
    drills = []
    for drill in filter(context.drills.is_whole, context.drills.all()):
        drills.append(drill)
        yield len(drills)
    settings = stored_settings(store) or {}
    contents = backup.Backup(results, games, settings, attempts, drills, sorted(log.help))
    unreadable = [store.texts[key] for key in (*store.keys_under(DAMAGED), *store.newer_keys())]
    unreadable += [*damaged, *context.memory.log.newer]
    return backup.write_backup(contents, unreadable, context.now)


def check_size(context: Context, size: int) -> None:
    backup.check_size(size)


def plan_import(context: Context, text: str) -> Sliced[Import]:
    """Check a backup, and work out what it adds."""
    log = context.log()
    incoming = yield from backup.read_backup(text)
    draft = Store(context.store.texts)
    merged = merge(incoming, log, draft, context.now)
    entries: list[Entry] = [*merged.results, *merged.attempts, *merged.help]
    results = [entry.to_text() for entry in entries]
    return {"results": results, "writes": draft.writes, "note": _what_is_new(merged, log)}


def _what_is_new(merged: Merged, log: Log) -> Message:
    ended = [result for result in merged.results if result.outcome != "playing"]
    new = sum(result.id not in log.by_id for result in ended)
    games = [game for game in merged.games if game.page != PUZZLES]
    playing = sum(game.status == "playing" for game in games)
    counted = (
        message("new-results", count=new),
        message("newer-results", count=len(ended) - new),
        message("new-games", count=playing),
        # A game that was given up is otherwise counted by its result.
        message("new-given-up", count=0 if ended else len(games) - playing),
        message("new-attempts", count=len(merged.attempts)),
        message("new-drills", count=len(merged.drills)),
        message("new-settings", count=len(merged.settings)),
    )
    added = [each for each in counted if each["args"]["count"]]
    return message("imported", added=added) if added else message("nothing-new")


class LogCursor(TypedDict):
    last_key: int
    count: int


class Erasure(TypedDict):
    keys: list[int]  # In the database.
    writes: Changes


def log_cursor(context: Context, forget: bool) -> LogCursor:
    """Say how far the log has been read. The page asks to forget it when entries have gone."""
    if forget:
        context.memory.log = StoredLog()
    return {"last_key": context.memory.log.last_key, "count": context.memory.log.count}


def read_log(context: Context, keys: list[int], entries: list[str]) -> list[int]:
    """Take in entries from the database, and return the keys of the damaged ones."""
    return context.memory.log.read(context.store, keys, entries)


def plan_reset(context: Context, variant: str | None) -> Erasure:
    """Work out what to erase: the results, and the finished games that would still show them."""
    log = context.log()
    writes: Changes = {
        key: None
        for key, entry in pending_entries(context.store).items()
        if isinstance(entry, Result) and variant in (None, entry.variant)
    }
    for result in log.in_order(variant):  # Help stays, and an old result may be its only record.
        for entry in help_in(result):
            writes[entry.pending_key] = entry.to_text()
    for game in context.all_games():
        if game.finished and game.counts and variant in (None, game.variant):
            writes |= {game.key: None, game.clock_key: None}
        elif game.stake and game.stake.stamp and variant in (None, game.variant):
            # Going back to a game that was given up would log its outcome again.
            writes[game.key] = to_text(game._replace(stake=None).to_record())
    return {"keys": context.memory.log.keys_of(variant), "writes": writes}


def spreadsheet(context: Context) -> str:
    return write_spreadsheet(context.log())
