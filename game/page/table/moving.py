"""Making a move on the table, for the player or for the solver."""

from game.messages import message
from game.page.context import Context
from game.page.protocol import Update
from game.records.games.open_game import OpenGame
from game.rules.moves import Move

from .turn import take_turn
from .view import update


def make_move(
    context: Context, current: OpenGame, move: Move, safe_home: bool, by_solver: bool = False
) -> Update:
    turn = take_turn(current, current.history.position, move, safe_home)
    context.list_of(current).play(current, turn.moves, by_solver)
    reply = update(context, current, turn.spoken)
    if current.history.position.won:
        solver_played = current.game.line.solver_played
        reply["spoken"].append(message("solver-finished") if solver_played else message("you-won"))
    carried = turn.carried and not by_solver
    reply["played"] = {"by_solver": by_solver, "following": turn.following, "carried": carried}
    return reply
