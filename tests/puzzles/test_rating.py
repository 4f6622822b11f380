"""The rating and the drills' days are worked out from the log, whatever its order."""

import random
from datetime import date, timedelta

import pytest

from game import GameError
from game.records.drills import MOST_KEPT, Drill, Drills, due_day
from game.records.json_text import read_json
from game.records.log import rating
from game.records.log.attempts import Attempt, daily_puzzles
from game.records.log.log import read_entry
from game.records.store import DAMAGED, Store
from tests.records.test_formats import mutations
from tests.samples import sample

ATTEMPT: Attempt = read_entry(sample("attempt-3.json"))
DRILL = Drill.from_record(read_json(sample("drill-1.json")))


def tried(stamp, outcome, start="a", **fields):
    return ATTEMPT._replace(stamp=stamp, outcome=outcome, start=f"p1-{start}", **fields)


def test_one_step_is_glickos():
    """These were worked by hand from Glickman's formulas, with g(80) = 0.9693."""
    assert rating.Rating().after(1000, True)[:2] == pytest.approx((1174.9, 250.4), abs=0.2)
    assert rating.Rating(1500, 60).after(1500, False)[:2] == pytest.approx((1490.2, 60), abs=0.1)


def test_only_a_puzzles_first_try_is_rated_and_help_is_a_miss():
    log = [
        *(tried(1, "missed"), tried(2, "solved"), tried(3, "solved", id="another1")),
        *(tried(4, "hint", "b"), tried(5, "solved", "b"), tried(6, "solved", "c")),
        tried(7, "solved", "d", exercise="lesson"),
    ]
    steps = rating.history(log)
    assert [step.after.value > step.before.value for step in steps] == [False, False, True]
    assert rating.history(random.Random(1).sample(log * 2, 14)) == steps


def test_a_player_is_given_puzzles_that_they_solve_seven_times_in_ten():
    chance, player, solved = random.Random(1), rating.Rating(), []
    for _ in range(2000):
        puzzle = player.match
        solved.append(chance.random() < 1 / (1 + 10 ** ((puzzle - 1600) / 400)))
        player = player.after(puzzle, solved[-1])
    assert sum(solved[100:]) / 1900 == pytest.approx(0.7, abs=0.04)
    assert player.value == pytest.approx(1600, abs=150)


def test_a_daily_puzzle_adds_to_a_streak_only_if_opened_on_its_day_and_without_its_answer():
    def daily(number, *outcomes, late=0):
        day = date(2027, 1, number)
        fields = {
            "daily": str(day),
            **dict.fromkeys(("day", "started"), str(day + timedelta(late))),
        }
        return [
            tried(n, outcome, number, id=f"{number}{game}", **fields)
            for n, (outcome, game) in enumerate(outcomes)
        ]

    log = daily(1, ("missed", 1), ("hint", 1), ("solved", 1)) + daily(2, ("solved", 1), late=1)
    log += daily(3, ("shown", 1), ("solved", 1)) + daily(4, ("shown", 1), ("solved", 2))
    assert daily_puzzles(log) == {"2027-01-01": True, "2027-01-02": False, "2027-01-04": False}


def test_a_drill_comes_back_at_longer_gaps_until_it_is_missed():
    attempts, gaps, day = [], [], date.fromisoformat(DRILL.found)
    for outcomes in (["solved"], ["solved"] * 2, ["solved"], ["missed", "solved"], ["solved"], []):
        due = due_day(DRILL, attempts)
        gaps.append((due - day).days)
        day = due
        attempts += [tried(0, outcome, day=str(day)) for outcome in outcomes]
    assert gaps == [1, 3, 7, 21, 1, 3]


def test_the_last_hundred_drills_are_kept():
    drills, made = Drills(Store()), [DRILL._replace(start=f"p1-{n}", stamp=n) for n in range(130)]
    assert drills.add(made[:90]) + drills.add(made[80:]) == made
    assert (drills.add(made), drills.all()) == ([], made[-MOST_KEPT:])


def test_a_fuzzed_attempt_is_refused_or_can_be_rated():
    read = []
    for text in mutations(sample("attempt-3.json"), 300):
        try:
            read.append(read_entry(text))
        except GameError:
            continue
    assert 0 < len(read) < 300
    assert rating.history(read)


def test_a_fuzzed_drill_is_whole_or_is_kept_and_reported():
    store = Store()
    Drills(store).add([DRILL])
    [(key, text)], reported = store.texts.items(), 0
    for damaged in mutations(text, 300):
        store = Store({key: damaged})
        whole = [*filter(Drills(store).is_whole, Drills(store).all())]
        assert bool(whole) != bool(store.warnings)
        assert damaged in [store.texts.get(each) for each in (key, *store.keys_under(DAMAGED))]
        reported += not whole
    assert 300 < reported < 600
