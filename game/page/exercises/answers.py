"""The help that an exercise gives: a hint, or its whole answer. Either counts as a miss."""

from game.coach.hints.advice import Suggestion
from game.coach.hints.purposes import Clue, clue
from game.errors import GameError
from game.messages import message
from game.page.coach.view import HintView, hint_view
from game.page.context import Context
from game.puzzles.answers import answer_from
from game.puzzles.reasons import outline_of, why_it_is_right
from game.records.games.open_game import OpenGame
from game.rules.moves import DEAL, Move
from game.rules.narration import move_naming
from game.rules.position import Position
from game.slices import Sliced

from .drills import drill_of


def answer(context: Context, current: OpenGame, position: Position) -> Sliced[tuple[Move, ...]]:
    if current.ways:
        return (yield from answer_from(position, current.ways))
    return (drill_of(context, current).better,)


def exercise_hint(context: Context) -> Sliced[HintView]:
    current = context.open_game()
    if current.won or current.missed:
        raise GameError(message("already-won") if current.won else message("goal-out-of-reach"))
    position = current.history.position
    way = yield from answer(context, current, position)
    current = context.open_game()
    context.list_of(current).note_attempt(current, "hint")
    if current.ways:
        found = Suggestion(way[0], why_it_is_right(position, way), clue(outline_of(position, way)))
    else:
        reason = [message("better-move", **move_naming(position, way[0]))]
        found = Suggestion(way[0], reason, _drill_clue(position, way[0]))
    return hint_view(position, current.keys, found)


def _drill_clue(position: Position, move: Move) -> Clue | None:
    if move == DEAL:
        return None
    card = position.lifted(move)[0]
    return Clue(message("drill-clue", card=position.symbol(card)), card)
