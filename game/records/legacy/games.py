"""Saved games of versions 1 to 3."""

from game.errors import GameError
from game.links.challenge import read_challenge
from game.records import fields
from game.records.fields import Record

from .kinds import FIELDS_1, FIELDS_2, fields_from_2, kind_from_1

# Only the fields that an upgrade uses are read here. The rest are checked afterwards.
_GAME_1: fields.Readers = FIELDS_1 | {
    "stamp": fields.count,
    "started": fields.flag,
    "finished": fields.flag,
    "shown_from": fields.or_null(fields.count),
    "cursor": fields.count,
    "turns": fields.text,
}
_GAME_2: fields.Readers = FIELDS_2 | {
    "variant": fields.variant,
    "deal": fields.deal,
    "challenge": fields.or_null(fields.text),
    "turns": fields.text,
    "cursor": fields.count,
    "solver_from": fields.or_null(fields.count),
}


def upgrade_game(record: Record) -> Record:
    if record["version"] == 1:
        record = from_version_1(record)
    if record["version"] == 2:
        record = _from_version_2(record)
    return _from_version_3(record) if record["version"] < 4 else record


def _from_version_3(record: Record) -> Record:
    """Version 3 kept the turns at which help was asked for, but not the moves that were advised."""
    record = {"marks": ""} | record  # Its first games had none.
    marks = fields.read_fields(record, {"marks": fields.text})["marks"].split()
    advised = " ".join(f"t{mark[1:]}" for mark in marks if mark.startswith("h"))
    return record | {"key_moves": None, "advised": advised, "stake": None}


def from_version_1(record: object, shelved: bool = False) -> Record:
    """Version 1 logged a loss for each game that it put on a shelf."""
    old = fields.versioned(record, 1) | fields.read_fields(record, _GAME_1)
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
        "kind": kind_from_1(old["kind"]),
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


def _from_version_2(record: Record) -> Record:
    old = fields.read_fields(record, _GAME_2)
    new = record | fields_from_2(old, old["solver_from"] is not None)
    new |= {"level": new["level"] or record.get("level"), "came_from": None}
    new |= {"setup": "", "goal": "win"}
    if not old["challenge"] or new["origin"] not in ("chosen", "review"):
        return new
    new["origin"] = "challenge"
    return new | _rescue_from_2(new) if old["challenge"].startswith("c1-lost-") else new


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
