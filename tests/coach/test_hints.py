import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.cards import symbol
from game.coach import dead_ends
from game.coach.hints import hint_in_slices, hints_win
from game.coach.unseen import unseen_cards
from game.moves import CELLS, DEAL, WASTE
from game.slices import finish
from game.words import english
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
def test_following_hints_ends_and_never_repeats_a_position(slug, deal):
    position, earlier = game.deal(slug, deal), []
    while hint := game.hint(position, earlier):
        earlier.append(position)
        position = position.play(hint.move)
        assert position not in earlier
        assert len(earlier) < 400
    assert position.won or slug not in ("queenie", "moosehide", "brisbane")


def check_reason(hints, positions, index):
    """Hold one hint to its words, given what following the hints then did."""
    reason, move, position = (
        hints[index].reason.partition(". ")[2],
        hints[index].move,
        positions[index],
    )
    more = (
        int(found[1]) if (found := re.search(r"In (\d+) more", reason)) else int("Then" in reason)
    )
    last = positions[index + more : index + more + 2]
    reached = range(len(position.lifted(DEAL)))
    named = re.findall(r"\w+[♣♠♥♦]", reason)
    if more:
        final = hints[index + more].move
        landing = last[0].columns[final.target][-1:] if final.target >= 0 else b""
        assert named == [*map(symbol, last[0].lifted(final)[:1] + landing)]
        assert ("goes home" in reason, "to a cell" in reason) == (
            final.goes_home,
            final.target in CELLS,
        )
    if "still in the stock" in reason:
        uncovered = last[1].columns[move.source][-1]
        assert named == [symbol(uncovered)]
        assert uncovered - 1 in position.stock  # These games build down in suit.
    elif "turns up" in reason:
        assert len(unseen_cards(last[1])) == len(unseen_cards(position)) - 1
        assert unseen_cards(last[0]) == unseen_cards(position)
    elif "home" in reason:
        assert sum(last[1].foundations) > sum(last[0].foundations)
    elif "buries it" in reason:
        assert move.source == WASTE if position.rules.has_waste else move.source in reached
    elif "draw would" in reason:
        assert move.target in reached
        assert position.rules.deals_rows
    elif "come round again" in reason:
        assert position.rules.stock.passes is None
    elif "leads to a win" in reason:
        assert positions[-1].won
    else:
        assert re.search("Nothing else looks better|before you draw", reason)
        assert position.stock


@pytest.mark.parametrize(
    ("slug", "deal"),
    [
        ("yukon", 12),
        ("australian-patience", 4),
        *(("queenie", n) for n in range(1, 9)),
        *(
            pytest.param(*each.values, 6, marks=each.marks)
            for each in each_game("tasmanian-patience")
        ),
    ],
)
def test_every_reason_holds_when_the_hints_are_followed(slug, deal):
    positions, hints = [game.deal(slug, deal)], []
    while hint := game.hint(positions[-1], positions[:-1]):
        move, reason = finish(hint_in_slices(positions[-1], positions[:-1], since_unhinted=True))
        assert game.Hint(move, english(reason)) == hint
        hints.append(hint)
        positions.append(positions[-1].play(hint.move))
    for index in range(len(hints)):
        check_reason(hints, positions, index)
    assert finish(hints_win(positions[0])) == positions[-1].won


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
    hint = game.hint(positions[-1], positions[:-1])
    assert hint is None or positions[-1].play(hint.move) not in positions
