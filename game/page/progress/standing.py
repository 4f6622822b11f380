"""The player's figures in puzzles, drills and the course."""

from typing import TypedDict

from game.messages import Message, message
from game.page.context import Context
from game.puzzles.course import COURSE
from game.records.drills import drills_due
from game.records.log import rating
from game.records.log.attempts import lessons_done

from .statistics import Trend

MOST_POINTS = 100


class Standing(TypedDict):
    figures: dict[str, int]  # By the page's `data-figure`.
    trend: Trend | None
    drills: Message
    course: Message


def standing_of(context: Context) -> Standing:
    log = context.log()
    steps, schedule = rating.history(log.attempts), context.drills.schedule(log.attempts)
    return {
        "figures": {
            "rating": round(rating.latest(steps).value),
            "solved": sum(step.solved for step in steps),
            "run": rating.latest(steps).run,
            "best_run": max((step.after.run for step in steps), default=0),
        },
        "trend": _trend(steps) if steps else None,
        "drills": drills_due(schedule, context.now.morning),
        "course": message("lessons-done", count=len(lessons_done(log.attempts)), all=len(COURSE)),
    }


def _trend(steps: list[rating.RatedTry]) -> Trend:
    points = [(steps[0].attempt.day, steps[0].before.value)]
    points += [(step.attempt.day, step.after.value) for step in steps]
    count = min(len(points), MOST_POINTS)
    chosen = [points[(len(points) - 1) * n // (count - 1)] for n in range(count)]
    return {"title": message("rating-trend-title", count=len(steps)), "points": chosen}
