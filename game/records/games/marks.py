"""The turns at which a game went less than well, as text such as "h4 u17 m30"."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, cast

# Help was asked for there, the move was undone, or the review found it risky or a mistake.
Trouble: TypeAlias = Literal["h", "u", "r", "m"]
TurnMark: TypeAlias = tuple[Trouble, int]

MOST_MARKS = 200  # The latest are kept.
_MARK = "[hurm][0-9]{1,6}"
MARKS = f'"(?:{_MARK}(?: {_MARK}){{0,{MOST_MARKS - 1}}})?"'


def read_marks(text: str) -> list[TurnMark]:
    return [(cast(Trouble, mark[0]), int(mark[1:])) for mark in text.split()]


def with_marks(text: str, marks: Iterable[TurnMark]) -> str:
    joined = dict.fromkeys([*text.split(), *(f"{trouble}{turn}" for trouble, turn in marks)])
    return " ".join([*joined][-MOST_MARKS:])


def players_own(text: str) -> list[TurnMark]:
    """List those that no review made."""
    return [mark for mark in read_marks(text) if mark[0] in "hu"]
