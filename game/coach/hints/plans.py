"""Looking ahead, through the cards on show, to the next card that turns up."""

from collections.abc import Collection
from functools import partial
from heapq import heappop, heappush
from typing import Literal, NamedTuple, TypeAlias

from game.coach.unseen import shuffles, unseen_cards, unseen_stock
from game.rules.automatic import returns_can_help
from game.rules.cards import FACE_DOWN, face_down_in, rank
from game.rules.moves import DEAL, FOUNDATION, Move
from game.rules.position import Position
from game.rules.variants import Rules
from game.slices import Sliced
from game.solver import solve_in_slices
from game.solver.board import DEAL_STEP, Board, Step, pack, play_step, without_twins
from game.solver.deadlock import can_deadlock, is_deadlocked
from game.solver.returns import Leap, WithReturns, steps_in
from game.solver.successors import is_forced, successors_for

from .judgement import badness

USUAL_NODES = 80
MOST_NODES = 3000  # When nothing has been found yet, and for the solver once nothing is hidden.
MOVE_COST = 1.0
LOW_CARD_HOME = -0.5  # In place of MOVE_COST, for an ace or a two: any player would send it home.
RETURN_COST, MOST_BEFORE_A_RETURN = 3.0, 4  # A plan that needs a return later is too far-fetched.
DEAL_COST = 30.0  # A draw buries every column, so turning a card comes first.
# The best few plans are tried against guesses at the hidden cards, to see how often each deadlocks.
FINALISTS, GUESSES, DEADLOCK_COST = 6, 16, 100.0
_SLICE = 5


Aim: TypeAlias = Literal["win", "turn", "draw", "look", "home", "space"]  # What a last move does.


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    goal: Aim


def make_plan(
    position: Position, avoid: Collection[Position], barred: Collection[Move] = ()
) -> Sliced[Plan | None]:
    """Plan from a disguised position, never through one to `avoid` nor starting with `barred`."""
    unseen = unseen_cards(position)
    avoid = {*avoid, *map(position.play, barred)}
    if len(unseen) <= 1:  # One hidden card can only be the one that is missing.
        verdict = yield from solve_in_slices(position, MOST_NODES, avoid)
        if verdict.moves and position.play(verdict.moves[0]) not in avoid:
            return Plan(verdict.moves, "win")
    if (
        position.rules.passes_freely
        and len(unseen_stock(position)) > 1
        and position.play(DEAL) not in avoid
    ):
        return Plan((DEAL,), "look")
    steps = yield from _look_ahead(position, unseen, _boards_to_avoid(position, avoid))
    moves, end = list[Move](), position
    for step in steps:
        made, end = play_step(end, step)
        moves += made
    if not moves:
        return None
    if moves[-1] == DEAL:
        return Plan(tuple(moves), "draw")
    return Plan(tuple(moves), "turn" if len(unseen_cards(end)) < len(unseen) else "home")


def _boards_to_avoid(position: Position, avoid: Collection[Position]) -> set[Board]:
    """A step from deep in a waste begins with a draw, so it is ruled out if the draw is."""
    boards = set(map(pack, avoid))
    if position.rules.has_waste and position.can_draw and position.play(DEAL) in avoid:
        deep = position.waste[:-1] + position.stock
        found = successors_for(position.rules)(pack(position))
        boards |= {after for after, step, *_ in found if step[0] in deep}
    return boards


def _look_ahead(position: Position, unseen: bytes, avoid: set[Board]) -> Sliced[tuple[Step, ...]]:
    """Find the best way to the next turned card or draw; failing that, to a card going home."""
    rules, start = position.rules, pack(position)
    successors, hidden = successors_for(rules, not unseen), len(face_down_in(start))
    returns = WithReturns(successors) if returns_can_help(rules) else None
    key = partial(without_twins, rules) if rules.has_twins else bytes
    seen = {*map(key, (start, *avoid))}
    if is_forced(start, first := successors(start)) and key(first[0][0]) not in seen:
        return (first[0][1],)
    queue: list[tuple[float, Board, tuple[Step, ...], float]] = [(0, start, (), 0)]
    plans: list[tuple[float, tuple[Step, ...], Board]] = []
    homeward: tuple[Step, ...] = ()
    for nodes in range(1, MOST_NODES):
        if not queue or (nodes > USUAL_NODES and (plans or (homeward and not unseen))):
            break
        priority, board, steps, spent = heappop(queue)
        leaps: list[Leap] = [*successors(board)]
        if returns and len(steps) < MOST_BEFORE_A_RETURN:
            leaps += [each for each in returns.bursts(board) if each[1][-2:] != DEAL_STEP]
        for after, leap, cost, _, _ in leaps:
            *returned, step = steps_in(leap)
            if (known_as := key(after)) in seen:
                continue
            seen.add(known_as)
            goes_home = step[1] == FOUNDATION
            price = spent + (LOW_CARD_HOME if goes_home and rank(step[0]) < 2 else MOVE_COST)
            price += RETURN_COST * len(returned)
            plan = (*steps, *returned, step)
            if step == DEAL_STEP:
                plans.append((badness(rules, board, unseen) + DEAL_COST + price, plan, after))
            elif len(face_down_in(after)) < hidden:
                plans.append((badness(rules, after, unseen) + price, plan, after))
            else:
                homeward = homeward or (plan if goes_home and _gains(rules, start, after) else ())
                heappush(queue, (priority + 8 + cost / 2, after, plan, price))
        if nodes % _SLICE == 0:
            yield nodes
    if len(plans) < 2 or not can_deadlock(rules):
        return min(plans)[1] if plans else homeward
    guesses = _guesses(unseen)
    judged: list[tuple[float, tuple[Step, ...]]] = []
    for score, plan, after in sorted(plans)[:FINALISTS]:
        if judged and score >= min(judged)[0]:
            break  # Even with no risk, it could not do better.
        lost = sum(is_deadlocked(rules, after.translate(guess)) for guess in guesses)
        judged.append((score + DEADLOCK_COST * lost / GUESSES, plan))
        yield 0
    return min(judged)[1]


def _gains(rules: Rules, start: Board, after: Board) -> bool:
    """Say whether more cards are home, and not only one that had come back."""
    return sum(map(rules.deck.count, after)) < sum(map(rules.deck.count, start))


def _guesses(unseen: bytes) -> list[bytes]:
    """Make tables for `bytes.translate`, each of which deals the unseen cards another way."""
    face_down = bytes(card | FACE_DOWN for card in unseen)
    return [
        bytes.maketrans(unseen + face_down, order + bytes(card | FACE_DOWN for card in order))
        for order in shuffles(unseen, GUESSES)
    ]
