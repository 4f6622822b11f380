"""Nothing is lost: kills, tabs, damage, quota, backups and the daily."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import game
from tests.browser.player import START
from tests.samples import GAME, sample

PROFILE = json.loads(sample("profile-1.json"))

# Stores a profile as version 1 left it.
RESTORE = """async ({ localStorage: texts, database }) => {
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
    const request = indexedDB.open("yukon-solitaire", 1);
    request.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(database)) {
            const store = request.result.createObjectStore(name, { autoIncrement: name !== "replays" });
            for (const [key, value] of rows) store.add(value, key);
        }
    };
    await new Promise((resolve) => { request.onsuccess = resolve; });
    request.result.close();
}"""


def import_backup(player, file):
    player.press("Statistics")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files(file)
    note = player.page.locator("#backup-note")
    expect(note).to_contain_text(re.compile("Added|Nothing"))
    text = note.inner_text()
    player.page.keyboard.press("Escape")
    return text


@pytest.mark.slow
def test_killing_the_page_keeps_the_position_history_and_time(seat):
    player = seat()
    player.page.clock.install(time=START)
    player.open("rushdike", 1).play_some(1)
    player.page.clock.fast_forward(125_000)
    player.play_some(2)
    player.kill()
    survivor = seat(beside=player).visit("rushdike/")
    survivor.sees(player.position)
    expect(survivor.page.locator("#time")).to_contain_text("2:")
    for _ in range(3):
        survivor.press("Undo")
    survivor.sees(game.deal("rushdike", 1))


@pytest.mark.animated
@pytest.mark.slow
def test_leaving_during_the_finish_keeps_the_win_and_it_counts_once(seat):
    player = seat()
    player.play([player.near_the_end()])
    player.kill()
    survivor = seat(beside=player).visit("rushdike/", "won")
    survivor.press("Undo")
    survivor.wait_for("playing")
    survivor.press("Redo")
    survivor.wait_for("won")
    assert survivor.statistics("played", "won") == ["1", "1"]


@pytest.mark.slow
def test_the_clock_stops_under_a_dialog_and_survives_a_reload(player):
    player.page.clock.install(time=START)
    player.open("rushdike", 1).play_some(1)
    clock = player.page.locator("#time")
    player.page.clock.fast_forward(180_000)
    player.press("Rules")
    player.page.clock.fast_forward(3_000_000)
    player.press("Close")
    expect(clock).to_have_text(re.compile(r"^3:\d\d$"))
    player.page.clock.fast_forward(60_000)
    player.reload()
    expect(clock).to_have_text(re.compile(r"^4:\d\d$"))


@pytest.mark.slow
def test_two_tabs_take_turns_without_overwriting_each_other(seat):
    first = seat().open("rushdike", 1)
    second = seat(beside=first).open("rushdike", 1)
    for turn, move in enumerate(first.solution()[:4]):
        mover, watcher = (first, second) if turn % 2 else (second, first)
        mover.play([move])
        watcher.made(move)
    second.press("New game")
    first.says("given up in another tab")
    assert first.deal_number() == second.deal_number()
    for player in (first, second):
        assert player.statistics("played", "win-rate") == ["1", "0%"]


@pytest.mark.slow
def test_a_link_pauses_the_game_and_back_and_the_list_return_to_it(seat):
    player = seat(permissions=["clipboard-read", "clipboard-write"]).open("yukon", 1)
    player.play_some(4)
    player.visit("yukon/?deal=777").says("Your game #1 is paused")
    player.page.go_back()
    player.wait_for("playing")
    player.press("Undo")
    expect(player.page.locator("#moves")).to_have_text("3 moves")
    player.press("Redo")
    player.press("New game")
    player.says("You gave up #1")
    player.page.get_by_title("Choose a deal").click()
    player.page.get_by_role("dialog").get_by_role("button", name="Go back to #1").click()
    player.sees(player.position)
    player.page.get_by_title("Choose a deal").click()
    player.press("Share a link to this deal")
    player.says("Copied")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert f"{player.url}yukon/?deal=1#v1-" in copied


@pytest.mark.slow
def test_a_damaged_game_is_reported_and_the_results_can_be_erased(player):
    player.visit("credits/", None).page.evaluate(RESTORE, PROFILE)
    player.store("save:rushdike:0000000000000099", GAME[:200])
    player.visit("rushdike/").says("cut short")
    player.press("Statistics")
    player.press("Reset…")
    with player.page.expect_download() as download:
        player.press("Save a backup first")
    assert json.loads(download.value.path().read_bytes())["unreadable"] == [GAME[:200]]
    player.press("Erase")
    expect(player.page.locator('[data-stat="played"]')).to_have_text("1")


@pytest.mark.parametrize("source", ["profile", "backup"])
@pytest.mark.sampled(6)
def test_all_that_version_1_stored_opens_whole(seat, source, tmp_path):
    player = seat(timezone_id="UTC")
    page = player.page
    page.clock.install(time=datetime(2026, 12, 2, 12, tzinfo=UTC))
    if source == "profile":
        player.visit("credits/", None).page.evaluate(RESTORE, PROFILE)
    player.visit("rushdike/")
    if source == "backup":
        (tmp_path / "backup.json").write_text(sample("profile-backup-1.json"))
        note = import_backup(player, tmp_path / "backup.json")
        assert note == "Added 3 results, 3 unfinished games and 3 settings."
    player.sees(game.deal("rushdike", 3).play("deal").play("deal"))
    expect(page.locator("body")).to_have_attribute("data-felt", "blue")
    expect(page.locator("#time")).to_have_text(re.compile(r"0:[45]\d|1:"))
    player.press("Redo")
    expect(page.locator("#moves")).to_have_text("3 moves")
    page.get_by_title("Choose a deal").click()
    rows = page.locator("#unfinished li span")
    expect(rows).to_have_text(["#3Earlier try · 5 moves", "#2Given up · 1 move"])
    page.keyboard.press("Escape")
    player.press("Statistics")
    page.get_by_role("combobox").select_option("")
    figures = dict(PROFILE["statistics"])
    streak, best = figures.pop("daily-streak"), figures.pop("best-daily-streak")
    for name, figure in figures.items():
        expect(page.locator(f'[data-stat="{name}"]')).to_have_text(figure)
    if source == "profile":
        page.get_by_role("button", name="Review: Yukon").click()
        player.review_says("97 moves")
    player.stays = True
    player.visit("queenie/?daily=2026-12-01")
    expect(page.locator("#moves")).to_have_text("4 moves")
    player.visit("progress/")
    expect(page.locator("#days-played")).to_contain_text(f"is {streak}, and your best is {best}.")


FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(`sibling ${count++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
BLOCK_STORAGE = """
    for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
    }
"""


@pytest.mark.slow
def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(player):
    player.visit("credits/", None).page.evaluate(FILL_STORAGE)
    player.open("rushdike", 1).play_some()
    player.says("not being saved")
    player.page.evaluate("localStorage.removeItem('sibling 0')")
    player.play_some(1)
    expect(player.page.get_by_text("Not saving")).to_be_hidden()
    player.reload()
    player.sees(player.position)


@pytest.mark.slow
def test_with_storage_blocked_play_goes_on(player):
    player.page.add_init_script(BLOCK_STORAGE)
    player.open("rushdike", 1).play_some()
    player.says("not being saved")
    player.press("New game")
    player.press("Go back to #1")
    player.sees(player.position)
    assert player.statistics("played") == ["1"]


@pytest.mark.slow
def test_records_move_to_a_new_phone(seat, tmp_path):
    old = seat()
    old.play([old.near_the_end()])
    expect(old.button("Next deal")).to_be_visible()
    expect(old.page.locator("#notice")).to_be_empty()
    expect(old.page.get_by_text("may erase your records")).to_be_visible()
    old.open("rushdike", 3).play_some()
    old.choose("Slate")
    names = ("played", "won", "best-time", "fewest-moves", "current-streak")
    figures = old.statistics(*names)
    old.press("Statistics")
    with old.page.expect_download() as download:
        old.press("Export")
    text = download.value.path().read_text()

    new, file = seat().visit("rushdike/"), tmp_path / "backup.json"
    file.write_text(text[:-30])
    assert "cut short. Nothing has changed" in import_backup(new, file)
    file.write_text(text, "utf-16", newline="\r\n")
    assert import_backup(new, file) == "Added 1 result, 1 unfinished game and 1 setting."
    file.write_text(text, "utf-8-sig")
    assert import_backup(new, file).startswith("Nothing new")
    assert new.statistics(*names) == figures
    new.sees(old.position)
    expect(new.page.locator("body")).to_have_attribute("data-felt", "slate")
    new.press("Statistics")
    new.page.get_by_role("button", name="Play again").click()
    new.sees(game.deal("rushdike", 1))


INSTALLED = 'Object.defineProperty(navigator, "standalone", { value: true })'
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.mark.slow
def test_records_are_copied_into_an_installed_app_that_starts_empty(seat):
    browser, app = seat(permissions=CLIPBOARD), seat(permissions=CLIPBOARD)
    browser.play([browser.near_the_end()])
    browser.press("Copy your records")
    browser.says("Your records are copied")
    copied = browser.page.evaluate("navigator.clipboard.readText()")

    app.page.add_init_script(INSTALLED)
    app.visit("?resume").says("Have you played in the browser?")
    for text, said in (
        ("Milk, eggs", "Nothing has changed"),
        (f"\ufeff\n{copied}", "Added 1 result"),
    ):
        app.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        app.answer("Paste")
        app.says(said)
        app.press("Dismiss")
    expect(app.page.locator("#notice")).to_be_empty()
    assert app.visit("rushdike/").statistics("won") == ["1"]


@pytest.mark.slow
def test_where_the_page_may_not_read_the_clipboard_the_player_pastes_by_hand(seat):
    player = seat(permissions=["clipboard-write"]).visit("yukon/")
    player.page.evaluate("(text) => navigator.clipboard.writeText(text)", sample("backup-3.json"))
    player.press("Statistics")
    player.press("Paste")
    player.page.get_by_label("Paste your copied records").press("ControlOrMeta+v")
    expect(player.page.locator("#backup-note")).to_contain_text("Added 3 results")


@pytest.mark.slow
def test_with_lasting_storage_nothing_is_said_of_erasing(player):
    player.page.add_init_script("navigator.storage.persist = async () => true")
    player.play([player.near_the_end()])
    expect(player.button("Next deal")).to_be_visible()
    player.settle()
    expect(player.page.get_by_text("may erase your records")).to_be_hidden()
