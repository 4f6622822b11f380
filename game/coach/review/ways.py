"""A *way* is a run of moves as far as the next new card. It can be chosen from what is on show."""

from collections.abc import Sequence
from functools import reduce
from typing import TypeAlias

from game.coach.hints.plans import make_plan
from game.coach.unseen import disguised, unseen_cards
from game.errors import IllegalMove
from game.rules.moves import CELLS, DEAL, Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver import solve_in_slices
from game.solver.board import Step, pack, play_step, step_of

Way: TypeAlias = tuple[Move, ...]

TRUE_NODES = 4000  # For each way that is tried on the true cards.


def to_next_card(position: Position, line: Sequence[Move]) -> Way:
    """Cut a line after the first card that turns up. The last hidden card is already known."""
    hidden = len(unseen_cards(position))
    for count, move in enumerate(line, 1):
        position = position.play(move)
        if hidden > 1 and len(unseen_cards(position)) < hidden:
            return tuple(line[:count])
    return tuple(line)


def followed_up(position: Position, first: Way = ()) -> Sliced[Way]:
    """Go on from some moves as the hints would.

    By itself, a move that only puts off a guess would seem to win whichever way the cards lie.
    """
    after = reduce(Position.play, first, position)
    if unseen_cards(after) != unseen_cards(position):
        return to_next_card(position, first)
    plan = yield from make_plan(disguised(after), [disguised(position)] if first else [])
    return to_next_card(position, first + (plan.moves if plan else ()))


def only_slides(position: Position, move: Move) -> bool:
    """Say whether a move only takes a whole column to another, or a card from cell to cell."""
    if move.source >= 0 and move.target >= 0:
        is_whole = len(position.columns[move.source]) == move.count
        return is_whole and not position.columns[move.target]
    return move.source in CELLS and move.target in CELLS


def as_move(position: Position, step: Step) -> Move | None:
    """Find the one legal move that makes a step now."""
    try:
        moves, _ = play_step(position, step)
    except IllegalMove:
        return None
    return moves[0] if len(moves) == 1 else None


def starting_with(position: Position, way: Way, key: Step) -> Way:
    """Put the step that matters first, if the way then still ends at the same table."""
    steps, end = [], position
    for move in way:
        steps.append(step_of(end, move))
        end = end.play(move)
    if key not in steps:
        return way
    steps.remove(key)
    moves, here = [], position
    for step in (key, *steps):
        made = as_move(here, step)
        if not made:
            return way
        moves.append(made)
        here = here.play(made)
    return tuple(moves) if pack(here) == pack(end) else way


def is_same(position: Position, one: Move, other: Move) -> bool:
    """Say whether two moves differ at most in which empty column or cell they fill."""

    def kind(move: Move) -> object:
        is_space = move.target >= 0 and not position.columns[move.target]
        return "space" if is_space else "cell" if move.target in CELLS else move.target

    if DEAL in (one, other):
        return one == other
    return (one.source, one.count, kind(one)) == (other.source, other.count, kind(other))


def win_by(position: Position, way: Way) -> Sliced[Way]:
    """Find a line that starts with `way` and wins on the true cards. It is empty if none is found."""
    rest = yield from solve_in_slices(reduce(Position.play, way, position), TRUE_NODES)
    return way + rest.moves if rest.outcome == "winnable" else ()
