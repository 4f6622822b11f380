"""The game of the day is one whose daily the hints win, and the week gets harder."""

import hashlib
from collections import Counter

import pytest

from game.rules.catalog import BEST_KNOWN
from yukon import featured
from yukon.daily_tables import DAYS


@pytest.mark.parametrize("day", DAYS[::200], ids=str)
def test_the_hints_win_it(day):
    assert featured.is_verified(day)


def test_it_is_mostly_a_well_known_game_and_careless_play_wins_less_as_the_week_goes_on():
    assert sum(featured.game_of(day) in BEST_KNOWN for day in DAYS[::10]) > 0.85 * len(DAYS) / 10
    wins = Counter()
    for day in DAYS[:140]:
        wins[day.weekday()] += featured.careless_wins(featured.game_of(day), day)
    assert wins[0] > wins[2] > wins[4] > wins[6]


def test_the_table_is_as_it_was_chosen():
    assert len(featured.digits()) == len(DAYS)
    assert hashlib.sha256(featured.TABLE.read_bytes()).hexdigest()[:16] == "5dbf2302d82f0b51"
