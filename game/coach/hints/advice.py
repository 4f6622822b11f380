"""Advice from the cards that the player can see."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.coach.unseen import disguised, unseen_cards
from game.messages import Message
from game.rules.moves import DEAL, Move
from game.rules.narration import command
from game.rules.position import Position, checked
from game.slices import Sliced, finish

from .plans import Plan, make_plan
from .purposes import Clue, Outline, clue, purpose
from .shortcuts import find_shortcut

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
    clue: Clue | None


def hint(position: Position, earlier: Iterable[Position] = ()) -> Hint | None:
    """Find a good move that leads to none of the `earlier` positions, or None.

    It is the same however the hidden cards lie.
    """
    pasts = earlier if isinstance(earlier, Iterable) else [earlier]
    found = finish(hint_in_slices(checked(position), [*map(checked, pasts)], with_clue=False))
    from game.words import english  # It is slow to load, and the browser lacks it.

    return found and Hint(found.move, english(found.reason))


def hint_in_slices(
    position: Position,
    earlier: Sequence[Position],
    may_lead_back: bool = False,
    barred: Collection[Move] = (),
    following: Callable[[Position, Move], list[Move]] = lambda position, move: [],
    with_clue: bool = True,
) -> Sliced[Suggestion | None]:
    """Give the next move of the plan that the player has been following, or else of a new one.

    With `may_lead_back`, a hint may lead back to a position from before the last move that was not
    hinted, which a player who has moved a card to and fro may need. `following` gives the moves
    that will follow a move by themselves, which the player does not count.
    """
    if position.won:
        return None
    path = yield from _since_last_turned_card(position, earlier)
    plan = yield from _current_plan(path, may_lead_back, barred)
    if not plan:
        return None
    outline = yield from _outline(path, plan, may_lead_back, following)
    move, shortcut = plan.moves[0], None
    if outline.aim == "turn" and with_clue:
        shortcut = yield from find_shortcut(outline.turns, outline.last[1].source)
    return Suggestion(move, [command(path[-1], move), *purpose(outline)], clue(outline, shortcut))


def _outline(
    path: list[Position],
    plan: Plan,
    may_lead_back: bool,
    following: Callable[[Position, Move], list[Move]],
) -> Sliced[Outline]:
    """Follow the hints ahead of the player, so that the count of moves to go is exact."""
    turns: list[tuple[Position, Move]] = []
    while True:
        here, move = path[-1], plan.moves[0]
        turns.append((here, move))
        if plan.goal in ("win", "look"):
            return Outline(plan.goal, turns, turns[0])
        for each in (move, *following(here, move)):
            last, here = (here, each), here.play(each)
            if len(unseen_cards(here)) < len(unseen_cards(path[-1])):
                return Outline("draw" if each == DEAL else "turn", turns, last)
            if plan.goal == "home" and each.goes_home:
                return Outline("home", turns, last)
        if plan.moves == (DEAL,):
            return Outline("draw", turns, last)
        path = [*path, disguised(here)]
        # Only cards that go home by themselves can take the game off its plan.
        if not (later := (yield from _current_plan(path, may_lead_back))):
            return Outline("home", turns, last)
        plan = later


def _current_plan(
    path: list[Position], may_lead_back: bool, barred: Collection[Move] = ()
) -> Sliced[Plan | None]:
    """Retrace the game from the last card that turned up, and plan only where it left the plan.

    Planning afresh at each move would break the last hint's promise, and might never arrive.
    """
    first, plan = 0, None
    for index in range(max(0, len(path) - LONGEST_MEMORY), len(path)):
        rest = plan and _what_remains(plan, path[index - 1], path[index])
        if may_lead_back and not rest:
            first = index
        plan = rest if rest and rest.moves else (yield from _plan(path[index], path[first:index]))
    here, avoid = path[-1], path[first:-1]
    if plan and (plan.moves[0] in barred or here.play(plan.moves[0]) in avoid):
        plan = yield from make_plan(here, avoid, barred)
    return plan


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
        unseen = unseen_cards(each).translate(position.rules.faces)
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
