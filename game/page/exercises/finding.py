"""Finding the puzzle, the lesson or the drill that an address asks for."""

from game.dates import read_day
from game.links.address import (
    PUZZLES,
    DailyPuzzle,
    DueDrill,
    ExerciseAddress,
    Lesson,
    RatedPuzzle,
    Rush,
    SharedPuzzle,
)
from game.links.starts import Start, read_start
from game.messages import message
from game.page.context import Context
from game.page.opening.lookup import Lookup, NothingToOpen
from game.puzzles.course import DEMONSTRATED, positions_of
from game.puzzles.daily import daily_start
from game.puzzles.rush import rush_code
from game.records.drills import drills_due
from game.records.games.game import Game
from game.records.log import rating
from game.records.log.attempts import solved_in_course
from game.records.log.results import Origin
from game.records.rush import Rushes, RushRun
from game.slices import Sliced, at_once


def exercise_lookup(context: Context, address: ExerciseAddress) -> Lookup:
    match address:
        case RatedPuzzle():
            return _rated(context, address)
        case DailyPuzzle(day):
            return _daily(context, day)
        case SharedPuzzle(start):
            return _position(context, start, "challenge")
        case Lesson():
            return _position(context, _step_of(context, address), "lesson")
        case DueDrill(after):
            return _drill(context, after)
        case Rush(timed):
            return _rush(context, timed)


def _rated(context: Context, address: RatedPuzzle) -> Lookup:
    latest = context.games(PUZZLES).first(_was_dealt)

    def opens(game: Game) -> bool:
        return game == latest and not game.finished and not address.is_new

    def make() -> Sliced[Game]:
        from .next_puzzles import take_puzzle  # A return to a puzzle does not wait for the finder.

        player = rating.latest(rating.history(context.log().attempts))
        return _fresh(context, (yield from take_puzzle(context, player)).start, "dealt")

    return Lookup(PUZZLES, _was_dealt, opens, make)


def _daily(context: Context, day: str) -> Lookup:
    def opens(game: Game) -> bool:
        return game.daily == day

    def make() -> Sliced[Game]:
        # A puzzle is mostly thought, so it starts when it is opened and not at its first move.
        game = _fresh(context, daily_start(read_day(day)), "daily")
        return at_once(game._replace(daily=day, started=str(context.today)))

    return Lookup(PUZZLES, opens, opens, make)


def _position(context: Context, start: Start, origin: Origin, goal: str | None = None) -> Lookup:
    """Go on with the player's try at this position, if they have begun one."""

    def is_same(game: Game) -> bool:
        return game.exercise == start and game.origin == origin

    return Lookup(
        PUZZLES,
        is_same,
        lambda game: is_same(game) and not game.finished,
        lambda: at_once(_fresh(context, start, origin, goal)),
    )


def _step_of(context: Context, lesson: Lesson) -> Start:
    codes = positions_of(lesson.name)
    if lesson.step and lesson.step <= len(codes):
        return read_start(codes[lesson.step - 1])
    solved = set() if lesson.step == 0 else solved_in_course(context.log().attempts)
    if solved.isdisjoint(codes) or solved.issuperset(codes):
        return read_start(DEMONSTRATED[lesson.name])
    return read_start(next(code for code in codes if code not in solved))


def _drill(context: Context, after: str | None) -> Lookup:
    """Take the first drill that is due. After one has been passed over, the next in turn comes."""
    schedule = context.drills.schedule(context.log().attempts)
    due = [drill for day, drill in schedule if day <= context.now.morning]
    place = next((n for n, drill in enumerate(due) if drill.start == after), -1)
    if drill := next(filter(context.drills.is_whole, due[place + 1 :]), None):
        lookup = _position(context, read_start(drill.start), "review", "move")
        return lookup._replace(returns_to=_is_a_drill)

    def make() -> Sliced[Game]:
        raise NothingToOpen(
            message("drills-passed-over") if due else drills_due(schedule, context.now.morning)
        )

    return Lookup(PUZZLES, _is_a_drill, lambda game: False, make)


def _rush(context: Context, timed: bool) -> Lookup:
    """A run that has begun goes on, in whichever form. Only Back or a reload shows one that is over."""
    rushes = Rushes(context.store)
    last = rushes.tick(context.now.stamp)
    run = last if last and not last.is_over and (last.seen or last.timed == timed) else None

    def make() -> Sliced[Game]:
        current = run or rushes.save(RushRun(context.now.seed[:16], timed))
        start = read_start(rush_code(current.id, current.tried))
        return at_once(_fresh(context, start, "rush")._replace(id=current.game_id))

    def shows_the_end(game: Game) -> bool:
        return bool(last and last.is_over and game.id.startswith(last.id))

    return Lookup(PUZZLES, shows_the_end, lambda game: bool(run and game.id == run.game_id), make)


def _was_dealt(game: Game) -> bool:
    return game.origin == "dealt"


def _is_a_drill(game: Game) -> bool:
    return game.origin == "review"


def _fresh(context: Context, start: Start, origin: Origin, goal: str | None = None) -> Game:
    game = Game(context.now.seed, start.variant, start.deal, origin, counts=False)
    return game._replace(setup=start.moves, goal=goal or start.goal)
