"""How the player stands in puzzles: what the last one came to, and their figures."""

from typing import TypedDict

from game.messages import Message, message
from game.page.context import Context
from game.page.exercises.view import drills_due, link_to_exercise, link_to_lesson
from game.page.friends.share import Share, glimpse_of
from game.puzzles.course import COURSE
from game.records.drills import due_day
from game.records.games.open_game import OpenGame
from game.records.log import rating, stats
from game.records.log.achievements import earned_by
from game.records.log.attempts import Attempt, by_start, daily_puzzles, lessons_done

from .statistics import Trend

MOST_POINTS = 100
MOST_SIGNS = 10
SIGNS = {"missed": "🟥", "hint": "💡", "shown": "👀", "solved": "🟩"}


class Ending(TypedDict):
    """What the log adds to the exercise on the table."""

    before: list[Message]  # The exercise's own remark goes between these.
    after: list[Message]
    share: Share | None
    lesson: str | None  # The address of the lesson on a drill's kind of mistake.


class Standing(TypedDict):
    figures: dict[str, int]  # By the page's `data-figure`.
    trend: Trend | None
    drills: Message
    course: Message


def ending_of(context: Context) -> Ending:
    log, current = context.log(), context.open_game()
    game = current.game
    tries = by_start(log.attempts, game.exercise or "puzzle").get(current.code, [])
    was_shown = any((each.id, each.outcome) == (game.id, "shown") for each in tries)
    said: Ending = {"before": [], "after": [], "share": None, "lesson": None}
    if current.won and not was_shown:
        said["before"].append(message("solved", exercise=game.exercise or ""))
    if game.exercise == "drill" and (drill := context.drills.get(current.code)):
        said["lesson"] = link_to_lesson(drill.kind)
        days = (due_day(drill, tries) - context.today).days
        said["after"] += [message("drill-returns", count=days)] * (days > 0)
    if game.exercise == "puzzle":
        said["after"] += _rated(current, rating.history(log.attempts), tries)
        days_solved = daily_puzzles(log.attempts)
        run = stats.current_run(days_solved, set(), context.today).days
        streak = run if game.daily == str(context.today) and days_solved.get(game.daily) else 0
        said["after"] += [message("puzzle-streak", count=streak)] * (streak > 1)
        said["share"] = _share(current, tries, streak)
    if current.won:
        said["after"] += [message("earned", name=name) for name in earned_by(game.id, log)]
    return said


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
        "drills": drills_due(schedule, context.today),
        "course": message("lessons-done", count=len(lessons_done(log.attempts)), all=len(COURSE)),
    }


def _rated(current: OpenGame, steps: list[rating.RatedTry], tries: list[Attempt]) -> list[Message]:
    """Tell what the first try did to the rating, once when it happens and again at the end."""
    step = next((each for each in steps if each.attempt.start == current.code), None)
    if not step or not (current.won or len(tries) == 1):
        return []
    if step.attempt.id != current.game.id:
        return [message("rated-before")]
    before, after = round(step.before.value), round(step.after.value)
    change, outcome = abs(after - before), step.attempt.outcome
    return [message("rating-moved", outcome=outcome, change=change, rating=str(after))]


def _share(current: OpenGame, tries: list[Attempt], streak: int) -> Share:
    """It names no card and no column."""
    game, outcomes = current.game, [each.outcome for each in tries]
    if "solved" in outcomes:
        outcomes = outcomes[: outcomes.index("solved") + 1]
    text = message(
        "share-puzzle",
        kind="daily" if game.daily else "other",
        day=game.daily or "",
        variant=game.variant,
        count=current.ways.length if current.ways else 1,
    )
    signs = "".join(SIGNS[outcome] for outcome in outcomes[-MOST_SIGNS:])
    link = f"{link_to_exercise(current)}#{glimpse_of(current)}"
    strip = f"{signs} 🔥{streak}" if streak > 1 else signs
    return {"text": [text], "strip": strip, "link": link}


def _trend(steps: list[rating.RatedTry]) -> Trend:
    points = [(steps[0].attempt.day, steps[0].before.value)]
    points += [(step.attempt.day, step.after.value) for step in steps]
    count = min(len(points), MOST_POINTS)
    chosen = [points[(len(points) - 1) * n // (count - 1)] for n in range(count)]
    return {"title": message("rating-trend-title", count=len(steps)), "points": chosen}
