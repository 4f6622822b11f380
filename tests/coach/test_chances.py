"""Chances come from what can be seen."""

import statistics

import pytest

import game
from game.coach import chances
from tests.positions import ending, reshuffled, table
from tests.tools.casual import casual_game

MISTAKEN = 142  # A deal of Rushdike in which `played` throws away a likely win.


def played(slug, deal, moves=None):
    positions = [game.deal(slug, deal)]
    line = casual_game(positions[0], "erratic", deal)[0][:moves]
    for move in line:
        positions.append(positions[-1].play(move))
    return positions, line


def count(position, move, worlds):
    lines = (reshuffled(position, seed).play(move) for seed in range(worlds))
    return statistics.mean(game.solve(each, max_nodes=3000).outcome == "winnable" for each in lines)


@pytest.mark.slow
def test_chances_are_near_a_count_over_200_worlds_however_the_hidden_cards_lie():
    errors = []
    for slug, deal, moves in (("rushdike", 1, 11), ("rushdike", 3, 20), ("odessa", 2, 1)):
        position = played(slug, deal, moves)[0][-1]
        found = game.chances(position)
        assert list(found) == position.legal_moves()
        errors += [abs(found[move] - count(position, move, 200)) for move in found]
    assert game.chances(reshuffled(position, 1)) == found
    assert statistics.mean(errors) < 0.06


def test_with_nothing_hidden_a_chance_is_certain():
    shares = set()
    for seed in range(30):
        hidden = ending("russian-solitaire", seed, 14).to_dict()
        position = table("russian-solitaire", *(" ".join(c).upper() for c in hidden["tableau"]))
        for move, chance in game.chances(position).items():
            assert chance == (game.solve(position.play(move)).outcome == "winnable")
            shares.add(chance)
    assert shares == {0, 1}


def test_an_undecided_world_is_no_loss(monkeypatch):
    monkeypatch.setattr(chances, "NODES", 0)
    assert min(game.chances(game.deal("queenie", 1)).values()) >= 0.5
