"""What the table tells a player about a card or a move is true, and the lesson costs nothing."""

import pytest

import game
from game.page.views.turn import carries_loose_cards


def key_of(tab, face):
    cards = (card for pile in tab.view["piles"] for card in pile["cards"])
    return next(card["key"] for card in cards if card.get("face") == face)


def test_the_lesson_shows_only_a_move_that_keeps_the_win(tab):
    taught = 0
    for deal, slug in [(225912754, "rushdike"), *((deal, "queenie") for deal in range(1, 6))]:
        tab.open(deal, slug).play("deal")
        before = tab.position
        if lesson := tab.act("lesson.find"):
            taught += 1
            assert tab.run("page.session.move(...values)", lesson["card"], lesson["pile"])[
                "played"
            ]["carried"]
            assert carries_loose_cards(before, tab.game.replay().moves_of(1)[0])
            assert game.solve(tab.position, max_nodes=50_000).outcome == "winnable"
        assert tab.game.hints == 0
    assert taught >= 3


@pytest.mark.parametrize(
    ("moves", "card", "note"),
    [
        ([], "QH", "Q♥ goes on K♥. K♥ is still hidden."),
        ([], "3C", "3♣ goes on 4♣."),
        (["deal"], "3C", "3♣ goes on 4♣. 4♣ is covered."),
        (["t5>t4"], "3C", "3♣ goes on 4♣. It is already on 4♣."),
        (["t5>t4"], "KS", "K♠ can fill an empty column."),
    ],
)
def test_a_card_says_where_it_goes(tab, moves, card, note):
    tab.open(1).play(*moves)
    assert tab.ask("cards.explain", card=key_of(tab, card))["note"] == note
