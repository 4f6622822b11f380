"""The page of progress, for a player who asks whether they are getting better."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TypedDict

from game.links.address import Lesson
from game.messages import Message, message
from game.page.context import Context
from game.puzzles.course import COURSE
from game.records.drills import drills_due
from game.records.log import rating, stats
from game.records.log.achievements import ACHIEVEMENTS, progress
from game.records.log.attempts import lessons_done
from game.records.log.log import Log
from game.records.log.results import Result

from .statistics import Trend
from .streak import streak_of

MOST_POINTS = 100
DAYS_SHOWN = 91
LATEST_GAMES = 20  # Key moves and mistakes are counted in so many, and set against as many before.
FEWEST_FOR_A_TREND = 3
MOST_WEAKNESSES = 3


class RatingView(TypedDict):
    value: int
    trend: Trend


class Weakness(TypedDict):
    name: Message
    count: int
    trend: Message | None
    lesson: str  # Its address.


class AchievementRow(TypedDict):
    name: Message
    task: Message
    got: int
    goal: int


class Overview(TypedDict):
    games: RatingView | None  # Each is None until there is something to show.
    puzzles: RatingView | None
    days: list[tuple[str, bool]]  # Up to today, each with whether anything was played.
    about_days: list[Message]
    key_moves: list[Message]
    accuracy: Trend | None
    about_mistakes: Message
    weaknesses: list[Weakness]
    drills: Message
    has_drill_due: bool
    course: Message
    next_lesson: str | None
    achievements: list[AchievementRow]  # The nearest come first, and those that are earned last.


def overview_of(context: Context) -> Overview:
    log = context.log()
    ended = stats.ended(log.in_order())
    reviewed = [each for each in ended if each.key_moves is not None or each.accuracy is not None]
    size = min(LATEST_GAMES, len(reviewed) // 2)
    latest = reviewed[-size:] if size >= FEWEST_FOR_A_TREND else reviewed
    before = reviewed[-2 * size : -size] if size >= FEWEST_FOR_A_TREND else []
    weaknesses, done = _weaknesses(latest, before), lessons_done(log.attempts)
    days, schedule = _days_played(context, log), context.drills.schedule(log.attempts)
    games, puzzles = rating.game_history(log.by_id.values()), rating.history(log.attempts)
    return {
        "games": _rating("games", games, [step.result.started for step in games]),
        "puzzles": _rating("puzzles", puzzles, [step.attempt.day for step in puzzles]),
        "days": days,
        "about_days": _about_days(context, log, sum(played for _, played in days)),
        "key_moves": _key_moves(latest),
        "accuracy": _accuracy(ended),
        "about_mistakes": (
            message("mistakes-in", count=len(latest)) if weaknesses else message("no-mistakes-yet")
        ),
        "weaknesses": weaknesses,
        "drills": drills_due(schedule, context.now.morning),
        "has_drill_due": any(day <= context.now.morning for day, _ in schedule),
        "course": message("lessons-done", count=len(done), all=len(COURSE)),
        "next_lesson": next((Lesson(name).path for name in COURSE if name not in done), None),
        "achievements": _achievements(log),
    }


def _rating(
    kind: str, steps: Sequence[rating.RatedGame | rating.RatedTry], days: list[str]
) -> RatingView | None:
    if not steps:
        return None
    points = [(days[0], steps[0].before.value)]
    points += [(day, step.after.value) for day, step in zip(days, steps, strict=True)]
    count = min(len(points), MOST_POINTS)
    chosen = [points[(len(points) - 1) * n // (count - 1)] for n in range(count)]
    title = (
        message("game-rating-trend-title", count=len(steps))
        if kind == "games"
        else message("rating-trend-title", count=len(steps))
    )
    return {"value": round(steps[-1].after.value), "trend": {"title": title, "points": chosen}}


def _days_played(context: Context, log: Log) -> list[tuple[str, bool]]:
    played = {day for each in log.by_id.values() for day in (each.started, each.ended)}
    played |= {each.day for each in log.attempts}
    played |= {game.started for game in context.all_games() if game.started}
    days = (str(context.today - timedelta(back)) for back in reversed(range(DAYS_SHOWN)))
    return [(day, day in played) for day in days]


def _about_days(context: Context, log: Log, played: int) -> list[Message]:
    said = [message("days-played", count=played, all=DAYS_SHOWN)]
    if best := stats.longest_run(stats.streak_days(log)):
        return [*said, message("streak-and-best", count=streak_of(context).days, best=best)]
    return [*said, message("streak-rule")]


def _key_moves(latest: Sequence[Result]) -> list[Message]:
    counted = [each for each in latest if each.key_moves is not None]
    found = sum(each.key_moves or 0 for each in counted)
    count = found + sum(len(each.mistakes) for each in counted)
    said = [message("key-moves-lately", found=found, count=count)] if count else []
    return [*said, message("what-a-key-move-is")]


def _accuracy(ended: Sequence[Result]) -> Trend | None:
    accuracies = stats.accuracies(ended)
    if len(accuracies) < FEWEST_FOR_A_TREND:
        return None
    title = message("accuracy-trend-title", count=stats.trend_window(len(accuracies)))
    return {"title": title, "points": stats.trend(accuracies)}


def _weaknesses(latest: Sequence[Result], before: Sequence[Result]) -> list[Weakness]:
    earlier = stats.mistakes(before)

    def trend(kind: str, count: int) -> Message:
        way = "fewer" if count < earlier[kind] else "more" if count > earlier[kind] else "same"
        return message("mistake-trend", way=way, before=earlier[kind])

    return [
        {
            "name": message("mistake-kind", kind=kind),
            "count": count,
            "trend": trend(kind, count) if before else None,
            "lesson": Lesson(kind).path,
        }
        for kind, count in stats.mistakes(latest).most_common(MOST_WEAKNESSES)
    ]


def _achievements(log: Log) -> list[AchievementRow]:
    rows: list[AchievementRow] = [
        {
            "name": message("achievement", name=name),
            "task": message("achievement-task", name=name, goal=str(ACHIEVEMENTS[name].goal)),
            "got": got,
            "goal": ACHIEVEMENTS[name].goal,
        }
        for name, got in progress(log).items()
    ]
    return sorted(rows, key=lambda row: (row["got"] == row["goal"], -row["got"] / row["goal"]))
