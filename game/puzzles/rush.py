"""The puzzles of a rush. A table has a few for each stage, from the easiest stage up."""

import random
from functools import cache

from game.deals.fair_tables import TABLES

TABLE = TABLES / "rush.txt"
STAGES = 30
LAST_STAGES = 6  # A run that gets past every stage goes round these.


def rush_code(run: str, count: int) -> str:
    """Give the code of the puzzle that comes after so many in a run."""
    codes, past = _codes(), max(0, count - (STAGES - LAST_STAGES))
    laps, stage = past // LAST_STAGES, count - past + past % LAST_STAGES
    size = len(codes) // STAGES
    first = random.Random(f"{run} {stage}").getrandbits(16)
    return codes[stage * size + (first + laps) % size]


@cache
def _codes() -> list[str]:
    return TABLE.read_text("utf-8").split()
