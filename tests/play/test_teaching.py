"""What the table tells a player about a card or a move is true, and the tutorial costs nothing."""

import pytest

import game
from game.page.coach.tutorial import tutorial_for
from game.page.table.turn import carries_loose_cards
from game.rules.cards import DECK
from game.slices import finish
from tests.coach.test_chances import played
from tests.positions import first_position
from yukon.build.first_deals import FIRST_DEALS


def key_of(tab, face):
    cards = (card for pile in tab.view["piles"] for card in pile["cards"])
    return next(card["key"] for card in cards if card.get("face") == face)


def test_the_tutorial_shows_only_a_move_that_keeps_the_win(tab):
    taught = 0
    for deal, slug in [(225912754, "rushdike"), *((deal, "queenie") for deal in range(1, 6))]:
        tab.open(deal, slug).play("deal")
        before = tab.position
        if tutorial := tab.act("coach.tutorial"):
            taught += 1
            assert tab.run("page.session.move(...values)", tutorial["card"], tutorial["pile"])[
                "played"
            ]["carried"]
            assert carries_loose_cards(before, tab.game.replay().turns[1].move)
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
    assert tab.ask("table.relatives", card=key_of(tab, card))["note"] == note


def test_the_tutorial_never_points_at_an_idle_move_while_another_turns_a_card():
    def face_down(position):
        return sum(card[1].islower() for column in position.to_dict()["tableau"] for card in column)

    checked = 0
    for number in FIRST_DEALS["yukon"] + FIRST_DEALS["moosehide"]:
        for position in played("yukon", number, 8)[0]:
            turning = [
                m
                for m in position.legal_moves()
                if face_down(position.play(m)) < face_down(position)
            ]
            tutorial = finish(tutorial_for(position, {card: card for card in DECK}, False))
            if tutorial and turning:
                checked += 1
                assert tutorial["card"] in [position.lifted(move)[0] for move in turning]
    assert checked > 10


@pytest.mark.parametrize(("slug", "sign"), [("yukon", "K"), ("brisbane", None)])
def test_an_empty_column_shows_if_it_takes_only_kings(tab, slug, sign):
    deal, moves = first_position(slug, lambda position: b"" in position.columns)
    columns = [p for p in tab.open(deal, slug).play(*moves).view["piles"] if p["kind"] == "column"]
    assert {(bool(p["cards"]), p.get("sign")) for p in columns} == {(True, None), (False, sign)}
