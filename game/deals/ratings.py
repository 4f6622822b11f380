"""From how the panel of simulated players did to a deal's rating, and from that to its level."""

import random
from collections.abc import Mapping
from typing import NamedTuple


class Member(NamedTuple):
    care: float  # The share of moves that they take from the hints.
    rating: int


# The gaps between their ratings fit how often they win the same deals.
WEAK, MIDDLING, STRONG = Member(0, 1200), Member(0.5, 1450), Member(0.85, 1700)
PANEL = (*[WEAK] * 12, *[MIDDLING] * 6, *[STRONG] * 6)
TENFOLD = 400  # As in chess, so many points make the odds ten times longer.


def _expected_wins(rating: int) -> float:
    return sum(1 / (1 + 10 ** ((rating - member.rating) / TENFOLD)) for member in PANEL)


def _rating_for(wins: int) -> int:
    """Find the rating that explains the wins best. A clean sweep is taken as half a win short."""
    wanted = min(max(wins, 0.5), len(PANEL) - 0.5)
    return min(range(500, 2300, 10), key=lambda rating: abs(_expected_wins(rating) - wanted))


RATINGS = tuple(map(_rating_for, range(len(PANEL) + 1)))  # By the panel's wins.
BANDS = {"easy": 0, "medium": 950, "hard": 1300}  # The least rating of each level.


def panel_wins_at(rating: int) -> int:
    return min(range(len(RATINGS)), key=lambda wins: abs(RATINGS[wins] - rating))


def level_at(rating: int) -> str:
    return [level for level, least in BANDS.items() if rating >= least][-1]


def nearest_deal(ratings: Mapping[int, int], level: str, match: int, seed: str) -> int:
    """Draw a deal of a level, or the nearest to it. For no level of BANDS, aim at `match`."""
    band = [each for each in RATINGS if level_at(each) == level] or [match]

    def distance(number: int) -> int:
        return max(0, min(band) - ratings[number], ratings[number] - max(band))

    least = min(map(distance, ratings))
    return random.Random(seed).choice([number for number in ratings if distance(number) == least])
