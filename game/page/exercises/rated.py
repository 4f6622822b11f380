"""What every puzzle that is rated has in common: its link, its rating, and what is shared."""

from abc import abstractmethod
from datetime import date

from game.dates import is_on_time
from game.links.address import DailyPuzzle, ExerciseAddress, RatedPuzzle, SharedPuzzle
from game.messages import Message, message
from game.page.friends.share import Share, key_to
from game.page.preview.glimpse import glimpse_of
from game.records.games.game import Game
from game.records.games.goal import Paths
from game.records.games.open_game import OpenGame
from game.records.log import rating, stats
from game.records.log.attempts import Attempt, daily_puzzles
from game.records.log.log import Log

from .exercise import Ending, ExerciseGoal

MOST_SIGNS = 10
SIGNS = {"missed": "🟥", "hint": "💡", "shown": "👀", "solved": "🟩"}


class RatedGoal(ExerciseGoal):
    logged_as = "puzzle"

    @property
    @abstractmethod
    def rating(self) -> int: ...

    @property
    def following(self) -> tuple[ExerciseAddress, list[Message]]:
        return RatedPuzzle(is_new=True), []

    def _invitation(self, game: Game) -> Message:
        return message("share-other-puzzle", variant=game.variant)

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
        signs = "".join(SIGNS[outcome] for outcome in outcomes[-MOST_SIGNS:])
        link = f"{self.paths(game).link}#{glimpse_of(current, today)}"
        return {
            "text": [self._invitation(game)],
            "strip": f"{signs} 🔥{streak}" if streak > 1 else signs,
            "key": key_to(signs, SIGNS),
            "link": link,
        }
