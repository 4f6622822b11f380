"""A puzzle, and the answer that is shown for it: a shortest way that keeps the game winnable."""

from dataclasses import dataclass
from functools import reduce

from game.links.starts import Start
from game.rules.cards import TEXT
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver import outcome_in_slices

from .difficulty import rating_of
from .kinds import KINDS, SendACardHome, kind_of
from .shortest import Ways, ways_from

# The second is well above what the finder allows, so that a later solver still proves its wins.
READING_NODES = (1000, 30_000)
MOST_ENDS = 12  # Ways mostly differ only in their order, so few puzzles have more.


@dataclass(frozen=True)
class Puzzle:
    position: Position
    solution: tuple[Move, ...]
    rating: int
    start: Start  # How a real deal comes to the position.

    @property
    def goal(self) -> str:
        """Name its kind: "turn", "space", "home" or "choice"."""
        return kind_of(self.start.goal)

    @property
    def card(self) -> str | None:
        """Name the card to send home, as "7H"."""
        kind = KINDS.get(self.start.goal)
        return TEXT[kind.face] if isinstance(kind, SendACardHome) else None


def puzzle_at(start: Start) -> Sliced[Puzzle]:
    position = start.position()
    ways = yield from ways_from(position, KINDS[start.goal])
    solution = yield from answer_from(position, ways)
    return Puzzle(position, solution, rating_of(position, ways), start)


def answer_from(position: Position, ways: Ways) -> Sliced[tuple[Move, ...]]:
    """Choose a way on. After some of a player's own moves, none may be left that keeps the win."""
    for nodes in READING_NODES:
        if line := (yield from winning_way(position, ways, nodes)):
            return line
    return next(ways.lines_from(position))


def winning_way(position: Position, ways: Ways, nodes: int) -> Sliced[tuple[Move, ...] | None]:
    ends = set[Position]()
    for line in ways.lines_from(position):
        end = reduce(Position.play, line, position)
        if end not in ends and (yield from outcome_in_slices(end, nodes)) == "winnable":
            return line
        ends.add(end)
        if len(ends) == MOST_ENDS:
            break
    return None
