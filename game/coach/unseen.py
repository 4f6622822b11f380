"""The cards that a player cannot see, and the ways in which they might lie."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game.rules.cards import FACE_DOWN, TURN_UP, face_down_in
from game.rules.notation import Table, with_twins_apart
from game.rules.position import Position


def unseen_stock(position: Position) -> bytes:
    """A stock that has been through the waste has been seen, and a player may remember it."""
    return b"" if position.redeals else position.stock


def unseen_cards(position: Position) -> bytes:
    """List the hidden cards in a fixed order, which says nothing of where they lie."""
    cards = face_down_in(b"".join(position.columns)).translate(TURN_UP) + unseen_stock(position)
    return bytes(sorted(sorted(cards), key=position.rules.faces.__getitem__))


def with_unseen(position: Position, cards: bytes) -> Position:
    """Lay these cards in the hidden places, in order."""
    remaining = iter(cards)
    columns = tuple(
        bytes(next(remaining) | FACE_DOWN if card & FACE_DOWN else card for card in column)
        for column in position.columns
    )
    return replace(position, columns=columns, stock=bytes(remaining) or position.stock)


def laid_like(position: Position, world: Position) -> Position:
    """Lay the hidden cards as they lie in another position, which hides the same ones."""
    face_down = face_down_in(b"".join(world.columns)).translate(TURN_UP)
    return with_unseen(position, face_down + unseen_stock(world))


def disguised(position: Position) -> Position:
    """Make the one position that stands for all those which look like this."""
    laid = with_unseen(position, unseen_cards(position))
    if not laid.rules.has_twins:
        return laid
    table = Table(laid.columns, laid.homes, laid.stock, laid.waste, laid.cells, laid.redeals)
    return Position(laid.rules, *with_twins_apart(laid.rules, table))


def shuffles(cards: bytes, count: int) -> list[bytes]:
    return [*islice(endless_shuffles(cards), count)]


def endless_shuffles(cards: bytes) -> Iterator[bytes]:
    """Put some cards in one order after another. The same cards always give the same orders.

    Each shuffle is used in all its rotations, so that every card lies in every place about equally
    often. That makes a small sample much steadier.
    """
    draw = random.Random(int.from_bytes(cards)).random
    while True:
        order = bytes(sorted(cards, key=lambda _: draw()))
        places = sorted(range(len(cards)), key=lambda _: draw())
        for turn in range(max(1, len(cards))):
            yield bytes(order[(place + turn) % len(cards)] for place in places)
