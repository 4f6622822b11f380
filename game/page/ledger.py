"""The log of results as the page has read it in, and the actions that need it."""

import binascii
from collections import defaultdict
from collections.abc import Mapping
from datetime import date

from ..catalog import GAMES, rules_of
from ..daily import FIRST_DAY
from ..errors import GameError, NewerVersion
from ..records import backup
from ..records.fields import Record
from ..records.merge import merge
from ..records.play import Moment
from ..records.results import PLAYING, WON, Log, Result
from ..records.salvage import games_on_tables
from ..records.stats import bests, daily_record, statistics
from ..slices import Sliced
from ..words import counted

Saves = Mapping[str, str]
Key = int | str  # the page's name for a stored entry


class Ledger:
    def __init__(self) -> None:
        self.log = Log()
        self.keys: dict[str, list[Key]] = defaultdict(list)  # where each game's entries are stored
        self.newer: set[str] = set()  # entries that only a later version can read

    def forget_log(self, now: Moment) -> Record:
        self.log, self.keys, self.newer = Log(), defaultdict(list), set()
        return {}

    def read_log(self, now: Moment, keys: list[Key], entries: list[str]) -> Record:
        """Take in stored entries. The reply lists the damaged ones."""
        damaged, warning = [], None
        for key, text in zip(keys, entries, strict=True):
            try:
                result = Result.from_text(text)
            except NewerVersion:
                self.newer.add(text)
                warning = (
                    warning
                    or "Results saved by a newer version are left untouched, and not counted here."
                )
            except GameError as error:
                damaged.append(key)
                warning = (
                    f"{counted(len(damaged), 'damaged result')} had to be set aside. {error} "
                    "The rest of your statistics are safe."
                )
            else:
                self.log.add(result)
                self.keys[result.game].append(key)
        return {"damaged": damaged, "warning": warning}

    def statistics(self, now: Moment, game: str | None, saves: Saves) -> Record:
        # A game's first move writes nothing to the log: its save is the record that it is played.
        on_tables = (play.result(PLAYING) for play in games_on_tables(saves))
        playing = {
            result.id: result
            for result in on_tables
            if game in (None, result.game) and result.supersedes(self.log.by_id.get(result.id))
        }
        logged = [result for result in self.log.in_order(game) if result.id not in playing]
        return statistics([*logged, *playing.values()], now.today)

    def has_won(self, game: str, day: date) -> bool:
        return game in self._dailies_won(day)

    def _dailies_won(self, day: date) -> set[str]:
        wanted, results = day.isoformat(), self.log.by_id.values()
        return {
            result.game for result in results if result.daily == wanted and result.outcome == WON
        }

    def calendar(self, now: Moment, game: str) -> Record:
        days = daily_record(self.log.in_order(rules_of(game).slug), now.today)
        return days | {"first": min(FIRST_DAY, now.today).isoformat()}

    def overview(self, now: Moment, saves: Saves) -> Record:
        """For each game: whether today's daily is won, and whether a game is in progress."""
        done = self._dailies_won(now.today)
        playing = {play.game: play.move_count for play in games_on_tables(saves) if not play.daily}
        return {slug: {"dailyWon": slug in done, "moves": playing.get(slug)} for slug in GAMES}

    def standing(self, now: Moment, game: str, game_id: str) -> Record:
        """One game's result against the player's other wins."""
        results = self.log.in_order(game)
        result = self.log.by_id.get(game_id)
        others = bests([each for each in results if each.outcome == WON and each.id != game_id])
        if not result or result.outcome != WON:
            return {"result": None}
        figures = statistics(results, now.today)
        return {
            "result": result._asdict() | {"clean": result.clean},
            "others": others,
            "fastest": bool(others["won"]) and result.seconds < others["best_time"],
            "shortest": bool(others["won"]) and result.moves < others["fewest_moves"],
            "streak": (figures["daily"] if result.daily else figures)["current_streak"],
        }

    def entries_of(self, now: Moment, game: str | None) -> Record:
        """What a reset deletes. Entries that this version cannot read are not among them."""
        slugs = [slug for slug in self.keys if game in (None, slug)]
        return {"keys": [key for slug in slugs for key in self.keys[slug]]}

    def export(self, now: Moment, saves: Saves, settings: Record, unreadable: list[str]) -> Record:
        unreadable = [*unreadable, *sorted(self.newer)]
        return {"text": backup.write_backup(self.log, saves, settings, unreadable, now)}

    def check_backup_size(self, now: Moment, size: int) -> Record:
        backup.check_size(size)
        return {}

    def merge(self, now: Moment, data: str, saves: Saves, settings: Record) -> Sliced[Record]:
        """`data` is the file in base 64. The reply says what to store, and what that adds."""
        incoming = yield from backup.read_backup(binascii.a2b_base64(data))
        merged = merge(incoming, self.log, saves, settings)
        ended = [result for result in merged.results if result.outcome != PLAYING]
        new = sum(result.id not in self.log.by_id for result in ended)
        counts = {
            "result": new,
            "newer result": len(ended) - new,
            "unfinished game": merged.game_count,
            "setting": len(merged.settings),
        }
        added = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        return {
            "results": [result.to_text() for result in merged.results],
            "saves": merged.saves,
            "setAside": merged.set_aside,
            "settings": merged.settings,
            "note": f"Added {added}."
            if added
            else "Nothing new: all of this backup is here already.",
        }
