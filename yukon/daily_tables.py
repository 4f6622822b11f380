"""Making and re-verifying the tables of daily deals."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count, groupby

import game
from game.deals.daily import DIGITS, FIRST_DAY, LAST_DAY, candidate
from game.slices import finish
from game.solver import Search
from game.solver.board import play_step

# Most wins take under 400. A larger limit would spend hours on the deals that stay undecided.
CHOOSING_NODES = 600
# Far more: a later solver may need longer for the same deal.
VERIFYING_NODES = 500_000

DAYS = [FIRST_DAY + timedelta(days) for days in range((LAST_DAY - FIRST_DAY).days + 1)]


def first_proven_attempt(slug: str, day: date) -> int:
    return next(n for n in count() if _is_won(slug, candidate(day, n), CHOOSING_NODES))


def is_verified(slug: str, day: date) -> bool:
    return _is_won(slug, game.daily_deal(slug, day), VERIFYING_NODES)


def table_text(attempts: Iterable[int]) -> str:
    """The file for one attempt a day, in the order of DAYS."""
    lines = []
    for month, days in groupby(zip(DAYS, attempts, strict=True), lambda pair: f"{pair[0]:%Y-%m}"):
        digits = (DIGITS[digit] for _, attempt in days for digit in divmod(attempt, len(DIGITS)))
        lines.append(f"{month} {''.join(digits)}\n")
    return "".join(lines)


def _is_won(slug: str, deal: int, nodes: int) -> bool:
    """Have the rules replay the solver's steps, but save the time of shortening them."""
    position = game.deal(slug, deal)
    search = Search(position)
    finish(search.run(nodes))
    for step in search.steps:
        _, position = play_step(position, step)
    return position.won
