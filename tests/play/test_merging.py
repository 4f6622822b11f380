"""Two devices, and backups passed between them."""

import json

import pytest

from tests.play.driver import Refused
from tests.samples import BACKUP


@pytest.fixture
def phone(browser):
    return browser.device().open(1).move()


@pytest.fixture
def laptop(browser, phone):
    """It has imported the phone's game."""
    laptop = browser.device().visit("rushdike/")
    assert laptop.merge(phone.export()) == "Added 1 unfinished game."
    assert laptop.standing == phone.standing
    return laptop


def test_importing_twice_gives_the_right_totals_and_keeps_the_table_and_settings(tab):
    tab.open(1).win().open(5).move().choose(felt="wine")
    assert tab.merge(BACKUP) == "Added 3 results and 1 unfinished game."
    assert tab.merge(BACKUP).startswith("Nothing new")
    assert (tab.tally(), tab.setting("felt")) == ((6, 3, 1), "wine")
    assert tab.visit("rushdike/").standing == ("5", 1)
    assert tab.listed() == ["#3 · Paused · 2 moves", "#2 · Given up · 1 move"]


def test_a_game_won_elsewhere_is_no_longer_in_progress_here(phone, laptop):
    assert laptop.merge(phone.win().export()) == "Added 1 result."
    assert "will not count" in laptop.view["caution"]
    laptop.new_game()
    assert (laptop.tally(), laptop.listed()) == ((1, 1, 0), [])


def test_a_game_given_up_elsewhere_is_given_up_here_and_can_be_taken_back(phone, laptop):
    phone.new_game()
    laptop.merge(phone.export())
    notice = laptop.notice
    assert laptop.tally() == (1, 0, 1)
    laptop.go_back(notice["back"])
    phone.merge(laptop.export())
    assert (laptop.standing, laptop.tally(), phone.tally()) == (("1", 1), (1, 0, 0), (1, 0, 0))


def test_a_game_played_on_here_is_not_lost_by_an_older_result(phone, laptop):
    phone.new_game()
    laptop.move().merge(phone.export())
    assert (laptop.standing, laptop.tally()) == (("1", 2), (1, 0, 0))


@pytest.mark.parametrize(
    ("same_way", "listed"), [(True, []), (False, ["#1 · Earlier try · 2 moves"])]
)
def test_of_two_copies_the_later_goes_on_and_no_line_is_lost(phone, laptop, same_way, listed):
    older = laptop.play("deal").export()
    phone.move(0 if same_way else 1).play("deal", "deal")
    laptop.merge(phone.export())
    phone.merge(older)
    assert laptop.position == phone.position
    assert laptop.listed() == phone.listed() == listed


def test_the_latest_entry_counts_whichever_is_imported_first(browser, phone):
    phone.new_game()
    lost = phone.export()
    phone.act("table.undo")
    for order in ([lost, phone.export()], [phone.export(), lost]):
        other = browser.device().visit("rushdike/")
        for text in order:
            other.merge(text)
        assert (other.tally(), other.standing) == ((1, 0, 0), ("1", 1))


@pytest.mark.parametrize("leave", ["open", "new_game"])
def test_an_import_drops_no_game_however_many_there_are(browser, leave):
    here, there = browser.device(), browser.device()
    for device, first in ((here, 1), (there, 101)):
        device.open(first)
        for deal in range(first + 1, first + 11):
            getattr(device.play("deal"), leave)(deal)
        device.play("deal")
    added = {"open": "11 unfinished games", "new_game": "10 results and 1 unfinished game"}[leave]
    assert here.merge(there.export()) == f"Added {added}."
    names = {row["name"] for row in here.unfinished()}
    assert names == {f"#{deal}" for deal in (*range(1, 11), *range(101, 112))}
    here.new_game()
    assert len(here.unfinished()) >= 21


def test_a_result_whose_game_is_nowhere_is_not_in_progress(tab):
    backup = json.loads(BACKUP.replace('"lost"', '"playing"')) | {"games": [], "shelved": []}
    tab.visit("rushdike/").merge(json.dumps(backup))
    assert tab.tally() == (2, 2, 0)


def test_an_import_that_cannot_be_stored_changes_nothing(tab):
    before = tab.visit("rushdike/").stored
    tab.run("tab.profile.full = true")
    with pytest.raises(Refused, match="full or blocked"):
        tab.merge(BACKUP)
    tab.run("tab.profile.full = false")
    tab.choose()
    assert tab.tally() == (0, 0, 0)
    assert {key for key in tab.stored if "cache" not in key} - set(before) == {"settings"}


def test_a_setting_that_does_not_exist_spoils_no_other(tab):
    tab.visit("rushdike/").choose(deck="four")
    note = tab.merge(BACKUP.replace('{"felt"', '{"constructor": true, "speed": "warp", "felt"'))
    tab.reload()
    assert note.endswith("and 1 setting.")
    assert [tab.setting(name) for name in ("deck", "felt", "speed")] == ["four", "blue", "normal"]
    assert tab.said("warning") == []


@pytest.mark.parametrize("field", ["undos", "hints", "stamp", "milliseconds"])
def test_the_largest_count_that_imports_still_opens_after_more_play(browser, tab, field):
    backup = json.loads(BACKUP)
    backup["games"][0][field] = 10**15 - 1
    tab.visit("rushdike/").merge(json.dumps(backup))
    for action in ("table.undo", "coach.hint", "table.redo"):
        tab.act(action)
    tab.reload()
    assert (tab.standing, tab.said("warning")) == (("3", 2), [])
    tab.new_game()
    assert browser.device().visit("").merge(tab.export()).startswith("Added 4 results")


def test_after_an_import_continue_names_the_game_that_was_played_last(browser):
    phone = browser.device()
    for deal, slug in ((1, "wasp"), (2, "yukon"), (3, "rushdike"), (4, "yukon")):
        phone.open(deal, slug).move()
    phone.new_game(5)
    phone.visit("yukon/?daily=today").move().open(6, "queenie").move()
    laptop = browser.device().open(9, "wasp").move()
    laptop.new_game(10)
    assert laptop.visit("").merge(phone.export()) == "Added 1 result and 5 unfinished games."
    there, here = (each.ask("progress.summary") for each in (phone, laptop))
    assert (here["last"], here["recent"][1:]) == (there["last"], there["recent"][:3])


def test_a_backup_from_a_fast_clock_does_not_stay_first(browser, tab, phone):
    backup = json.loads(phone.export())
    backup["games"][0]["opened"] = 10**15 - 1
    tab.visit("").merge(json.dumps(backup))
    tab.open(5, "yukon").move()
    assert tab.ask("progress.summary")["last"]["variant"] == "yukon"
