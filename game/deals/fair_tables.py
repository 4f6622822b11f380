"""The fair deals that were found ahead of time, since finding one can take a minute."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.rules.catalog import GAMES

from .ratings import level_at

# A game's file says how many deals have been tried, and then has a deal and its rating on each line.
TABLES = Path(__file__).parent / "fair"
# Each line has a date and, if any of its dailies was fair, the game of the day and its rating.
RATED_DAYS = TABLES / "days.txt"
FEWEST = 5  # A level that has yielded fewer deals would soon run out, so it is not made fair.


def read_table(slug: str) -> tuple[int, dict[int, int]]:
    """Give the count of deals tried, and the rating of each that was kept."""
    path = TABLES / f"{slug}.txt"
    tried, *rest = map(int, path.read_text("utf-8").split()) if path.exists() else [0]
    return tried, dict(zip(rest[::2], rest[1::2], strict=True))


@cache
def fair_deals(slug: str) -> Mapping[int, int]:
    """Map each deal that is dealt to its rating. House rules have none."""
    ratings = read_table(slug)[1] if slug in GAMES else {}
    counts = Counter(map(level_at, ratings.values()))
    return {number: each for number, each in ratings.items() if counts[level_at(each)] >= FEWEST}


@cache
def fair_levels(slug: str) -> frozenset[str]:
    return frozenset(map(level_at, fair_deals(slug).values()))


@cache
def rated_days() -> Mapping[str, tuple[str, int]]:
    """Map each date whose game of the day is fair to that game, and to its daily's rating."""
    rows = (line.split() for line in RATED_DAYS.read_text("utf-8").splitlines())
    return {row[0]: (row[1], int(row[2])) for row in rows if row[1:]}


def daily_rating(slug: str, day: str) -> int | None:
    """Only the game of the day has one."""
    chosen, rating = rated_days().get(day, ("", None))
    return rating if slug == chosen else None
