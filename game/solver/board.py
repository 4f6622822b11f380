"""A position packed into one string of bytes, which is cheap to copy, search and hash.

Each column lies between two EDGEs, and the stock comes last. A card that is absent is home.
"""

from functools import cache
from typing import TypeAlias

from ..cards import Card
from ..errors import IllegalMove
from ..moves import DEAL, FOUNDATION, STOCK, Move
from ..position import Position

Board: TypeAlias = bytes

EDGE = 52  # what lies beneath the first card of a column, and on top of an empty one
EDGE_BYTE = bytes((EDGE,))

# A move as "this card onto that one", which keeps its meaning when columns change places.
# It lands on a card, on FOUNDATION, or on SPACE plus a column.
Step: TypeAlias = tuple[Card, int]
SPACE = 100
DEAL_STEP: Step = (STOCK, STOCK)

_move = cache(Move)  # shortening a line makes the same few hundreds of times


def pack(position: Position) -> Board:
    return tidy(EDGE_BYTE.join((b"", *position.columns, position.stock)))


def tidy(board: Board) -> Board:
    """Sort the columns once the stock is empty.

    Only a deal tells one column from another, so from then on their order cannot matter.
    """
    if board[-1] != EDGE:
        return board
    return EDGE_BYTE.join((b"", *sorted(board[1:-1].split(EDGE_BYTE)), b""))


def deal(board: Board) -> Board:
    _, *columns, stock = board.split(EDGE_BYTE)
    dealt = [column + stock[index : index + 1] for index, column in enumerate(columns)]
    return tidy(EDGE_BYTE.join((b"", *dealt, stock[len(columns) :])))


def move_for(position: Position, step: Step) -> Move:
    """The move that a step names. Whether it is legal is for `Position.play` to say."""
    if step == DEAL_STEP:
        return DEAL
    card, onto = step
    source = target = None
    for index, column in enumerate(position.columns):
        if card in column:
            source, count = index, len(column) - column.index(card)
        if column[-1] == onto if column else onto >= SPACE and target is None:
            target = index
    if onto == FOUNDATION:
        target = FOUNDATION
    elif onto >= SPACE and position.stock:
        target = onto - SPACE
    if source is None or target is None:
        raise IllegalMove("The card or its landing place is covered.")
    return _move(source, target, count)
