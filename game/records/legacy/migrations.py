"""Turning the records of earlier versions into those of the latest, before they are read."""

from collections.abc import Sequence
from typing import Any

from game.errors import GameError
from game.links.challenge import read_challenge
from game.records import fields
from game.records.fields import COUNT, DAY, DAY_OR_NULL, DEAL, FLAG, ID, SLUG, Record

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
_LEVELS_2 = ("easy", "medium", "hard", "winnable", "any")
_KIND_2 = fields.one_of(*_LEVELS_2, "chosen", "daily", "practice")
RESULT_2 = {
    "id": ID,
    "stamp": COUNT,
    "variant": SLUG,
    "deal": DEAL,
    "kind": _KIND_2,
    "started": DAY,
    "daily": DAY_OR_NULL,
    "outcome": fields.one_of("playing", "lost", "won", "played_out"),
    "moves": COUNT,
    "seconds": COUNT,
    "undos": COUNT,
    "hints": COUNT,
    "restarts": COUNT,
    "ended": DAY,
}
# Only the fields that the migration reads. The rest are checked as those of version 3.
_GAME_2 = {
    "variant": SLUG,
    "deal": DEAL,
    "kind": _KIND_2,
    "daily": DAY_OR_NULL,
    "hints": COUNT,
    "challenge": '"[^"]*"|null',
    "turns": fields.TURNS,
    "cursor": COUNT,
    "solver_from": f"{COUNT}|null",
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


def upgrade_result(version: int, values: Sequence[Any]) -> Sequence[Any]:
    """Go from the values of a result of any version to those of a `Result`."""
    if version == 1:
        return _result_from_2(_result_from_1([*values]))
    return _result_from_2(values) if version == 2 else values


def _result_from_1(values: list[Any]) -> list[Any]:
    """Version 1 did not store the day on which a game ended, and counted a restart as undos.

    Taking the day of the deal keeps every streak that it counted.
    """
    values[4] = _kind_from_1(values[4])
    if values[7] == "shown":
        values[7] = "played_out"
    return [*values, 0, values[5]]


def _result_from_2(values: Sequence[Any]) -> tuple[Any, ...]:
    kind, daily, outcome, hints = values[4], values[6], values[7], values[11]
    help_used = _help_from_2(hints, outcome == "played_out")
    return *values[:4], *_kind_from_2(kind, daily), *values[5:], help_used, None, ""


def upgrade_game(record: object, shelved: bool = False) -> Record:
    """Go from a game of version 1 or 2 to one of version 3."""
    old = fields.versioned(record, 2)
    return _game_from_2(_game_from_1(old, shelved) if old["version"] == 1 else old)


def _game_from_1(record: object, shelved: bool) -> Record:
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
        "kind": _kind_from_1(old["kind"]),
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


def _kind_from_1(kind: object) -> Any:
    """Version 1's easy and hard deals were proven winnable, but the hints may not win them."""
    return "winnable" if kind in ("easy", "hard") else kind


def _game_from_2(record: Record) -> Record:
    old = fields.read_fields(record, _GAME_2)
    origin, level, counts = _kind_from_2(old["kind"], old["daily"])
    new = record | {
        "version": 3,
        "origin": "challenge" if old["challenge"] and origin in ("chosen", "review") else origin,
        "level": level or record.get("level"),
        "counts": counts,
        "help": _help_from_2(old["hints"], old["solver_from"] is not None),
        "accuracy": None,
        "came_from": None,
        "setup": "",
        "goal": "win",
    }
    is_rescue = new["origin"] == "challenge" and old["challenge"].startswith("c1-lost-")
    return new | _rescue_from_2(new) if is_rescue else new


def _rescue_from_2(game: Record) -> Record:
    """Version 2 put the friend's moves in the line, where Undo could take them back.

    If it did, the game is no longer theirs to be saved, and goes on as plain practice.
    """
    plain = {"origin": "review", "challenge": None}
    try:
        setup = [*map(str, read_challenge(game["variant"], game["deal"], game["challenge"]).moves)]
    except GameError:
        return plain
    turns, count, solver_from = game["turns"].split(), len(setup), game["solver_from"]
    if turns[:count] != setup or game["cursor"] < count or game.get("earlier"):
        return plain
    return {
        "origin": "rescue",
        "setup": " ".join(setup),
        "turns": " ".join(turns[count:]),
        "cursor": game["cursor"] - count,
        "solver_from": solver_from and max(0, solver_from - count),
    }


def _kind_from_2(kind: str, daily: str | None) -> tuple[str, str | None, bool]:
    """Split a kind into the origin, the level and whether the game counts."""
    if kind == "practice":
        return "daily" if daily else "review", None, False
    return ("dealt", kind, True) if kind in _LEVELS_2 else (kind, None, True)


def _help_from_2(hints: int, by_solver: bool) -> str:
    return " ".join(["solver"] * by_solver + ["unknown"] * bool(hints))
