"""Choosing a game of the day whose daily is fair, and harder as the week goes on."""

import random
from datetime import date, timedelta

import game
from game.deals.fair_tables import RATED_DAYS
from game.rules.catalog import BEST_KNOWN, QUEENIE
from game.rules.variants import Rules

from .featured import ALL_FEATURED

FIRST_DAY = date(2027, 2, 1)
TARGETS = (660, 800, 920, 1010, 1100, 1300, 1450)  # Ratings, from Monday.
# These weigh against a game as much as missing the target by so many points. Queenie would else
# take most Mondays.
HANDICAPS = {rules: 0 if rules in BEST_KNOWN else 150 for rules in ALL_FEATURED} | {QUEENIE: 60}


def days_to_choose(last: date) -> list[date]:
    first = FIRST_DAY + timedelta(len(RATED_DAYS.read_text("utf-8").splitlines()))
    return [first + timedelta(days) for days in range((last - first).days + 1)]


def table_line(day: date) -> str:
    chance = random.Random(day.toordinal())  # It breaks ties.
    best: tuple[float, str] = (float("inf"), f"{day}\n")
    for rules in sorted(HANDICAPS, key=lambda rules: (HANDICAPS[rules], chance.random())):
        if HANDICAPS[rules] < best[0] and (rating := rating_of(rules, day)):
            cost = abs(rating - TARGETS[day.weekday()]) + HANDICAPS[rules]
            if cost < best[0]:
                best = cost, f"{day} {rules.slug} {rating}\n"
    return best[1]


def rating_of(rules: Rules, day: date) -> int | None:
    return game.deal_rating(rules.slug, game.daily_deal(rules.slug, day))
