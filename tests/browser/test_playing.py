"""Whole games, by each kind of input."""

import re

import pytest
from playwright.sync_api import expect

import game
from game.messages import message
from game.rules.cards import symbol
from game.rules.catalog import MAIN_GAMES
from game.rules.moves import DEAL, FOUNDATION
from game.words import english
from tests.positions import winnable_deals


@pytest.mark.parametrize(
    "slug",
    [
        pytest.param(slug, marks=[] if rules in MAIN_GAMES else pytest.mark.slow)
        for slug, rules in game.GAMES.items()
    ],
)
@pytest.mark.sampled(6)
def test_each_game_is_won_by_drags(desk, slug):
    desk.resize((900, 640))
    [(deal, _)] = winnable_deals(slug)
    desk.open(slug, deal).win()
    expect(desk.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert desk.statistics("played", "won", "clean-wins") == ["1", "1", "1"]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.animated
@pytest.mark.slow
def test_a_game_is_won_by_touch_alone(phone, size):
    phone.resize(size)
    phone.open("queenie", 1).win(phone.by_taps)


def name(card):
    return english(message("card", card=symbol(card)))


@pytest.mark.slow
def test_a_game_is_won_by_keys_from_the_accessibility_tree(desk):
    keys, page = desk.page.keyboard, desk.page

    def focused():
        return page.evaluate("document.activeElement.ariaLabel") or ""

    def press_until(key, start):
        for _ in range(53):
            if focused().startswith(start):
                return
            keys.press(key)
        raise AssertionError(f"{key} never reached {start}")

    def by_keys(move):
        hidden = [card % 64 for column in desk.position.columns for card in column if card >= 64]
        tree = page.locator("#table").aria_snapshot()
        tree += page.locator("#spoken").inner_text().lower()
        assert [card for card in [*hidden, *desk.position.stock] if name(card) in tree] == []
        if move == DEAL:
            press_until("ArrowRight", "Stock")
            return keys.press("Enter")
        keys.press(str(move.source + 1))
        press_until("ArrowUp", name(desk.position.lifted(move)[0]))
        if move.target == FOUNDATION:
            return keys.press("f")
        keys.press("Enter")
        if desk.is_choosing():
            keys.press(str(move.target + 1))
            keys.press("Enter")
        return None

    desk.open("rushdike", 1)
    press_until("Tab", "queen of hearts")
    desk.play(desk.solution()[:1], by_keys)
    expect(page.locator("#spoken")).to_contain_text(re.compile("Turned up|Drew|empty"))
    desk.win(by_keys)
    expect(page.locator("#spoken")).to_contain_text("You won!")


@pytest.mark.slow
def test_undo_goes_back_to_the_deal_and_a_reload_keeps_the_history(player):
    player.open("rushdike", 1).play_some(12)
    player.reload()
    player.sees(player.position)
    for _ in range(12):
        player.press("Undo")
    player.sees(game.deal("rushdike", 1))
    expect(player.button("Undo")).to_be_disabled()
    player.reload()
    for _ in range(12):
        player.page.keyboard.press("Control+y")
    player.sees(player.position)


def test_restart_and_new_game_can_be_taken_back(desk):
    desk.open("yukon", 1).play_some()
    for button, way_back in (("Restart", "Go back to move 3"), ("New game", "Go back to #1")):
        desk.press(button)
        expect(desk.page.locator("#moves")).to_have_text("0 moves")
        desk.press(way_back)
        desk.sees(desk.position)
    assert desk.statistics("played", "win-rate") == ["1", "–"]  # noqa: RUF001


def test_the_win_offers_the_way_back_and_a_restart_is_practice(desk):
    desk.resume("rushdike", 3, ["deal"])
    desk.play([desk.near_the_end()])
    expect(desk.button("Go back to #3")).to_be_visible()
    desk.press("Restart")
    desk.says("A win will not count")
    expect(desk.page.get_by_text("Not counted")).to_be_visible()
    desk.press("Undo")
    desk.page.locator("#win").get_by_role("button", name="Go back to #3").click()
    desk.sees(game.deal("rushdike", 3).play("deal"))


@pytest.mark.slow
def test_the_level_is_on_show_and_is_changed_from_new_game_and_from_the_title(desk):
    title = desk.visit("russian-solitaire/").page.locator("#kind")
    expect(title).to_contain_text("Easy · ")
    desk.press("New game")
    desk.press("Change level")
    desk.page.get_by_text("Other deals").click()
    desk.page.get_by_role("button", name="Random").click()
    expect(title).to_have_text("Any deal")
    desk.page.get_by_title("Choose a deal").click()
    desk.page.get_by_role("button", name="Casual play often loses").click()
    expect(title).to_contain_text("Hard · ")
    desk.visit("rushdike/?daily=2026-03-01")
    expect(title).to_have_text(re.compile("Daily, 1 Mar.* · (Easy|Medium|Hard|Solvable)"))


def test_a_deal_number_can_be_typed(desk):
    desk.visit("yukon/").page.get_by_title("Choose a deal").click()
    number = desk.page.get_by_role("textbox", name="Deal number")
    number.fill("<b>12")
    number.press("Enter")
    expect(desk.page.get_by_role("alert")).to_contain_text("“<b>12” is not a deal number")
    number.fill("#18,446,744,073,709,551,617")
    number.press("Enter")
    desk.sees(game.deal("yukon", 2**64 + 1))


def test_a_bad_address_gets_a_message_and_a_playable_table(desk):
    desk.visit("queenie/?deal=<img src=x>").says("“<img src=x>” is not a deal number")
    desk.follow_table("queenie")
    desk.play_some(1)


def test_going_to_another_game_keeps_python_running(desk):
    desk.open("rushdike", 1).play_some()
    [worker] = desk.page.workers
    desk.press("Games")
    desk.page.get_by_role("dialog").get_by_role("link", name="Moosehide").click()
    expect(desk.page.get_by_role("heading", level=1)).to_have_text("Moosehide")
    desk.wait_for("playing")
    desk.sees(game.deal("moosehide", desk.deal_number()))
    desk.press("Games")
    desk.page.get_by_role("link", name="Home page").click()
    expect(desk.page.locator("#continue")).to_have_text("Continue Rushdike #1 3 moves")
    desk.page.go_back()
    expect(desk.page.get_by_role("heading", level=1)).to_have_text("Moosehide")
    desk.page.go_back()
    desk.sees(desk.position)
    assert desk.page.workers == [worker]


def test_a_search_that_is_cancelled_keeps_the_level_as_it_was(desk):
    desk.open("double-russian-solitaire", 1).page.get_by_title("Choose a deal").click()
    # The two clicks come in one task, so that no deal can be found in between.
    desk.page.get_by_role("button", name="you may need Undo").evaluate(
        """(level) => { level.click(); document.querySelector('#status [data-do="pause"]').click(); }"""
    )
    desk.press("Resume")
    desk.has_made()
    assert desk.stored("settings") is None
