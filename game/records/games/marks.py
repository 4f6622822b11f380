"""The turns of a game that stand out. A shared result is coloured by them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from game.records import fields

# The player asked for help there or undid the move, or the review found it risky, a mistake or a key move.
MarkKind: TypeAlias = Literal["help", "undo", "risk", "mistake", "key"]

MOST_MARKS = 200  # The latest are kept.
_BY_LETTER: dict[str, MarkKind] = {
    "h": "help",
    "u": "undo",
    "r": "risk",
    "m": "mistake",
    "k": "key",
}
_written = fields.matching("[hurmk][0-9]{1,6}")


class Mark(NamedTuple):
    kind: MarkKind
    turn: int

    @property
    def is_from_review(self) -> bool:
        return self.kind in ("risk", "mistake", "key")


def with_marks(marks: Iterable[Mark], more: Iterable[Mark]) -> tuple[Mark, ...]:
    return tuple(dict.fromkeys((*marks, *more)))[-MOST_MARKS:]


def write_marks(marks: Iterable[Mark]) -> str:
    return " ".join(f"{kind[0]}{turn}" for kind, turn in marks)


def _read_mark(text: str) -> Mark:
    return Mark(_BY_LETTER[_written(text)[0]], int(text[1:]))


read_marks = fields.spaced(_read_mark, MOST_MARKS)
