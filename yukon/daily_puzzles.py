"""Making and re-verifying the table of daily puzzles."""

import random
from datetime import date
from functools import reduce
from itertools import count
from typing import NamedTuple

import game
from game.links.numbering import write_moves
from game.puzzles.daily import candidate
from game.puzzles.finder import puzzle_in_deal
from game.rules.catalog import PUZZLE_GAMES
from game.slices import finish

from .daily_tables import VERIFYING_NODES


class Band(NamedTuple):
    lengths: range
    ratings: range

    def holds(self, length: int, rating: int) -> bool:
        return length in self.lengths and rating in self.ratings


# From Monday. Sunday is a rest.
WEEK = (
    Band(range(2, 3), range(600, 850)),
    Band(range(3, 4), range(850, 1100)),
    Band(range(3, 5), range(1100, 1300)),
    Band(range(4, 5), range(1300, 1550)),
    Band(range(5, 6), range(1550, 1800)),
    Band(range(6, 9), range(1800, 3000)),
    Band(range(4, 5), range(1100, 1500)),
)
SHARES = (4, 3, 2, 1)  # Of the days, for each of PUZZLE_GAMES.


def table_line(day: date) -> str:
    [rules] = random.Random(day.toordinal()).choices(PUZZLE_GAMES, SHARES)
    band = WEEK[day.weekday()]
    searches = (
        puzzle_in_deal(rules.slug, candidate(day, n), band.lengths[0], band.holds) for n in count()
    )
    _, number, moves, _ = next(filter(None, map(finish, searches))).start
    attempt = int(number) - candidate(day, 0)
    return (
        f"{rules.slug} {attempt} {len(moves)} {write_moves(game.deal(rules.slug, number), moves)}\n"
    )


def is_verified(day: date) -> bool:
    puzzle = game.daily_puzzle(day)
    end = reduce(game.Position.play, puzzle.solution, puzzle.position)
    is_won = game.solve(end, max_nodes=VERIFYING_NODES).outcome == "winnable"
    return is_won and len(puzzle.solution) in WEEK[day.weekday()].lengths
