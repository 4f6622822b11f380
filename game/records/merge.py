"""Merging a backup into what is already here."""

from typing import NamedTuple

from ..catalog import GAMES
from .backup import Backup
from .fields import Record
from .game import Game, Moment
from .game_list import GameList
from .results import Log, Result
from .settings import store_settings, stored_settings
from .store import Store


class Merged(NamedTuple):
    """What was new in a backup."""

    results: list[Result]  # For the page to add to the log.
    games: list[Game]
    settings: Record


def merge(backup: Backup, log: Log, store: Store, now: Moment) -> Merged:
    """Write the backup's games and settings to the store. No game is dropped."""
    incoming = Log(backup.results).by_id.values()
    results = [result for result in incoming if result.supersedes(log.by_id.get(result.id))]
    log = log.plus(results)
    finished = {result.id for result in log.by_id.values() if result.finished}
    unfinished = [
        game
        for game in backup.games
        if game.id not in finished and game.status in ("playing", "lost")
    ]
    games = []
    for variant in GAMES:
        own = GameList(store, variant, now)
        # Each game takes its status from the log before it is given a place in the list.
        own.follow(log)
        games += own.merge([game.following(log) for game in unfinished if game.variant == variant])
    return Merged(results, games, _merge_settings(backup.settings, store))


def _merge_settings(incoming: Record, store: Store) -> Record:
    """Take a setting only if the player has not changed it here."""
    own = stored_settings(store)
    if own is None:
        return {}
    added = {name: value for name, value in incoming.items() if name not in own}
    if added:
        store_settings(store, own | added)
    return added
