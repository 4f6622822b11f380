"""Runs, cells, a waste and two decks; and definitions that do not add up."""

from dataclasses import replace

import pytest

import game
from game.rules.automatic import followers
from game.rules.catalog import MAIN_GAMES, RELATIVES, YUKON
from game.rules.piles import Cells, Waste
from tests.positions import RANKS, reshuffled, table

SPADES = " ".join(rank + "S" for rank in RANKS[::-1])
HEARTS = SPADES.replace("S", "H")


def texts(moves):
    return list(map(str, moves))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"opening": "U1-7x8"}, "it deals 56 cards"),
        ({"opening": "U1-11"}, "“U1-11” is not a row"),
        ({"opening": "(U1-7x2"}, "is not a row"),
        ({"opening": "U1-3 U5-7"}, "a column gets no card"),
        ({"opening": "U1-7 D3"}, "ends face down"),
        ({"opening": "U1-7x7 C1-3", "cells": Cells(2)}, "a cell that it lacks"),
        ({"opening": "U1-10x5 C1x2", "cells": Cells(2)}, "only one card"),
        ({"opening": "U1-7", "cells": Cells(2)}, "left over"),
        ({"opening": "U1-7 W"}, "W needs a waste"),
        ({"stock": Waste(1, 1)}, "no stock for its waste"),
        ({"decks": 3}, "one deck or two"),
    ],
)
def test_a_definition_that_does_not_add_up_is_refused(change, cause):
    with pytest.raises(game.GameError, match=cause):
        replace(YUKON, **change)


def test_a_run_goes_to_the_first_foundation_or_to_its_own_and_is_no_win_until_then():
    waiting = table("scorpion", SPADES, HEARTS).to_dict()
    waiting["foundations"] = [[], *filter(None, waiting["foundations"]), []]
    position = game.Position.from_dict("scorpion", waiting)
    assert not position.won
    assert position.play("t2>f:13").to_dict()["foundations"][0] == HEARTS.split()
    assert table("ten-across", SPADES, HEARTS).play("t2>f:13").foundations == (13, 0, 13, 13)
    with pytest.raises(game.IllegalMove, match="only a whole suit"):
        position.play("t1>f")


def test_a_run_leaves_by_itself_only_when_no_draw_is_left():
    rest = HEARTS.removesuffix("2H AH") + "AH"
    assert texts(followers(table("scorpion", f"2h {SPADES}", rest), False)) == ["t1>f:13"]
    assert followers(table("scorpion", SPADES, rest, stock="2H"), True) == []


@pytest.mark.parametrize(
    ("slug", "redeals"), [("australian-patience", 0), ("canberra", 1), ("tasmanian-patience", 5)]
)
def test_the_waste_is_turned_over_as_often_as_the_game_allows(slug, redeals):
    position, turned = game.deal(slug, 1), 0
    order = position.waste + position.stock
    while turned < 5 and "deal" in texts(position.legal_moves()):
        position = position.play("deal")
        turned += position.stock == order
    assert turned == redeals


def test_hints_remember_a_stock_that_has_been_seen():
    hinted = set()
    for stock in ("QS KS KH", "KH KS QS"):
        position = table("canberra", stock=stock, redeals=1)
        assert "leads to a win" in game.hint(position).reason
        hinted.add(game.hint(replace(position, redeals=0)))
    assert [each.reason for each in hinted] == ["Draw from the stock. Nothing else looks better."]


def test_going_round_a_stock_that_gives_nothing_is_a_dead_end():
    columns = ["qh KH", "qd KD", "qc KC", "jh 9s KS", "jd th TS", "jc td 9H", "tc 8h 8s 9d 8d 9C"]
    stuck = table("tasmanian-patience", *columns, stock="QS 8C JS", redeals=1)
    assert game.dead_end(stuck)
    assert not game.dead_end(replace(stuck, redeals=0))


@pytest.mark.parametrize(
    ("slug", "piles", "move", "reason"),
    [
        ("yukon-cells", {"cells": ["KD"]}, "t1>c1", "holds only one card"),
        ("yukon-cells", {}, "t1>c2:2", "holds only one card"),
        ("yukon-cells", {}, "t1>c3", "no cell 3"),
        ("yukonic-plague", {}, "t1>c1", "Reserve 1 takes no cards"),
        ("yukonic-plague", {"cells": ["KD QD"]}, "c1>t2:2", "only its top card"),
        ("canberra", {}, "t1>w", "waste takes no cards"),
        ("canberra", {}, "w>t2", "waste is empty"),
        ("canberra", {}, "t1>f", "written t1>f3"),
        ("yukon", {}, "f1>t2", "stays there"),
        ("yukon", {}, "w>t2", "no waste"),
    ],
)
def test_a_refusal_says_why(slug, piles, move, reason):
    with pytest.raises(game.IllegalMove, match=reason):
        table(slug, "KH QH", **piles).play(move)


def test_two_equal_cards_are_equal_and_go_to_the_first_foundation_that_takes_them():
    position = table("double-yukon", "KS", "KS", "KH")
    assert position.play("t2>f").foundations[2:4] == (13, 12)
    assert position.play("t2>f").play("t1>t2") == position.play("t1>f")
    start = game.deal("double-yukon", 1)
    assert game.hint(reshuffled(start, 1)) == game.hint(start)


def test_a_card_is_not_safe_home_while_its_twin_may_need_that_foundation():
    position = table("double-russian-solitaire", "qs ks KS")
    assert (texts(position.moves_home()), followers(position, True)) == (["t1>f"], [])


def test_a_games_id_is_its_own_and_does_not_follow_its_name():
    assert replace(YUKON, name="Jukon").slug == "yukon"
    assert list(game.GAMES.values()) == [*MAIN_GAMES, *RELATIVES]
