"""Advice from the cards that the player can see."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from heapq import heappop, heappush

from ..cards import FACE_DOWN, TURN_UP, count_face_down
from ..moves import FOUNDATION, Move
from ..position import Position, checked
from ..slices import Sliced, finish
from ..solver import solve_in_slices
from ..solver.board import DEAL_STEP, Board, Step, move_for, pack
from ..solver.successors import successors_for
from ..words import briefly, plural, sentence
from .judgement import badness

USUAL_LOOK = 80  # nodes
LONGEST_LOOK = 3000  # when nothing has been found yet, and for the solver once nothing is hidden
MOVE_COST = 1.0
DEAL_COST = 30.0  # a deal buries every column, so turning a card comes first
LONGEST_MEMORY = 200  # positions retraced, and lines remembered
_SLICE = 5

_Plan = tuple[Step, ...]
_FACE_UP_BYTES = bytes(range(FACE_DOWN))
_lines: dict[tuple[Position, frozenset[Position]], tuple[Move, ...]] = {}  # only saves time


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


def hint(position: Position, earlier: Iterable[Position] = ()) -> Hint | None:
    """A good move that leads to none of the `earlier` positions, or None if none is found.

    It is the same however the hidden cards lie.
    """
    pasts = earlier if isinstance(earlier, Iterable) else [earlier]
    return finish(hint_in_slices(checked(position), map(checked, pasts)))


def hint_in_slices(position: Position, earlier: Iterable[Position]) -> Sliced[Hint | None]:
    if position.won:
        return None
    # From here on the real hidden cards are gone, so they cannot leak.
    position, unseen = _disguised(position)
    earlier = list(earlier)
    if len(unseen) <= 1 and (move := (yield from _winning_move(position, earlier))):
        return _hint(position, move, "Every card is known now, and this leads to a win.")
    avoid: set[Board] = set()
    for count, past in enumerate(earlier, 1):
        if _could_recur(past, position):
            avoid.add(pack(_disguised(past)[0]))
        if count % (20 * _SLICE) == 0:
            yield 0
    plan = yield from _look_ahead(position, unseen, avoid)
    if not plan:
        return None
    return _hint(position, move_for(position, plan[0]), _purpose(position, plan))


def _disguised(position: Position) -> tuple[Position, bytes]:
    """The position with its hidden cards put in a fixed order, and those cards."""
    face_down = b"".join(position.columns).translate(None, _FACE_UP_BYTES)
    unseen = bytes(sorted(face_down.translate(TURN_UP) + position.stock))
    stand_ins = iter(unseen)
    columns = tuple(
        bytes(next(stand_ins) | FACE_DOWN if card >= FACE_DOWN else card for card in column)
        for column in position.columns
    )
    return replace(position, columns=columns, stock=bytes(stand_ins)), unseen


def _winning_move(position: Position, earlier: list[Position]) -> Sliced[Move | None]:
    """The next move of the line that the player has been following, or else of a new one.

    Solving afresh at each move would hop from line to line and might never arrive. So we retrace
    the game from where all became known, solving again only where the player left the line.
    """
    known = [
        past for past in earlier[-LONGEST_MEMORY:] if _hidden(pack(past)) + len(past.stock) <= 1
    ]
    path = [*known, position]
    line: tuple[Move, ...] = ()
    for index, here in enumerate(path):
        if line and path[index - 1].play(line[0]) == here:
            line = line[1:]
        else:
            line = yield from _line_from(here, frozenset(path[:index]))
    return line[0] if line and position.play(line[0]) not in earlier else None


def _line_from(position: Position, avoid: frozenset[Position]) -> Sliced[tuple[Move, ...]]:
    if (position, avoid) not in _lines:
        verdict = yield from solve_in_slices(position, LONGEST_LOOK, avoid)
        if len(_lines) > LONGEST_MEMORY:
            _lines.clear()
        _lines[position, avoid] = verdict.moves
    return _lines[position, avoid]


def _look_ahead(position: Position, unseen: bytes, avoid: set[Board]) -> Sliced[_Plan]:
    """The best way to the next turned card or deal; failing that, to a card going home."""
    rules, start = position.rules, pack(position)
    successors, hidden = successors_for(rules), _hidden(start)
    seen = {start, *avoid}
    queue: list[tuple[float, Board, _Plan]] = [(0, start, ())]
    plans: list[tuple[float, _Plan]] = []
    homeward: _Plan = ()
    for nodes in range(1, LONGEST_LOOK):
        if not queue or (nodes > USUAL_LOOK and (plans or (homeward and not unseen))):
            break
        priority, board, steps = heappop(queue)
        for after, step, cost, _, _ in successors(board):
            if after in seen:
                continue
            seen.add(after)
            plan = (*steps, step)
            if step == DEAL_STEP:
                plans.append(
                    (badness(rules, board, unseen) + DEAL_COST + MOVE_COST * len(plan), plan)
                )
            elif _hidden(after) < hidden:
                plans.append((badness(rules, after, unseen) + MOVE_COST * len(plan), plan))
            else:
                homeward = homeward or (plan if step[1] == FOUNDATION else ())
                heappush(queue, (priority + 8 + cost / 2, after, plan))
        if nodes % _SLICE == 0:
            yield nodes
    return min(plans)[1] if plans else homeward


def _could_recur(past: Position, position: Position) -> bool:
    return sum(past.foundations) >= sum(position.foundations) and len(past.stock) <= len(
        position.stock
    )


def _hidden(board: Board) -> int:
    return len(board.translate(None, _FACE_UP_BYTES))


def _purpose(position: Position, plan: _Plan) -> str:
    further = plural(len(plan) - 1, "1 more move", "{} more moves")
    if plan[-1] == DEAL_STEP:
        return (
            "Do this before the next draw buries it." if plan[1:] else "Nothing else looks better."
        )
    before = sum(map(count_face_down, position.columns))
    for step in plan:
        position = position.play(move_for(position, step))
    if sum(map(count_face_down, position.columns)) == before:
        return f"With {further}, a card goes home." if plan[1:] else "That is one more card home."
    return f"With {further}, a card turns up." if plan[1:] else "It turns up a card."


def _hint(position: Position, move: Move, purpose: str) -> Hint:
    return Hint(move, f"{sentence(briefly(position, move))} {purpose}")
