"""Runs, cells, a waste and two decks on the table, by touch and by keys."""

import pytest
from playwright.sync_api import expect

import game
from game.rules.moves import DEAL, pile_name
from tests.browser.player import PHONE, SIDEWAYS
from tests.positions import winnable_deals


@pytest.mark.parametrize(
    ("slug", "size"),
    [
        ("wasp", PHONE),
        pytest.param("ten-across", SIDEWAYS, marks=pytest.mark.slow),
        pytest.param("yukonic-plague", PHONE, marks=pytest.mark.slow),
        pytest.param("tasmanian-patience", SIDEWAYS, marks=pytest.mark.slow),
        pytest.param("double-yukon", PHONE, marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_a_game_of_each_mechanism_is_won_by_touch(phone, slug, size):
    [(deal, _)] = winnable_deals(slug)
    phone.resize(size).open(slug, deal).win(phone.by_taps)
    assert phone.statistics("played", "won") == ["1", "1"]


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["panopticon", "australian-patience"])
def test_a_game_is_won_by_keys(desk, slug):
    keyboard, focused = desk.page.keyboard, desk.page.locator(":focus")

    def go_to(pile):
        for _ in range(20):
            if focused.evaluate("(at) => at.closest('[data-pile]').dataset.pile") == pile:
                return
            keyboard.press("ArrowRight")
        raise LookupError(pile)

    def by_keys(move):
        if move == DEAL:
            return keyboard.press("d")
        go_to(pile_name(move.source))
        keyboard.press("End")
        for _ in range(move.count - 1):
            keyboard.press("ArrowUp")
        if move.goes_home:
            return keyboard.press("f")
        choices = [
            m
            for m in desk.position.legal_moves()
            if (m.source, m.count) == (move.source, move.count)
        ]
        keyboard.press("Enter")
        if len(choices) > 1 and focused.get_attribute("aria-pressed"):
            go_to(desk.parts(move)[1])
            keyboard.press("Enter")
        return None

    [(deal, _)] = winnable_deals(slug)
    desk.open(slug, deal).page.locator('#piles [tabindex="0"]').focus()
    desk.win(by_keys)


def test_the_waste_shows_three_and_its_passes_and_a_card_comes_back(phone):
    phone.open("tasmanian-patience", 1).play(["deal"])
    heights = [
        card.bounding_box()["height"] for card in phone.pile("w").locator("[data-card]").all()
    ]
    assert (len(heights), min(heights) >= 16) == (3, True)
    phone.open("canberra", 1).choose("Send safe cards home")
    expect(phone.pile("stock")).to_have_attribute("aria-label", "Stock, 23 draws left, pass 1 of 2")

    position, line = game.deal("raw-prawn", 1), []
    for move in game.solve(position, max_nodes=3000).moves:
        if back := [each for each in position.legal_moves() if str(each)[0] == "f"]:
            break
        position = position.play(move)
        line.append(move)
    phone.resume("raw-prawn", 1, line).play(back[:1], phone.by_taps)
    phone.has_made()


@pytest.mark.slow
def test_equal_cards_are_told_apart_and_the_tenth_column_has_a_key(desk):
    cards = desk.open("double-yukon", 1).page.locator("[data-card]")
    named = cards.evaluate_all(
        "(all) => all.map((card) => [card.dataset.card, card.ariaLabel.split(',')[0]])"
    )
    assert len({face for face, _ in named}) < len({name for _, name in named}) == len(named)
    desk.page.locator('#piles [tabindex="0"]').focus()
    desk.page.keyboard.press("0")
    expect(desk.pile("t10").locator("[data-card]").last).to_be_focused()
