"""Going through a game afterwards: what was luck, what was a mistake, and how well it was played."""

from itertools import accumulate
from operator import mul
from typing import Literal, TypeAlias, TypedDict

from game.coach.review.study import Study
from game.coach.review.tries import Try
from game.coach.worlds import Worlds
from game.errors import GameError
from game.links.address import Lesson
from game.messages import Message, message
from game.page.friends.share import Share, share_loss
from game.page.protocol import Advice, TableView
from game.page.table.piles import advice, table_view
from game.page.table.win_goal import WinGoal
from game.records.games.game import Game
from game.records.games.game_list import Findings
from game.records.games.marks import Mark, with_marks
from game.records.games.open_game import OpenGame
from game.rules.narration import move_naming
from game.rules.position import Position
from game.slices import Sliced, reporting

from .advised import was_advised

LONGEST_LIST = 1000  # Turns. A longer game lists only those that mattered.

# "lost" is a move that lost in hindsight, where the search could not tell luck from a mistake.
MoveLabel: TypeAlias = Literal["fine", "risky", "mistake", "unlucky", "lost", "advised", "hopeless"]


class ListedMove(TypedDict):
    turn: int
    number: int
    name: Message
    mark: MoveLabel | None  # None until the turn has been looked at.
    remark: Message | None


class Analysis(TypedDict):
    """What has been settled so far."""

    turns: int
    heading: Message
    opens_at: int | None  # The turn whose caption holds the verdict, once there is one.
    moves: list[ListedMove]
    kept: list[tuple[int, float]]  # A turn that cost something, and the share left after it.
    surveyed: int  # The turns before this one have been looked at.
    mistakes: list[int]
    turning_point: int | None  # In hindsight.
    rescue: Share | None  # Sends a friend the last position that could be won.
    summary: list[Message]
    can_look_longer: bool
    done: bool


class ReviewStep(TypedDict):
    table: TableView
    caption: list[Message]
    advice: Advice | None  # The move that was made, or that the better line makes.
    named: list[int]  # The cards that the caption gives as its reason.
    kind: Literal["move", "mistake", "better"]
    lesson: str | None  # The address of the lesson on a mistake's kind.
    steps: int  # The length of the better line.


class GameReview:
    def __init__(self, game: Game, worlds: dict[int, Worlds]) -> None:
        self.game = game
        replayed = OpenGame(game, WinGoal())
        self.history, self.keys = replayed.history, replayed.keys
        self.verdicts = replayed.verdicts  # The study has its own, which no question disturbs.
        if not self.history.cursor:  # After a restart, the story is in the moves taken back.
            self.history.go_to(len(self.history.turns))
        self.positions = self.history.positions[: self.history.cursor + 1]
        self.moves = [self.history.turns[turn].move for turn in range(self.history.cursor)]
        self.study = Study(self.positions, self.moves, self._was_advised, worlds)
        self.done = False
        self.is_kept = False  # Its accuracy has gone into the records.
        self.finds: dict[int, Try] = {}  # The better moves that the player has found, by turn.
        self._solver_takes: Message | None = None
        self._is_looking = False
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
        if self._is_looking or not self.study.can_look_longer:
            return
        self._is_looking = True
        try:
            yield from reporting(self.study.look_longer(), self.progress)
        finally:
            self._is_looking = False
        self.is_kept = False

    def analysis(self) -> Analysis:
        study, timeline = self.study, self.study.timeline
        costs = {turn: each.kept for turn, each in study.choices.items() if each.kept < 1}
        summary = [message("accuracy-pending")]
        if self.done:
            count = message("mistake-count", count=len(study.mistakes))
            accuracy = message("accuracy-of", accuracy=study.accuracy)
            summary = [count] if self.game.saw_solver_moves else [accuracy, count]
        can_be_saved = self.first_lost and timeline.last_winnable >= 0
        return {
            "turns": len(self.moves),
            "heading": self._heading(),
            "opens_at": self._verdict_turn() if study.verdict else None,
            "moves": self._listed_moves(),
            "kept": [*zip(costs, accumulate(costs.values(), mul), strict=True)],
            "surveyed": study.surveyed,
            "mistakes": [*study.mistakes],
            "turning_point": timeline.turning_point if study.verdict else None,
            "rescue": self._rescue() if can_be_saved else None,
            "summary": summary,
            "can_look_longer": self.done and study.can_look_longer and not self._is_looking,
            "done": self.done,
        }

    def step(self, turn: int) -> ReviewStep:
        """Show the table before a turn, and say what was played from it."""
        turn = max(0, min(turn, len(self.moves)))
        reason, is_end = self.study.mistakes.get(turn), turn == len(self.moves)
        return {
            "table": table_view(self.history, self.keys, turn, turn - 1),
            "caption": self._caption(turn) + [message("find-better")] * bool(reason),
            "advice": (
                None if is_end else advice(self.positions[turn], self.keys, self.moves[turn], [])
            ),
            "named": [self.keys[card] for card in reason.cards] if reason else [],
            "kind": "mistake" if reason else "move",
            "lesson": Lesson(reason.kind).path if reason else None,
            "steps": 0,
        }

    def _analyse(self) -> Sliced[None]:
        if self.positions[-1].won:
            start, moves = self.positions[0], self.history.move_count
            self._solver_takes = message("solver-found-no-win", moves=moves)
            if (yield from self.verdicts.judge(start)) == "winnable":
                count = self.history.move_counts[0] + len(self.verdicts.line(start))
                self._solver_takes = message("solver-takes", moves=moves, count=count)
        yield from self.study.run()
        self.done = True

    def _rescue(self) -> Share | None:
        accuracy, _, marks = self.findings
        game = self.game._replace(
            marks=with_marks(self.game.marks, marks), accuracy=accuracy if self.done else None
        )
        return share_loss(game, self.history, self.study.timeline.last_winnable)

    def _was_advised(self, turn: int) -> Sliced[bool]:
        return was_advised(self.game, self.study.timeline, turn, self.moves[turn])

    def _heading(self) -> Message:
        verdict = "working" if self._is_looking else self.study.verdict or "working"
        if verdict == "won" and self.game.line.solver_played:
            return message("verdict-heading", verdict="played-out")
        return message("verdict-heading", verdict=verdict.replace(" ", "-"))

    def _verdict_turn(self) -> int:
        turn = self.study.timeline.turning_point
        return len(self.moves) if turn is None or not self.study.verdict else turn

    def _caption(self, turn: int) -> list[Message]:
        study = self.study
        if turn == self._verdict_turn():
            if not study.verdict:
                return [] if self.positions[-1].won else [message("verdict-pending")]
            return [self._solver_takes] if self._solver_takes else study.explanation(self._number)
        if turn == len(self.moves):
            return [message("step-stopped")]
        naming = move_naming(self.positions[turn], self.moves[turn])
        said = [message("step-move", number=self._number(turn), **naming)]
        match self._mark(turn):
            case "mistake":
                said.append(study.mistakes[turn].text)
            case "risky":
                said.append(message("step-risky", kept=round(100 * study.comparisons[turn].kept)))
            case "advised":
                said.append(message("step-advised"))
            case "hopeless":
                said.append(message("step-hopeless"))
        return said

    def _mark(self, turn: int) -> MoveLabel | None:
        study, compared = self.study, self.study.comparisons.get(turn)
        if turn in study.advised:
            return "advised"
        if compared and compared.reason:
            return "mistake"
        if study.verdict and turn == study.timeline.turning_point:
            return "unlucky" if study.verdict == "luck" else "lost"
        if compared and compared.kept < 1:
            return "risky"
        if turn >= study.hopeless_from:
            return "hopeless"
        return "fine" if turn < study.surveyed else None

    def _listed_moves(self) -> list[ListedMove]:
        is_long = len(self.moves) > LONGEST_LIST
        turns = sorted(self.study.comparisons) if is_long else range(len(self.moves))
        return [self._listed(turn) for turn in turns]

    def _listed(self, turn: int) -> ListedMove:
        mark = self._mark(turn)
        remark = message("move-mark", mark=mark) if mark else None
        if mark == "mistake":
            remark = message("mistake-kind", kind=self.study.mistakes[turn].kind)
        name = message("listed-move", **move_naming(self.positions[turn], self.moves[turn]))
        number = self._number(turn)
        return {"turn": turn, "number": number, "name": name, "mark": mark, "remark": remark}

    def _number(self, turn: int) -> int:
        return self.history.move_counts[turn] + 1
