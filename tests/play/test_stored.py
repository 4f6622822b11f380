"""What earlier versions stored opens whole. Damage is named and set aside, and the rest is kept."""

import json

import pytest

from tests.samples import BACKUP, GAME, RESULT, SAVE, SETTINGS, sample
from tests.tools.made_up import long_game

KEY = f"save:rushdike:{json.loads(GAME)['id']}"


def newer(text):
    return text.replace(f'"version":{json.loads(text)["version"]}', '"version":99', 1)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_samples_open_whole(browser, tab, version):
    tab.store(*(("game:rushdike", SAVE) if version == 1 else (KEY, sample(f"game-{version}.json"))))
    tab.store("settings", SETTINGS)
    tab.visit("rushdike/").add_to_log(sample(f"result-{version}.json"))
    other = browser.device().visit("rushdike/")
    other.merge(sample(f"backup-{version}.json"))
    for each in (tab, other):
        view = each.view
        assert (each.standing, view["milliseconds"], view["can_redo"]) == (("3", 2), 42_000, True)
        assert (each.statistics()["best-time"], each.setting("felt")) == (185, "blue")
        assert each.said("warning") == []
    assert (other.tally(), other.streak()) == ((4, 2, 1), 1)
    assert "#2 · Given up · 1 move" in other.listed()


@pytest.mark.parametrize("source", ["profile", "backup"])
def test_all_that_version_2_stored_opens_whole(tab, source):
    profile = json.loads(sample("profile-2.json"))
    if source == "profile":
        for key, text in profile["localStorage"].items():
            tab.store(key, text)
        tab.visit("").add_to_log(*profile["results"])
    else:
        tab.visit("").merge(sample("profile-backup-2.json"))
        tab.store("early:wasp", profile["localStorage"]["early:wasp"])
    figures = profile["statistics"] | {"played": 7}  # The early move of Wasp has begun one more.
    streak = figures.pop("daily-streak")
    assert (figures.items() <= tab.statistics().items(), tab.streak()) == (True, streak)
    assert (tab.setting("felt"), tab.visit("wasp/").standing) == ("teal", ("459272666", 1))

    backup = json.loads(tab.export())
    kept = {
        (each["variant"], each["deal"], each["origin"], each["level"], each["counts"], each["help"])
        for each in backup["games"] + backup["results"] + backup["dailies"]
    }
    assert kept == {
        ("yukon", "971344901", "dealt", "easy", True, "unknown"),
        ("queenie", "20270105000", "daily", None, True, ""),
        ("queenie", "20270105000", "daily", None, False, ""),
        ("moosehide", "1", "chosen", None, True, "solver unknown"),
        ("alaska", "2", "chosen", None, True, ""),
        ("alaska", "3", "chosen", None, True, ""),
        ("rushdike", "1", "challenge", None, True, ""),
        ("rushdike", "1", "rescue", None, False, ""),
        ("rushdike", "142", "review", None, False, ""),  # Undo had gone past the friend's moves.
        ("wasp", "459272666", "dealt", "easy", True, ""),
    }
    assert (tab.visit("rushdike/").standing, tab.view["title"]) == (("1", 13), "Rescue")
    for _ in range(3):
        tab.act("table.undo")
    assert tab.standing == ("1", 11)
    assert tab.listed() == ["Practice #142 · Paused · 31 moves", "#1 · Paused · 3 moves"]
    assert backup["unreadable"] == []


@pytest.mark.parametrize("kind", ["easy", "hard"])
def test_the_levels_of_version_1_do_not_claim_the_new_promise(tab, kind):
    tab.store("game:rushdike", SAVE.replace("chosen", kind))
    tab.store("settings", SETTINGS.replace('"felt"', f'"difficulty":"{kind}","felt"'))
    tab.visit("rushdike/").add_to_log(RESULT.replace("chosen", kind))
    assert (tab.view["title"], tab.setting("difficulty")) == ("Solvable deal", kind)
    assert json.loads(tab.export())["results"][0]["level"] == "winnable"


def test_a_streak_that_version_1_counted_stays(tab):
    late = BACKUP.replace('"stamp": 1799150550001', '"stamp": 1799950550001')
    tab.visit("rushdike/").merge(late)
    assert "your best is 1" in tab.overview()["about_days"]


def test_a_game_that_version_1_imported_onto_a_shelf_is_paused(tab):
    tab.store("game:rushdike", SAVE)
    shelved = json.loads(BACKUP)["results"][1] | {"outcome": "playing"}
    tab.visit("rushdike/").add_to_log(json.dumps(shelved))
    assert (tab.tally(), tab.listed()) == ((2, 0, 0), ["#2 · Paused · 1 move"])


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        (KEY, GAME[:200], "cut short"),
        (KEY, "[1]", "not a record"),
        (KEY, GAME.replace('"turns":"', '"turns":"t1>t1 ', 1), "move 1 is illegal"),
        (f"{KEY}0", GAME, "in the place of another"),
        ("game:rushdike", SAVE[:200], "cut short"),
        ("game:rushdike", SAVE.replace('"turns":"', '"turns":"t1>t1 ', 1), "move 1 is illegal"),
        ("settings", SETTINGS[:20], "settings were damaged"),
        ("unfiled:1", RESULT[:50], "result was damaged"),
    ],
    ids=["cut", "type", "move", "key", "cut slot", "move in a slot", "settings", "result"],
)
def test_a_damaged_record_is_named_and_set_aside_and_the_rest_is_kept(tab, key, text, cause):
    tab.open(1, "yukon").move(3).add_to_log(RESULT)
    tab.store(key, text)
    assert tab.visit("rushdike/").statistics()["won"] == 1
    [warning] = tab.said("warning")
    assert cause in warning
    assert json.loads(tab.export())["unreadable"] == [text]
    assert tab.visit("yukon/").standing == ("1", 3)


def test_damage_to_one_game_leaves_the_others_in_its_slot(tab):
    tab.store("game:rushdike", SAVE.replace('"turns":"', '"turns":"t1>t1 ', 1))
    assert tab.visit("rushdike/").listed() == ["#2 · Given up · 1 move"]


def test_an_illegal_move_in_a_paused_game_does_not_spoil_a_backup(browser, tab):
    damaged = GAME.replace('"turns":"', '"turns":"t1>t1 ', 1)
    tab.open(1).move().store(KEY, damaged)
    backup = tab.export()
    assert json.loads(backup)["unreadable"] == [damaged]
    assert browser.device().visit("").merge(backup) == "Added 1 unfinished game."


def test_results_of_the_wrong_type_spoil_no_others(tab):
    tab.visit("rushdike/").add_to_log(7, {"won": True}, RESULT)
    assert tab.tally() == (1, 1, 0)
    assert "2 results were damaged" in tab.said("warning")[0]
    assert json.loads(tab.export())["unreadable"] == ["7", '{"won":true}']


def test_records_of_a_newer_version_are_left_untouched_and_exported(tab):
    records = {KEY: GAME, "game:rushdike": SAVE, "practice:rushdike": SAVE, "settings": SETTINGS}
    records = {key: newer(text) for key, text in records.items()}
    for key, text in records.items():
        tab.store(key, text)
    assert "newer version" in tab.visit("rushdike/").said("warning")[0]
    tab.add_to_log(newer(RESULT))
    tab.move().new_game()
    tab.review()
    tab.act("review.play_from", turn=0)
    tab.move().choose(felt="wine")
    tab.merge(sample("backup-2.json").replace("0000000000000099", json.loads(GAME)["id"]))
    tab.do("page.records.eraseResults(page.session, null)")
    assert {key: tab.stored[key] for key in records} == records
    assert sorted(json.loads(tab.export())["unreadable"]) == sorted(
        [*records.values(), newer(RESULT)]
    )


def test_a_damaged_cached_view_or_clock_is_ignored(tab):
    keys = tab.open(1).move().view["keys"]
    tab.follow("")
    tab.store(keys["cached_view"], tab.stored[keys["cached_view"]].replace('"QH"', '"KH"'))
    tab.store(keys["clock"], "1e99")
    assert tab.visit("rushdike/", python=False).view is None
    tab.run("page.python.process.start()")
    assert (tab.standing, tab.run("page.session.clock.milliseconds")) == (("1", 1), 0)


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(tab):
    tab.run("tab.profile.full = true")
    tab.open(1).play("deal").new_game(3)
    assert (tab.play("deal").tally(), tab.stored) == ((2, 0, 1), {})
    tab.run("tab.profile.full = false")
    tab.play("deal").reload()
    assert (tab.standing, tab.tally()) == (("3", 2), (2, 0, 1))


def test_a_move_that_could_not_be_saved_never_overwrites_a_later_one_from_another_tab(tab):
    tab.open(1).run("tab.profile.full = true")
    tab.play("deal").run("tab.profile.full = false")
    other = tab.beside().open(1).move(4)
    tab.choose(felt="blue")
    for each in (tab, other):
        each.reload()
        assert each.standing == ("1", 4)


def test_a_game_of_ten_thousand_moves_loads_and_undoes(tab):
    tab.store(*long_game(10_000))
    assert tab.visit("yukon/").standing[1] == 10_000
    assert tab.act("table.undo")["view"]["moves"] == 9_999


def test_copies_of_a_rescue_that_version_2_undid_differently_merge_whole(tab):
    backup = json.loads(sample("profile-backup-2.json"))
    [rescue] = [each for each in backup["games"] if "c1-lost-1-0-0-0-11" in str(each)]
    undone = rescue | {"cursor": 3, "stamp": rescue["stamp"] + 1}
    tab.store(f"save:rushdike:{rescue['id']}", json.dumps(undone))
    tab.visit("").merge(json.dumps(backup))
    assert json.loads(tab.export())["unreadable"] == []


def test_making_room_keeps_the_last_address_and_what_was_taught(tab):
    tab.open(1).store("cache:taught", "1")
    tab.run("tab.profile.full = true")
    tab.play("deal")
    assert {key for key in tab.stored if key.startswith("cache:")} == {"cache:last", "cache:taught"}
