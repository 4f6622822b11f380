"""The examples in the docs run, and their links and figures hold."""

import doctest
import io
import json
import re
import shlex

import pytest

import game
from game.records import store
from game.records.backup import read_backup
from game.records.drills import Drill
from game.records.games.game import Game
from game.records.log.attempts import Attempt
from game.records.log.log import read_entry
from game.rules.catalog import rules_of
from game.slices import finish
from tests.programs import ROOT, yukon
from yukon.boards import read_board
from yukon.build.facts import ODDS, Facts
from yukon.census import percent

PAGES = {file.name: file for file in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}
TEXTS = {name: file.read_text("utf-8") for name, file in PAGES.items()}


def blocks(language, text):
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("page", [name for name, text in TEXTS.items() if ">>>" in text])
def test_the_python_examples(page):
    outcome = doctest.testfile(str(PAGES[page]), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(example, marks=[pytest.mark.slow] * example.startswith("build"))
        for block in blocks("console", "".join(TEXTS[name] for name in sorted(TEXTS)))
        for example in block.split("$ yukon ")[1:]
    ],
    ids=lambda example: example.splitlines()[0],
)
def test_the_commands(example, tmp_path, monkeypatch):
    command, _, wanted = example.partition("\n")
    monkeypatch.chdir(tmp_path)
    printed = yukon(*shlex.split(command)).stdout
    assert doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS), printed


def test_the_example_of_a_board():
    [board] = blocks("text", TEXTS["python.md"])
    assert game.solve(read_board("yukon", io.BytesIO(board.encode()))).outcome == "winnable"


def test_the_stored_formats():
    saved, result, attempt, helped, drill, settings, backup = blocks("json", TEXTS["formats.md"])
    assert Game.from_record(json.loads(saved)).to_record() == json.loads(saved)
    assert read_entry(result).to_record() == json.loads(result)
    assert Attempt.from_record(json.loads(attempt)).to_record() == json.loads(attempt)
    assert read_entry(helped).to_record() == json.loads(helped)
    assert Drill.from_record(json.loads(drill)).to_record() == json.loads(drill)
    assert finish(read_backup(backup)).settings == {"felt": "blue"}
    assert json.loads(settings) == json.loads((ROOT / "tests/samples/settings-1.json").read_bytes())


@pytest.mark.parametrize("slug", json.loads(ODDS.read_bytes()))
def test_the_odds_are_those_on_the_games_pages(slug):
    rules = rules_of(slug)
    odds = Facts(rules).odds
    low, high = odds.interval
    row = f"| {rules.name} | {percent(odds.share)} | {low:.1%} to {high:.1%} | {odds.unknown} |"
    assert row in TEXTS["figures.md"]


def test_the_links():
    links = [
        PAGES[name].parent / link
        for name, text in TEXTS.items()
        for link in re.findall(r"\]\((?!https:)([^)#]+)", text)
    ]
    assert {*ROOT.glob("docs/*")} <= {link.resolve() for link in links}
    assert [link for link in links if not link.exists()] == []


def test_the_files_that_the_docs_name_exist():
    named = re.findall(r"`((?:game|web|yukon|tests)/[\w/.-]+)`", "".join(TEXTS.values()))
    assert len(named) > 20
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_every_key_and_field_is_in_the_formats():
    notes = re.findall(r'note\("(\w+)"\)', (ROOT / "web/storage/notes.js").read_text("utf-8"))
    keys = [value for name, value in vars(store).items() if name.isupper() and type(value) is str]
    text = TEXTS["formats.md"]
    assert [key for key in (*keys, *(f"cache:{n}" for n in notes)) if f"`{key}" not in text] == []
    fields = Game("", "", "", "chosen").to_record()
    assert [field for field in fields if f"`{field}`" not in text] == []
