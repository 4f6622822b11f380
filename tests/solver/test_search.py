import hashlib
from datetime import date, timedelta

import pytest

import game
from game.deals import daily
from game.slices import finish
from game.solver import best_first, solve_in_slices
from tests.positions import slow_deal, table
from yukon.daily_tables import DAYS, is_verified, table_text


@pytest.mark.slow
def test_a_node_budget_gives_the_same_verdict_however_it_is_sliced():
    position = game.deal("yukon", slow_deal(300))
    verdict = game.solve(position, max_nodes=50_000)
    sliced, other = (
        solve_in_slices(each, 50_000) for each in (position, game.deal("yukon", slow_deal(2000)))
    )
    for _ in range(5):
        next(sliced)
        next(other)
    assert finish(sliced) == verdict
    assert verdict.nodes > 300


def test_running_out_is_unknown_and_never_lost(monkeypatch):
    hard = game.deal("yukon", slow_deal(2000))
    assert game.solve(hard, max_nodes=300) == game.Verdict("unknown", (), 300)
    assert game.solve(hard, seconds=0).outcome == "unknown"
    monkeypatch.setattr(best_first, "MOST_BOARDS", 500)
    capped = game.solve(hard, max_nodes=10**9)
    assert (capped.outcome, capped.nodes < 1000) == ("unknown", True)


def test_a_limit_too_large_for_a_float_is_no_limit():
    verdict = game.solve(game.deal("rushdike", 1), seconds=10**400, max_nodes=10**400)
    assert verdict.outcome == "winnable"


def test_a_won_position_is_winnable_in_no_moves():
    verdict = game.solve(table("yukon"))
    assert (verdict.outcome, verdict.moves) == ("winnable", ())


# A date gives the same cards for ever. These may be added to, but never changed.
DAILY_DIGESTS = {
    "rushdike": "fbeacd24b7e2252b",
    "queenie": "f151853c284b92df",
    "yukon": "dd3257eb14d3a3d9",
    "russian-solitaire": "0e9817a1651837d8",
    "moosehide": "265902353a32fc4b",
    "alaska": "ea79bf597565f204",
    "roslin": "210ef2e9a95db5d1",
    "odessa": "d6be92d62da09ed5",
    "brisbane": "f151853c284b92df",
    "queensland": "1a316c645c1cd685",
    "geoffrey": "d03caefa62535094",
    "chinese-discipline": "b151aa0ccd474b70",
    "chinese-solitaire": "2b63852c30fcec95",
    "russian-point": "d757a7a81a23d066",
    "scorpion": "7409cf15a12202d3",
    "wasp": "8a4ea405416643a1",
    "scorpion-ii": "fe834711578b7cc9",
    "kiev": "832d228835b48a5d",
    "sevastopol": "1eb1086082833b14",
    "dnieper": "80706e7277d5f8c4",
    "yukon-cells": "54a70b404d0ac90e",
    "russian-cell": "d65bb7863e7df27f",
    "yukonic-plague": "5d626bb341348a7f",
    "three-blind-mice": "6fc026165cc54126",
    "ten-across": "3cab03040e6412c9",
    "panopticon": "44402967a00ac5bb",
    "australian-patience": "4bbca08c9fbb5f06",
    "raw-prawn": "86740f1e7a96898e",
    "canberra": "9c19d5b1aceb5360",
    "tasmanian-patience": "d1ce6e29cc34886d",
    "double-yukon": "e7c89ec329d083fe",
    "double-russian-solitaire": "c6ee89e031271404",
}


@pytest.mark.parametrize("slug", game.GAMES)
@pytest.mark.sampled(6)
def test_the_dailies_are_pinned_and_a_sample_is_solved_again(slug):
    deals = [game.daily_deal(slug, day) for day in DAYS]
    assert hashlib.sha256(str(deals).encode()).hexdigest()[:16] == DAILY_DIGESTS[slug]
    assert all(is_verified(slug, day) for day in DAYS[::200])
    assert table_text(deal % 1000 for deal in deals) == (daily.TABLES / f"{slug}.txt").read_text()


def test_dates_outside_the_table_still_fix_a_deal():
    assert game.daily_deal("rushdike", DAYS[-1] + timedelta(1)) == 20370101000
    assert game.daily_deal("rushdike", date(2025, 12, 31)) == 20251231000
