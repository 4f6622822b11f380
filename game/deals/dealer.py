"""Grading a deal, and finding one of the level that the player asked for."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from game.coach.hints.advice import hints_win, moves_by_hints
from game.errors import GameError, excerpt
from game.messages import message
from game.rules.catalog import rules_of
from game.rules.position import Position, deal
from game.slices import Sliced, finish, reporting, within
from game.solver import outcome_in_slices, solve_in_slices
from game.solver.board import DEAL_STEP, EDGE_BYTE, pack
from game.solver.deadlock import is_deadlocked
from game.solver.successors import successors_for

from .fair_tables import fair_deals, fair_levels
from .fairness import QUICK_NODES
from .levels import levels_of
from .ratings import level_at

LAST_RANDOM_DEAL = 999_999_999
MOST_DEALS = 5000  # Tried in one search. The rarest level on offer needs about 200.
# Most wins take under 100. A short cap would let only the easy deals through.
NODES_PER_DEAL = 4000
# Where the hints flounder, one deal can take as long as twenty others, and the next will do as well.
SLICES_PER_DEAL = 1500
GRADING_NODES = 50_000

# A deal is easy if careless play wins it every time, and hard if it does so at most once.
CARELESS_PLAYS, MOST_WINS_IF_HARD = 8, 1
CARELESSNESS = 16  # The most that is added at random to the cost of a move.


class Grade(NamedTuple):
    level: str
    par: int | None  # The moves that the hints take; where they lose, those that the solver takes.


def find_deal(slug: str, level: str, seed: int | str | None = None) -> int:
    """Find the number of a deal at this level. The same seed gives the same deal in one release.

    A fair level's deals come from its table, which whole seeds go through in turn.
    """
    rules = rules_of(slug)
    if level not in levels_of(slug):
        offered = ", ".join(levels_of(slug))
        raise GameError(
            message("no-such-level", game=rules.name, text=excerpt(level), levels=offered)
        )
    if level not in fair_levels(slug):
        return finish(search_for_deal(slug, level, seed))
    numbers = [number for number, rating in fair_deals(slug).items() if level_at(rating) == level]
    return numbers[row_for(f"{slug} {level}", seed, len(numbers))]


def row_for(table: str, seed: int | str | None, count: int) -> int:
    """Choose a row of a table. Whole seeds go through the rows in turn."""
    [drawn] = random_deals(table, seed, 1)
    return (seed if isinstance(seed, int) else drawn) % count


def search_for_deal(slug: str, level: str, seed: int | str | None) -> Sliced[int]:
    """Find a deal that is not screened for fairness. Yield the count of deals tried so far."""
    for tried, number in enumerate(random_deals(f"{slug} {level}", seed, MOST_DEALS)):
        test = within(meets_level(deal(slug, number), level), SLICES_PER_DEAL)
        if (yield from reporting(test, tried)):
            return number
        yield tried
    raise GameError(message("no-deal-found", count=MOST_DEALS))


def meets_level(position: Position, level: str) -> Sliced[bool]:
    """Test a deal against a level's promise, the cheapest test first."""
    if level == "any":
        return True
    if is_deadlocked(position.rules, pack(position)):
        return False
    if level == "winnable":
        return (yield from outcome_in_slices(position, NODES_PER_DEAL)) == "winnable"
    if level != "easy" and (yield from outcome_in_slices(position, QUICK_NODES)) != "winnable":
        return False
    if level != "medium" and (yield from _how_careless_play_goes(position, level)) != level:
        return False
    return (yield from hints_win(position))


def grade(position: Position) -> Sliced[Grade]:
    """Find a deal's level and par. It is "any" if no win is found."""
    if par := (yield from moves_by_hints(position)):
        return Grade((yield from _how_careless_play_goes(position)), par)
    verdict = yield from solve_in_slices(position, GRADING_NODES)
    return Grade("winnable", len(verdict.moves)) if verdict.moves else Grade("any", None)


def _how_careless_play_goes(position: Position, wanted: str | None = None) -> Sliced[str]:
    """Say "easy", "hard" or else "medium". It stops once the answer cannot be the one wanted."""
    possible, wins = {wanted} if wanted else {"easy", "hard"}, 0
    for seed in range(CARELESS_PLAYS):
        wins += careless_player_wins(position, seed)
        if wins <= seed:
            possible.discard("easy")
        if wins > MOST_WINS_IF_HARD:
            possible.discard("hard")
        if not possible:
            return "medium"
        yield 0
    return possible.pop()


def careless_player_wins(position: Position, seed: int) -> bool:
    """Play any move that tidies the table, with only a slight taste for the best, or else draw."""
    successors, draw = successors_for(position.rules, False), random.Random(seed).random
    board, seen = pack(position), set()
    while board.strip(EDGE_BYTE):
        if board in seen:  # It has been right round the stock.
            return False
        seen.add(board)
        choices = [
            (step == DEAL_STEP, cost + CARELESSNESS * draw(), after)
            for after, step, cost, _, _ in successors(board)
            if cost < 0 or step == DEAL_STEP
        ]
        if not choices:
            return False
        board = min(choices)[-1]
    return True


def random_deals(purpose: str, seed: int | str | None, count: int) -> Iterator[int]:
    """Draw deal numbers. Those of each purpose and seed are unrelated to any other's."""
    draw = _generator(purpose, seed).random
    return (1 + int(draw() * LAST_RANDOM_DEAL) for _ in range(count))


def _generator(purpose: str, seed: int | str | None) -> random.Random:
    if seed is None:
        return random.Random()
    if isinstance(seed, bool) or not isinstance(seed, int | str):
        raise GameError(message("seed-of-wrong-type", type=type(seed).__name__))
    text = f"{purpose} {seed:x}" if isinstance(seed, int) else f"{purpose} '{seed}"
    return random.Random(int.from_bytes(text.encode(errors="replace")))
