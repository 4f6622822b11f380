"""Reading a layout of a player's own, as JSON or as the usual text form for column games."""

import json
import re
from contextlib import suppress
from itertools import zip_longest
from typing import BinaryIO

from game import GameError, Position
from game.errors import excerpt
from game.records.json_text import read_json
from game.rules.cards import RANKS, SUITS
from game.rules.catalog import rules_of
from game.rules.variants import Rules

LARGEST = 64_000  # bytes

# A suit that is typed as an emoji ends in one of the last two.
_SIGNS = str.maketrans("♣♠♥♦♧♤♡♢", "CSHDCSHD", "\ufe0e\ufe0f")
_UNSEEN = r"<?(?:\?\??|[xX]{1,2}|\*\*?)>?"
_CARD = re.compile("(<?)(10|[2-9ATJQK])([CSHD])(>?)", re.IGNORECASE)
_JSON_TEN = re.compile('"10([CSHDcshd])"')
_HEIGHT = re.compile("([CSHD])-(10|[02-9ATJQK])")  # A foundation, as Freecell Solver writes it.
_LABELS = {
    **dict.fromkeys(("stock", "talon"), "stock"),
    **dict.fromkeys(("cells", "freecells", "fc"), "cells"),
    **dict.fromkeys(("reserve", "reserves"), "reserve"),
    **dict.fromkeys(("foundations", "founds"), "foundations"),
    "waste": "waste",
    "redeals": "redeals",
}
_NUMBER = re.compile(
    r'[\s"]*(?:column|col|t)?\s*([0-9]{1,2})(?:[:.)]|(?=[\s,;"]|$))', re.IGNORECASE
)
_EMPTY = "-"

Pile = list[str]


def read_board(slug: str, file: BinaryIO) -> Position:
    rules, data = rules_of(slug), file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise GameError(f"A board is at most {LARGEST // 1000} KB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise GameError("The board is not text in UTF-8 or UTF-16.") from None
    if not text.strip():
        raise GameError("The board is empty.")
    if text.lstrip()[0] in "{[":
        if unseen := re.search(f'"({_UNSEEN})"', text):
            raise _needs_every_card(unseen[1])
        return Position.from_dict(slug, read_json(_JSON_TEN.sub(_as_letter, text)))
    return _read_text(rules, text)


def _as_letter(ten: re.Match[str]) -> str:
    return f'"{"t" if ten[1].islower() else "T"}{ten[1]}"'


def _read_lines(rules: Rules, text: str) -> tuple[list[Pile], dict[str, Pile]]:
    """Sort the lines into columns, whose cards are as they were typed, and labelled piles."""
    columns: list[Pile] = []
    named: dict[str, Pile] = {}
    numbers: list[int] = []
    for number, whole in enumerate(text.splitlines(), 1):
        line = whole.partition("#")[0]
        numbered = _NUMBER.match(line)
        label, colon, rest = ("", ":", line[numbered.end() :]) if numbered else line.rpartition(":")
        label, words = label.strip(' \t,"'), re.findall('[^\\s,;"]+', rest)
        name = _LABELS.get(label.lower(), "")
        if name == "reserve":  # That is what PySolFC calls Scorpion's stock.
            name = "stock" if rules.stock_size and _filled(words) else "cells"
        try:
            if label and not name:
                raise GameError(f"“{excerpt(label)}” is not Stock, Waste, Cells or Foundations.")
            if rules.takes_runs and (low := [w for w in words if re.fullmatch("(?i)..?-A", w)]):
                raise GameError(f"“{low[0]}” is not a whole suit.")
            if name in named:
                raise GameError(f"{label} is given twice.")
            if name:
                named[name] = (
                    words if name == "redeals" else [_card(w, name).upper() for w in words]
                )
            elif words or colon:
                columns.append(_filled([_card(word, name) for word in words]))
            if numbered:
                numbers.append(int(numbered[1]))
                if numbers[-1] + (numbers[0] == 0) != len(columns):
                    raise GameError(
                        f"This is column {len(columns)}, but is numbered {numbers[-1]}."
                    )
        except GameError as error:
            raise GameError(f"Line {number}: {error}") from None
    return columns, named


def _with_faces(columns: list[Pile]) -> list[Pile]:
    """Write a face-down card in small letters, and any other in capitals.

    Brackets mark them. With no brackets, small suits do, if they all lie under capital ones.
    """
    cases = ["".join("s" if card[1].islower() else "C" for card in column) for column in columns]
    has_brackets = any(card[-1] == ">" for column in columns for card in column)
    by_case = not has_brackets and all(re.fullmatch("(s*C+)?", each) for each in cases)

    def written(card: str) -> str:
        is_down = card[1].islower() if by_case else card[-1] == ">"
        return card[:2].lower() if is_down else card[:2].upper()

    return [[*map(written, column)] for column in columns]


def _read_text(rules: Rules, text: str) -> Position:
    columns, named = _read_lines(rules, text)
    columns = _with_faces(columns)
    if not any(_filled(named.get(pile, [])) for pile in ("foundations", "waste")):
        _refuse_a_mistyped_deal(rules, columns)
    if len(columns) != rules.column_count:
        raise GameError(
            f"{rules.name} has {rules.column_count} columns, but the board has {len(columns)}. "
            f"Write {_EMPTY} for an empty one."
        )
    redeals = "".join(named.get("redeals", "0"))
    table = {
        "tableau": columns,
        "stock": _filled(named.get("stock", [])),
        "waste": _filled(named.get("waste", [])),
        "cells": _cells(rules, named.get("cells", [])),
        "redeals": int(redeals) if re.fullmatch("[0-9]{1,9}", redeals) else redeals,
    }
    return _with_foundations(rules, table, _filled(named.get("foundations", [])))


def _refuse_a_mistyped_deal(rules: Rules, columns: list[Pile]) -> None:
    """Notice a whole deal that would be read as some other board. Only its shape can show that."""
    dealt = [
        [is_down for pile, is_down in rules.places if pile == column]
        for column in range(rules.column_count)
    ]
    rows = [[each for each in row if each is not None] for row in zip_longest(*dealt)]
    typed = [[card[1].islower() for card in column] for column in columns]

    def face_up(shape: list[list[bool]]) -> list[list[bool]]:
        return [[False] * len(line) for line in shape]

    if typed == dealt:
        return
    if typed == face_up(dealt):
        raise GameError(
            f"No card is marked face down, but {rules.name} deals {sum(map(sum, dealt))} that way. "
            "Write those like <9S>. To play them face up, give the board as JSON."
        )
    if typed in (rows, face_up(rows)):
        raise GameError(
            "This looks like a deal that is typed in rows, as on the screen. "
            "Each line must be one column, from its bottom card up."
        )


def _needs_every_card(word: str) -> GameError:
    return GameError(f"“{word}” names no card. The solver needs every card, even those face down.")


def _card(word: str, pile: str) -> str:
    """Give a card's two letters, in the case that they were typed in, and in a column any `>`."""
    if word == _EMPTY:
        return word
    if re.fullmatch(_UNSEEN, word):
        raise _needs_every_card(word)
    letters = word.translate(_SIGNS)
    if pile == "foundations" and (height := _HEIGHT.fullmatch(letters.upper())):
        return _EMPTY if height[2] == "0" else _card(height[2] + height[1], pile)
    found = _CARD.fullmatch(letters)
    if not found or bool(found[1]) != bool(found[4]):
        raise GameError(f"“{excerpt(word)}” is not a card. Cards look like TS, 10s or <9S>.")
    return found[2].replace("10", "T") + found[3] + ("" if pile else found[4])


def _filled(cards: Pile) -> Pile:
    return [card for card in cards if card != _EMPTY]


def _cells(rules: Rules, cards: Pile) -> list[Pile]:
    """One reserve takes the whole line. Otherwise each word is one pile."""
    if rules.cells.count == 1 or not _filled(cards):
        piles = [_filled(cards)][: rules.cells.count]
    else:
        piles = [_filled([card]) for card in cards]
    return piles + [[]] * (rules.cells.count - len(piles))


def _with_foundations(rules: Rules, table: dict[str, object], cards: Pile) -> Position:
    """The line gives each foundation's top card, or all its cards. Only one reading can add up."""

    def position(tops: Pile) -> Position:
        return Position.from_dict(rules.slug, table | {"foundations": _homes(rules, tops)})

    for suit in SUITS if rules.takes_runs else ():
        ranks = "".join(card[0] for card in cards if card[1] == suit)
        if not re.fullmatch(f"(?:{RANKS[::-1]}|K|A){{0,{rules.copies}}}", ranks):
            named = excerpt(" ".join(rank + suit for rank in ranks))
            raise GameError(
                f"The foundations of {rules.name} hold only whole suits, so not “{named}”."
            )
    step = -1 if rules.takes_runs else 1
    ends = [
        card
        for card, after in zip(cards, [*cards[1:], ""], strict=False)
        if not (after[1:] == card[1] and RANKS.index(after[0]) - RANKS.index(card[0]) == step)
    ]
    if rules.has_twins:
        with suppress(GameError):
            return position(cards)
    return position(ends)


def _homes(rules: Rules, tops: Pile) -> list[Pile]:
    piles: list[Pile] = []
    for suit in dict.fromkeys(SUITS[face // 13] for face in rules.showing):
        heights = sorted((RANKS.index(top[0]) + 1 for top in tops if top[1] == suit), reverse=True)
        if len(heights) > rules.copies:
            named = " ".join(top for top in tops if top[1] == suit)
            raise GameError(f"The foundations have no room for all of “{excerpt(named)}”.")
        for height in heights + [0] * (rules.copies - len(heights)):
            ranks = RANKS[::-1] if height and rules.takes_runs else RANKS[:height]
            piles.append([rank + suit for rank in ranks])
    return piles
