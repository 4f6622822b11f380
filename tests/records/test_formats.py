"""Stored records and backups: old ones open, damaged ones are named, and nothing else comes out."""

import json
import random
from pathlib import Path

import pytest

from benchmarks.made_up import long_game
from game.records import backup
from tests.page import Page

SAMPLES = Path(__file__).parents[1] / "samples"
SAVE, RESULT, BACKUP = (
    (SAMPLES / f"{name}-1.json").read_text("utf-8") for name in ("save", "result", "backup")
)


def test_the_samples_of_version_1_open_whole(tab):
    tab.saves["game:rushdike"], tab.log = SAVE, [RESULT]
    reply = tab.open()
    view = reply["view"]
    assert "warning" not in reply
    assert (view["deal"], view["moves"], view["milliseconds"], view["canRedo"]) == (
        "3",
        2,
        42_000,
        True,
    )
    assert tab.ask("take_back", index=0)["view"]["deal"] == "2"
    assert tab.statistics()["wins"]["best_time"] == 185

    other = Page()
    assert other.merge(BACKUP)["note"] == "Added 3 results, 2 unfinished games, 1 setting."
    assert other.tally() == (4, 2, 1)
    assert other.statistics()["daily"]["days"] == {"2027-01-05": True}
    assert other.open()["view"]["moves"] == 2
    assert other.settings == {"felt": "blue"}


def test_importing_twice_or_from_two_devices_gives_the_right_totals(tab):
    tab.settings = {"felt": "wine"}
    tab.open(deal="1")
    tab.win()
    tab.open(deal="5")
    tab.move()
    tab.merge(BACKUP)
    assert tab.merge(BACKUP)["note"].startswith("Nothing new")
    assert tab.tally() == (6, 3, 1)
    assert (tab.open()["view"]["deal"], tab.view["shelf"][0]["deal"]) == ("5", "3")
    assert tab.settings == {"felt": "wine"}


def test_the_latest_entry_counts_whichever_is_imported_first(tab):
    tab.open(deal="1")
    tab.move()
    tab.open(reuse="none")
    lost = tab.export()
    tab.ask("undo")
    for order in ([lost, tab.export()], [tab.export(), lost]):
        other = Page()
        for text in order:
            other.merge(text)
        assert other.tally() == (1, 0, 0)


FORMS = {
    "byte-order mark": BACKUP.encode("utf-8-sig"),
    "UTF-16": BACKUP.encode("utf-16"),
    "UTF-16 big-endian with a mark": f"\ufeff{BACKUP}".encode("utf-16-be"),
    "UTF-16 with no mark": BACKUP.encode("utf-16-le"),
    "CRLF": BACKUP.replace("\n", "\r\n").encode(),
    "re-indented": json.dumps(json.loads(BACKUP), indent="\t").encode(),
    "keys reordered": json.dumps(json.loads(BACKUP), sort_keys=True).encode(),
    "blank lines around": f"\n\n{BACKUP}\n\n".encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_backup_survives_editors_and_mail(form):
    assert Page().merge(FORMS[form]) == Page().merge(BACKUP)


REFUSED = {
    "empty": b"",
    "cut short": BACKUP[:-40].encode(),
    "not JSON": b"played,won\n4,2\n",
    "not a text file": b"\x89PNG\r\n\x1a\n\xff\xfe\xfd",
    "not a Yukon Solitaire backup": b'{"version": 1}',
    "newer version": BACKUP.replace('"version": 1', '"version": 2', 1).encode(),
    "nested more than 16": b"[" * 100_000,
    "far too long": b"9" * 5000,
    "“outcome” cannot be “<b>": BACKUP.replace('"lost"', '"<b>"').encode(),
    "move 1 is illegal": BACKUP.replace('"turns": "', '"turns": "t1>t1 ').encode(),
    "no 2027-02-30": BACKUP.replace('"dealt": "2027-01-05"', '"dealt": "2027-02-30"').encode(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_anything_else_names_its_cause(tab, cause):
    assert cause in tab.merge(REFUSED[cause])["error"]


def test_a_huge_file_is_refused_before_it_is_read(tab):
    assert (
        "larger than 50 MB"
        in tab.call("check_backup_size", size=backup.LARGEST_MEGABYTES * 10**6 + 1)["error"]
    )


def test_damage_to_one_game_leaves_the_others_in_its_slot(tab):
    tab.saves["game:rushdike"] = SAVE.replace('"turns":"', '"turns":"t1>t1 ', 1)
    reply = tab.open()
    assert "move 1 is illegal" in reply["warning"]
    assert reply["setAside"]
    assert tab.ask("take_back", index=0)["view"]["deal"] == "2"


def test_records_of_a_newer_version_are_left_untouched(tab):
    newer = tab.saves["game:rushdike"] = SAVE.replace('"version":1', '"version":2', 1)
    assert "newer version" in tab.open()["warning"]
    tab.ask("deal")
    assert tab.saves["game:rushdike"] == newer
    read = tab.ask("read_log", keys=[1], entries=[RESULT.replace('"version":1', '"version":2')])
    assert (read["damaged"], tab.ask("entries_of", game=None)["keys"]) == ([], [])


def test_a_game_of_ten_thousand_moves_loads_and_undoes(tab):
    tab.saves["game:yukon"] = long_game(10_000)
    assert tab.open("yukon")["view"]["moves"] == 10_000
    assert tab.ask("undo")["view"]["moves"] == 9_999


JUNK = [
    None,
    True,
    -1,
    1.5,
    1e400,
    10**30,
    "",
    "ms9999999999",
    "0000-00-00",
    "\ud800",
    "t1>f+",
    [],
    [[]],
    {},
    {"version": 1},
]


def mutations(text, count):
    """Damage to the characters, and to the values."""
    chance = random.Random(len(text))
    for _ in range(count):
        cut = chance.randrange(len(text))
        yield (
            text[:cut]
            + chance.choice(["", '"', "9", "\\", "]", "{", "\0", " "])
            + text[cut + chance.choice([1, 5, 10**6]) :]
        )
        record = holder = json.loads(text)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or not holder[key] or chance.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = chance.choice(JUNK)
        yield json.dumps(record)


def test_fuzzed_saves_always_leave_a_playable_table():
    warnings = 0
    for text in mutations(SAVE, 400):
        tab = Page()
        tab.saves["game:rushdike"] = text
        assert tab.statistics()["played"] <= 2
        warnings += "warning" in tab.open(difficulty="any")
        tab.call("take_back", index=0)
        assert len(tab.view["columns"]) == 7
    assert warnings > 400


def test_fuzzed_results_are_counted_or_set_aside(tab):
    entries = list(mutations(RESULT, 500))
    damaged = tab.ask("read_log", keys=list(range(len(entries))), entries=entries)["damaged"]
    assert 500 < len(damaged) < len(entries)
    assert tab.ask("statistics", game=None, saves={})["played"] >= 1


def test_fuzzed_backups_are_merged_or_refused():
    replies = [Page().merge(text.encode(errors="surrogatepass")) for text in mutations(BACKUP, 400)]
    assert 400 < sum("error" in reply for reply in replies) < len(replies)


def test_fuzzed_addresses_get_a_game_or_a_message(tab):
    chance = random.Random(1)
    pieces = [
        "",
        "0",
        "1",
        "2027",
        "-",
        "01",
        "ms",
        "#",
        " ",
        ".",
        "%",
        "\u0663",
        "<",
        "today",
        "9" * 70,
        "\ud800",
        "\n",
    ]
    for _ in range(600):
        text = "".join(chance.choices(pieces, k=chance.randrange(6)))
        name = chance.choice(["deal", "daily"])
        reply = tab.open(difficulty="any", **{name: text})
        assert (
            "refused" in reply
            or reply["view"]["kind"] == {"deal": "chosen", "daily": "daily"}[name]
            or text.strip("# 0") in reply["view"]["deal"]
        )
