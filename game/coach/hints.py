"""Advice from the cards that the player can see."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from ..cards import FACES, face_down_in, symbol
from ..messages import Message, message
from ..moves import DEAL, WASTE, Move
from ..narration import command, move_naming
from ..position import Position, checked
from ..slices import Sliced, finish
from .plans import Plan, make_plan
from .unseen import disguised, unseen_cards

LONGEST_MEMORY = 200  # Positions retraced, and plans remembered.

_plans: dict[tuple[Position, frozenset[Position]], Plan | None] = {}  # This only saves time.


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


class Suggestion(NamedTuple):
    """A hint whose reason is in no language yet."""

    move: Move
    reason: list[Message]


def hint(position: Position, earlier: Iterable[Position] = ()) -> Hint | None:
    """Find a good move that leads to none of the `earlier` positions, or None.

    It is the same however the hidden cards lie.
    """
    pasts = earlier if isinstance(earlier, Iterable) else [earlier]
    found = finish(hint_in_slices(checked(position), [*map(checked, pasts)]))
    from ..words import english  # It is slow to load, and the browser lacks it.

    return found and Hint(found.move, english(found.reason))


def hint_in_slices(
    position: Position,
    earlier: Sequence[Position],
    since_unhinted: bool = False,
    barred: Collection[Move] = (),
) -> Sliced[Suggestion | None]:
    """Give the next move of the plan that the player has been following, or else of a new one.

    Planning afresh at each move would break the last hint's promise, and might never arrive. So we
    retrace the game from the last card that turned up, and plan again only where it left the plan.

    With `since_unhinted`, a hint may lead back to a position from before the last move that was not
    hinted: a player who has shuffled a card to and fro may need to.
    """
    if position.won:
        return None
    path = yield from _since_last_turned_card(position, earlier)
    first, plan = 0, None
    for index in range(max(0, len(path) - LONGEST_MEMORY), len(path)):
        rest = plan and _what_remains(plan, path[index - 1], path[index])
        if since_unhinted and not rest:
            first = index
        plan = rest if rest and rest.moves else (yield from _plan(path[index], path[first:index]))
    here, avoid = path[-1], path[first:-1]
    if plan and (plan.moves[0] in barred or here.play(plan.moves[0]) in avoid):
        plan = yield from make_plan(here, avoid, barred)
    if not plan:
        return None
    return Suggestion(plan.moves[0], [command(here, plan.moves[0]), _purpose(here, plan)])


def hints_win(position: Position) -> Sliced[bool]:
    return (yield from moves_by_hints(position)) is not None


def moves_by_hints(position: Position) -> Sliced[int | None]:
    """Count the moves in which the hints win, if they do. It follows whole plans, as they do."""
    earlier: list[Position] = []
    count = 0
    while not position.won:
        path = yield from _since_last_turned_card(position, earlier)
        plan = yield from make_plan(path[-1], path[:-1])
        if not plan:
            return None
        count += len(plan.moves)
        if plan.goal == "win":
            break
        earlier = path[:-1]
        for move in plan.moves:
            earlier.append(position)
            position = position.play(move)
    return count


def _since_last_turned_card(
    position: Position, earlier: Sequence[Position]
) -> Sliced[list[Position]]:
    """List the positions that hide what this one hides, ending with it. All are disguised."""

    def hidden(each: Position) -> bytes:
        unseen = unseen_cards(each).translate(FACES)
        return unseen if len(unseen) > 1 else b""

    wanted, path = hidden(position), []
    for count, past in enumerate([*earlier, position], 1):
        if past.rules == position.rules and hidden(past) == wanted:
            path.append(disguised(past))
        if count % 100 == 0:
            yield 0
    return path


def _what_remains(plan: Plan, before: Position, after: Position) -> Plan | None:
    """Cut what has been played from a plan, if `after` lies on it. Some moves follow by themselves."""
    for count, move in enumerate(plan.moves, 1):
        before = before.play(move)
        if before == after:
            return plan._replace(moves=plan.moves[count:])
        if count < len(plan.moves) and not plan.moves[count].goes_home:
            break
    return None


def _plan(position: Position, avoid: Iterable[Position]) -> Sliced[Plan | None]:
    key = position, frozenset(avoid)
    if key not in _plans:
        plan = yield from make_plan(*key)
        if len(_plans) > 2 * LONGEST_MEMORY:
            _plans.clear()
        _plans[key] = plan
    return _plans[key]


def _purpose(position: Position, plan: Plan) -> Message:
    move = plan.moves[0]
    if plan.goal == "win":
        return message("hint-wins")
    if plan.goal == "look":
        return message("hint-look-through-stock")
    if plan.goal == "draw":
        return (
            message("hint-nothing-better") if move == DEAL else _why_before_drawing(position, move)
        )
    *first, last = plan.moves
    naming = move_naming(reduce(Position.play, first, position), last)
    if plan.goal == "turn":
        return message("hint-turns-a-card", count=len(first), **naming)
    if last.count > 1:
        return message("hint-suit-home", count=len(first), **naming)
    return message("hint-card-home", count=len(first), **naming)


def _why_before_drawing(position: Position, move: Move) -> Message:
    """Name what the next draw would spoil. The last one does not reach every column."""
    if position.rules.has_waste:
        if move.source == WASTE:
            return message("hint-draw-buries")
        if uncovered := _uncovered_for_the_stock(position, move):
            return message("hint-uncovers-for-stock", card=symbol(uncovered[0]))
        return message("hint-before-drawing")
    reached = range(len(position.lifted(DEAL)))
    if move.goes_home and move.source in reached:
        return message("hint-draw-buries")
    if move.target in reached:
        if landing := position.columns[move.target]:
            return message("hint-draw-covers", card=symbol(landing[-1]))
        return message("hint-draw-fills")
    return message("hint-before-drawing")


def _uncovered_for_the_stock(position: Position, move: Move) -> bytes:
    """Find the card that a move uncovers, if one that lands on it is sure to be in the stock."""
    if move.source < 0 or face_down_in(b"".join(position.columns)):
        return b""
    left = position.columns[move.source][: -move.count][-1:]
    is_awaited = left and any(card in position.stock for card in position.cards_that_fit(left))
    return left if is_awaited else b""
