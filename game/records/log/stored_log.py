"""The log of results, as far as the page has read it from the database."""

from collections import defaultdict

from game.dates import latest_stamp
from game.errors import GameError, NewerVersion
from game.messages import Message, message
from game.records.store import PENDING, Store

from .help import DealHelp
from .log import Entry, Log, read_entry
from .results import Result


class StoredLog:
    def __init__(self) -> None:
        self._log = Log()
        self._keys: dict[str, list[int]] = defaultdict(list)  # Where each variant's results are.
        self.newer: list[str] = []  # Entries that only a later version can read.
        # By these the page learns what is new, and whether another tab has erased any.
        self.last_key = 0
        self.count = 0
        self.last_stamp = 0

    def read(self, store: Store, keys: list[int], entries: list[str]) -> list[int]:
        """Take in entries from the database. Return the keys of those that must be set aside."""
        damaged, cause, stamps = [], None, [self.last_stamp]
        for key, text in zip(keys, entries, strict=True):
            try:
                entry = read_entry(text)
            except NewerVersion:
                self.newer.append(text)
                store.warn_of_newer_version()
            except GameError as error:
                damaged.append(key)
                cause = error
            else:
                self._log.add(entry)
                if not isinstance(entry, DealHelp):
                    stamps.append(entry.stamp)
                if isinstance(entry, Result):
                    self._keys[entry.variant].append(key)
        if cause:
            store.warnings.append(_if_damaged(cause, len(damaged)))
        self.last_stamp = latest_stamp(stamps)
        self.last_key = max(keys, default=self.last_key)
        self.count += len(keys) - len(damaged)
        return damaged

    def with_pending(self, store: Store) -> Log:
        """Return the log, with the entries that have not reached the database yet."""
        pending = pending_entries(store)
        return self._log.plus(pending.values()) if pending else self._log

    def keys_of(self, variant: str | None) -> list[int]:
        """List where one variant's results are stored, or all but those of a newer version."""
        return [key for each, keys in self._keys.items() if variant in (None, each) for key in keys]


def pending_entries(store: Store) -> dict[str, Entry]:
    read = {key: store.read(key, read_entry, _if_damaged) for key in store.keys_under(PENDING)}
    return {key: entry for key, entry in read.items() if entry}


def _if_damaged(error: GameError, count: int = 1) -> Message:
    return message("results-set-aside", count=count, cause=error.message)
