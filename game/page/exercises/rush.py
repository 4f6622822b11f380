"""One puzzle of a rush: three minutes or three misses, with no help and no rating."""

from datetime import date

from game.errors import GameError
from game.links.address import ExerciseAddress, Rush
from game.links.starts import read_start
from game.messages import Message, message
from game.puzzles.rush import rush_code
from game.records.games.game import Game
from game.records.games.goal import Paths, Task
from game.records.games.open_game import OpenGame
from game.records.log.attempts import Attempt, AttemptOutcome, best_rush
from game.records.log.log import Log
from game.records.rush import Rushes, RushRun
from game.rules.history import History
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced

from .exercise import Ending
from .fewest import FewestMovesGoal, ways_of


class RushGoal(FewestMovesGoal):
    leads_to_a_rated_puzzle = False

    def __init__(self, game: Game, rushes: Rushes) -> None:
        super().__init__(game)
        self._id, self._rushes = game.id, rushes
        self.logged_as = "rush" if self._run.timed else "untimed-rush"

    @property
    def following(self) -> tuple[ExerciseAddress, list[Message]]:
        return Rush(self._run.timed), []

    def is_missed(self, history: History) -> bool:
        return self._has_strayed(history) or (
            self._run.is_over and not self.is_met(history.position)
        )

    def note_move(self, stamp: int) -> None:
        run = self._rushes.tick(stamp)
        if not run or not self._is_in_play:
            raise GameError(message("rush-has-moved-on"))
        if not run.seen:
            self._rushes.save(run._replace(seen=stamp))

    def attempt(self, game: Game, outcome: AttemptOutcome, stamp: int, day: date) -> Attempt | None:
        made = super().attempt(game, outcome, stamp, day) if self._is_in_play else None
        return made and made._replace(id=self._run.id)

    def note_attempt(self, outcome: AttemptOutcome) -> None:
        run, is_solved = self._run, outcome == "solved"
        self._rushes.save(
            run._replace(solved=run.solved + is_solved, missed=run.missed + (not is_solved))
        )

    def answer(self, position: Position) -> Sliced[tuple[Move, ...]]:
        raise GameError(message("rush-has-no-help"))

    def warm_up(self) -> Sliced[None]:
        yield 0  # Whatever the player has asked for goes first.
        ways_of(read_start(rush_code(self._run.id, self._run.tried + 1)))

    def task(self, game: Game, history: History, today: date) -> Task:
        run = self._run
        rules = message("rush-rules") if run.timed else message("untimed-rush-rules")
        task = super().task(game, history, today)
        return task._replace(
            heading=message("rush"),
            rush=run,
            remark=[] if run.seen else [rules],
            next_label=message("play-again"),
        )

    def paths(self, game: Game) -> Paths:
        path = Rush(self._run.timed).path
        return Paths(path, path, [])

    def ending(self, current: OpenGame, log: Log, today: date) -> Sliced[Ending]:
        ending, run = (yield from super().ending(current, log, today)), self._run
        if run != self._rushes.last:
            return ending | {"before": [message("rush-has-moved-on")]}
        others = (each for each in log.attempts if each.id != run.id)
        best = best_rush(others, self.logged_as)
        ending["before"] = [
            message("rush-time-up") if run.left == 0 else message("rush-missed-out"),
            message("rush-score", count=run.solved),
            message("new-best") if run.solved > best else message("rush-best", count=best),
        ]
        text = message("share-rush", count=run.solved, form=self.logged_as)
        ending["share"] = {"text": [text], "strip": "", "key": [], "link": Rush(run.timed).path}
        return ending

    @property
    def _run(self) -> RushRun:
        """A puzzle whose run is no longer stored counts as one of a run that is over."""
        run = self._rushes.last
        return run if run and self._id.startswith(run.id) else RushRun(self._id, True, spent=10**9)

    @property
    def _is_in_play(self) -> bool:
        return self._run.game_id == self._id and not self._run.is_over
