"""A start, the turns played on it, and a cursor: undo and redo, written once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from game.errors import GameError, IllegalMove
from game.messages import message

from .moves import Move, parse_move
from .position import Position

MOST_MOVES = 100_000  # about a megabyte of storage


def split_turns(text: str) -> list[str]:
    """Split stored moves into turns, and refuse too many before they take up memory."""
    turns = text.split(maxsplit=MOST_MOVES)
    if len(turns) + text.count("+") > MOST_MOVES:
        raise GameError(message("holds-too-many-moves", count=MOST_MOVES))
    return turns


def positions_after(position: Position, turns: Iterable[str]) -> Iterator[Position]:
    """Play stored turns, and yield the position after each."""
    count = 0
    for turn in turns:
        for move in turn.split("+"):
            count += 1
            try:
                position = position.play(move)
            except IllegalMove as refusal:
                raise GameError(
                    message("holds-illegal-move", number=count, cause=refusal.message)
                ) from None
        yield position


class History:
    """A turn is the player's move with the automatic moves that followed it: one step of undo."""

    def __init__(self, start: Position, moves_before: int = 0) -> None:
        """`moves_before` led from the deal to the start. They are counted, but cannot be undone."""
        self.positions = [start]  # positions[n] comes after n turns
        self.turns: list[str] = []  # as stored: moves joined by "+"
        self.move_counts = [moves_before]
        self.cursor = 0

    @classmethod
    def replay(cls, start: Position, text: str, cursor: int, moves_before: int = 0) -> History:
        """Load what `text` wrote. Every move is checked again, so no position is taken on trust."""
        history = cls(start)
        history.turns = split_turns(text)
        history.positions += positions_after(start, history.turns)
        lengths = (turn.count("+") + 1 for turn in history.turns)
        history.move_counts = [*accumulate(lengths, initial=moves_before)]
        history.cursor = cursor
        return history

    @property
    def text(self) -> str:
        return " ".join(self.turns)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def earlier(self) -> list[Position]:
        return self.positions[: self.cursor]

    @property
    def move_count(self) -> int:
        return self.move_counts[self.cursor]

    def moves_of(self, turn: int) -> list[Move]:
        """The moves that lead from positions[turn] to the next."""
        return [parse_move(move) for move in self.turns[turn].split("+")]

    def play(self, moves: Sequence[Move]) -> None:
        """Play one turn. What could be redone is dropped, unless this is that very turn."""
        position, turn = self.position, "+".join(map(str, moves))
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
