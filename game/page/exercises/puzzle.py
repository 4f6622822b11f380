"""A puzzle: to do something in the fewest moves. `game/puzzles/kinds.py` says what."""

from datetime import date
from functools import cached_property

from game.coach.hints.advice import Suggestion
from game.coach.hints.purposes import clue
from game.dates import is_on_time
from game.deals.ratings import level_at
from game.links.address import DailyPuzzle, ExerciseAddress, RatedPuzzle, SharedPuzzle
from game.messages import Message, message
from game.page.friends.share import Share, key_to
from game.page.preview.glimpse import glimpse_of
from game.puzzles.answers import answer_from
from game.puzzles.difficulty import rating_of
from game.puzzles.kinds import KINDS
from game.puzzles.reasons import outline_of, why_it_is_right
from game.puzzles.shortest import ways_from
from game.records.games.game import Game
from game.records.games.goal import Paths, Task
from game.records.games.open_game import OpenGame
from game.records.log import rating, stats
from game.records.log.attempts import Attempt, daily_puzzles
from game.records.log.log import Log
from game.rules.history import History
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced, finish

from .exercise import Ending, ExerciseGoal

MOST_SIGNS = 10
SIGNS = {"missed": "🟥", "hint": "💡", "shown": "👀", "solved": "🟩"}


class FewestMovesGoal(ExerciseGoal):
    """How a puzzle is played. A lesson is played the same way."""

    allows_draw = False

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.kind = KINDS[game.goal]
        self.ways = finish(ways_from(self.first_position, self.kind))
        right = self.ways.right
        self._ends = {each.play(move) for each in right for move in right[each]} - right.keys()

    def is_met(self, position: Position) -> bool:
        return position in self._ends

    def is_missed(self, position: Position) -> bool:
        return position not in self.ways.right and not self.is_met(position)

    def answer(self, position: Position) -> Sliced[tuple[Move, ...]]:
        return answer_from(position, self.ways)

    def suggestion(self, position: Position, answer: tuple[Move, ...]) -> Suggestion:
        reason = why_it_is_right(position, answer)
        return Suggestion(answer[0], reason, clue(outline_of(position, answer)))

    def task(self, game: Game, history: History, today: date) -> Task:
        length, position = self.ways.length, history.position
        task = Task(self.kind.task(length), [], length, [], self._next_label())
        if position not in self.ways.right:
            before, move = history.earlier[-1], history.turns[history.cursor - 1].move
            if self.is_met(position):
                return task._replace(remark=[self.kind.solved(before, move)])
            return task._replace(remark=[self.kind.missed(before, move, length - history.cursor)])
        if way := self._rest_of_answer(game, history):
            reason = why_it_is_right(position, way)
            return task._replace(remark=reason, shown_move=way[0])
        return task


class PuzzleGoal(FewestMovesGoal):
    logged_as = "puzzle"

    @cached_property
    def rating(self) -> int:
        return rating_of(self.first_position, self.ways)

    @property
    def following(self) -> tuple[ExerciseAddress, list[Message]]:
        return RatedPuzzle(is_new=True), []

    def task(self, game: Game, history: History, today: date) -> Task:
        task = super().task(game, history, today)._replace(level=level_at(self.rating))
        if not game.daily:
            return task
        return task._replace(
            text=message("daily-puzzle-task", count=self.ways.length, day=game.daily)
        )

    def paths(self, game: Game) -> Paths:
        link = (DailyPuzzle(game.daily) if game.daily else SharedPuzzle(self.start)).path
        shown = RatedPuzzle().path if game.origin == "dealt" else link
        # A fresh visit moves on from a puzzle that is solved, unless it is a daily.
        return Paths(shown, link, [shown] if game.daily or not game.finished else [])

    def _add_to_ending(
        self, ending: Ending, current: OpenGame, tries: list[Attempt], log: Log, today: date
    ) -> None:
        daily, days_solved = current.game.daily, daily_puzzles(log.attempts)
        keeps_streak = daily and days_solved.get(daily) and is_on_time(daily, daily, str(today))
        streak = stats.current_run(stats.streak_days(log), set(), today).days if keeps_streak else 0
        ending["rating"] = self._rating_change(current, tries, log)
        if streak > 1:
            ending["after"].append(message("days-in-a-row", count=streak))
        ending["share"] = self._share(current, tries, streak, today)

    def _rating_change(self, current: OpenGame, tries: list[Attempt], log: Log) -> list[Message]:
        """Tell what the first try did to the rating, once when it happens and again at the end."""
        rated = (each for each in rating.history(log.attempts) if each.attempt.start == self.code)
        first = next(rated, None)
        if not first or not (current.is_met or len(tries) == 1):
            return []
        if first.attempt.id != current.game.id:
            return [message("rated-before")]
        before, after = round(first.before.value), round(first.after.value)
        change, outcome = abs(after - before), first.attempt.outcome
        return [message("rating-moved", outcome=outcome, change=change, rating=str(after))]

    def _share(self, current: OpenGame, tries: list[Attempt], streak: int, today: date) -> Share:
        """It names no card and no column, so that it gives nothing away."""
        game, outcomes = current.game, [each.outcome for each in tries]
        if "solved" in outcomes:
            outcomes = outcomes[: outcomes.index("solved") + 1]
        text = message(
            "share-puzzle",
            kind="daily" if game.daily else "other",
            day=game.daily or "",
            variant=game.variant,
            count=self.ways.length,
        )
        signs = "".join(SIGNS[outcome] for outcome in outcomes[-MOST_SIGNS:])
        link = f"{self.paths(game).link}#{glimpse_of(current, today)}"
        return {
            "text": [text],
            "strip": f"{signs} 🔥{streak}" if streak > 1 else signs,
            "key": key_to(signs, SIGNS),
            "link": link,
        }
