"""Pruning loses no win: "unwinnable" is always a proof."""

import re
from collections import Counter

import pytest
from hypothesis import given

import game
from game.slices import finish
from game.solver.board import move_for, pack
from game.solver.bottlenecks import prove_bottleneck
from game.solver.crowding import KINGS, CountedTable, prove_crowded
from game.solver.deadlock import is_deadlocked
from game.solver.successors import successors_for
from tests.positions import ending, random_walk, table, unpruned, walks, winnable_deals

QUEENS, JACKS, EVERY_CARD = KINGS >> 1, KINGS >> 2, 2**52 - 1


def proves(proof, steps=300):
    """Whether a proof succeeds soon. On a winnable position, it may search for a long time."""
    try:
        for _ in range(steps):
            next(proof)
    except StopIteration as finished:
        return finished.value
    return False


def is_crowded(position, choices):
    return any(proves(prove_crowded(position.rules, pack(position), cards)) for cards in choices)


@pytest.mark.parametrize("slug", game.GAMES)
def test_verdicts_match_an_unpruned_search(slug):
    endings = [ending(slug, seed, 11 + seed % 5) for seed in range(60)]
    played = [random_walk(slug, seed, 10 + seed % 50)[0][-1] for seed in range(50)]
    compared = Counter()
    # Lost whatever the build: no card that can be lifted has a parent on show.
    heaps = [
        "9c jc qc KC",
        "9d jd qd KD",
        "9h jh qh KH",
        "9s js qs KS",
        "8c TC",
        "8d TD",
        "8h TH",
        "8s TS",
    ]
    if game.GAMES[slug].column_count < len(heaps):
        heaps[-2:] = ["8h 8s th TS"]
    for position in [table(slug, *heaps), *endings, *played]:
        if truth := unpruned(position, 500):
            compared[truth] += 1
            assert game.solve(position, max_nodes=50_000).outcome == truth, position.to_dict()
            if truth == "winnable":
                assert not is_crowded(position, [KINGS, QUEENS, JACKS | QUEENS, EVERY_CARD])
                assert not proves(prove_bottleneck(position.rules, pack(position)))
    assert compared["winnable"] >= 10
    assert compared["unwinnable"] >= 1


@pytest.mark.parametrize("slug", game.GAMES)
def test_no_position_on_a_winning_line_is_called_lost_or_stuck(slug):
    ranks = [KINGS >> lower for lower in range(13)]
    halves = [cards & (2**26 - 1) for cards in ranks]
    for number, line in winnable_deals(slug, 4):
        position = game.deal(slug, number)
        for move in line:
            assert not is_deadlocked(position.rules, pack(position))
            assert not is_crowded(position, [*ranks, sum(ranks[6:9]), sum(halves[2:8])])
            assert not game.dead_end(position)
            position = position.play(move)
        assert position.won


@given(walks)
def test_the_solver_invents_no_move_and_drops_only_what_cannot_matter(walk):
    for position in walk[0][::5]:
        found = successors_for(position.rules)(pack(position))
        for board, step, *_ in found:
            assert pack(position.play(move_for(position, step))) == board
        reachable = {pack(position.play(move)) for move in position.legal_moves()} - {
            pack(position)
        }
        safe_move_home = (
            len(found) == 1 and len(found[0][0]) < len(pack(position)) and not position.stock
        )
        assert safe_move_home or {board for board, *_ in found} >= reachable


@pytest.mark.parametrize("deal", [110, 176, 194, 221, 232])
def test_deals_that_the_usual_safe_move_home_would_lose(deal):
    assert game.solve(game.deal("rushdike", deal), max_nodes=50_000).outcome == "winnable"


def test_the_worked_example_of_the_counted_table():
    columns = re.search(r"^ +(.+) \| \(empty\)$", CountedTable.__doc__, re.MULTILINE)[1]
    position = table("yukon", *columns.split(" | "))
    assert unpruned(position, 10_000) == "unwinnable"
    assert not is_deadlocked(position.rules, pack(position))
    attempt = finish(CountedTable(position.rules, pack(position)).attempt(QUEENS))
    assert (attempt.lost, attempt.states) == (True, 3)


@pytest.mark.parametrize("deal", [64, 77, 378, 539, 1000])
def test_counting_proves_losses_that_the_quick_check_misses(deal):
    position = game.deal("yukon", deal)
    assert not is_deadlocked(position.rules, pack(position))
    assert finish(prove_bottleneck(position.rules, pack(position)))
