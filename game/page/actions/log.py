"""The actions that read the log of results from the database, and erase it."""

from typing import TypedDict

from game.page.context import Context
from game.records.log.results import Result
from game.records.log.stored_log import StoredLog, pending_entries
from game.records.store import Changes


class LogCursor(TypedDict):
    last_key: int
    count: int


class Erasure(TypedDict):
    keys: list[int]  # In the database.
    writes: Changes


def cursor(context: Context, forget: bool) -> LogCursor:
    """Say how far the log has been read. The page asks to forget it when entries have gone."""
    if forget:
        context.memory.log = StoredLog()
    return {"last_key": context.memory.log.last_key, "count": context.memory.log.count}


def read(context: Context, keys: list[int], entries: list[str]) -> list[int]:
    """Take in entries from the database, and return the keys of the damaged ones."""
    return context.memory.log.read(context.store, keys, entries)


def plan_reset(context: Context, variant: str | None) -> Erasure:
    context.log()
    writes: Changes = {
        key: None
        for key, entry in pending_entries(context.store).items()
        if isinstance(entry, Result) and variant in (None, entry.variant)
    }
    return {"keys": context.memory.log.keys_of(variant), "writes": writes}
