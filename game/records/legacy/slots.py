"""Reading the slots in which version 1 kept games: each had a current game and a shelf."""

from game.errors import GameError, NewerVersion
from game.messages import message
from game.records import fields
from game.records.games.game import Game
from game.slices import finish

from . import migrations


def slot_keys(variant: str) -> list[str]:
    return [f"{slot}:{variant}" for slot in ("game", "daily", "practice")]


def read_slot(variant: str, text: str) -> tuple[list[Game], GameError | None]:
    """Return the games that are whole, the current one first, and the first fault found."""
    slot = fields.versioned(fields.read_json(text), 1)
    current, shelf = slot.get("current", ""), slot.get("shelf")
    records = [] if current is None else [(current, False)]  # An import could fill a shelf alone.
    records += [(each, True) for each in (shelf if isinstance(shelf, list) else [shelf])]
    games, damage = [], None
    for record, shelved in records:
        try:
            if isinstance(record, dict) and record.get("game") != variant:
                raise GameError(message("of-another-game"))
            game = Game.from_record(migrations.upgrade_game(fields.versioned(record, 1), shelved))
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
