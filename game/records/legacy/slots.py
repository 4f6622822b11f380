"""Version 1 kept games in slots, each with a current game and a shelf of those that were left."""

from functools import partial

from game.dates import Moment
from game.errors import GameError, NewerVersion
from game.messages import message
from game.records import fields
from game.records.games.game import Game
from game.records.games.game_list import GameList
from game.records.games.saves import if_damaged
from game.records.json_text import read_json
from game.records.store import CACHE, Store
from game.rules.catalog import GAMES
from game.slices import finish

from .games import from_version_1

# The variant of each slot, by its key.
SLOTS = {f"{slot}:{slug}": slug for slug in GAMES for slot in ("game", "daily", "practice")}


def upgrade_slots(store: Store, now: Moment) -> None:
    """Store the games of each slot as today's are stored, keeping whichever are whole."""
    for key in [key for key in SLOTS if key in store.texts]:
        if read := store.read(key, partial(_read_slot, SLOTS[key]), if_damaged):
            games, damage = read
            _add(games, GameList(store, SLOTS[key], now))
            if damage:
                store.set_aside(key, if_damaged(damage))
            for old in (key, CACHE + key):
                store.write(old, None)


def _add(games: list[Game], game_list: GameList) -> None:
    # The ordinary address did not open a practice game, so one must not come first now.
    top = max((game.stamp for game in games if game.counts), default=len(games))
    for place, game in enumerate(games):
        game_list.merge_one(game._replace(opened=max(0, top - place)))


def _read_slot(variant: str, text: str) -> tuple[list[Game], GameError | None]:
    """Return the games that are whole, the current one first, and the first fault found."""
    slot = fields.versioned(read_json(text), 1)
    current, shelf = slot.get("current", ""), slot.get("shelf")
    records = [] if current is None else [(current, False)]  # An import could fill a shelf alone.
    records += [(each, True) for each in (shelf if isinstance(shelf, list) else [shelf])]
    games, damage = [], None
    for record, shelved in records:
        try:
            if isinstance(record, dict) and record.get("game") != variant:
                raise GameError(message("of-another-game"))
            game = Game.from_record(from_version_1(record, shelved))
            finish(game.check_moves())
            games.append(game)
        except NewerVersion:
            raise
        except GameError as error:
            damage = damage or error
    return join_restarts(games), damage


def join_restarts(games: list[Game]) -> list[Game]:
    """Make one game of those that share an id: a restart left a copy of the game on the shelf."""
    by_id: dict[str, Game] = {}
    for game in games:
        first = by_id.get(game.id)
        by_id[game.id] = first.keeping(game.line) if first else game
    return list(by_id.values())
