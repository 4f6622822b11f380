"""Merging a backup into what is already here."""

from typing import NamedTuple

from game.dates import Moment

from .backup import Backup
from .drills import Drill, Drills
from .fields import Record
from .games.game import PAGES, Game
from .games.game_list import GameList
from .log.attempts import Attempt, in_order
from .log.help import DealHelp
from .log.log import Log
from .log.results import Result
from .settings import store_settings, stored_settings
from .store import Store


class Merged(NamedTuple):
    """What was new in a backup."""

    results: list[Result]  # For the page to add to the log.
    games: list[Game]
    settings: Record
    attempts: list[Attempt]  # These go into the log too.
    drills: list[Drill]
    help: list[DealHelp]  # This goes into the log too.


def merge(backup: Backup, log: Log, store: Store, now: Moment) -> Merged:
    """Write the backup's games, drills and settings to the store. No game is dropped."""
    incoming = Log(backup.results).by_id.values()
    results = [each for each in incoming if each.joined(known := log.by_id.get(each.id)) != known]
    log = log.plus(results)
    helped = sorted({*backup.help} - log.help)
    log = log.plus(helped)
    finished = {result.id for result in log.by_id.values() if result.finished}
    finished |= {each.id for each in (*log.attempts, *backup.attempts) if each.outcome == "solved"}
    unfinished = [
        game
        for game in backup.games
        if game.id not in finished and game.status in ("playing", "lost")
    ]
    games = []
    for page in PAGES:
        own = GameList(store, page, now)
        # Each game takes its status from the log before it is given a place in the list.
        own.follow(log)
        games += own.merge([game.following(log) for game in unfinished if game.page == page])
    settings = _merge_settings(backup.settings, store)
    attempts = in_order({*backup.attempts} - log.attempts)
    return Merged(results, games, settings, attempts, Drills(store).add(backup.drills), helped)


def _merge_settings(incoming: Record, store: Store) -> Record:
    """Take a setting only if the player has not changed it here."""
    own = stored_settings(store)
    if own is None:
        return {}
    added = {name: value for name, value in incoming.items() if name not in own}
    if added:
        store_settings(store, own | added)
    return added
