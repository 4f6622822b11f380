"""House rules on the screen."""

import pytest
from playwright.sync_api import expect

import game
from tests.positions import first_position


def returns_in(position):
    return [move for move in position.legal_moves() if str(move).startswith("f")]


@pytest.mark.slow
def test_a_refusal_offers_the_rule_and_the_next_deal_has_it(desk):
    page, (deal, line) = desk.page, first_position("yukon+returns", returns_in)
    desk.resume(
        "yukon", deal, [str(move).rstrip("1234") if move.goes_home else move for move in line]
    )
    desk.position = game.Position.from_dict("yukon+returns", desk.position.to_dict())
    [back, *_] = returns_in(desk.position)
    ends = [desk.centre(desk.pile(name)) for name in str(back).split(">")]
    desk.drag_between(*ends)
    desk.says("The house rule “Cards come back” allows it.")
    desk.answer("Use it from the next deal")
    desk.says("will apply from the next deal")
    desk.press("Rules")
    expect(page.get_by_role("switch", name="Cards come back")).to_be_checked()
    expect(page.locator("#rules li:visible", has_text="never come back")).to_have_count(1)
    desk.press("New game with these rules")
    expect(page.locator("#kind")).to_have_text("Cards come back · Medium deal")
    desk.press("Rules")
    expect(page.locator("#rules li:visible", has_text="may come back")).to_have_count(1)
    expect(page.locator("#rules li:visible", has_text="never come back")).to_have_count(0)
    page.keyboard.press("Escape")

    desk.visit(f"yukon/?rules=returns&deal={deal}")
    desk.position, desk.moves = game.deal("yukon+returns", deal), 0
    desk.play([*line, back])
    desk.sees(desk.position)


@pytest.mark.slow
def test_one_suit_is_chosen_under_rules_and_has_its_own_statistics(phone):
    page = phone.open("scorpion", 1).page
    phone.press("Rules")
    page.get_by_text("House rules", exact=True).tap()
    page.get_by_role("switch", name="One suit").tap()
    phone.press("New game with these rules")
    expect(page.locator("#kind")).to_contain_text("One suit")
    phone.follow_table("scorpion+one-suit")
    phone.play_some(2)
    phone.press("Statistics")
    expect(page.locator("#statistics option:checked")).to_have_text("Scorpion (One suit)")
    expect(page.locator('[data-stat="played"]')).to_have_text("1")
    page.keyboard.press("Escape")


@pytest.mark.parametrize("by", ["taps", "keys"])
@pytest.mark.parametrize(
    "steps", [["foundation"], ["card", "space"], ["space", "card"]], ids="-".join
)
def test_taps_and_keys_are_offered_a_house_rule_too(desk, by, steps):
    def has_a_space_and_a_card_home(position):
        return b"" in position.columns and any(position.homes)

    deal, line = first_position("yukon", has_a_space_and_a_card_home)
    position = desk.resume("yukon", deal, line).position
    table = position.to_dict()
    movable = {desk.parts(move)[0] for move in position.legal_moves()}
    stuck = next(c[-1] for c in table["tableau"] if c and c[-1] not in movable and c[-1][0] != "K")
    places = {
        "foundation": desk.pile(f"f{next(n for n, home in enumerate(position.homes, 1) if home)}"),
        "card": desk.card(stuck),
        "space": desk.pile(f"t{position.columns.index(b'') + 1}"),
    }
    for step in steps:
        places[step].press("Enter") if by == "keys" else desk.tap(places[step])
    desk.says("house rule")
