"""Checked reading of stored JSON: whatever comes in, only a GameError comes out."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypeAlias, cast

from game.dates import read_day
from game.errors import GameError, NewerVersion, excerpt
from game.messages import message
from game.rules.catalog import GAMES, rules_of
from game.rules.shuffle import LAST_MICROSOFT_DEAL

Record: TypeAlias = dict[str, Any]

DEEPEST_NESTING = 16  # Ours go five deep.
# These two bound the memory that parsing takes. A result is one record of 18 values.
MOST_RECORDS = 300_000
MOST_VALUES = 4_000_000
MOST_COUNT = 10**15 - 1

# What a field may hold, as a pattern over its JSON text.
COUNT = "0|[1-9][0-9]{0,14}"
FLAG = "true|false"
ID = '"[0-9a-z]{8,32}"'
SLUG = '"[a-z0-9+-]{1,100}"'
DEAL = '"(?:[1-9][0-9]{0,63}|ms[1-9][0-9]{0,9})"'
DAY = '"[0-9]{4}-[0-9]{2}-[0-9]{2}"'
DAY_OR_NULL = f"{DAY}|null"
TURNS = '"[^"]*"'

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{},"'))
_CHUNK = 100_000  # characters
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def one_of(*words: str) -> str:
    return f'"(?:{"|".join(words)})"'


def to_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_json(text: str) -> Any:
    if not text.strip():
        raise GameError(message("is-empty"))
    depth = _check_structure(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if depth > 0:
            raise GameError(message("cut-short")) from None
        raise GameError(message("not-json", line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise GameError(message("number-too-long")) from None


def _check_structure(text: str) -> int:
    """Refuse what would overflow the parser's stack or memory. Return the brackets left open."""
    depth = records = values = in_string = 0
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    for start in range(0, len(unescaped), _CHUNK):
        chunk = unescaped[start : start + _CHUNK].encode(errors="replace")
        pieces = chunk.translate(None, _NOT_STRUCTURE).split(b'"')
        outside = b"".join(pieces[in_string::2])
        in_string = (in_string + len(pieces) - 1) % 2
        changes = map(_DEPTH_CHANGE.__getitem__, outside.replace(b",", b""))
        depths = list(accumulate(changes, initial=depth))
        depth = depths[-1]
        records += outside.count(b"{") + outside.count(b"[")
        values += outside.count(b",")
        if max(depths) > DEEPEST_NESTING:
            raise GameError(message("nested-too-deep", count=DEEPEST_NESTING))
        if records > MOST_RECORDS or values > MOST_VALUES:
            raise GameError(message("holds-too-much", records=MOST_RECORDS, values=MOST_VALUES))
    return depth


def is_count(text: str) -> bool:
    return bool(re.fullmatch(COUNT, text))


def versioned(record: object, latest: int) -> Record:
    """Return the record, once it is known to be of a version that this release reads."""
    checked = read_fields(record, {"version": "[1-9][0-9]{0,14}"})
    if checked["version"] > latest:
        raise NewerVersion(message("saved-by-newer"))
    return cast(Record, record)


def read_fields(record: object, patterns: Mapping[str, str]) -> Record:
    """Read the named fields of a record, in the order of `patterns`."""
    if not isinstance(record, dict):
        raise GameError(message("not-a-record"))
    for name, pattern in patterns.items():
        if name not in record:
            raise GameError(message("field-missing", field=name))
        if not re.fullmatch(pattern, to_text(record[name])):
            raise GameError(message("field-wrong", field=name, text=excerpt(record[name])))
    return {name: record[name] for name in patterns}


def read_list(record: Record, name: str) -> list[Any]:
    items = record.get(name)
    if not isinstance(items, list):
        raise GameError(message("field-not-a-list", field=name))
    return items


def check_deal(slug: str, deal: str, *days: str | None) -> None:
    """Check what a pattern cannot: that the variant, the deal and the days exist."""
    if slug not in GAMES and not _is_variant(slug):
        raise NewerVersion(message("of-unknown-game", text=excerpt(slug)))
    if deal[0] == "m" and int(deal[2:]) > LAST_MICROSOFT_DEAL:
        raise GameError(message("no-such-deal", deal=deal))
    check_days(*days)


@lru_cache(maxsize=256)
def _is_variant(slug: str) -> bool:
    try:
        return rules_of(slug).slug == slug
    except GameError:
        return False


def check_days(*days: str | None) -> None:
    for day in days:
        if day:
            read_day(day)
