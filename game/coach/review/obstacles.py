"""What a move gets in the way of: the first step of a winning line that it makes impossible."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.errors import IllegalMove
from game.rules.moves import CELLS, DEAL, FOUNDATION, Move
from game.rules.position import Position
from game.solver.board import CELL, SPACE, Step, is_done, play_step, step_of

# What the move took from the step: its space, its cell or its parent; or it covered the step's
# card; or it sent home the card to land on, or the one to carry others by; or it drew too soon.
Cause: TypeAlias = Literal["space", "cell", "parent", "cover", "home", "handle", "draw", "order"]


class Obstacle(NamedTuple):
    cause: Cause
    step: Step
    at: Position  # Where the winning line makes the step.
    move: Move  # The step, as it is made there.


def find_obstacle(world: Position, played: Move, line: Sequence[Move]) -> Obstacle | None:
    """Follow a winning line as if `played` had come first, until a step can no longer be made."""
    ours, theirs = world, world.play(played)
    for move in line:
        if move == DEAL and played == DEAL:
            break
        step = step_of(ours, move)
        # A step from a waste makes its own draws, and a lone card that is home need not move again.
        is_idle = move == DEAL and world.rules.has_waste
        is_gone = (
            move != DEAL
            and move.count == 1
            and not ours.is_home(step[0])
            and theirs.is_home(step[0])
        )
        if not (is_idle or is_gone or is_done(theirs, step)):
            try:
                _, theirs = play_step(theirs, step)
            except IllegalMove:
                return Obstacle(_cause(world, played, step, theirs), step, ours, move)
        ours = ours.play(move)
    if played == DEAL and line[0] != DEAL:
        return Obstacle("draw", step_of(world, line[0]), world, line[0])
    return None


def _cause(world: Position, played: Move, step: Step, blocked: Position) -> Cause:
    if played == DEAL:
        return "draw"
    (card, onto), moved = step, world.lifted(played)[0]
    if played.goes_home:
        return "home" if onto == moved else "handle" if card == moved else "order"
    if played.target in CELLS:
        return "cell" if onto == CELL else "order"
    landing = world.columns[played.target][-1:]
    if not landing:
        return "space" if onto >= SPACE and card != moved and all(blocked.columns) else "order"
    if any(landing + bytes((moved,)) in column for column in blocked.columns):
        if onto == landing[0]:
            return "parent"
        if card == landing[0] and onto in (FOUNDATION, CELL):
            return "cover"
    return "order"
