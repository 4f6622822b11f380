"""Reading a layout of a player's own, as JSON or as the usual text form for column games."""

import json
import re
from contextlib import suppress
from typing import BinaryIO

from game import GameError, Position
from game.cards import RANKS, SUITS
from game.catalog import rules_of
from game.errors import excerpt
from game.records.fields import read_json
from game.rules import Rules

LARGEST = 64_000  # bytes

_SIGNS = str.maketrans(
    "♣♠♥♦♧♤♡♢", "CSHDCSHD", "\ufe0e\ufe0f"
)  # An emoji suit ends in one of those.
_CARD = re.compile("(<?)(10|[2-9ATJQK])([CSHD])(>?)")
_HEIGHT = re.compile("([CSHD])-(10|[02-9ATJQK])")  # A foundation, as Freecell Solver writes it.
_LABELS = {
    **{label: label for label in ("stock", "waste", "cells", "foundations", "redeals")},
    **{"talon": "stock", "freecells": "cells", "reserve": "cells", "reserves": "cells"},
}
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
        return Position.from_dict(slug, read_json(text))
    return _read_text(rules, text)


def _read_text(rules: Rules, text: str) -> Position:
    columns: list[Pile] = []
    named: dict[str, Pile] = {}
    for number, line in enumerate(text.splitlines(), 1):
        label, _, rest = line.rpartition(":")
        label, words = (
            label.strip(' \t,"'),
            re.findall('[^\\s,;"]+', rest.upper().translate(_SIGNS)),
        )
        name = _LABELS.get(label.lower(), "")
        try:
            if label and not name:
                raise GameError(f"“{excerpt(label)}” is not Stock, Waste, Cells or Foundations.")
            if name in named:
                raise GameError(f"{label} is given twice.")
            cards = words if name == "redeals" else [_card(word, name) for word in words]
        except GameError as error:
            raise GameError(f"Line {number}: {error}") from None
        if name:
            named[name] = cards
        elif cards:
            columns.append(_filled(cards))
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


def _card(word: str, pile: str) -> str:
    """Write a card as `to_dict` does. Only in a column does it matter whether it is face down."""
    if word == _EMPTY:
        return word
    if pile == "foundations" and (height := _HEIGHT.fullmatch(word)):
        return _EMPTY if height[2] == "0" else _card(height[2] + height[1], pile)
    found = _CARD.fullmatch(word)
    if not found or bool(found[1]) != bool(found[4]):
        raise GameError(f"“{excerpt(word)}” is not a card. Cards look like TS, 10s or <9S>.")
    card = found[2].replace("10", "T") + found[3]
    return card.lower() if found[1] and not pile else card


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

    step = -1 if rules.takes_runs else 1
    ends = [
        card
        for card, after in zip(cards, [*cards[1:], ""], strict=False)
        if not (after[1:] == card[1] and RANKS.index(after[0]) - RANKS.index(card[0]) == step)
    ]
    if rules.decks > 1:
        with suppress(GameError):
            return position(cards)
    return position(ends)


def _homes(rules: Rules, tops: Pile) -> list[Pile]:
    piles: list[Pile] = []
    for suit in SUITS:
        heights = sorted((RANKS.index(top[0]) + 1 for top in tops if top[1] == suit), reverse=True)
        if len(heights) > rules.decks:
            named = " ".join(top for top in tops if top[1] == suit)
            raise GameError(f"The foundations have no room for all of {named}.")
        for height in heights + [0] * (rules.decks - len(heights)):
            ranks = RANKS[::-1] if height and rules.takes_runs else RANKS[:height]
            piles.append([rank + suit for rank in ranks])
    return piles
