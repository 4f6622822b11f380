"""The game of each day: one whose daily the hints win. It is chosen ahead, and kept in a table."""

import random
from collections.abc import Iterable
from datetime import date
from itertools import groupby
from pathlib import Path

import game
from game.coach.hints.advice import hints_win
from game.dates import read_day
from game.deals.dealer import CARELESS_PLAYS, careless_player_wins
from game.deals.fair_tables import rated_days
from game.rules.catalog import ALASKA, BEST_KNOWN, GAMES, GEOFFREY, MOOSEHIDE, ODESSA, QUEENIE, WASP
from game.rules.variants import Rules
from game.slices import finish

from .daily_tables import DAYS

# It has a line for each month, with a digit for each day. The digit is a place in ALL_FEATURED.
TABLE = Path(__file__).with_name("featured.txt")
POOL = (*BEST_KNOWN, MOOSEHIDE, WASP, ALASKA)
# A fair daily that is hard is rare, so two more games may supply one.
ALL_FEATURED = (*POOL, ODESSA, GEOFFREY)
# From Monday: how many of the careless plays should win.
CARELESS_WINS = (8, 7, 6, 4, 3, 1, 0)
# These weigh against a game as much as missing that aim by so many wins. Queenie would else take
# most Mondays.
HANDICAPS = {QUEENIE: 1, MOOSEHIDE: 3, WASP: 3, ALASKA: 3}
VARIETY = 3  # The most that chance adds.


def choose(day: date) -> int:
    chance, aim = random.Random(day.toordinal()), CARELESS_WINS[day.weekday()]
    costs = {
        rules: abs(careless_wins(rules, day) - aim)
        + HANDICAPS.get(rules, 0)
        + VARIETY * chance.random()
        for rules in POOL
    }
    in_order = sorted(POOL, key=costs.__getitem__)
    return POOL.index(next(rules for rules in in_order if _hints_win(rules, day)))


def careless_wins(rules: Rules, day: date) -> int:
    position = _daily(rules, day)
    return sum(careless_player_wins(position, seed) for seed in range(CARELESS_PLAYS))


def digits() -> str:
    """Give each day's place in ALL_FEATURED. A fair game of the day takes the place of the table's."""
    places = [*"".join(TABLE.read_text("utf-8").split()[1::2])]
    for day, (slug, _) in rated_days().items():
        places[(read_day(day) - DAYS[0]).days] = str(ALL_FEATURED.index(GAMES[slug]))
    return "".join(places)


def game_of(day: date) -> Rules:
    return ALL_FEATURED[int(digits()[(day - DAYS[0]).days])]


def is_verified(day: date) -> bool:
    return _hints_win(game_of(day), day)


def table_text(places: Iterable[int]) -> str:
    months = groupby(zip(DAYS, places, strict=True), lambda pair: f"{pair[0]:%Y-%m}")
    return "".join(f"{month} {''.join(str(n) for _, n in days)}\n" for month, days in months)


def _hints_win(rules: Rules, day: date) -> bool:
    return finish(hints_win(_daily(rules, day)))


def _daily(rules: Rules, day: date) -> game.Position:
    return game.deal(rules.slug, game.daily_deal(rules.slug, day))
