"""What has been worked out about the positions of one game, so that nothing is worked out twice."""

from game.coach.worlds import Worlds
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced

from .answers import Mistake, examine
from .reasons import Reason, explain
from .rivals import Comparison, compare, obstacles_to
from .ways import Way, followed_up, win_by

NODES = 400  # For each world. Each step of effort allows four times as many.


class Notes:
    """Studies of one game can share these. That changes only their speed."""

    def __init__(self) -> None:
        self._worlds: dict[int, Worlds] = {}
        self._comparisons: dict[tuple[Position, Move, int], Comparison] = {}
        self._mistakes: dict[tuple[Position, Move, int, Way | None], Mistake] = {}
        self._traps: dict[tuple[Position, Move, Move], Reason] = {}

    def worlds(self, effort: int = 1) -> Worlds:
        return self._worlds.setdefault(effort, Worlds(NODES << 2 * (effort - 1)))

    def compare(self, position: Position, move: Move, effort: int = 1) -> Sliced[Comparison]:
        key = position, move, effort
        if key not in self._comparisons:
            self._comparisons[key] = yield from compare(position, move, self.worlds(effort))
        return self._comparisons[key]

    def examine(
        self, position: Position, move: Move, effort: int = 1, true_win: Way | None = None
    ) -> Sliced[Mistake]:
        """It looks for a win on the true cards, unless it is given one."""
        key = position, move, effort, true_win
        if key not in self._mistakes:
            compared = yield from self.compare(position, move, effort)
            line = (yield from win_by(position, ())) if true_win is None else true_win
            self._mistakes[key] = yield from examine(
                position, move, compared, self.worlds(effort), line
            )
        return self._mistakes[key]

    def explain_trap(self, position: Position, trap: Move, played: Move) -> Sliced[Reason]:
        """Say why a trap would have been a mistake, beside the move that avoided it."""
        key = position, trap, played
        if key not in self._traps:
            compared = yield from self.compare(position, trap)
            way = yield from followed_up(position, (played,))
            obstacles = yield from obstacles_to(way, trap, compared, self.worlds())
            self._traps[key] = explain(position, trap, played, obstacles)
        return self._traps[key]
