"""The actions on the table of a puzzle, a lesson or a drill."""

from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.page.progress.standing import Ending, ending_of
from game.page.protocol import Update
from game.page.table.view import update
from game.records.games.game import Game
from game.records.games.line import Line
from game.records.log import rating
from game.slices import Sliced

from .answers import answer
from .drills import warm_up
from .finding import open_next
from .next_puzzles import prepare_puzzle


def next_one(context: Context) -> Sliced[Update]:
    """Leaving a puzzle untried costs nothing."""
    return open_next(context, context.open_game())


def show_answer(context: Context) -> Sliced[Update]:
    current = context.open_game()
    way = yield from answer(context, current, current.history.positions[0])
    current = context.open_game()
    context.list_of(current).show_answer(current, way)
    return update(context, current)


def play_on(context: Context) -> str:
    """Make practice of the game that a solved exercise came from. Return the address to go to."""
    current = context.open_game()
    if not current.won:
        raise GameError(message("solve-it-first"))
    game, games = current.game, context.games(current.game.variant)
    practice = Game(context.now.seed, game.variant, game.deal, "review", counts=False)
    practice = practice._replace(setup=game.setup, line=Line(game.line.turns, game.line.cursor))
    games.open(practice, games.first(lambda other: other.status == "playing"))
    return f"{practice.page}/"


def prepare(context: Context) -> Sliced[None]:
    """Use an idle moment to find the next puzzle, both for a miss in this one and for a solve."""
    attempts, current = context.log().attempts, context.open_game()
    if current.game.exercise == "drill":
        yield from warm_up(context, current)
    player = rating.latest(rating.history(attempts))
    is_untried = current.rating and all(each.start != current.code for each in attempts)
    after = [player.after(current.rating or 0, solved) for solved in (True, False) if is_untried]
    for each in (*after, player):
        yield from prepare_puzzle(context, each)


def ending(context: Context) -> Ending:
    return ending_of(context)
