"""The cards that a player cannot see, and the ways in which they might lie."""

import random
from dataclasses import replace

from ..cards import FACE_DOWN, TURN_UP
from ..position import Position

_FACE_UP = bytes(range(FACE_DOWN))


def face_down_in(cards: bytes) -> bytes:
    return cards.translate(None, _FACE_UP)


def unseen_cards(position: Position) -> bytes:
    """List the hidden cards in a fixed order, which says nothing of where they lie."""
    face_down = face_down_in(b"".join(position.columns))
    return bytes(sorted(face_down.translate(TURN_UP) + position.stock))


def with_unseen(position: Position, cards: bytes) -> Position:
    """Lay these cards in the hidden places, in order."""
    remaining = iter(cards)
    columns = tuple(
        bytes(next(remaining) | FACE_DOWN if card >= FACE_DOWN else card for card in column)
        for column in position.columns
    )
    return replace(position, columns=columns, stock=bytes(remaining))


def disguised(position: Position) -> Position:
    """Make the one position that stands for all those which look like this."""
    return with_unseen(position, unseen_cards(position))


def shuffles(cards: bytes, count: int) -> list[bytes]:
    """Put some cards in `count` orders. The same cards always give the same orders.

    Each shuffle is used in all its rotations, so that every card lies in every place about equally
    often. That makes a small sample much steadier.
    """
    draw = random.Random(int.from_bytes(cards)).random
    orders: list[bytes] = []
    while len(orders) < count:
        order = bytes(sorted(cards, key=lambda _: draw()))
        places = sorted(range(len(cards)), key=lambda _: draw())
        for turn in range(max(1, len(cards))):
            orders.append(bytes(order[(place + turn) % len(cards)] for place in places))
    return orders[:count]
