"""Choosing a new deal of the kind that the player asked for."""

import random

from .errors import GameError, quoted
from .position import Position, deal
from .slices import Sliced
from .solver import solve_in_slices
from .solver.board import DEAL_STEP, EDGE_BYTE, pack
from .solver.successors import successors_for

DIFFICULTIES = ("winnable", "easy", "hard", "any")
LAST_RANDOM_DEAL = 999_999_999
# Most wins take under 100. A short cap would let only the easy deals through.
NODES_PER_DEAL = 4000


def find_deal(slug: str, difficulty: str, seed: str) -> Sliced[int]:
    if difficulty not in DIFFICULTIES:
        raise GameError(f"There is no kind of deal called {quoted(difficulty)}.")
    draw = random.Random(int(seed, 16)).random
    while True:
        number = 1 + int(draw() * LAST_RANDOM_DEAL)
        if (yield from meets_level(deal(slug, number), difficulty)):
            return number
        yield 0


def meets_level(position: Position, difficulty: str) -> Sliced[bool]:
    if difficulty == "any":
        return True
    if difficulty != "winnable" and simple_player_wins(position) != (difficulty == "easy"):
        return False
    verdict = yield from solve_in_slices(position, NODES_PER_DEAL)
    return verdict.outcome == "winnable"


def simple_player_wins(position: Position) -> bool:
    """A player who looks one move ahead: the move that most tidies the table, or else a deal."""
    successors = successors_for(position.rules)
    board = pack(position)
    while board.strip(EDGE_BYTE):
        choices = [
            (step == DEAL_STEP, cost, step, after)
            for after, step, cost, _, _ in successors(board)
            if cost < 0 or step == DEAL_STEP
        ]
        if not choices:
            return False
        board = min(choices)[-1]
    return True
