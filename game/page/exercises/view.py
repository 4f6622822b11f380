"""A puzzle, a lesson or a drill, as the page shows it."""

from datetime import date

from game.dates import read_day
from game.messages import Message, message
from game.page.protocol import ExerciseView, View
from game.page.table.piles import advice
from game.puzzles.course import COURSE, LESSON_OF
from game.records.drills import Drill, Drills
from game.records.games.game import PUZZLES
from game.records.games.open_game import OpenGame
from game.rules.cards import TURN_UP
from game.rules.moves import Move
from game.rules.narration import move_naming

HOME = f"{PUZZLES}/"
DRILL = f"{HOME}?drill"


def as_exercise(view: View, current: OpenGame, drills: Drills, today: date) -> View:
    game, link = current.game, link_to_exercise(current)
    if current.ways:
        exercise = _puzzle(current, current.ways.length)
        for pile in view["piles"]:
            if pile.pop("tap", None):
                pile["locked"] = message("puzzles-have-no-draw")
    else:
        exercise = _drill(current, drills.get(current.code), today)
    address = HOME if game.origin == "dealt" else link
    # Python chooses a drill by the date, and moves on from a puzzle that is solved.
    is_reopened = game.daily or (current.ways and not game.finished)
    return view | {
        "exercise": exercise,
        "caution": None,
        "address": address,
        "opened_by": [address] if is_reopened else [],
        "link": link,
    }


def link_to_exercise(current: OpenGame) -> str:
    game = current.game
    if game.exercise == "drill":
        return DRILL
    if lesson := lesson_of(current):
        return link_to_lesson(lesson, COURSE[lesson].index(current.code) + 1)
    return f"{HOME}?daily={game.daily}" if game.daily else f"{HOME}?puzzle={current.code}"


def link_to_lesson(lesson: str, step: int | None = None) -> str:
    return f"{HOME}?lesson={lesson}" + (f"&step={step}" if step else "")


def lesson_of(current: OpenGame) -> str | None:
    return LESSON_OF.get(current.code) if current.game.exercise == "lesson" else None


def _puzzle(current: OpenGame, length: int) -> ExerciseView:
    history, shown = current.history, _open(current, length)
    shown["task"] = message("puzzle-task", count=length)
    if lesson := lesson_of(current):
        steps = COURSE[lesson]
        step = steps.index(current.code) + 1
        shown["task"] = message("lesson-task", count=length, step=step, steps=len(steps))
        shown["story"] = [message("lesson-idea", lesson=lesson)]
    elif current.game.daily:
        shown["task"] = message("daily-puzzle-task", count=length, day=current.game.daily)
    if current.won or current.missed:
        before, move = history.earlier[-1], history.turns[history.cursor - 1].move
        if current.won:
            turned = before.columns[move.source].translate(TURN_UP)[-move.count - 1]
            return shown | {"remark": [message("puzzle-turned", card=before.symbol(turned))]}
        left = length - history.cursor
        said = message("puzzle-missed", count=left, **move_naming(before, move))
        return shown | {"state": "missed", "remark": [said]}
    if way := _rest_of_answer(current):
        from game.puzzles.reasons import why_it_is_right  # Opening a puzzle does not wait for it.

        reason = why_it_is_right(history.position, way)
        next_move = advice(history.position, current.keys, way[0], [])
        return shown | {"state": "answering", "remark": reason, "advice": next_move}
    return shown


def _drill(current: OpenGame, drill: Drill | None, today: date) -> ExerciseView:
    shown, start = _open(current, 1), current.history.positions[0]
    if not drill:
        return shown | {"story": [message("drill-not-kept")]}
    mistake, better = drill.mistake, drill.better
    days = (today - read_day(drill.played)).days if drill.played else 0
    when = "yesterday" if days == 1 else "weekday" if 1 < days < 7 else "date" if days else "once"
    story = message("drill-story", when=when, day=drill.played or "", **move_naming(start, mistake))
    shown["story"] = [story]
    if current.won and current.history.position == start.play(better):
        gain = message("drill-gain", worlds=drill.worlds, best=drill.best, played=drill.kept)
        shown["remark"] = [gain]
    elif not current.won and _rest_of_answer(current):
        shown["state"] = "answering"
        shown["remark"] = [message("better-move", **move_naming(start, better))]
        shown["advice"] = advice(start, current.keys, better, [])
    elif not current.won:
        shown["advice"] = advice(start, current.keys, mistake, [])
    return shown


def _open(current: OpenGame, length: int) -> ExerciseView:
    rules = current.history.position.rules
    return {
        "kind": current.game.exercise or "puzzle",
        "state": "solved" if current.won else "open",
        "task": message("drill-task"),
        "rule": message(
            "puzzle-rule", variant=rules.slug, build=rules.builds.id, space=rules.space.id
        ),
        "story": [],
        "length": length,
        "made": current.history.cursor,
        "remark": [],
        "advice": None,
    }


def _rest_of_answer(current: OpenGame) -> list[Move]:
    """The answer that has been asked for lies in the line, as turns to redo."""
    history = current.history
    if current.game.line.solver_from is None or not current.is_won_at(history.positions[-1]):
        return []
    return [history.turns[turn].move for turn in range(history.cursor, len(history.turns))]


def drills_due(schedule: list[tuple[date, Drill]], today: date) -> Message:
    """Say how many drills are due, or else when the next will be."""
    if not schedule:
        return message("no-drills-yet")
    if count := sum(day <= today for day, _ in schedule):
        return message("drills-due", count=count)
    return message("no-drill-due", day=str(schedule[0][0]))
