"""Some moves as one number, for links. docs/formats.md defines it, and it can never change.

Each move is its place among the legal ones, so a link cannot hold an illegal move, and most moves
take less than a character.
"""

from collections.abc import Iterable

from game.errors import GameError
from game.messages import message
from game.rules.moves import Move
from game.rules.position import Position

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def write_moves(position: Position, moves: Iterable[Move]) -> str:
    value, weight = 0, 1
    for move in moves:
        choices = _choices(position)
        value += weight * choices.index(move)
        weight *= len(choices)
        position = position.play(move)
    digits = ""
    while value or not digits:
        value, digit = divmod(value, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits


def read_moves(position: Position, digits: str, count: int) -> tuple[tuple[Move, ...], Position]:
    """Play `count` moves, which must use up the number. Return them, and where they lead."""
    value, moves = 0, list[Move]()
    for digit in digits:
        value = value * len(_DIGITS) + _DIGITS.index(digit)
    while len(moves) < count and not position.won and (choices := _choices(position)):
        value, place = divmod(value, len(choices))
        moves.append(choices[place])
        position = position.play(moves[-1])
    if value or len(moves) < count:
        raise GameError(message("link-untrue"))
    return tuple(moves), position


def _choices(position: Position) -> list[Move]:
    """Sort by notation, which is fixed. The order of `legal_moves` is free to change."""
    return sorted(position.legal_moves(), key=str)
