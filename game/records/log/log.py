"""The log. Entries are only ever added to it, and one result counts for each game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias, get_args

from game.records.json_text import read_json

from .attempts import Attempt
from .help import DealHelp, help_in
from .results import Help, Result

Entry: TypeAlias = Result | Attempt | DealHelp


def read_entry(text: str) -> Entry:
    record = read_json(text)
    names = record.keys() if isinstance(record, dict) else ()
    if "start" in names:
        return Attempt.from_record(record)
    # A result of version 1 has a "game" too.
    is_help = "game" in names and "help" in names
    return DealHelp.from_record(record) if is_help else Result.from_record(record)


class Log:
    """Holds the result that counts for each game's id, every attempt, and the help with each deal."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.by_id: dict[str, Result] = {}
        self.attempts: set[Attempt] = set()
        self.help: set[DealHelp] = set()
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if isinstance(entry, Attempt):
            self.attempts.add(entry)
        elif isinstance(entry, DealHelp):
            self.help.add(entry)
        else:
            counts = self.by_id[entry.id] = entry.joined(self.by_id.get(entry.id))
            if counts.help:  # Most have none, and a long log is read at each start.
                self.help.update(help_in(counts))

    def plus(self, entries: Iterable[Entry]) -> Log:
        """Make a copy that holds these entries too."""
        log = Log()
        log.by_id, log.attempts, log.help = dict(self.by_id), set(self.attempts), set(self.help)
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

    def help_with(self, game: str, deal: str) -> frozenset[Help]:
        return frozenset(kind for kind in get_args(Help) if (game, deal, kind) in self.help)
