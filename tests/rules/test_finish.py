"""The game finishes itself as soon as only foundation moves and draws of seen cards remain."""

from functools import reduce

import pytest

import game
from game.rules.automatic import followers
from game.rules.moves import DEAL
from tests.positions import table, winnable_deals


def finishes(position):
    return reduce(game.Position.play, followers(position, False), position).won


def could_finish(position):
    """Try every order of foundation moves and of draws that show nothing new."""
    if any(card[1].islower() for column in position.to_dict()["tableau"] for card in column):
        return False
    seen, pending = {position}, [position] * (not position.stock or position.redeals)
    while pending:
        position = pending.pop()
        if position.won:
            return True
        moves = [move for move in position.legal_moves() if move == DEAL or move.goes_home]
        fresh = [after for after in map(position.play, moves) if after not in seen]
        seen.update(fresh)
        pending += fresh[::-1]
    return False


@pytest.mark.parametrize("columns", [("KS", "QS KS"), ("QS KS", "KS")])
def test_the_finish_picks_the_twin_that_lets_it_go_on(columns):
    assert finishes(table("double-yukon", *columns))


def test_the_finish_draws_only_cards_that_have_been_seen():
    assert finishes(table("canberra", "KS", waste="JS QS"))
    assert finishes(table("canberra", "KS", stock="JS QS", redeals=1))
    assert not finishes(table("canberra", "KS", stock="JS QS"))
    assert not finishes(table("australian-patience", "KS", waste="JS QS"))


@pytest.mark.parametrize("slug", ["double-yukon", "canberra", "tasmanian-patience", "russian-cell"])
def test_no_win_finishes_late(slug):
    for number, line in winnable_deals(slug, 6 if slug == "double-yukon" else 2):
        position = game.deal(slug, number)
        for move in line:
            position = position.play(move)
            if finishes(position):
                break
            assert not could_finish(position), position.to_dict()
