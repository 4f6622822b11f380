"""Things worth doing. Nothing is stored: each follows from the log."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.puzzles.course import COURSE
from game.rules.catalog import BEST_KNOWN, GAMES

from . import rating, stats
from .attempts import by_start, lessons_done
from .log import Log

SETTLED_AFTER = 20  # puzzles. Until then one lucky solve can move a rating by hundreds.


class Deeds:
    """What the log shows that a player has done. A win that the solver showed is no deed."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.ended = stats.ended(log.in_order())
        self.wins = [win for win in stats.wins(self.ended) if not win.saw_solver_moves]
        self.golds = [win for win in self.wins if win.medal == "gold"]
        self.games_won = {win.variant for win in self.wins} & {*GAMES}

    @cached_property
    def ratings(self) -> list[rating.Rating]:
        return [step.after for step in rating.history(self.log.attempts)]

    def wins_in_a_row(self) -> int:
        own = [
            each._replace(outcome="lost") if each.saw_solver_moves else each for each in self.ended
        ]
        return stats.winning_streaks(own).best

    def drills_solved(self) -> int:
        """Count those that were solved at the first try of some day."""
        firsts = {
            (each.start, each.day): each.outcome
            for tries in by_start(self.log.attempts, "drill").values()
            for each in reversed(tries)
        }
        return len({start for (start, _), outcome in firsts.items() if outcome == "solved"})


class Achievement(NamedTuple):
    goal: int
    measure: Callable[[Deeds], float]


ACHIEVEMENTS = {
    "first": Achievement(1, lambda deeds: len(deeds.wins)),
    "gold": Achievement(1, lambda deeds: len(deeds.golds)),
    "golden-week": Achievement(7, lambda deeds: stats.longest_run(stats.days_won(deeds.golds))),
    "month": Achievement(30, lambda deeds: stats.longest_run(stats.streak_days(deeds.log))),
    "hard": Achievement(1, lambda deeds: sum(w.clean and w.level == "hard" for w in deeds.wins)),
    "flawless": Achievement(
        10, lambda deeds: sum(w.clean and w.accuracy == 100 for w in deeds.wins)
    ),
    "unbeaten": Achievement(10, Deeds.wins_in_a_row),
    "classics": Achievement(
        len(BEST_KNOWN), lambda deeds: sum(g.slug in deeds.games_won for g in BEST_KNOWN)
    ),
    "family": Achievement(len(GAMES), lambda deeds: len(deeds.games_won)),
    "course": Achievement(len(COURSE), lambda deeds: len(lessons_done(deeds.log.attempts))),
    "run": Achievement(10, lambda deeds: max((each.run for each in deeds.ratings), default=0)),
    "rating": Achievement(
        1600,
        lambda deeds: max((each.value for each in deeds.ratings[SETTLED_AFTER - 1 :]), default=0),
    ),
    "drills": Achievement(10, Deeds.drills_solved),
}


def progress(log: Log) -> dict[str, int]:
    """Say how far the player has got with each, up to its goal."""
    deeds = Deeds(log)
    return {
        name: min(round(measure(deeds)), goal) for name, (goal, measure) in ACHIEVEMENTS.items()
    }


def earned_by(game_id: str, log: Log) -> list[str]:
    """List those that would not have been earned without this game."""
    earned = [name for name, got in progress(log).items() if got == ACHIEVEMENTS[name].goal]
    without = progress(log.without(game_id)) if earned else {}
    return [name for name in earned if without[name] < ACHIEVEMENTS[name].goal]
