import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.coach import dead_ends
from game.rules.moves import DEAL
from tests.positions import each_game, ending, reshuffled, slugs, table, walks


@given(walks, st.integers(0, 999))
def test_a_hint_is_the_same_however_the_hidden_cards_lie(walk, seed):
    *earlier, position = walk[0]
    other = reshuffled(position, seed)
    assert game.hint(other, earlier) == game.hint(position, earlier)
    assert game.dead_end(other) == game.dead_end(position)


@given(slugs, st.integers(0, 9999))
def test_so_it_is_when_only_a_few_cards_are_hidden(slug, seed):
    position = ending(slug, seed, 12)
    assert game.hint(reshuffled(position, seed)) == game.hint(position)


# Moosehide 25 and 42 have many winning lines, between which a hint could hop for ever.
@pytest.mark.parametrize(
    ("slug", "deal"),
    [
        *each_game("queenie", values=[3]),
        ("moosehide", 25),
        ("moosehide", 42),
    ],
)
@pytest.mark.sampled(3)
def test_following_hints_ends_and_never_repeats_a_position(slug, deal):
    position, earlier = game.deal(slug, deal), []
    while hint := game.hint(position, earlier):
        earlier.append(position)
        position = position.play(hint.move)
        assert position not in earlier
        assert len(earlier) < 400
    assert position.won or slug not in ("queenie", "moosehide", "brisbane")


def test_free_aces_go_home_before_a_draw():
    assert re.match("A. to its foundation", game.hint(game.deal("queenie", 1)).reason)


def test_a_hint_gives_its_reason():
    hint = game.hint(table("yukon", "qc qs KH", "KC", "KS"))
    assert hint.reason == "K♥ to its foundation. It turns up a card."


def test_a_dead_end_is_when_only_shuffling_is_left(monkeypatch):
    # The queen of hearts can go back and forth between the black kings.
    columns = ["qc KS QH", "qs KC", "jh KH", "jd KD", "qd js 9h TH", "jc 9d TD", "9s 9c ts TC"]
    shuffling = table("yukon", *columns)
    assert shuffling.legal_moves()
    assert game.dead_end(shuffling)
    assert game.hint(shuffling) is None
    monkeypatch.setattr(dead_ends, "MOST_POSITIONS", 1)
    assert not game.dead_end(shuffling)  # no proof, so no notice


def test_a_win_or_a_deal_in_hand_is_no_dead_end():
    assert not game.dead_end(table("yukon"))
    assert not game.dead_end(game.deal("rushdike", 2))


def test_a_hint_never_draws_its_way_back_round_the_stock():
    positions = [game.deal("tasmanian-patience", 2)]
    for _ in range(26):
        positions.append(positions[-1].play(DEAL))
    assert game.hint(positions[-1]).move == DEAL
    assert positions[-1].play(game.hint(positions[-1], positions[:-1]).move) not in positions


def test_a_space_is_kept_while_kings_are_rivals_for_it_and_another_card_can_turn_up():
    positions = [game.deal("russian-solitaire", 720806158)]
    while not positions[-1].won and (hint := game.hint(positions[-1], positions[:-1])):
        positions.append(positions[-1].play(hint.move))
    assert positions[-1].won
