"""The review of one stored game, as far as it has got."""

from game.coach.hints.advice import moves_by_hints
from game.coach.review.answers import Answer
from game.coach.review.difference import Difference
from game.coach.review.notes import Notes
from game.coach.review.study import Study
from game.coach.review.ways import Way
from game.errors import GameError
from game.messages import message
from game.page.table.win_goal import WinGoal
from game.records.games.game import Game
from game.records.games.game_list import Findings
from game.records.games.marks import Mark
from game.records.games.open_game import OpenGame
from game.rules.position import Position
from game.slices import Sliced, reporting


class GameReview:
    def __init__(self, game: Game, notes: Notes) -> None:
        self.game = game
        replayed = OpenGame(game, WinGoal())
        self.history, self.keys = replayed.history, replayed.keys
        self.verdicts = replayed.verdicts  # For the player's tries. The study has its own.
        if not self.history.cursor:  # Just after a restart, review the moves that were undone.
            self.history.go_to(len(self.history.turns))
        self.positions = self.history.positions[: self.history.cursor + 1]
        self.moves = [turn.move for turn in self.history.turns[: self.history.cursor]]
        turns = enumerate(zip(self.positions, self.moves, strict=False))
        advised = {turn for turn, made in turns if game.was_advised(turn, *made)}
        self.study = Study(self.positions, self.moves, advised, notes)
        self.done = False
        self.finds: dict[int, Answer] = {}  # The better moves that the player has found, by turn.
        self.differences: dict[Way, Difference | None] = {}  # By the winning line.
        self.par: int | None = None  # For a win in which nothing was at stake.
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
        risks = [turn for turn, compared in study.choices.items() if compared.kept < 1]
        marks = [Mark("mistake" if turn in study.mistakes else "risk", turn) for turn in risks]
        marks += [Mark("key", turn) for turn in study.key_moves]
        accuracy = study.accuracy if study.is_telling else None
        return Findings(accuracy, len(study.key_moves), self.par, study.kinds, marks)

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
        if self.positions[-1].won and not self.study.is_telling:
            by_hints = yield from moves_by_hints(start)
            self.par = self.history.move_counts[0] + by_hints if by_hints else self.solvers_moves
        self.done = True
