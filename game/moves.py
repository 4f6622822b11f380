"""A move, named by piles and a count, and its notation."""

import re
from dataclasses import dataclass
from functools import lru_cache

from .errors import IllegalMove, quoted

# Piles other than columns, which count from 0.
STOCK = -1
FOUNDATION = -2

_NOTATION = re.compile(r"t([1-9])>(?:f|t([1-9])(?::([1-9][0-9]?))?)")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    source: int
    target: int
    count: int = 1

    def __post_init__(self) -> None:
        if not type(self.source) is type(self.target) is type(self.count) is int:
            raise IllegalMove("A move's piles and count are whole numbers.")

    def __str__(self) -> str:
        if self.source == STOCK:
            return "deal"
        target = "f" if self.target == FOUNDATION else f"t{self.target + 1}"
        return f"t{self.source + 1}>{target}" + (f":{self.count}" if self.count != 1 else "")

    def __repr__(self) -> str:
        return f"<move {self}>"


DEAL = Move(STOCK, STOCK)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Read `deal`, `t3>f`, `t3>t5` or `t3>t5:4`."""
    if text == "deal":
        return DEAL
    match = _NOTATION.fullmatch(text)
    if not match:
        raise IllegalMove(f"{quoted(text)} is not a move. Moves look like deal, t3>f or t3>t5:4.")
    source, target, count = match.groups()
    return Move(int(source) - 1, int(target) - 1 if target else FOUNDATION, int(count or 1))
