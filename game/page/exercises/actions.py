"""The actions on the table of a puzzle, a lesson or a drill."""

from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.page.opening.following import open_address
from game.page.protocol import Update
from game.page.table.view import update
from game.records.fields import Record
from game.records.games.game import Game
from game.records.games.line import Line
from game.records.log import rating
from game.records.rush import Rushes
from game.slices import Sliced, at_once

from .exercise import Ending, ExerciseGoal
from .next_puzzles import prepare_puzzle
from .past import PastPuzzle, past_puzzles


def next_one(context: Context) -> Sliced[Update]:
    """Go on to another. Leaving a puzzle untried costs nothing."""
    address, told = _goal(context).following
    reply = yield from open_address(context, address)
    return reply | {"notice": {"text": told}} if told else reply


def show_answer(context: Context) -> Sliced[Update]:
    goal = _goal(context)
    way = yield from goal.answer(goal.first_position)
    current = context.open_game()
    context.list_of(current).show_answer(current, way)
    return update(context, current)


def ending(context: Context) -> Sliced[Ending]:
    log = context.log()
    return _goal(context).ending(context.open_game(), log, context.today)


def two_lines(context: Context) -> Sliced[Record]:
    """Give a game whose review shows why a tempting move loses."""
    current = context.open_game()
    return (yield from _goal(context).losing_game(current.game, current.history)).to_record()


def past(context: Context) -> list[PastPuzzle]:
    return past_puzzles(context.log().attempts)


def go_on_rushing(context: Context) -> Sliced[Update]:
    """Show the puzzle that the rush has come to, or its end. This never starts another rush."""
    run = Rushes(context.store).tick(context.now.stamp)
    if run and not run.is_over:
        return next_one(context)
    return at_once(update(context, context.open_game()))


def play_on(context: Context) -> str:
    """Make practice of the game that a solved exercise came from. Return the address to go to."""
    current = context.open_game()
    if not current.is_met:
        raise GameError(message("solve-it-first"))
    game, games = current.game, context.games(current.game.variant)
    practice = Game(context.now.seed, game.variant, game.deal, "review", counts=False)
    practice = practice._replace(setup=game.setup, line=Line(game.line.turns, game.line.cursor))
    games.open(practice, games.first(lambda other: other.status == "playing"))
    return f"{practice.page}/"


def prepare(context: Context) -> Sliced[None]:
    """Use an idle moment to find the next puzzle, both for a miss in this one and for a solve."""
    goal = _goal(context)
    attempts = context.log().attempts if goal.leads_to_a_rated_puzzle else None
    yield from goal.warm_up()
    if attempts is None:
        return
    player = rating.latest(rating.history(attempts))
    if goal.rating and all(each.start != goal.code for each in attempts):
        for solved in (True, False):
            yield from prepare_puzzle(context, player.after(goal.rating, solved))
    yield from prepare_puzzle(context, player)


def _goal(context: Context) -> ExerciseGoal:
    goal = context.open_game().goal
    if not isinstance(goal, ExerciseGoal):
        raise GameError(message("no-game-open"))
    return goal
