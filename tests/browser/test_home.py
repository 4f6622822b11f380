"""The front door, for a stranger and for a player who comes back; dailies; and challenges."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, START
from tests.programs import ROOT
from tests.samples import sample
from tests.tools.made_up import fill_log

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def link(player, name):
    return player.page.get_by_role("link", name=re.compile(name)).first


def win(player, slug):
    player.follow_table(slug)
    player.win()
    expect(player.page.locator("#win")).to_be_visible()


def copied(player, button):
    player.press(button)
    player.says("Copied")
    return player.page.evaluate("navigator.clipboard.readText()")


@pytest.mark.slow
def test_a_stranger_starts_from_the_first_screen_and_is_remembered_before_python(seat):
    player = seat(PHONE, touch=True).visit("", None)
    for name in ("^Play Rushdike$", "^Rushdike", "^Queenie", "^Yukon$"):
        expect(link(player, name)).to_be_in_viewport(ratio=1)
    link(player, "^Play Rushdike$").tap()
    expect(player.page.locator("#number")).not_to_be_empty()
    player.wait_for("playing")
    player.follow_table("rushdike")
    player.play_some()
    player.settle()

    player.page.context.route("**/assets/worker-*", lambda route: None)
    player.visit("", "loading")
    expect(link(player, "^Continue")).to_contain_text(re.compile("Rushdike #.* 3 moves"))
    expect(player.page.locator("#continue canvas")).to_be_visible()
    for name in ("^Continue", "^Game of the day", "^Your progress", "^Rushdike$"):
        expect(link(player, name)).to_be_in_viewport(ratio=1)
    link(player, "^Continue").tap()
    player.sees(player.position)


@pytest.mark.parametrize(("day", "streak"), [(6, 1), (7, 0)])
@pytest.mark.slow
def test_the_stored_summary_knows_when_its_streak_ends(seat, day, streak):
    summary = sample("summary-3.json")
    player = seat(timezone_id="UTC")
    player.page.clock.set_fixed_time(datetime(2027, 1, day, 23, 59, tzinfo=UTC))
    player.page.context.route("**/assets/worker-*", lambda route: None)
    player.visit("credits/", None).store("cache:summary", summary)
    player.visit("", "loading")
    expect(link(player, "^Continue")).to_contain_text("Yukon")
    expect(player.page.locator(".hero .streak:visible")).to_have_text(["1-day streak"] * streak)
    expect(link(player, "^Rating 1031 Up 31 lately")).to_be_visible()
    for other in (summary.replace("01-06", "01-09"), sample("summary-2.json")):
        player.store("cache:summary", other)
        player.reload("loading")
        expect(link(player, "^Play Rushdike$")).to_be_visible()


def test_a_game_is_found_by_any_name_and_back_returns_to_its_place(phone):
    page = phone.page
    last = page.locator("main .family a").last
    last.scroll_into_view_if_needed()
    place = last.bounding_box()["y"]
    last.tap()
    expect(page.locator("#number")).not_to_be_empty()
    phone.wait_for("playing")
    phone.follow_table(page.url.split("/")[-2])
    phone.play_some(1)
    page.go_back()
    expect(page.locator("main .own li")).to_have_count(1)
    assert (last.bounding_box()["y"], page.evaluate("scrollY") > 0) == (
        pytest.approx(place, abs=2),
        True,
    )

    phone.visit("yukon/").press("Games")
    games = page.get_by_role("dialog")
    for typed, found in [("  ROSLYN", ["Roslin"]), ("russian p", ["Russian Point"])]:
        games.get_by_label("Find a game").fill(typed)
        expect(games.locator("li:visible b")).to_have_text(found)
    games.get_by_label("Find a game").fill("klondike")
    expect(games).to_contain_text("No game has that name.")


@pytest.mark.slow
def test_dailies_on_four_days_in_a_row(seat):
    player = seat(timezone_id="UTC", permissions=CLIPBOARD)
    page = player.page
    page.clock.install(time=datetime(2027, 1, 4, 23, 30, tzinfo=UTC))
    player.visit("rushdike/?daily=today")
    expect(page.locator("#target")).to_contain_text("Par")
    player.follow_table("rushdike")
    player.play_some()
    player.press("Daily")
    expect(page.locator("#daily-level")).to_contain_text(page.locator("#target").inner_text())
    expect(player.button("4 Jan 2027, started")).to_be_visible()
    expect(player.button("5 Jan 2027")).to_be_disabled()
    page.clock.fast_forward(3_600_000)
    expect(player.button("5 Jan 2027")).to_be_enabled()
    page.keyboard.press("Escape")
    player.win()
    shared = copied(player, "Share")
    assert shared.startswith("I won Rushdike daily, 4 Jan 2027 in")
    assert "rushdike/?daily=2027-01-04#c3-gold-won-" in shared

    for day in range(5, 8):
        page.clock.set_system_time(datetime(2027, 1, day, 12, tzinfo=UTC))
        slug = "russian-solitaire" if day == 6 else "rushdike"
        player.visit("").stays = True
        expect(page.locator("#today .streak")).to_have_text(f"{day - 4}-day streak")
        player.visit(f"{slug}/?daily=today")
        win(player, slug)
    player.press("Daily")
    expect(player.button("7 Jan 2027, won. Gold medal")).to_be_visible()
    expect(page.locator("#daily .streak")).to_have_text("4-day streak")
    player.visit("")
    expect(page.locator(".hero .streak")).to_have_text("4-day streak")


@pytest.mark.slow
def test_a_challenge_is_sent_played_watched_and_answered_between_two_browsers(seat):
    sender, friend = seat(permissions=CLIPBOARD), seat(PHONE, permissions=CLIPBOARD)
    sender.play([sender.near_the_end()])
    sent = copied(sender, "Share").split()[-1]
    assert len(sent) < 250

    friend.visit(f"{sent.removeprefix(friend.url)}).").says("A friend won this deal in 85 moves")
    expect(friend.page.locator("#target")).to_have_text("Beat 85")
    win(friend, "rushdike")
    expect(friend.page.locator("#win")).to_contain_text(re.compile("tied.*Friend 85", re.DOTALL))
    friend.press("Watch their game")
    friend.answer("Pause")
    friend.says("85")
    friend.press("Next")
    expect(friend.button("Resume")).to_be_visible()
    expect(friend.page.locator("#win")).to_be_hidden()
    assert any(friend.face_up())
    friend.press("Stop")
    reply = copied(friend, "Reply").split()[-1]

    sender.page.goto(reply)  # Only the fragment differs, so the page is not loaded again.
    expect(sender.page.locator("#win")).to_contain_text("You and your friend tied")
    assert sender.statistics("played", "won") == ["1", "1"]


def test_the_statistics_are_calm_at_first_and_readable_later(desk):
    page = desk.visit("yukon/").page
    desk.press("Statistics")
    expect(page.locator("#no-games")).to_be_visible()
    expect(page.locator("[data-stat]:visible, .chart")).to_have_count(0)
    fill_log(page, 300)
    page.get_by_role("dialog").get_by_label("Game", exact=True).select_option("All games")
    expect(page.locator(".chart")).to_have_count(2)
    assert (
        min(each.bounding_box()["height"] for each in page.locator(".chart text:not(:empty)").all())
        >= 13
    )
    with page.expect_download() as download:
        desk.press("Save as CSV")
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbfGame,Deal,")
    assert len(download.value.path().read_bytes().splitlines()) == 301


def test_play_after_a_win_deals_and_word_of_a_bad_link_goes_with_its_game(desk):
    desk.play([desk.near_the_end()])
    expect(desk.page.locator("#win")).to_be_visible()
    link(desk.visit(""), "^Play").click()
    expect(desk.page.locator("#moves")).to_have_text("0 moves")
    desk.wait_for("playing")
    desk.visit("rushdike/?daily=2026-12-2").says("is not a date")
    desk.follow_table("rushdike")
    desk.play_some(1)
    expect(desk.page.locator("#notice")).not_to_contain_text("is not a date")


def test_the_home_page_fits_a_phone_with_text_at_twice_the_size(phone):
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


def test_a_stranger_can_import_a_backup_from_the_home_page(desk):
    with desk.page.expect_file_chooser() as chooser:
        desk.press("Import a backup")
    chooser.value.set_files(ROOT / "tests/samples/backup-3.json")
    desk.says("Added 3 results")
    expect(link(desk, "^Continue")).to_contain_text("Rushdike #3")


@pytest.mark.slow
def test_a_page_that_slept_through_the_night_wakes_to_todays_daily(player):
    player.page.clock.install(time=START)
    player.visit("rushdike/?daily=today")
    for day in (6, 7):
        player.set_hidden(True)
        player.page.clock.set_system_time(START.replace(day=day))
        player.set_hidden(False)
        expect(player.page.locator("#number")).to_contain_text(f"2027010{day}")
        player.settle()
        assert player.page.url.endswith("?daily=today")


def test_the_page_of_progress_fills_in_and_leads_to_a_lesson(phone):
    page = phone.visit("progress/").page
    expect(link(phone, "^Play Rushdike$")).to_be_in_viewport(ratio=1)
    fill_log(page, 300)
    phone.visit("").visit("progress/")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator("#key-moves-found .chart")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    link(phone, "^Lesson: The wrong king").click()
    expect(page.locator("#story")).to_contain_text("A space takes one king")
    page.go_back()
    expect(page.locator("#achievements li")).to_have_count(13)
