"""The home page's first screen, favourites, each game's own level, and the look of a win."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

import game
from game.rules.catalog import BEST_KNOWN
from tests.browser.player import PHONE, SIDEWAYS
from tests.samples import sample
from yukon import featured


def test_the_first_screen_has_five_pictures_and_todays_two_things(phone):
    page = phone.page
    today = featured.game_of(
        date.fromisoformat(page.evaluate("new Date().toLocaleDateString('sv')"))
    )
    expect(page.locator(".featured b:visible")).to_have_text([rules.name for rules in BEST_KNOWN])
    expect(page.locator("#game-of-the-day")).to_contain_text(today.name)
    for part in page.locator(".featured img:visible, #today a:visible, .start:visible").all():
        expect(part).to_be_in_viewport(ratio=1)
    sizes = "(all) => Promise.all(all.map((each) => (each.loading = 'eager', each.decode().then(() => each.naturalWidth))))"
    assert len([*filter(None, page.locator("main .family img").evaluate_all(sizes))]) == len(
        game.GAMES
    )
    page.locator("#game-of-the-day").tap()
    expect(page.locator("#table h1")).to_have_text(today.name)
    expect(page.locator("#kind")).to_contain_text("Daily")


def test_a_favourite_leads_the_list_and_the_pictures(desk):
    page = desk.open("yukon", 1).page
    desk.play_some(1)
    desk.visit("")
    star = page.locator("main .family").get_by_role("button", name="Favourite: Ten Across")
    star.scroll_into_view_if_needed()
    before = star.bounding_box()["y"]
    star.click()
    assert abs(star.bounding_box()["y"] - before) < 2
    expect(page.locator("main .catalogue li b").first).to_have_text("Ten Across")
    expect(page.locator(".own b").first).to_have_text("Ten Across")
    page.locator("main .recent").get_by_role("button", name="Favourite: Ten Across").click()
    expect(star).to_have_attribute("aria-pressed", "false")
    expect(page.locator(".own b")).to_have_text(["Yukon"])


def test_the_level_is_remembered_for_each_game(desk):
    desk.open("rushdike", 1).choose("Any")
    for slug, title in (("russian-solitaire", re.compile(r"· \d+$")), ("rushdike", "Any deal")):
        desk.visit(f"{slug}/", None)
        desk.press("New game")
        expect(desk.page.locator("#kind")).to_have_text(title)


def test_the_panel_leaves_the_reward_in_view(phone):
    phone.play([phone.near_the_end()], phone.by_taps)
    expect(phone.page.locator("#win")).to_be_visible()
    for size in (PHONE, SIDEWAYS):
        phone.resize(size)
        panel, reward = (phone.page.locator(s).bounding_box() for s in ("#win", "#reward svg"))
        assert (
            reward["y"] + reward["height"] < panel["y"]
            or reward["x"] + reward["width"] < panel["x"]
        )
        expect(phone.page.locator("#reward svg")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_friend_reads_the_table_and_moves_before_python(seat):
    friend, held = seat(PHONE), []
    friend.page.context.route("**/*.wasm", lambda route: held.append(route))
    friend.visit(sample("link-3.txt").strip(), None)
    friend.position = game.deal("rushdike", 20260303004)
    friend.sees(friend.position)
    move = friend.position.legal_moves()[0]
    friend.by_drag(move)
    friend.says("Your move will be played")
    friend.until(lambda: held)
    held[0].continue_()
    friend.made(move)
    friend.says("Your friend earned gold")
    friend.sees(friend.position)
