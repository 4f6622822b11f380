"""The actions that read the log of results from the database, and erase it."""

from typing import TypedDict

from ...records.store import Changes
from ...records.stored_log import StoredLog, pending_results
from ..context import Context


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
    pending = pending_results(context.store).items()
    writes: Changes = {key: None for key, result in pending if variant in (None, result.variant)}
    return {"keys": context.memory.log.keys_of(variant), "writes": writes}
