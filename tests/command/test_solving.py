import json
import os
import signal
import subprocess

import pytest

import game
from tests.programs import YUKON, refusal, yukon
from yukon.census import Census


def test_solve_prints_a_line_that_wins():
    answer = json.loads(yukon("solve", "rushdike", "#1", "--json").stdout)
    position = game.deal("rushdike", 1)
    for move in answer["moves"]:
        position = position.play(move)
    assert (answer["deal"], answer["outcome"], position.won) == ("1", "winnable", True)
    first, *moves = yukon("solve", "rushdike", 1).stdout.splitlines()
    assert f"winnable, in {len(moves)} moves" in first
    assert [line.split()[1] for line in moves] == answer["moves"]
    assert moves[-1].endswith("to its foundation")


def test_solve_tells_a_proof_from_giving_up():
    assert "is unwinnable" in yukon("solve", "russian-solitaire", 1).stdout
    assert "is unknown" in yukon("solve", "yukon", 1, "--max-nodes", 3).stdout


def test_the_census_counts_what_the_solver_says():
    outcomes = [game.solve(game.deal("rushdike", n), max_nodes=200).outcome for n in range(5, 45)]
    arguments = ("census", "rushdike", "--first", 5, "--deals", 40, "--max-nodes", 200)
    counts = json.loads(yukon(*arguments, "--json").stdout)["rushdike"]
    for outcome in ("winnable", "unwinnable", "unknown"):
        assert counts[outcome] == outcomes.count(outcome)
    told = yukon(*arguments).stdout
    assert f"{counts['winnable'] / 40:.1%} winnable (95% interval" in told
    assert f"{counts['unknown']} undecided" in told


@pytest.mark.parametrize("whole_group", [False, True])
@pytest.mark.slow
def test_a_census_that_is_told_to_stop_takes_its_workers_with_it(whole_group):
    command = [*YUKON, "census", "yukon", "--deals", "1000000"]
    # The progress bar, which is drawn only for a terminal, shows that the workers have begun.
    options = {"env": os.environ | {"FORCE_COLOR": "1"}, "start_new_session": True}
    with subprocess.Popen(command, stderr=subprocess.PIPE, **options) as census:
        said = b""
        while said.count(b"Yukon") < 5:
            said += census.stderr.read1()
        (os.killpg if whole_group else os.kill)(census.pid, signal.SIGTERM)
        said += census.stderr.read()  # It ends only once every worker has closed the pipe.
    assert b"Traceback" not in said
    assert b"Aborted" in said


def test_the_interval_is_wilsons_and_widens_for_undecided_deals():
    assert Census(1, 1, 50, 50, 0).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Census(1, 1, 50, 40, 10).interval == pytest.approx((0.4038, 0.6906), abs=1e-4)


@pytest.mark.slow
def test_a_table_of_dailies_is_verified_again():
    assert "all 4,018 dailies are winnable" in yukon("dailies", "russian-solitaire").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve klondike 1", "no game called “klondike”"),
        ("solve yukon abc", "not a deal number"),
        ("solve yukon -5", "cannot be negative"),
        ("solve yukon 1 --seconds -1", "--seconds"),
        ("solve yukon 1 --seconds nan", "limit"),
        ("census klondike", "no game called"),
        ("census yukon --deals 0", "--deals"),
        ("dailies klondike", "no game called"),
        ("build --url example.org", "--url must be an address"),
    ],
)
@pytest.mark.sampled(6)
def test_bad_arguments_get_a_message(arguments, cause):
    assert cause in refusal(*arguments.split())
