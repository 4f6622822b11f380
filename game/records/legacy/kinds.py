"""What the games and the results of versions 1 and 2 had in common."""

from game.records import fields
from game.records.fields import Record

_LEVELS = ("easy", "medium", "hard", "winnable", "any")
_OTHER_KINDS = ("chosen", "daily", "practice")
FIELDS_1: fields.Readers = {
    "game": fields.variant,
    "kind": fields.one_of("winnable", "easy", "hard", "any", *_OTHER_KINDS),
    "dealt": fields.day,
}
FIELDS_2: fields.Readers = {
    "kind": fields.one_of(*_LEVELS, *_OTHER_KINDS),
    "daily": fields.or_null(fields.day),
    "hints": fields.count,
}


def kind_from_1(kind: str) -> str:
    """Version 1's easy and hard deals were proven winnable, but the hints may not win them."""
    return "winnable" if kind in ("easy", "hard") else kind


def fields_from_2(old: Record, solver_played: bool) -> Record:
    """Split a kind into the origin, the level and whether the game counts, and name the help."""
    kind = old["kind"]
    practised = "daily" if old["daily"] else "review"
    return {
        "version": 3,
        "origin": "dealt" if kind in _LEVELS else practised if kind == "practice" else kind,
        "level": kind if kind in _LEVELS else None,
        "counts": kind != "practice",
        "help": " ".join(["solver"] * solver_played + ["unknown"] * bool(old["hints"])),
        "accuracy": None,
    }
