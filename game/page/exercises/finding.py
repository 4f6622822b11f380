"""Finding the puzzle, the lesson or the drill that an address asks for, and the one after it.

The addresses are `puzzles/`, with `?daily=YYYY-MM-DD`, `?puzzle=CODE`, `?lesson=NAME&step=N` or
`?drill`.
"""

from collections.abc import Callable
from string import punctuation

from game.errors import GameError
from game.links.starts import Start, read_start
from game.messages import Message, message
from game.page.context import Context
from game.page.opening.address import daily_date, read_query, without_punctuation
from game.page.opening.finding import find_stored, show
from game.page.protocol import Update
from game.puzzles.course import LESSON_OF, positions_of
from game.puzzles.daily import daily_start
from game.records.games.game import PUZZLES, Game
from game.records.games.goals import Goal
from game.records.games.open_game import OpenGame
from game.records.log import rating
from game.records.log.attempts import solved_in_course
from game.records.log.results import Origin
from game.slices import Sliced

from .view import drills_due, lesson_of


def open_address(context: Context, query: str, shown: str | None) -> Sliced[Update]:
    """An address that cannot be read opens an ordinary puzzle, and says why."""
    asked = read_query(query)
    try:
        if "daily" in asked:
            return open_daily_puzzle(context, without_punctuation(asked["daily"]))
        if "puzzle" in asked:
            start = read_start("".join(asked["puzzle"].split()))
            return show(context, _exercise(context, start, "challenge", shown))
        if "lesson" in asked:
            code = _step_of(context, asked["lesson"].strip(punctuation), asked.get("step", ""))
            return show(context, _exercise(context, read_start(code), "lesson", shown))
    except GameError as error:
        reply = yield from _open_rated(context, shown)
        return {**reply, "bad_link": message("bad-puzzle-link", cause=error.message)}
    if "drill" not in asked:
        return (yield from _open_rated(context, shown))
    if found := _stored(context, lambda game: game.id == shown and game.exercise == "drill"):
        return show(context, found)
    return (yield from _open_drill(context, None))


def open_daily_puzzle(context: Context, text: str) -> Update:
    day = daily_date(text, context.now)
    found = _stored(context, lambda game: game.daily == str(day))
    return show(context, found or _fresh(context, daily_start(day), "daily", str(day)))


def open_next(context: Context, current: OpenGame | None) -> Sliced[Update]:
    """Go on with the drills or the course, and after them with rated puzzles."""
    if current and current.game.exercise == "drill":
        return (yield from _open_drill(context, current.code))
    if not current or not lesson_of(current):
        return (yield from _deal(context))
    codes = [*LESSON_OF]
    if following := codes[codes.index(current.code) + 1 :]:
        return show(context, _exercise(context, read_start(following[0]), "lesson", None))
    return (yield from _deal(context, message("course-is-over")))


def _step_of(context: Context, lesson: str, step: str) -> str:
    """With no such step, a lesson opens at the first that has not been solved."""
    codes = positions_of(lesson)
    if code := {str(n): code for n, code in enumerate(codes, 1)}.get(without_punctuation(step)):
        return code
    solved = solved_in_course(context.log().attempts)
    return next((code for code in codes if code not in solved), codes[0])


def _open_rated(context: Context, shown: str | None) -> Sliced[Update]:
    found = _stored(context, lambda game: game.origin == "dealt" and game.id == shown)
    latest = context.games(PUZZLES).first(lambda game: game.origin == "dealt")
    found = found or _stored(context, lambda game: game == latest and not game.finished)
    return show(context, found) if found else (yield from _deal(context))


def _deal(context: Context, note: Message | None = None) -> Sliced[Update]:
    from .next_puzzles import take_puzzle  # A return to a puzzle does not wait for the solver.

    player = rating.latest(rating.history(context.log().attempts))
    puzzle = yield from take_puzzle(context, player)
    reply = show(context, _fresh(context, puzzle.start, "dealt"))
    return reply | {"notice": {"text": [note]}} if note else reply


def _open_drill(context: Context, left: str | None) -> Sliced[Update]:
    """Open the first drill that is due. After one has been passed over, the next in turn comes."""
    schedule = context.drills.schedule(context.log().attempts)
    due = [drill for day, drill in schedule if day <= context.today]
    place = next((n for n, drill in enumerate(due) if drill.start == left), -1)
    for drill in filter(context.drills.is_whole, due[place + 1 :]):
        return show(context, _exercise(context, read_start(drill.start), "review", None))
    note = message("drills-passed-over") if due else drills_due(schedule, context.today)
    return (yield from _deal(context, note))


def _exercise(context: Context, start: Start, origin: Origin, shown: str | None) -> OpenGame:
    """Go on with the player's try at this position, if they have begun one."""

    def is_begun(game: Game) -> bool:
        is_same = (game.variant, game.deal, game.setup) == start
        return is_same and game.origin == origin and (game.id == shown or not game.finished)

    return _stored(context, is_begun) or _fresh(context, start, origin)


def _fresh(context: Context, start: Start, origin: Origin, daily: str | None = None) -> OpenGame:
    goal: Goal = "move" if origin == "review" else "turn"
    game = Game(context.now.seed, start.variant, start.deal, origin, None, False, daily)
    return context.replayed(game._replace(setup=start.moves, goal=goal))


def _stored(context: Context, wanted: Callable[[Game], bool]) -> OpenGame | None:
    return find_stored(context, PUZZLES, wanted)
