"""The solver's answers about the positions of one game, with every card known."""

from collections.abc import Sequence

from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver import Outcome, Search

BASE_NODES = 25_000  # A second or two in the browser.
MOST_EFFORT = 4  # Each step of effort allows four times the nodes of the one before.


class VerdictCache:
    """Keeps each winning line, so that a player who follows it is never handed another."""

    def __init__(self) -> None:
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._lost: set[Position] = set()
        self._search: Search | None = None  # The last, so that looking longer carries on with it.

    def line(self, position: Position) -> tuple[Move, ...]:
        """The way to a win from a position already judged winnable."""
        return self._lines[position]

    def judge(self, position: Position, effort: int = 1) -> Sliced[Outcome]:
        if position in self._lines:
            return "winnable"
        if position in self._lost:
            return "unwinnable"
        search = self._search
        if not search or search.position != position:
            search = self._search = Search(position)
        yield from search.run(nodes_for(effort))
        verdict = search.verdict()
        if verdict.outcome == "unwinnable":
            self._lost.add(position)
        elif verdict.outcome == "winnable":
            # The whole line replaces older ones where they meet, so that following never loops.
            for index, move in enumerate(verdict.moves):
                self._lines[position] = verdict.moves[index:]
                position = position.play(move)
            self._lines[position] = ()
        return verdict.outcome

    def next_effort(self, position: Position) -> int | None:
        """Find the least effort that would take the last search further, if any would."""
        search = self._search
        if not search or search.position != position or search.is_over:
            return None
        return next((n for n in range(1, MOST_EFFORT + 1) if nodes_for(n) > search.nodes), None)


def nodes_for(effort: int) -> int:
    return BASE_NODES << 2 * (min(effort, MOST_EFFORT) - 1)


class Timeline:
    """Which of a game's positions could still be won.

    A position before a winnable one is winnable, and one after a lost one is lost. So halving
    settles a whole game in a few searches, and only a band in the middle can stay unknown.
    """

    MOST_UNDECIDED = 6  # searches that may end in "unknown" before we stop

    def __init__(self, positions: Sequence[Position], verdicts: VerdictCache) -> None:
        self.positions = positions
        self.verdicts = verdicts
        self.last_winnable = -1
        self.first_lost = len(positions)
        self._undecided: set[int] = set()

    def analyse(self, effort: int = 1) -> Sliced[None]:
        self._undecided.clear()
        while (index := self._next_to_judge()) is not None:
            outcome = yield from self.verdicts.judge(self.positions[index], effort)
            if outcome == "winnable":
                self.last_winnable = index
            elif outcome == "unwinnable":
                self.first_lost = index
            else:
                self._undecided.add(index)
            yield 0

    @property
    def turning_point(self) -> int | None:
        """The turn that is proven to have lost a winnable game."""
        proven = self.last_winnable >= 0 and self.first_lost == self.last_winnable + 1
        return self.last_winnable if proven and self.first_lost < len(self.positions) else None

    def _next_to_judge(self) -> int | None:
        band = range(self.last_winnable + 1, self.first_lost)
        untried = [index for index in band if index not in self._undecided]
        if not untried or len(self._undecided) >= self.MOST_UNDECIDED:
            return None
        if untried[-1] == len(self.positions) - 1:
            return untried[-1]  # if the end is winnable, that settles everything
        # Winnable positions are quick to prove, so beside an undecided one, look earlier.
        earlier = [index for index in untried if index < min(self._undecided, default=band.stop)]
        choices = earlier or untried
        return choices[len(choices) // 2]
