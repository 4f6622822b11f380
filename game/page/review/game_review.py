"""The review of one stored game, as far as it has got."""

from game.coach.review.study import Study
from game.coach.review.tries import Try
from game.coach.worlds import Worlds
from game.errors import GameError
from game.messages import message
from game.page.table.win_goal import WinGoal
from game.records.games.game import Game
from game.records.games.game_list import Findings
from game.records.games.marks import Mark
from game.records.games.open_game import OpenGame
from game.rules.position import Position
from game.slices import Sliced, reporting

from .advised import was_advised


class GameReview:
    def __init__(self, game: Game, worlds: dict[int, Worlds]) -> None:
        self.game = game
        replayed = OpenGame(game, WinGoal())
        self.history, self.keys = replayed.history, replayed.keys
        self.verdicts = replayed.verdicts  # For the better lines. The study has a cache of its own.
        if not self.history.cursor:  # Just after a restart, review the moves that were undone.
            self.history.go_to(len(self.history.turns))
        self.positions = self.history.positions[: self.history.cursor + 1]
        self.moves = [turn.move for turn in self.history.turns[: self.history.cursor]]
        self.study = Study(self.positions, self.moves, self._was_advised, worlds)
        self.done = False
        self.finds: dict[int, Try] = {}  # The better moves that the player has found, by turn.
        self.solvers_moves: int | None = None  # What the solver takes, in a game that was won.
        self.is_looking_longer = False
        self._work = self._analyse()

    @property
    def first_lost(self) -> Position | None:
        """Give the position that the verdict has shown the player to be lost, if it has."""
        turn = self.study.timeline.first_lost
        return self.positions[turn] if self.study.verdict and turn < len(self.positions) else None

    @property
    def progress(self) -> int:
        """Give a number that rises whenever there is more to show."""
        return self.study.surveyed + len(self.study.comparisons) + bool(self.study.verdict)

    @property
    def findings(self) -> Findings:
        study = self.study
        marks = [
            Mark("mistake" if compared.reason else "risk", turn)
            for turn, compared in study.choices.items()
            if compared.kept < 1
        ]
        return Findings(study.accuracy, study.kinds, marks)

    def is_of(self, game: Game) -> bool:
        own = self.game
        return (own.id, own.line, own.status) == (game.id, game.line, game.status)

    def analyse(self) -> Sliced[None]:
        """Go on with the work. Any job may take it up, and leave it."""
        for _ in self._work:
            yield self.progress
        if not self.done:  # An earlier job has failed in it.
            raise GameError(message("review-stopped"))

    def look_longer(self) -> Sliced[None]:
        if self.is_looking_longer or not self.study.can_look_longer:
            return
        self.is_looking_longer = True
        try:
            yield from reporting(self.study.look_longer(), self.progress)
        finally:
            self.is_looking_longer = False

    def _analyse(self) -> Sliced[None]:
        start = self.positions[0]
        if self.positions[-1].won and (yield from self.verdicts.judge(start)) == "winnable":
            self.solvers_moves = self.history.move_counts[0] + len(self.verdicts.line(start))
        yield from self.study.run()
        self.done = True

    def _was_advised(self, turn: int) -> Sliced[bool]:
        return was_advised(self.game, self.study.timeline, turn, self.moves[turn])
