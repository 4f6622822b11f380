"""A layout of a player's own is read as they really write and save it."""

import io
import json
import re
import subprocess
from itertools import zip_longest

import pytest
from hypothesis import given

import game
from tests.positions import walks
from tests.programs import YUKON, refusal, yukon
from yukon.boards import read_board


def as_text(position, whole_foundations=False):
    data = position.to_dict()

    def line(cards):
        return " ".join(f"<{card.upper()}>" if card[1].islower() else card for card in cards) or "-"

    homes = [
        card for pile in data["foundations"] for card in (pile if whole_foundations else pile[-1:])
    ]
    lines = [
        *map(line, data["tableau"]),
        f"Stock: {line(data['stock'])}",
        f"Foundations: {line(homes)}",
    ]
    if "waste" in data:
        lines += [f"Waste: {line(data['waste'])}", f"Redeals: {data['redeals']}"]
    if "cells" in data:
        lines.append(f"Cells: {' '.join(map(line, data['cells']))}")
    return "\n".join(lines) + "\n"


def read(slug, text, encoding="utf-8"):
    return read_board(slug, io.BytesIO(text.encode(encoding)))


START = game.deal("rushdike", 1)
TEXT = as_text(START)


@given(walks)
def test_any_position_is_read_from_its_text_and_its_json(walk):
    position = walk[0][-1]
    for text in (as_text(position), as_text(position, True), json.dumps(position.to_dict())):
        assert read(position.rules.slug, text) == position


@pytest.mark.parametrize("slug", ["wasp", "panopticon", "double-yukon"])
def test_full_foundations_are_read_by_their_tops_or_whole(slug):
    position = game.deal(slug, game.find_deal(slug, "winnable", seed=1))
    for move in game.solve(position, max_nodes=5000).moves:
        position = position.play(move)
        for whole in (False, True):
            loaded = read(slug, as_text(position, whole))
            assert (loaded.to_dict()["tableau"], sorted(loaded.foundations)) == (
                position.to_dict()["tableau"],
                sorted(position.foundations),
            )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT.lower(), "utf-8"),
        (TEXT.replace("\n", "\r\n\r\n"), "utf-8-sig"),
        (TEXT.replace("\n", "\r"), "utf-16"),
        (TEXT.replace(" ", ", ").replace("\n", ",,\n"), "utf-8"),
        (TEXT.replace(" ", "\t").replace("TS", "10s").replace("TD", "10♦\ufe0f").rstrip(), "utf-8"),
        (": " + TEXT.replace("Foundations: -", "Foundations: H-0 C-0 D-0 S-0"), "utf-8"),
        (json.dumps(START.to_dict(), indent=2).replace("\n", "\r\n"), "utf-8-sig"),
    ],
    ids=range(7),
)
def test_how_a_file_is_saved_makes_no_difference(text, encoding):
    assert read("rushdike", text, encoding) == START


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("QH", "-"), "the queen of hearts is missing"),
        (
            TEXT.replace("QH", "AS"),
            "ace of spades appears more than once and the queen of hearts is",
        ),
        (TEXT.replace("TS", "11S"), "Line 2: “11S” is not a card"),
        (TEXT.replace("<7H>", "<7H"), "Line 2: “<7H” is not a card"),
        (TEXT.replace("QH\n", ""), "7 columns, but the board has 6"),
        (TEXT.replace("TS", "<TS>"), "In column 2, face-down"),
        (TEXT.replace("Stock", "Pile"), "“Pile” is not Stock"),
        (TEXT.replace("Stock", "Waste"), "Rushdike has no waste"),
        (TEXT + "Stock: AS", "Stock is given twice"),
        (TEXT + "Cells: AS", "has no cells"),
        (TEXT + " " * 64_000, "at most 64 KB"),
        ("\n", "empty"),
        ('{"tableau": [', "cut short"),
        ("[" * 60_000, "nested"),
    ],
    ids=range(14),
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(game.GameError, match=cause):
        read("rushdike", text)


def test_the_command_solves_a_file_or_its_input(tmp_path):
    file = tmp_path / "board.txt"
    file.write_text(TEXT)
    position = START
    for move in json.loads(yukon("solve", "rushdike", "--board", file, "--json").stdout)["moves"]:
        position = position.play(move)
    assert position.won
    command = [*YUKON, "solve", "rushdike", "--board", "-"]
    told = subprocess.run(command, input=TEXT, text=True, capture_output=True, check=True).stdout
    assert told.startswith("This Rushdike board is winnable")
    assert "No such file" in refusal("solve", "rushdike", "--board", tmp_path / "none")
    assert "either a deal or --board" in refusal("solve", "rushdike", "1", "--board", file)
    assert "either a deal or --board" in refusal("solve", "rushdike")


SCORPION = game.deal("scorpion", 1)
SMALL_SUITS = re.sub("<(.)(.)>", lambda card: card[1] + card[2].lower(), TEXT)


def numbered(form, first=1):
    lines = TEXT.splitlines()
    return "\n".join(
        [*(form.format(n) + line for n, line in enumerate(lines[:7], first)), *lines[7:]]
    )


@pytest.mark.parametrize(
    "text",
    [
        SMALL_SUITS,
        re.sub("<(..)>", lambda card: card[1].lower(), TEXT).replace("TS", "10♠"),
        TEXT.replace("Foundations: -", "Founds: H-0 C-0 D-0 S-0\nFC:"),
        re.sub('"[Tt](.)"', r'"10\1"', json.dumps(START.to_dict())),
        *(numbered(form) for form in ("{}: ", "{}. ", "{}) ", "Column {}: ", "t{}:", "{} ")),
        numbered("{}: ", 0),
        "# Rushdike: deal 1\n" + TEXT.replace("\n", "  # a note: AS\n", 3),
    ],
    ids=range(12),
)
def test_what_other_programs_and_people_write_is_read(text):
    assert read("rushdike", text) == START


def test_small_suits_are_face_down_only_under_capitals_in_a_board_with_no_brackets():
    run = "Ks QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS\n" + ":\n" * 6 + "Foundations: KC KH KD"
    assert game.solve(read("scorpion", run)).outcome == "unwinnable"
    for other in (run.lower(), run.replace("AS", "As"), run.replace("Ks QS", "KS Qs")):
        assert game.solve(read("scorpion", other)).outcome == "winnable"
    assert read("rushdike", TEXT.replace("QH", "Qh")) == START


def test_scorpions_stock_may_be_called_its_reserve():
    assert read("scorpion", as_text(SCORPION).replace("Stock", "Reserve")) == SCORPION
    assert read("scorpion", as_text(SCORPION) + "Reserve:") == SCORPION


@pytest.mark.parametrize(
    ("slug", "text", "cause"),
    [
        ("scorpion", "-\n" * 7 + "Foundations: KC KS KH 5D", "only whole suits, so not “5D”"),
        (
            "rushdike",
            numbered("{}: ").replace("2:", "3:", 1),
            "Line 2: This is column 2, but is numbered 3",
        ),
        ("rushdike", TEXT.replace("Foundations: -", "Foundations: " + "2H " * 9000), "no room"),
        ("scorpion", "-\n" * 7 + "Foundations: KC KS KH 3D 2D AD", "not “3D 2D AD”"),
        ("scorpion", "-\n" * 7 + "Foundations: C-K S-K H-K D-A", "“D-A” is not a whole suit"),
        ("rushdike", "AS\n" * 7, "more than once"),
        ("rushdike", TEXT + "x" * 9000 + ": AS", "is not Stock"),
    ],
    ids=range(7),
)
def test_a_refusal_is_short(slug, text, cause):
    with pytest.raises(game.GameError, match=cause) as refused:
        read(slug, text)
    assert len(str(refused.value)) < 180


def in_rows(position):
    """As the cards lie on the screen."""
    lines, count = as_text(position).splitlines(), len(position.columns)
    rows = zip_longest(*map(str.split, lines[:count]), fillvalue="-")
    return "\n".join([*map(" ".join, rows), *lines[count:]])


@pytest.mark.parametrize("slug", ["rushdike", "queenie", "yukon", "scorpion", "russian-cell"])
@pytest.mark.parametrize("marks", ["<>", ""])
def test_a_deal_that_is_typed_in_rows_is_refused(slug, marks):
    text = in_rows(game.deal(slug, 1))
    cause = "in rows" if marks or slug != "scorpion" else "No card is marked face down"
    with pytest.raises(game.GameError, match=cause):
        read(slug, text if marks else re.sub("[<>]", "", text))


def test_a_deal_with_no_card_face_down_is_taken_only_as_json():
    start = game.deal("yukon", 1)
    with pytest.raises(game.GameError, match="No card is marked face down, but Yukon deals 21"):
        read("yukon", re.sub("[<>]", "", as_text(start)))
    table = start.to_dict()
    table["tableau"] = [[card.upper() for card in column] for column in table["tableau"]]
    assert read("yukon", json.dumps(table)).to_dict() == table


def test_a_made_up_layout_needs_no_warning(tmp_path):
    file, lines = tmp_path / "board.txt", TEXT.splitlines()
    file.write_text("\n".join([*lines[6::-1], *lines[7:]]))
    done = yukon("solve", "rushdike", "--board", file, "--json")
    assert (bool(json.loads(done.stdout)["outcome"]), done.stderr) == (True, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("<7H>", "??"), "Line 2: .* needs every card"),
        (TEXT.replace("<7H>", "<XX>"), "Line 2: .* needs every card"),
        (json.dumps(START.to_dict()).replace('"7h"', '"??"'), "needs every card"),
        (TEXT.replace("QH", "D♥"), "“D♥” is not a card"),
    ],
    ids=range(4),
)
def test_a_word_that_is_no_card_is_explained_as_it_was_typed(text, cause):
    with pytest.raises(game.GameError, match=cause):
        read("rushdike", text)
