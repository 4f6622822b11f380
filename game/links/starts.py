"""A position of a real game, and the code by which a link or a record names it.

docs/formats.md defines the code, and it can never change.
"""

from __future__ import annotations

import re
from binascii import crc32
from functools import reduce
from typing import NamedTuple

from game.errors import GameError
from game.messages import message
from game.rules.moves import Move
from game.rules.position import Position, deal

from .numbering import read_moves, write_moves

MOST_MOVES = 1000
LONGEST = 2000  # characters

LATER_GOALS = "space|choice|home[2-9TJQKA][CSHD]"  # A code that names one starts with p2.
CODE = f"p[12]-[0-9A-Za-z+-]{{1,{LONGEST}}}"

_VERSION = re.compile("p([0-9]+)-")
_FORM = re.compile(
    f"((?:p1|p2-({LATER_GOALS}))-"
    "([a-z+-]+)-((?:ms)?[0-9]{1,64})-([0-9]{1,4})-([0-9A-Za-z]+))-([0-9a-f]{8})",
)


class Start(NamedTuple):
    variant: str
    deal: str
    moves: tuple[Move, ...]  # From the deal.
    goal: str = "turn"  # As a saved game names it. A drill's code names none.

    def position(self) -> Position:
        return reduce(Position.play, self.moves, deal(self.variant, self.deal))

    def code(self) -> str:
        digits = write_moves(deal(self.variant, self.deal), self.moves)
        head = "p1" if self.goal == "turn" else f"p2-{self.goal}"
        body = f"{head}-{self.variant}-{self.deal}-{len(self.moves)}-{digits}"
        return f"{body}-{_check(body)}"


def read_start(code: str) -> Start:
    """Read a code by playing its moves. Whatever follows its end is ignored."""
    version = _VERSION.match(code)
    if version and version[1] not in ("1", "2"):
        raise GameError(message("link-too-new"))
    if len(code) > LONGEST:
        raise GameError(message("link-too-long", count=LONGEST))
    found = _FORM.match(code)
    if not found or found[7] != _check(found[1]):
        raise GameError(message("link-changed"))
    goal, variant, number, count, digits = found.group(2, 3, 4, 5, 6)
    if int(count) > MOST_MOVES:
        raise GameError(message("holds-too-many-moves", count=MOST_MOVES))
    moves = read_moves(deal(variant, number), digits, int(count))[0]
    return Start(variant, number, moves, goal or "turn")


def _check(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
