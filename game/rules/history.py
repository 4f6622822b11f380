"""The turns of a game and the positions between them, with a cursor for undo and redo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.errors import GameError, IllegalMove
from game.messages import message

from .moves import Move, parse_move
from .position import Position

MOST_MOVES = 100_000  # about a megabyte of storage


class Turn(NamedTuple):
    """A player's move, with the automatic moves that followed it. It is one step of undo."""

    moves: tuple[Move, ...]
    text: str  # As it is stored. Every move saves the whole game, so this is written only once.

    @classmethod
    def of(cls, *moves: Move) -> Turn:
        return cls(moves, "+".join(map(str, moves)))

    @property
    def move(self) -> Move:
        """Give the player's own move."""
        return self.moves[0]


def read_turns(text: str) -> tuple[Turn, ...]:
    """Read stored turns, and refuse too many before they take up memory."""
    turns = str.split(text, maxsplit=MOST_MOVES)
    if len(turns) + text.count("+") > MOST_MOVES:
        raise GameError(message("holds-too-many-moves", count=MOST_MOVES))
    return tuple(map(_read_turn, turns))


@lru_cache(maxsize=4096)
def _read_turn(text: str) -> Turn:
    return Turn(tuple(map(parse_move, text.split("+"))), text)


def write_turns(turns: Iterable[Turn]) -> str:
    return " ".join([turn.text for turn in turns])


def single_turns(moves: Iterable[Move]) -> tuple[Turn, ...]:
    """Make each move a turn of its own."""
    return tuple(map(Turn.of, moves))


def moves_in(turns: Iterable[Turn]) -> tuple[Move, ...]:
    return tuple(move for turn in turns for move in turn.moves)


def positions_after(position: Position, turns: Iterable[Turn]) -> Iterator[Position]:
    """Play stored turns, and yield the position after each."""
    count = 0
    for turn in turns:
        for move in turn.moves:
            count += 1
            try:
                position = position.play(move)
            except IllegalMove as refusal:
                raise GameError(
                    message("holds-illegal-move", number=count, cause=refusal.message)
                ) from None
        yield position


class History:
    def __init__(
        self, start: Position, turns: Sequence[Turn] = (), cursor: int = 0, moves_before: int = 0
    ) -> None:
        """Play the turns, checking each. `cursor` says how many of them are not undone.

        `moves_before` led from the deal to the start. They are counted, but cannot be undone.
        """
        self.turns, self.cursor = [*turns], cursor
        self.positions = [start, *positions_after(start, turns)]  # Item n comes after n turns.
        self.move_counts = [*accumulate((len(turn.moves) for turn in turns), initial=moves_before)]

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def earlier(self) -> list[Position]:
        return self.positions[: self.cursor]

    @property
    def move_count(self) -> int:
        return self.move_counts[self.cursor]

    def play(self, moves: Sequence[Move]) -> None:
        """Play one turn. What could be redone is dropped, unless this is that very turn."""
        position, turn = self.position, Turn.of(*moves)
        for move in moves:
            position = position.play(move)
        if self.move_count + len(moves) > MOST_MOVES:
            raise IllegalMove(message("too-many-moves", count=MOST_MOVES))
        if self.turns[self.cursor : self.cursor + 1] != [turn]:
            self.turns[self.cursor :] = [turn]
            self.positions[self.cursor + 1 :] = [position]
            self.move_counts[self.cursor + 1 :] = [self.move_count + len(moves)]
        self.cursor += 1

    def go_to(self, cursor: int) -> None:
        if cursor < 0:
            raise GameError(message("nothing-to-undo"))
        if cursor > len(self.turns):
            raise GameError(message("nothing-to-redo"))
        self.cursor = cursor
