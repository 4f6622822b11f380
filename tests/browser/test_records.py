"""Nothing is lost: kills, tabs, damage, quota, backups and the daily."""

import json
import re
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

import game
from benchmarks.made_up import WITH_RESULTS

SAMPLES = Path(__file__).parents[1] / "samples"
SAVE, RESULT, SETTINGS = (
    (SAMPLES / f"{name}-1.json").read_text() for name in ("save", "result", "settings")
)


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


def test_killing_the_page_keeps_the_position_history_and_time(seat):
    player = seat()
    player.page.clock.install()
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


def test_the_clock_starts_at_the_first_move_stops_while_hidden_and_survives_a_reload(player):
    player.page.clock.install()
    player.open("rushdike", 1)
    clock = player.page.locator("#time")
    player.page.clock.fast_forward(600_000)
    player.play_some(1)
    player.page.clock.fast_forward(180_000)
    player.set_hidden(True)
    player.page.clock.fast_forward(3_000_000)
    player.set_hidden(False)
    expect(clock).to_have_text(re.compile(r"^3:\d\d$"))
    player.page.clock.fast_forward(60_000)
    player.reload()
    expect(clock).to_have_text(re.compile(r"^4:\d\d$"))


def test_two_tabs_take_turns_without_overwriting_each_other(seat):
    first = seat().open("rushdike", 1)
    second = seat(beside=first).open("rushdike", 1)
    for turn, move in enumerate(first.solution()[:4]):
        mover, watcher = (first, second) if turn % 2 else (second, first)
        mover.play([move])
        watcher.made(move)
    first.reload()
    first.sees(second.position)
    second.press("New game")
    expect(first.page.locator("#kind")).to_have_text("Winnable deal")
    assert (
        first.statistics("played", "win-rate")
        == second.statistics("played", "win-rate")
        == ["1", "0%"]
    )


def test_a_tab_that_missed_the_news_does_not_overwrite_it(seat):
    asleep = seat()
    asleep.page.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )
    asleep.open("rushdike", 1)
    awake = seat(beside=asleep).open("rushdike", 1)
    awake.play_some(3)
    asleep.tap(asleep.pile("stock"))
    asleep.says("moved on in another tab")
    asleep.sees(awake.position)


def test_a_link_never_destroys_the_game_in_progress(seat):
    player = seat(permissions=["clipboard-read", "clipboard-write"]).open("yukon", 1)
    player.play_some()
    player.visit("yukon/?deal=77")
    player.visit("yukon/?deal=78").page.get_by_title("Choose a deal").click()
    player.page.get_by_role("button", name="Go back to #1").click()
    player.sees(player.position)
    player.page.get_by_title("Choose a deal").click()
    player.press("Share a link to this deal")
    player.says("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith(
        f"{player.url}yukon/?deal=1"
    )


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("game:rushdike", SAVE[:200], "cut short"),
        ("game:rushdike", "[1]", "not a record"),
        ("game:rushdike", SAVE.replace('"turns":"', '"turns":"t1>t1 ', 1), "move 1 is illegal"),
        ("settings", SETTINGS[:20], "settings were damaged"),
        ("unfiled:1", RESULT[:50], "1 damaged result"),
    ],
    ids=["cut save", "wrong type", "illegal move", "settings", "result"],
)
def test_a_damaged_record_is_named_and_set_aside_and_the_rest_is_kept(player, key, text, cause):
    player.open("yukon", 1).play_some()
    player.page.evaluate(WITH_RESULTS, ["results", [RESULT]])
    player.visit("credits/", None).store(key, text)
    player.visit("rushdike/").says(cause)
    assert player.statistics("won") == ["1"]
    player.press("Statistics")
    with player.page.expect_download() as download:
        player.press("Export")
    assert json.loads(download.value.path().read_bytes())["unreadable"] == [text]
    player.visit("yukon/").sees(player.position)


def test_results_of_the_wrong_type_or_a_newer_version_spoil_no_others(player):
    newer = RESULT.replace('"version":1', '"version":2')
    player.visit("rushdike/").statistics()
    player.page.evaluate(WITH_RESULTS, ["results", [7, {"won": True}, RESULT, newer]])
    player.store("cache:game:rushdike", '{"version":1,"view":{"slot":"game:rushdike"}}')
    player.reload()
    player.says("2 damaged results")
    assert player.statistics("played") == ["1"]
    player.press("Statistics")
    player.press("Reset…")
    expect(player.button("Save a backup first")).to_be_visible()
    player.press("Erase")
    expect(player.page.locator('[data-stat="played"]')).to_have_text("0")
    assert player.page.evaluate(WITH_RESULTS, ["results", []]) == [newer]
    assert len(player.page.evaluate(WITH_RESULTS, ["damaged", []])) == 2


def test_stored_samples_open_and_newer_ones_are_left_untouched(player):
    player.visit("credits/", None)
    stored = {"game:rushdike": SAVE, "settings": SETTINGS}
    for key, text in stored.items():
        player.store(key, text)
    player.visit("rushdike/")
    expect(player.page.locator("#moves")).to_have_text("2 moves")
    expect(player.page.locator("body")).to_have_attribute("data-felt", "blue")
    newer = {key: text.replace('"version":1', '"version":2', 1) for key, text in stored.items()}
    player.visit("credits/", None)
    for key, text in newer.items():
        player.store(key, text)
    player.open("rushdike", 1).says("newer version")
    player.play_some()
    player.choose("Wine")
    assert {key: player.stored(key) for key in newer} == newer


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


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(player):
    player.visit("credits/", None).page.evaluate(FILL_STORAGE)
    player.open("rushdike", 1).play_some()
    player.says("not being saved")
    player.page.evaluate("localStorage.removeItem('sibling 0')")
    player.play_some(1)
    expect(player.page.get_by_text("Not saving")).to_be_hidden()
    player.reload()
    player.sees(player.position)


def test_a_move_that_could_not_be_saved_never_overwrites_a_later_one_from_another_tab(seat):
    first = seat().open("rushdike", 1)
    first.page.evaluate(
        "() => { window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = null; }"
    )
    first.play_some(1)
    first.says("not being saved")
    second = seat(beside=first).open("rushdike", 1)
    second.play_some(4)
    first.page.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    first.choose("Blue")
    for player in (first, second):
        player.reload()
        player.sees(second.position)


def test_with_storage_blocked_play_goes_on(player):
    player.page.add_init_script(BLOCK_STORAGE)
    player.open("rushdike", 1).play_some()
    player.says("not being saved")
    player.press("New game")
    player.press("Take back")
    player.sees(player.position)
    assert player.statistics("played") == ["1"]


def test_records_move_to_a_new_phone(seat, tmp_path):
    old = seat()
    old.play([old.near_the_end()])
    old.says("may erase your records")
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
    assert import_backup(new, file) == "Added 1 result, 1 unfinished game, 1 setting."
    file.write_text(text, "utf-8-sig")
    assert import_backup(new, file).startswith("Nothing new")
    assert new.statistics(*names) == figures
    new.sees(old.position)
    expect(new.page.locator("body")).to_have_attribute("data-felt", "slate")
    new.press("Statistics")
    new.page.get_by_role("button", name="Play again").click()
    new.sees(game.deal("rushdike", 1))


@pytest.mark.parametrize(
    ("zone", "day"), [("Etc/GMT+12", date(2027, 1, 4)), ("Pacific/Kiritimati", date(2027, 1, 6))]
)
def test_the_daily_follows_the_players_own_date(seat, zone, day):
    player = seat(timezone_id=zone)
    player.page.clock.install(time=datetime(2027, 1, 5, 11, tzinfo=UTC))
    player.visit("yukon/?daily=today").sees(game.deal("yukon", game.daily_deal("yukon", day)))


@pytest.mark.slow
def test_a_daily_finished_after_midnight_is_shared_and_the_page_rolls_over(seat):
    player = seat(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    player.page.clock.install(time=datetime(2027, 1, 5, 23, 30, tzinfo=UTC))
    player.visit("rushdike/").press("Daily")
    player.page.get_by_role("button", name="Play today").click()
    expect(player.page.locator("#kind")).to_have_text("Daily, 5 Jan")
    player.follow_table("rushdike")
    player.play_some()
    player.press("Daily")
    expect(player.button("6 January 2027")).to_be_disabled()
    player.page.clock.fast_forward(3_600_000)
    expect(player.button("6 January 2027")).to_be_enabled()
    player.page.keyboard.press("Escape")
    player.win()
    player.press("Share")
    player.says("Copied")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("I won the Rushdike daily of 5 Jan 2027 in")
    assert shared.endswith("rushdike/?daily=2027-01-05")
    player.press("Daily")
    expect(player.button("5 January 2027, won")).to_be_visible()
    expect(player.page.locator('[data-figure="current_streak"]')).to_have_text("1")
    player.press("6 January 2027")
    expect(player.page.locator("#kind")).to_have_text("Daily, 6 Jan")

    player.page.clock.set_system_time(datetime(2027, 1, 5, 12, tzinfo=UTC))
    player.visit("")
    expect(player.page.get_by_role("link", name="Daily won")).to_have_text("Daily won: Rushdike")
