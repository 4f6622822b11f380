"""Checked reading of stored JSON: whatever comes in, only a GameError comes out."""

import json
import re
from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeAlias, cast

from ..catalog import GAMES
from ..errors import GameError, NewerVersion, quoted
from ..shuffle import LAST_MICROSOFT_DEAL

Record: TypeAlias = dict[str, Any]

DEEPEST_NESTING = 16  # ours go five deep

# What a field may hold, as a pattern over its JSON text.
COUNT = "[0-9]{1,15}"
FLAG = "true|false"
ID = '"[0-9a-z]{8,32}"'
SLUG = '"[a-z0-9-]{1,40}"'
DEAL = '"(?:[1-9][0-9]{0,63}|ms[1-9][0-9]{0,9})"'
DAY = '"[0-9]{4}-[0-9]{2}-[0-9]{2}"'
DAY_OR_NULL = f"{DAY}|null"

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def one_of(*words: str) -> str:
    return f'"(?:{"|".join(words)})"'


def to_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_json(text: str) -> Any:
    if not text.strip():
        raise GameError("It is empty.")
    # Before parsing, since deep nesting would overflow the parser's stack.
    brackets = _STRING.sub("", text).encode(errors="replace").translate(None, _NOT_BRACKETS)
    depth = 0
    for depth in accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)):
        if depth > DEEPEST_NESTING:
            raise GameError(f"It is nested more than {DEEPEST_NESTING} levels deep.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if depth > 0:
            raise GameError("It is cut short.") from None
        raise GameError(f"It is not JSON (line {error.lineno}, column {error.colno}).") from None
    except ValueError:
        raise GameError("It holds a number that is far too long.") from None


def versioned(record: object, latest: int) -> Record:
    """The record, once it is known to be of a version that this release reads."""
    checked = read_fields(record, {"version": "[1-9][0-9]{0,14}"})
    if checked["version"] > latest:
        raise NewerVersion("It was saved by a newer version of Yukon Solitaire.")
    return cast(Record, record)


def read_fields(record: object, patterns: Mapping[str, str]) -> Record:
    """The named fields of a record, in the order of `patterns`."""
    if not isinstance(record, dict):
        raise GameError("It is not a record of named fields.")
    for name, pattern in patterns.items():
        if name not in record:
            raise GameError(f"Its field “{name}” is missing.")
        if not re.fullmatch(pattern, to_text(record[name])):
            raise GameError(f"Its field “{name}” cannot be {quoted(record[name])}.")
    return {name: record[name] for name in patterns}


def read_list(record: Record, name: str) -> list[Any]:
    items = record.get(name)
    if not isinstance(items, list):
        raise GameError(f"Its field “{name}” is not a list.")
    return items


def check_deal(slug: str, deal: str, *days: str | None) -> None:
    """What a pattern cannot see."""
    if slug not in GAMES:
        raise NewerVersion(f"It is of {quoted(slug)}, a game that this version does not have.")
    if deal[0] == "m" and int(deal[2:]) > LAST_MICROSOFT_DEAL:
        raise GameError(f"There is no deal {deal}.")
    for day in days:
        if day:
            read_day(day)


@lru_cache(maxsize=8192)
def read_day(text: str) -> date:
    if not re.fullmatch(DAY, f'"{text}"'):
        raise GameError(f"{quoted(text)} is not a date. Dates look like 2027-01-05.")
    try:
        return date(*map(int, text.split("-")))
    except ValueError:
        raise GameError(f"There is no {text} in the calendar.") from None
