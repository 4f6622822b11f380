"""A rated game on the screen."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.deals.fair_tables import fair_deals


def rated_game(player):
    player.open("rushdike", 1).press("New game")
    expect(player.page.locator("#kind")).to_have_text(re.compile(r"^(Easy|Medium) · \d+$"))
    player.follow_table("rushdike")
    return player


def test_a_hint_asks_first_and_giving_up_says_what_it_cost(phone):
    page = rated_game(phone).page
    expect(page.locator("#rated")).to_be_visible()
    phone.press("Hint")
    expect(page.locator("#cost")).to_contain_text("counts as a loss")
    phone.press("Cancel")
    phone.play_some(12)
    phone.press("New game")
    phone.says("giving up took your rating down")
    phone.says("of 24 simulated players won")
    expect(page.locator("#notice").get_by_role("button", name="Go back to")).to_be_visible()


def test_a_win_shows_the_change_unless_ratings_are_hidden(desk):
    page = rated_game(desk).page
    desk.play_some(3)
    desk.press("Restart")
    desk.follow_table("rushdike")
    desk.win()
    expect(page.locator("#win")).to_contain_text("Your rating rises by")
    desk.choose("Show ratings")
    expect(page.locator("#kind")).to_have_text(re.compile("^(Easy|Medium)$"))
    expect(page.locator("#rated")).to_be_hidden()
    expect(page.locator("#win")).not_to_contain_text("rating", use_inner_text=True)


@pytest.mark.slow
def test_a_page_that_has_run_out_searches_only_while_it_is_visible(player):
    def found():
        return json.loads(player.stored("dealt:rushdike"))["found"]

    numbers = " ".join(map(str, fair_deals("rushdike")))
    player.visit("").store("settings", '{"version":1,"values":{"difficulty":"easy"}}')
    player.store("dealt:rushdike", json.dumps({"version": 1, "numbers": numbers, "found": ""}))
    player.page.add_init_script(
        'Object.defineProperty(document, "hidden", { value: true, configurable: true })'
    )
    player.open("rushdike", 1).win()
    assert not found()
    player.set_hidden(False)
    player.until(found)
