"""The log. Entries are only ever added to it, and one result counts for each game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from game.records.json_text import read_json

from .attempts import Attempt
from .results import Result

Entry: TypeAlias = Result | Attempt


def read_entry(text: str) -> Entry:
    record = read_json(text)
    is_attempt = isinstance(record, dict) and "start" in record
    return Attempt.from_record(record) if is_attempt else Result.from_record(record)


class Log:
    """Holds the result that counts for each game's id, and every attempt."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.by_id: dict[str, Result] = {}
        self.attempts: set[Attempt] = set()
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if isinstance(entry, Attempt):
            self.attempts.add(entry)
        elif entry.supersedes(self.by_id.get(entry.id)):
            self.by_id[entry.id] = entry

    def plus(self, entries: Iterable[Entry]) -> Log:
        """Make a copy that holds these entries too."""
        log = Log()
        log.by_id, log.attempts = dict(self.by_id), set(self.attempts)
        for entry in entries:
            log.add(entry)
        return log

    def without(self, game_id: str) -> Log:
        """Make a copy that knows nothing of one game."""
        log = Log(each for each in self.attempts if each.id != game_id)
        log.by_id = {id: result for id, result in self.by_id.items() if id != game_id}
        return log

    def in_order(self, variant: str | None = None) -> list[Result]:
        """List one variant's results, or those of all, oldest first."""
        results = [result for result in self.by_id.values() if variant in (None, result.variant)]
        results.sort(key=lambda result: (result.stamp, result.id))
        return results

    def dailies_won(self, day: str) -> set[str]:
        """Find the variants whose daily of this date has been won."""
        return {each.variant for each in self.by_id.values() if each.daily == day and each.is_win}
