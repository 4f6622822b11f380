"""A move, named by piles and a count, and its notation."""

import re
from dataclasses import dataclass
from functools import lru_cache

from game.errors import IllegalMove, excerpt
from game.messages import message

# Piles other than columns, which count from 0.
STOCK = -1
FOUNDATION = -2  # Whichever takes the cards.
WASTE = -3
CELLS = range(-11, -20, -1)  # Reserves too.
FOUNDATIONS = range(-21, -29, -1)  # Where a card can come back, a move names one of these.

_NAMES = {
    **{column: f"t{column + 1}" for column in range(10)},
    **{pile: f"c{number}" for number, pile in enumerate(CELLS, 1)},
    **{pile: f"f{number}" for number, pile in enumerate(FOUNDATIONS, 1)},
    FOUNDATION: "f",
    WASTE: "w",
}
PILES = {name: pile for pile, name in _NAMES.items()}
_NOTATION = re.compile(r"(\w{1,3})>(\w{1,3})(?::([1-9][0-9]{0,2}))?")


def pile_name(pile: int) -> str:
    return "stock" if pile == STOCK else _NAMES.get(pile) or f"t{pile + 1}"


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    source: int
    target: int
    count: int = 1

    def __post_init__(self) -> None:
        if not type(self.source) is type(self.target) is type(self.count) is int:
            raise IllegalMove(message("move-not-numbers"))

    def __str__(self) -> str:
        if self.source == STOCK:
            return "deal"
        count = f":{self.count}" if self.count != 1 else ""
        return f"{pile_name(self.source)}>{pile_name(self.target)}{count}"

    def __repr__(self) -> str:
        return f"<move {self}>"

    @property
    def goes_home(self) -> bool:
        return self.target == FOUNDATION or self.target in FOUNDATIONS


DEAL = Move(STOCK, STOCK)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Read `deal`, or a pile, another, and perhaps a count: `t3>f`, `w>t5` or `t3>t5:4`."""
    if text == "deal":
        return DEAL
    match = _NOTATION.fullmatch(text)
    if not match or not {match[1], match[2]} <= PILES.keys():
        raise IllegalMove(message("not-a-move", text=excerpt(text)))
    return Move(PILES[match[1]], PILES[match[2]], int(match[3] or 1))
