"""Turning the records of version 1 into those of version 2, before they are read."""

from typing import Any

from . import fields
from .fields import COUNT, DAY, DAY_OR_NULL, DEAL, FLAG, ID, SLUG, Record

_SHARED = {
    "id": ID,
    "stamp": COUNT,
    "game": SLUG,
    "deal": DEAL,
    "kind": fields.one_of("winnable", "easy", "hard", "any", "chosen", "daily", "practice"),
    "dealt": DAY,
    "daily": DAY_OR_NULL,
}
RESULT_1 = _SHARED | {
    "outcome": fields.one_of("won", "lost", "playing", "shown"),
    "moves": COUNT,
    "seconds": COUNT,
    "undos": COUNT,
    "hints": COUNT,
}
_GAME_1 = _SHARED | {
    "started": FLAG,
    "finished": FLAG,
    "shown_from": f"{COUNT}|null",
    "milliseconds": COUNT,
    "undos": COUNT,
    "hints": COUNT,
    "cursor": COUNT,
    "turns": fields.TURNS,
}


def upgrade_result(values: list[str | int | None]) -> list[str | int | None]:
    """Go from the values of RESULT_1 to those of a `Result`.

    Version 1 did not store the day on which a game ended. Taking the day of the deal keeps every
    streak that it counted. It counted a restart as undos.
    """
    values[4] = _upgrade_kind(values[4])
    if values[7] == "shown":
        values[7] = "played_out"
    return [*values, 0, values[5]]


def upgrade_game(record: object, shelved: bool = False) -> Record:
    """Version 1 logged a loss for each game that it put on a shelf."""
    old = fields.read_fields(fields.versioned(record, 1), _GAME_1)
    if old["kind"] == "practice":  # It was marked as finished from the start.
        played = " ".join(old["turns"].split()[: old["cursor"]])
        status = "won" if played.count(">f") == 52 else "playing" if played else "new"
    elif old["finished"]:
        status = "won" if old["shown_from"] is None else "played_out"
    else:
        status = "lost" if shelved else "playing" if old["started"] else "new"
    return old | {
        "version": 2,
        "variant": old["game"],
        "kind": _upgrade_kind(old["kind"]),
        "level": None,
        "par": None,
        "challenge": None,
        "known_lost": "",
        "status": status,
        "opened": old["stamp"],
        "started": None if status == "new" else old["dealt"],
        "solver_from": old["shown_from"],
        "restarts": 0,
        "earlier": [],
    }


def _upgrade_kind(kind: object) -> Any:
    """Version 1's easy and hard deals were proven winnable, but the hints may not win them."""
    return "winnable" if kind in ("easy", "hard") else kind
