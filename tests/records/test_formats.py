"""Reading stored records and backups: whatever comes in, only a record or a named fault comes out."""

import json
import random
import tracemalloc
from datetime import date

import pytest

from game import GameError
from game.dates import Moment
from game.records import backup, fields
from game.records.games.game import Game
from game.records.games.game_list import GameList
from game.records.log.results import Result
from game.records.store import DAMAGED, Store
from game.slices import finish
from tests.samples import BACKUP, GAME, SAVE, sample
from tests.tools.made_up import long_game

KEY = Game.from_record(json.loads(GAME)).key
RESCUE = {
    key: text
    for key, text in json.loads(sample("profile-2.json"))["localStorage"].items()
    if "c1-lost-1-0-0-0-11" in text
}
NOW = Moment(1_800_000_000_000, date(2027, 1, 15), "0123456789abcdef")


def read(data):
    return finish(backup.read_backup(data))


def with_games(*games):
    return json.dumps(json.loads(sample("backup-2.json")) | {"games": games}).encode()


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
    results, games, settings, *_ = read(FORMS[form])
    assert [(each.deal, each.outcome) for each in results] == [
        ("1", "won"),
        ("2", "lost"),
        ("20270105000", "won"),
    ]
    assert [(each.deal, each.status, each.line.cursor) for each in games] == [
        ("3", "playing", 2),
        ("2", "lost", 1),
    ]
    assert settings == {"felt": "blue"}


REFUSED = {
    "empty": b"",
    "cut short": BACKUP[:-40].encode(),
    "not JSON": b"played,won\n4,2\n",
    "not a text file": b"\x89PNG\r\n\x1a\n\xff\xfe\xfd",
    "not a Yukon Solitaire backup": b'{"version": 1}',
    "newer version": BACKUP.replace('"version": 1', '"version": 99', 1).encode(),
    "nested more than 16": b"[" * 100_000,
    "more than 300,000 records": b"[" + b"[]," * 300_001,
    "4,000,000 values": b"[" + b"0," * 4_000_001,
    "far too long": b"9" * 5000,
    "“outcome” cannot be “<b>": BACKUP.replace('"lost"', '"<b>"').encode(),
    "“undos” cannot be": BACKUP.replace('"undos": 1', f'"undos": {10**15}').encode(),
    "move 1 is illegal": BACKUP.replace('"turns": "', '"turns": "t1>t1 ').encode(),
    "no 2027-02-30": BACKUP.replace('"dealt": "2027-01-05"', '"dealt": "2027-02-30"').encode(),
    "more than 100,000 moves": with_games(json.loads(GAME) | {"turns": "deal\n" * 100_001}),
    "more than 1,100,000 moves": with_games(*[json.loads(GAME) | {"turns": "deal " * 99_000}] * 12),
    "larger than 50 MB": b" " * 50_000_001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_anything_else_names_its_cause(cause):
    with pytest.raises(GameError, match=cause):
        read(REFUSED[cause])


def test_brackets_and_quotes_inside_text_are_not_counted():
    texts = ['"[' * 70_001, "\\", '\\"{' * 50_001, "," * 100]
    assert fields.read_json(json.dumps(texts)) == texts


def test_checking_long_games_keeps_no_positions():
    record = json.loads(long_game(5000)[1])
    data = with_games(*(record | {"id": f"{number:08}"} for number in range(4)))
    tracemalloc.start()
    games = read(data).games
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(games) == 4
    assert peak < 10 * len(data)  # The positions of even one of them would take more.


JUNK = [None, True, -1, 1.5, 1e400, 10**30, "", "ms9999999999", "0000-00-00", "\ud800", "t1>f+"]
JUNK += [[], [[]], {}, {"version": 1}]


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


@pytest.mark.parametrize(
    ("key", "text"),
    [("game:rushdike", SAVE), (KEY, GAME), (KEY, sample("game-3.json")), *RESCUE.items()],
    ids=["slot", "game 2", "game 3", "rescue 2"],
)
def test_a_fuzzed_save_opens_whole_or_is_kept_and_reported(key, text):
    reported = 0
    for damaged in mutations(text, 400):
        store = Store({key: damaged})
        games = list(GameList(store, "rushdike", NOW))
        if store.warnings:
            reported += 1
            assert damaged in [store.texts.get(each) for each in (key, *store.keys_under(DAMAGED))]
        else:
            assert len(games) == damaged.count('"id"')
        assert list(GameList(Store(store.texts), "rushdike", NOW)) == games
    assert 400 < reported < 800


@pytest.mark.parametrize(
    "text", [sample(f"result-{n}.json") for n in (1, 2, 3)], ids=["1", "2", "3"]
)
def test_a_fuzzed_result_is_refused_or_reads_back(text):
    results = []
    for damaged in mutations(text, 500):
        try:
            results.append(Result.from_text(damaged))
        except GameError:
            continue
        assert Result.from_text(results[-1].to_text()) == results[-1]
    assert 0 < len(results) < 500


@pytest.mark.parametrize("version", [1, 2, 3, "3-puzzles"])
def test_a_fuzzed_backup_is_refused_or_can_be_exported_again(version):
    refused = 0
    for text in mutations(sample(f"backup-{version}.json"), 300):
        try:
            contents = read(text.encode(errors="surrogatepass"))
        except GameError:
            refused += 1
            continue
        again = read(backup.write_backup(contents, [], NOW).encode())
        assert (sorted(again.results), again.games) == (sorted(contents.results), contents.games)
        assert (again.attempts, again.drills) == (contents.attempts, contents.drills)
    assert 300 < refused < 600
