"""Filling the tables of fair deals."""

import time
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import game
from game.deals.dealer import LAST_RANDOM_DEAL, random_deals
from game.deals.fair_tables import TABLES, read_table
from game.deals.fairness import rate_if_promising
from game.deals.ratings import BANDS, level_at
from game.slices import finish

from .census import on_all_cores

SAVE_EVERY = 200  # Deals tried. This much work is lost if the command is killed.


def fill(slug: str, deals: int, seconds: float, extra_players: int = 0) -> Iterator[Counter[str]]:
    """Go on from where the table stopped, until each level has so many deals or time is up.

    Yield the count at each level, first and after each save.
    """
    (tried, ratings), deadline = read_table(slug), time.monotonic() + seconds
    numbers = islice(random_deals(f"{slug} fair", 0, LAST_RANDOM_DEAL), tried, None)
    counts = Counter(map(level_at, ratings.values()))
    wanted = Counter(dict.fromkeys(BANDS, deals))
    yield counts
    while (lacking := wanted - counts) and time.monotonic() < deadline:
        batch = [*islice(numbers, SAVE_EVERY)]
        answers = on_all_cores(partial(_rating, slug, [*lacking], extra_players), batch, 1)
        for number, rating in zip(batch, answers, strict=False):
            tried += 1
            if rating and counts[level := level_at(rating)] < deals:
                ratings[number] = rating
                counts[level] += 1
            if counts >= wanted or time.monotonic() >= deadline:
                break
        rows = "".join(f"{number} {rating}\n" for number, rating in ratings.items())
        save(TABLES / f"{slug}.txt", f"{tried}\n{rows}")
        yield counts


def save(table: Path, text: str) -> None:
    """Replace a table in one step, so that stopping the command cannot leave half of one."""
    draft = table.with_suffix(".new")
    draft.write_bytes(text.encode())
    draft.replace(table)


def _rating(slug: str, levels: Collection[str], extra_players: int, number: int) -> int | None:
    return finish(rate_if_promising(game.deal(slug, number), levels, extra_players))
