"""Which fair deals of a game this browser has dealt, and those that it has found for itself."""

from typing import NamedTuple

from game.errors import GameError
from game.messages import Message, message

from . import fields
from .json_text import read_json, to_text
from .store import DEALT, Store

VERSION = 1
MOST_DEALT, MOST_FOUND = 10_000, 20


def _read_found(text: str) -> tuple[int, int]:
    number, rating = map(int, text.split(":"))
    return fields.number(1, fields.MOST_COUNT)(number), fields.rating(rating)


_FIELDS: fields.Readers = {
    "numbers": fields.spaced(int, MOST_DEALT),
    "found": fields.spaced(_read_found, MOST_FOUND),
}


class Dealt(NamedTuple):
    numbers: tuple[int, ...] = ()  # The log forgets a deal that was passed over, or erased.
    found: tuple[tuple[int, int], ...] = ()  # Each deal with its rating. None has been dealt yet.


def read_dealt(store: Store, slug: str) -> Dealt:
    return store.read(DEALT + slug, _parse, _if_damaged) or Dealt()


def note_dealt(store: Store, slug: str, number: int) -> None:
    numbers, found = read_dealt(store, slug)
    rest = tuple(each for each in found if each[0] != number)
    _write(store, slug, Dealt((*numbers, number)[-MOST_DEALT:] if rest == found else numbers, rest))


def note_found(store: Store, slug: str, number: int, rating: int) -> None:
    numbers, found = read_dealt(store, slug)
    _write(store, slug, Dealt(numbers, (*found, (number, rating))[-MOST_FOUND:]))


def _write(store: Store, slug: str, dealt: Dealt) -> None:
    if DEALT + slug not in store.newer_keys():
        numbers = " ".join(map(str, dealt.numbers))
        found = " ".join(f"{number}:{rating}" for number, rating in dealt.found)
        store.write(DEALT + slug, to_text({"version": VERSION, "numbers": numbers, "found": found}))


def _parse(text: str) -> Dealt:
    return Dealt(**fields.read_fields(fields.versioned(read_json(text), VERSION), _FIELDS))


def _if_damaged(error: GameError) -> Message:
    return message("dealt-set-aside", cause=error.message)
