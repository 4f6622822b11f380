"""The player's settings: their names, values and defaults."""

from typing import NamedTuple

from game.deals.levels import LEVELS, MATCHED, nearest_level
from game.errors import GameError
from game.messages import Message, message
from game.rules.catalog import GAMES, rules_of
from game.rules.house_rules import choices_for
from game.rules.variants import Rules

from . import fields
from .fields import Record
from .games.saves import Saves
from .json_text import read_json, to_text
from .store import SETTINGS, Store

VERSION = 1
MIXED = "mixed"  # Puzzles from several games.


class Setting(NamedTuple):
    default: str | bool
    values: tuple[str | bool, ...] = (False, True)


KNOWN = {
    "theme": Setting("system", ("system", "light", "dark")),
    "felt": Setting("green", ("green", "blue", "wine", "slate", "teal", "walnut")),
    "back": Setting("navy", ("navy", "crimson", "gold", "aurora", "sunset")),
    "face": Setting("modern", ("modern", "classic")),
    "deck": Setting("two", ("two", "four", "grey")),
    "speed": Setting("normal", ("slow", "normal", "fast", "off")),
    "hand": Setting("right", ("left", "right")),
    "difficulty": Setting(MATCHED, (MATCHED, *LEVELS)),
    "puzzleGame": Setting(MIXED, (MIXED, *GAMES)),
    "puzzleLevel": Setting("matched", ("easier", "matched", "harder")),
    "largePrint": Setting(False),
    "lowStock": Setting(False),
    "clock": Setting(True),
    "ratings": Setting(True),
    "sounds": Setting(False),
    "hintSteps": Setting(True),
    "markMovable": Setting(False),
    "safeHome": Setting(False),
    "outlook": Setting(False),
    # A game with no level of its own is dealt at "difficulty".
    **{f"level:{slug}": Setting("", (MATCHED, *LEVELS)) for slug in GAMES},
    **{f"favourite:{slug}": Setting(False) for slug in GAMES},
}
# Each game's house rules for its next deal, with commas between. Only Python reads these.
HOUSE = {
    f"rules:{slug}": Setting("", tuple(map(",".join, choices_for(rules))))
    for slug, rules in GAMES.items()
}


def stored_settings(store: Store) -> Record | None:
    """Read the settings that the player has changed. None means that a newer version holds them."""
    chosen = store.read(SETTINGS, _parse, _if_damaged)
    return chosen if SETTINGS in store.texts else {}


def setting(store: Store, name: str) -> str | bool:
    value: str | bool = (stored_settings(store) or {}).get(name, KNOWN[name].default)
    return value


def store_settings(store: Store, chosen: Record) -> None:
    store.write(SETTINGS, to_text({"version": VERSION, "values": chosen}))


def next_variant(store: Store, variant: str) -> str:
    """Add to a game's slug the house rules of its next deal.

    Until the player has chosen any, they are those of the last deal, which an address may have named.
    """
    game = rules_of(variant).game
    chosen = (stored_settings(store) or {}).get(f"rules:{game}")
    if chosen is None:
        last = Saves(store, game).first(lambda each: each.origin == "dealt")
        return last.variant if last else game
    return "+".join((game, *chosen.split(","))) if chosen else game


def next_level(store: Store, variant: str) -> str:
    """Give the level of a game's next deal, which is one that its next variant offers."""
    chosen, game = stored_settings(store) or {}, rules_of(variant).game
    wanted = chosen.get(f"level:{game}") or chosen.get("difficulty", KNOWN["difficulty"].default)
    return nearest_level(next_variant(store, game), wanted)


def choose_variant(store: Store, rules: Rules) -> None:
    if (chosen := stored_settings(store)) is not None:
        store_settings(store, chosen | {f"rules:{rules.game}": ",".join(rules.house_rules)})


def known_settings(values: object) -> Record:
    """Keep the settings that this version has. Any other name or value means nothing to it."""
    if not isinstance(values, dict):
        raise GameError(message("settings-not-a-list"))
    known = KNOWN | HOUSE
    return {
        name: value
        for name, value in values.items()
        if name in known and isinstance(value, str | bool) and value in known[name].values
    }


def _parse(text: str) -> Record:
    return known_settings(fields.versioned(read_json(text), VERSION).get("values"))


def _if_damaged(error: GameError) -> Message:
    return message("settings-set-aside", cause=error.message)
