"""Reading the fields of a stored record. Whatever comes in, only a GameError comes out.

A reader takes a field's JSON value, and returns the value that the code works with. It raises
TypeError or ValueError for a value that the field cannot have.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias, cast

from game.dates import read_day
from game.errors import GameError, NewerVersion, excerpt
from game.messages import message
from game.rules.catalog import rules_of
from game.rules.shuffle import LAST_MICROSOFT_DEAL

Record: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[Any], Any]
Readers: TypeAlias = dict[str, Reader]  # By the name of the field.

MOST_COUNT = 10**15 - 1


def read_fields(record: object, readers: Readers) -> Record:
    if not isinstance(record, dict):
        raise GameError(message("not-a-record"))
    values = {}
    for name, read in readers.items():
        if name not in record:
            raise GameError(message("field-missing", field=name))
        try:
            values[name] = read(record[name])
        except GameError:
            raise
        except (TypeError, ValueError):
            text = excerpt(record[name])
            raise GameError(message("field-wrong", field=name, text=text)) from None
    return values


def versioned(record: object, latest: int) -> Record:
    """Return the record, once it is known to be of a version that this release reads."""
    if read_fields(record, _VERSION)["version"] > latest:
        raise NewerVersion(message("saved-by-newer"))
    return cast(Record, record)


def read_list(record: Record, name: str) -> list[Any]:
    items = record.get(name)
    if not isinstance(items, list):
        raise GameError(message("field-not-a-list", field=name))
    return items


def number(least: int, most: int) -> Reader:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError
        return value

    return read


def matching(pattern: str) -> Reader:
    matches = re.compile(pattern).fullmatch

    def read(value: str) -> str:
        if not matches(value):
            raise ValueError
        return value

    return read


def one_of(*words: str) -> Reader:
    return lambda value: words[words.index(value)]


def or_null(read: Reader) -> Reader:
    return lambda value: None if value is None else read(value)


def spaced(read: Reader, most: int, collect: Reader = tuple) -> Reader:
    """Make a reader of items that are stored as one text, with spaces between."""

    @lru_cache(maxsize=64)  # A long log repeats a few values.
    def read_all(value: str) -> object:
        items = str.split(value, maxsplit=most)
        if len(items) > most:
            raise ValueError
        return collect(map(read, items))

    return read_all


def flag(value: object) -> bool:
    if type(value) is not bool:
        raise TypeError
    return value


def text(value: object) -> str:
    if type(value) is not str:
        raise TypeError
    return value


def day(value: str) -> str:
    read_day(text(value))
    return value


@lru_cache(maxsize=256)
def variant(value: str) -> str:
    """Take a game that this release lacks for one that a later release has added."""
    _slug(value)
    try:
        is_known = rules_of(value).slug == value
    except GameError:
        is_known = False
    if not is_known:
        raise NewerVersion(message("of-unknown-game", text=excerpt(value)))
    return value


def deal(value: str) -> str:
    if _deal(value).startswith("ms") and int(value[2:]) > LAST_MICROSOFT_DEAL:
        raise GameError(message("no-such-deal", deal=value))
    return value


count = number(0, MOST_COUNT)
rating = number(1, 9999)
game_id = matching("[0-9a-z]{8,32}")
_slug = matching("[a-z0-9+-]{1,100}")
_deal = matching("[1-9][0-9]{0,63}|ms[1-9][0-9]{0,9}")
_VERSION = {"version": number(1, MOST_COUNT)}
