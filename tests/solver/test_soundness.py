"""Pruning loses no win: "unwinnable" is always a proof."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import islice

import pytest
from hypothesis import given

import game
from game.rules.automatic import followers
from game.rules.catalog import DOWN_IN_ANY_SUIT, rules_of
from game.rules.moves import FOUNDATIONS
from game.slices import finish
from game.solver.board import pack, play_step
from game.solver.bottlenecks import prove_bottleneck
from game.solver.crowding import KINGS, CountedTable, can_count, prove_crowded
from game.solver.deadlock import is_deadlocked
from game.solver.successors import is_forced, successors_for
from tests.positions import (
    RANKS,
    each_game,
    ending,
    played_endings,
    table,
    unpruned,
    walks,
    winnable_deals,
)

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


# One game for each way of building, and each kind of stock, foundation and side pile.
MECHANISMS = (
    *("rushdike", "yukon", "moosehide", "brisbane", "alaska", "dnieper", "scorpion", "wasp"),
    *("russian-cell", "yukonic-plague", "three-blind-mice", "ten-across", "panopticon"),
    *("australian-patience", "canberra", "tasmanian-patience"),
    *("double-yukon", "double-russian-solitaire"),
)


def compared_with_unpruned(position):
    """The true outcome, if the position is small enough to search unpruned."""
    if truth := unpruned(position, 300):
        assert game.solve(position, max_nodes=50_000).outcome == truth, position.to_dict()
    if truth == "winnable":
        assert not is_crowded(position, [KINGS, QUEENS, JACKS | QUEENS, EVERY_CARD])
        assert not proves(prove_bottleneck(position.rules, pack(position)))
    return truth


@pytest.mark.parametrize("slug", each_game("ten-across", "australian-patience"))
def test_verdicts_on_made_up_endings_match_an_unpruned_search(slug):
    rules, endings = game.GAMES[slug], [ending(slug, seed, 11 + seed % 5) for seed in range(60)]
    compared = [position for position in endings if compared_with_unpruned(position)]
    # An ending with runs holds whole suits, so few are small enough to search unpruned.
    assert len(compared) >= (1 if rules.takes_runs else 10)
    assert any(position.waste for position in compared) == rules.has_waste
    if rules.column_count <= 8 and not rules.takes_runs and not rules.cells.count:
        # Lost whatever the build: no card that can be lifted has a parent on show.
        heaps = [f"9{suit} j{suit} q{suit} K{suit.upper()}" for suit in "cdhs"] + ["8c TC", "8d TD"]
        heaps += ["8h TH", "8s TS"] if rules.column_count == 8 else ["8h 8s th TS"]
        assert compared_with_unpruned(table(slug, *heaps)) == "unwinnable"


@pytest.mark.parametrize("slug", each_game(*MECHANISMS))
@pytest.mark.sampled(3)
def test_verdicts_on_real_play_match_an_unpruned_search(slug):
    found = {"winnable": [], "unwinnable": []}
    for seed in range(200):
        for position in played_endings(slug, seed):
            if not (truth := compared_with_unpruned(position)):
                break
            found[truth].append(position)
        if seed >= 12 and min(map(len, found.values())) >= 3:
            break
    rules, won, lost = game.GAMES[slug], *found.values()
    assert len(won) >= 3
    assert len(lost) >= 3 or slug not in MECHANISMS
    if rules.has_waste:
        assert any(each.waste and each.redeals == rules.stock.most_redeals for each in lost)


# For each game, the seed of a made-up ending that is lost, though no quick proof shows it. None was
# found for Brisbane or Panopticon, which are seldom lost.
SEARCHED_LOSSES = {
    6: ("wasp", "kiev", "sevastopol"),
    8: ("ten-across",),
    19: ("tasmanian-patience",),
    31: ("alaska",),
    72: ("dnieper",),
    96: ("yukon", "yukonic-plague"),
    135: ("double-yukon",),
    137: ("double-russian-solitaire",),
    156: ("scorpion", "scorpion-ii"),
    235: ("roslin", "yukon-cells", "russian-cell"),
    238: ("queenie", "chinese-discipline"),
    256: ("rushdike", "russian-solitaire", "odessa", "russian-point"),
    396: ("chinese-solitaire",),
    676: ("moosehide",),
    757: ("geoffrey",),
    1285: ("queensland",),
    1883: ("three-blind-mice",),
    4596: ("australian-patience", "canberra"),
    5644: ("raw-prawn",),
}


@pytest.mark.parametrize(
    ("slug", "seed"), [(slug, seed) for seed, slugs in SEARCHED_LOSSES.items() for slug in slugs]
)
def test_a_loss_that_needs_real_search_is_a_loss_to_an_unpruned_one(slug, seed):
    position = ending(slug, seed, 16 + seed % 10)
    verdict = game.solve(position, max_nodes=600)
    assert (verdict.outcome, verdict.nodes >= 10) == ("unwinnable", True)
    assert unpruned(position, 4000) == "unwinnable"


@pytest.mark.slow
@pytest.mark.parametrize("slug", game.GAMES)
def test_verdicts_just_off_a_winning_line_agree_with_each_other(slug):
    """These positions are too large for an unpruned search to finish, but it may find a win."""
    searched = Counter()
    for position in islice(strays(slug), 150):
        verdict = game.solve(position, max_nodes=600)
        searched[verdict.outcome] += verdict.nodes > 50
        if verdict.outcome == "unwinnable":
            assert unpruned(position, 800) != "winnable", position.to_dict()
            assert not any(
                game.solve(position.play(m), max_nodes=30).moves for m in position.legal_moves()
            )
        elif verdict.outcome == "winnable":
            assert reduce(game.Position.play, verdict.moves, position).won
        if searched["winnable"] >= 3 and searched["unwinnable"] >= 1:
            break
    assert searched["winnable"] >= 1


def strays(slug):
    for number in range(1, 1000):
        position, chance = game.deal(slug, number), random.Random(number)
        for index, move in enumerate(game.solve(position, max_nodes=600).moves[:40]):
            if index % 20 == 0:
                stray = position
                for _ in range(5):
                    if legal := stray.legal_moves():
                        stray = stray.play(chance.choice(legal))
                yield stray
            position = position.play(move)


def test_each_proof_is_off_for_rules_that_it_does_not_cover():
    assert [slug for slug, rules in game.GAMES.items() if can_count(rules)] == [
        *("rushdike", "queenie", "yukon", "russian-solitaire", "moosehide", "odessa", "geoffrey"),
        *("chinese-discipline", "russian-point"),
    ]
    assert not any(can_count(rules_of(f"rushdike+{rule}")) for rule in ("open-spaces", "two-suits"))


@pytest.mark.parametrize("slug", each_game("ten-across", "australian-patience"))
@pytest.mark.sampled(3)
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
        start, reachable = pack(position), set()
        for sees_stock in (True, False):
            found = successors_for(position.rules, sees_stock)(start)
            for board, step, *_ in found:
                assert pack(play_step(position, step)[1]) == board
        for move in position.legal_moves():
            if move.source not in FOUNDATIONS:
                reachable.add(pack(position.play(move)))
        rows_remain = position.stock and position.rules.deals_rows
        safe_move_home = is_forced(start, found) and not rows_remain
        assert safe_move_home or {board for board, *_ in found} >= reachable - {start}


def test_a_whole_run_waits_while_another_suit_could_land_on_it():
    spades = " ".join(f"{rank}S" for rank in RANKS[::-1])
    others = "KH TH 9H 8H 7H 6H 5H 4H 3H 2H AH TC 7C JH", "KC QC JC 9C 8C 6C QH 5C 4C 3C 2C AC"
    in_suit = table("scorpion", spades, *others)
    any_suit = replace(in_suit, rules=replace(in_suit.rules, builds=DOWN_IN_ANY_SUIT))
    assert game.solve(any_suit.play("t1>f:13"), max_nodes=5000).outcome == "unwinnable"
    assert reduce(game.Position.play, game.solve(any_suit, max_nodes=5000).moves, any_suit).won
    assert [len(followers(each, True)) for each in (in_suit, any_suit)] == [1, 0]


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
