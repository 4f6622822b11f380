"""Reading stored records and backups: whatever comes in, only a record or a named fault comes out."""

import json
import random
import tracemalloc
from datetime import date

import pytest

from game import GameError
from game.dates import Moment
from game.records import backup
from game.records.games.game import Game
from game.records.games.game_list import GameList
from game.records.json_text import read_json
from game.records.legacy.slots import upgrade_slots
from game.records.log.log import read_entry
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
NOW = Moment(1_800_000_000_000, date(2027, 1, 15), "0123456789abcdef", date(2027, 1, 15))


def read(data):
    return finish(backup.read_backup(data))


def with_games(*games):
    return json.dumps(json.loads(sample("backup-2.json")) | {"games": games})


FORMS = {
    "CRLF": BACKUP.replace("\n", "\r\n"),
    "re-indented": json.dumps(json.loads(BACKUP), indent="\t"),
    "keys reordered": json.dumps(json.loads(BACKUP), sort_keys=True),
    "blank lines around": f"\n\n{BACKUP}\n\n",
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
    "empty": "",
    "cut short": BACKUP[:-40],
    "not JSON": "played,won\n4,2\n",
    "not a Yukon Solitaire backup": '{"version": 1}',
    "newer version": BACKUP.replace('"version": 1', '"version": 99', 1),
    "nested more than 16": "[" * 100_000,
    "more than 300,000 records": "[" + "[]," * 300_001,
    "4,000,000 values": "[" + "0," * 4_000_001,
    "far too long": "9" * 5000,
    "“outcome” cannot be “<b>": BACKUP.replace('"lost"', '"<b>"'),
    "“undos” cannot be": BACKUP.replace('"undos": 1', f'"undos": {10**15}'),
    "move 1 is illegal": BACKUP.replace('"turns": "', '"turns": "t1>t1 '),
    "no 2027-02-30": BACKUP.replace('"dealt": "2027-01-05"', '"dealt": "2027-02-30"'),
    "more than 100,000 moves": with_games(json.loads(GAME) | {"turns": "deal\n" * 100_001}),
    "more than 1,100,000 moves": with_games(*[json.loads(GAME) | {"turns": "deal " * 99_000}] * 12),
    "larger than 50 MB": " " * 50_000_001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_anything_else_names_its_cause(cause):
    with pytest.raises(GameError, match=cause):
        read(REFUSED[cause])


def test_brackets_and_quotes_inside_text_are_not_counted():
    texts = ['"[' * 70_001, "\\", '\\"{' * 50_001, "," * 100]
    assert read_json(json.dumps(texts)) == texts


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
    [
        ("game:rushdike", SAVE),
        (KEY, GAME),
        *((KEY, sample(f"game-{n}.json")) for n in (3, 4)),
        *RESCUE.items(),
    ],
    ids=["slot", "game 2", "game 3", "game 4", "rescue 2"],
)
def test_a_fuzzed_save_opens_whole_or_is_kept_and_reported(key, text):
    reported = 0
    for damaged in mutations(text, 400):
        store = Store({key: damaged})
        upgrade_slots(store, NOW)
        games = list(GameList(store, "rushdike", NOW))
        if store.warnings:
            reported += 1
            assert damaged in [store.texts.get(each) for each in (key, *store.keys_under(DAMAGED))]
        else:
            assert len(games) == damaged.count('"id"')
        assert list(GameList(Store(store.texts), "rushdike", NOW)) == games
    assert 400 < reported < 800


@pytest.mark.parametrize("text", [sample(f"result-{n}.json") for n in (1, 2, 3, 4)], ids=[*"1234"])
def test_a_fuzzed_result_is_refused_or_reads_back(text):
    results = []
    for damaged in mutations(text, 500):
        try:
            results.append(read_entry(damaged))
        except GameError:
            continue
        assert read_entry(results[-1].to_text()) == results[-1]
    assert 0 < len(results) < 500


@pytest.mark.parametrize("version", [1, 2, 3, "3-puzzles", 4])
def test_a_fuzzed_backup_is_refused_or_can_be_exported_again(version):
    refused = 0
    for text in mutations(sample(f"backup-{version}.json"), 300):
        try:
            contents = read(text)
        except GameError:
            refused += 1
            continue
        again = read(backup.write_backup(contents, [], NOW))
        assert (sorted(again.results), again.games) == (sorted(contents.results), contents.games)
        assert again[3:] == contents[3:]
    assert 300 < refused < 600


def test_an_attempt_of_version_3_was_taken_up_on_its_own_day():
    assert read_entry(sample("attempt-3.json")) == read_entry(sample("attempt-4.json"))


def test_a_game_of_version_3_is_excused_at_the_turns_that_had_help():
    old = Game.from_record(json.loads(sample("game-3.json")) | {"marks": "u0 h1"})
    history = old.replay()
    move = history.turns[0].move
    assert [old.was_advised(turn, history.positions[0], move) for turn in (0, 1)] == [False, True]
