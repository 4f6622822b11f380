"""The player's two ratings, worked out from the log by Mark Glickman's Glicko method."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import log, pi, sqrt
from typing import NamedTuple

from game.dates import read_day

from .attempts import Attempt, first_tries
from .results import Result

FIRST_RATING = 1000
MOST_DOUBT, LEAST_DOUBT = 350, 60  # Glicko's deviation. The floor lets a rating follow the player.
DOUBT_PER_DAY = 15  # Its square is added, so that a break of a year and a half forgets it all.
TASK_DOUBT = 80  # The rating of a puzzle or a deal is only an estimate.
SUCCESS_SHARE = 0.7
# Easy wins say little, so a long run brings harder tasks until the rating has caught up.
USUAL_RUN, RUN_STEP = 3, 50

_Q = log(10) / 400
_TRUST = 1 / sqrt(1 + 3 * (_Q * TASK_DOUBT / pi) ** 2)


class Rating(NamedTuple):
    value: float = FIRST_RATING
    doubt: float = MOST_DOUBT
    run: int = 0  # The successes since the last failure.

    @property
    def match(self) -> int:
        """Give the rating of a puzzle or a deal at which this player succeeds as often as we want."""
        margin = log(SUCCESS_SHARE / (1 - SUCCESS_SHARE)) / _Q / _TRUST
        return round(self.value - margin + RUN_STEP * max(0, self.run - USUAL_RUN))

    def after_days(self, days: int) -> Rating:
        doubt = sqrt(self.doubt**2 + max(0, days) * DOUBT_PER_DAY**2)
        return self._replace(doubt=min(doubt, MOST_DOUBT))

    def after(self, task: int, solved: bool) -> Rating:
        expected = 1 / (1 + 10 ** (_TRUST * (task - self.value) / 400))
        variance = 1 / (self.doubt**-2 + (_Q * _TRUST) ** 2 * expected * (1 - expected))
        value = self.value + _Q * variance * _TRUST * (solved - expected)
        return Rating(value, max(sqrt(variance), LEAST_DOUBT), self.run + 1 if solved else 0)


class RatedTry(NamedTuple):
    """A first try, and what it did to the rating."""

    attempt: Attempt
    before: Rating
    after: Rating

    @property
    def solved(self) -> bool:
        return self.attempt.outcome == "solved"


def history(attempts: Iterable[Attempt]) -> list[RatedTry]:
    """Rate the first thing that happened in each puzzle. Help counts as a miss, and a rush not at all."""
    steps: list[RatedTry] = []
    for first in first_tries(attempts):
        before = latest(steps)
        if steps:
            before = before.after_days((read_day(first.day) - read_day(steps[-1].attempt.day)).days)
        if first.rating:
            steps.append(
                RatedTry(first, before, before.after(first.rating, first.outcome == "solved"))
            )
    return steps


class RatedGame(NamedTuple):
    """A first try at a fair deal, and what it did to the rating for games."""

    result: Result
    before: Rating
    after: Rating


def game_history(results: Iterable[Result]) -> list[RatedGame]:
    """Rate the games in the order in which they ended. Two devices may have tried the same deal."""
    ended = sorted((each.rated.stamp, each.id, each.rated, each) for each in results if each.rated)
    steps: list[RatedGame] = []
    tried = set()
    for _, _, rated, result in ended:
        if (cards := (result.variant, result.deal)) not in tried and rated.moves_the_rating:
            before = latest(steps)
            if steps:
                days = read_day(result.started) - read_day(steps[-1].result.started)
                before = before.after_days(days.days)
            steps.append(
                RatedGame(result, before, before.after(rated.rating, rated.outcome == "won"))
            )
        tried.add(cards)
    return steps


def latest(steps: Sequence[RatedTry | RatedGame]) -> Rating:
    return steps[-1].after if steps else Rating()
