"""Chances come from what can be seen, and only a real gap is called a mistake."""

import statistics

import pytest

import game
from game.coach import chances
from game.coach.chances import Tally
from game.coach.luck import Comparison, Luck, what_it_does
from game.moves import parse_move
from game.slices import finish
from game.words import english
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


@pytest.mark.parametrize(
    ("own", "best", "is_mistake"),
    [((10, 0), (30, 0), True), ((20, 0), (26, 0), False), ((10, 15), (30, 0), False)],
)
def test_neither_a_small_gap_nor_undecided_worlds_make_a_mistake(own, best, is_mistake):
    assert Comparison(Tally(*own, 40), None, Tally(*best, 40)).is_mistake == is_mistake


def test_each_mistake_holds_up_in_other_worlds():
    positions, moves = played("rushdike", MISTAKEN)
    luck = Luck(positions, moves)
    finish(luck.follow())
    assert None not in luck.tallies
    assert luck.mistakes
    for turn in luck.mistakes:
        rival = luck.comparisons[turn].rival
        assert count(positions[turn], rival, 60) > count(positions[turn], moves[turn], 60) + 0.1


@pytest.mark.parametrize(
    ("better", "own", "fact"),
    [
        ("t1>t3", "t2>t3", "It turns up a card."),
        ("t2>t3", "t4>t5", "It empties a column."),
        ("t3>t7", "t4>t6", "It leaves K♥ free."),
    ],
)
def test_what_a_better_move_does_is_a_plain_fact(better, own, fact):
    position = table("yukon", "jh QH", "QD", "KS", "JS QS", "KD", "KH")
    assert english(what_it_does(position, parse_move(better), parse_move(own))) == fact


def test_a_wide_gap_that_is_not_proven_is_never_too_close_to_call():
    compared = Comparison(played=Tally(9, 5, 40), rival=None, best=Tally(23, 4, 40))
    assert (compared.is_mistake, compared.is_sure) == (False, False)
