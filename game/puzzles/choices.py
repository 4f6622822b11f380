"""Puzzles in which two or three moves tempt, and one keeps the game.

Each is a trap on a fair deal, which is slow to find, so they come from a table. A link names one by
its position alone, so lines may be added to the table, but never changed.
"""

from functools import cache
from typing import NamedTuple

from game.coach.appeal import TEMPTING, appeal
from game.coach.review.ways import is_same
from game.deals.fair_tables import TABLES
from game.errors import GameError
from game.links.starts import Start, read_start
from game.messages import message
from game.rules.moves import Move, parse_move
from game.rules.position import Position

from .answers import Puzzle

TABLE = TABLES / "choices.txt"


class Choice(NamedTuple):
    """One line of the table."""

    variant: str
    code: str
    rating: int
    right: Move
    best: int  # How many layouts of the hidden cards the right move wins.
    wrong: Move  # The trap into which a simulated player fell.
    kept: int  # How many of the same layouts it does not lose.

    def puzzle(self) -> Puzzle:
        start = read_start(self.code)
        return Puzzle(start.position(), (self.right,), self.rating, start)


def tempting_moves(position: Position) -> list[Move]:
    moves: list[Move] = []
    for move in position.legal_moves():
        if appeal(position, move) >= TEMPTING and not any(
            is_same(position, move, m) for m in moves
        ):
            moves.append(move)
    return moves


@cache
def choices_of(slug: str) -> list[Choice]:
    rows = (line.split() for line in TABLE.read_text("utf-8").splitlines())
    return [
        Choice(
            variant, code, int(rating), parse_move(right), int(best), parse_move(wrong), int(kept)
        )
        for variant, code, rating, right, best, wrong, kept in rows
        if variant == slug
    ]


def choice_at(start: Start) -> Choice:
    code = start.code()
    for choice in choices_of(start.variant):
        if choice.code == code:
            return choice
    raise GameError(message("no-such-choice"))
