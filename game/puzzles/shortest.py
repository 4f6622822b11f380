"""Every shortest way to solve a puzzle.

A way has no draw, and no card turns up before its last move, so the cards on show decide it.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.coach.dead_ends import turns_a_card
from game.errors import GameError
from game.messages import message
from game.rules.moves import DEAL, Move
from game.rules.position import Position
from game.slices import Sliced

from .kinds import KINDS, PuzzleKind

SHORTEST, LONGEST = 2, 8  # The lengths of puzzles. A lesson may take one move.
READING_POSITIONS = 6000  # The finder allows far fewer, so only a made-up link can need more.
_SLICE = 20  # positions


class Ways(NamedTuple):
    length: int
    right: dict[Position, list[Move]]  # For each position on a way, the moves that stay on one.

    def lines_from(self, position: Position) -> Iterator[tuple[Move, ...]]:
        if position not in self.right:  # The puzzle is solved.
            yield ()
        for move in self.right.get(position, ()):
            for rest in self.lines_from(position.play(move)):
                yield move, *rest


def moves_without_a_draw(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if move != DEAL]


def ways_from(position: Position, kind: PuzzleKind = KINDS["turn"]) -> Sliced[Ways]:
    """Solve a position that is said to be a puzzle. It raises GameError if it is none."""
    ways = yield from shortest_ways(position, READING_POSITIONS, kind)
    if not ways:
        raise GameError(message("not-a-puzzle", count=LONGEST))
    return ways


def shortest_ways(
    start: Position, most_positions: int, kind: PuzzleKind = KINDS["turn"], longest: int = LONGEST
) -> Sliced[Ways | None]:
    """Search breadth first. Return None if no way is short enough, or there is too much to search."""
    depths, layer = {start: 0}, [start]
    ways_in: dict[Position, list[tuple[Position, Move]]] = defaultdict(list)
    for length in range(1, longest + 1):
        choices, last_moves = [], []
        for position in layer:
            for move in moves_without_a_draw(position):
                if kind.is_done_by(position, move):
                    last_moves.append((position, move))
                elif not turns_a_card(position, move):
                    choices.append((position, move))
            yield len(depths)
        if last_moves:
            return Ways(length, _traced_back(last_moves, ways_in))
        layer = []
        for count, (position, move) in enumerate(choices if length < longest else ()):
            after = position.play(move)
            if depths.setdefault(after, length) == length:
                if after not in ways_in:
                    layer.append(after)
                ways_in[after].append((position, move))
            if len(depths) > most_positions:
                return None
            if count % _SLICE == 0:
                yield len(depths)
    return None


def _traced_back(
    steps: list[tuple[Position, Move]], ways_in: dict[Position, list[tuple[Position, Move]]]
) -> dict[Position, list[Move]]:
    right: dict[Position, list[Move]] = {}
    for position, move in steps:  # The list grows, by the steps that lead to these.
        if position not in right:
            steps += ways_in[position]
        right.setdefault(position, []).append(move)
    return right
