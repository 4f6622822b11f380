"""Two devices, and backups passed between them."""

import json

import pytest

from tests.page import Page


def playing(deal, moves=1):
    tab = Page()
    tab.open(deal=deal)
    for _ in range(moves):
        tab.move()
    return tab


def test_a_game_that_was_left_elsewhere_stays_on_this_table():
    first, second = playing("1"), Page()
    second.merge(first.export())
    second.open()
    second.ask("deal")
    first.now = second.now
    first.open(reuse="none")
    second.merge(first.export())
    assert second.reload()["view"]["moves"] == 2
    assert second.tally() == (1, 0, 1)  # the latest entry counts, until the game goes on
    second.now = first.now
    second.ask("deal")
    assert second.tally() == (1, 0, 0)


@pytest.mark.parametrize(("same_way", "shelved"), [(True, []), (False, [2])])
def test_a_game_played_further_elsewhere_goes_on_from_there(same_way, shelved):
    first, second = playing("1"), Page()
    second.merge(first.export())
    second.open()
    second.ask("deal")
    first.now = second.now
    for step in [first.move] * (not same_way) + [lambda: first.ask("deal")] * 2:
        step()
    second.merge(first.export())
    view = second.reload()["view"]
    assert view["columns"] == first.view["columns"]
    assert [left["moves"] for left in view["shelf"]] == shelved


def test_an_imported_game_stays_played_when_it_falls_off_the_shelf():
    tab = playing("1")
    tab.merge(playing("3").export())
    for _ in range(12):
        tab.open(reuse="none", difficulty="any")
        tab.ask("deal")
    assert tab.tally() == (14, 0, 12)


def test_a_game_that_was_left_does_not_come_back_to_a_new_devices_table():
    first, second = playing("1"), Page()
    first.open(deal="3")
    second.merge(first.export())
    assert "warning" not in second.open()
    assert (second.view["moves"], second.tally()) == (0, (1, 0, 1))
    assert second.ask("take_back", index=0)["view"]["moves"] == 1


def test_what_cannot_be_read_is_exported_without_spoiling_the_backup():
    tab = playing("1")
    tab.open(deal="3")
    tab.move()
    slot = json.loads(tab.saves["game:rushdike"])
    slot["shelf"][0]["turns"] = "t1>t1"
    tab.saves = {"game:rushdike": json.dumps(slot), "game:yukon": '{"version":2}'}
    tab.log.append('{"version":2,"id":"new"}')
    text = tab.export()
    assert json.loads(text)["unreadable"] == [tab.log[-1], *tab.saves.values()]
    assert Page().merge(text)["note"] == "Added 1 result, 1 unfinished game."


def test_an_import_leaves_a_newer_versions_table_alone(tab):
    tab.saves["game:rushdike"] = '{"version":2}'
    assert tab.merge(playing("1").export())["saves"] == {}
