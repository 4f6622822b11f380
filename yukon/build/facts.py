"""What the pages say about a game's rules, derived from the rules so that it cannot drift."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.messages import Message, message
from game.rules.cards import KING, parse_card
from game.rules.catalog import rules_of
from game.rules.house_rules import choices_for, with_rules
from game.rules.piles import Waste
from game.rules.variants import Rules, same_suit

from ..census import Census
from .paths import WEB

ODDS = WEB / "pages" / "odds.json"

_EXAMPLE = parse_card("7H")


class Point(NamedTuple):
    sentences: list[Message]
    depends: list[str]  # The house rules that change it.
    chosen: tuple[str, ...]  # Those of them under which it reads so.


@dataclass(frozen=True)
class Facts:
    rules: Rules

    @property
    def family(self) -> str:
        rules = self.rules
        families = {
            "two-decks": rules.decks > 1,
            "runs": rules.takes_runs,
            "cells": rules.cells.count,
            "waste": rules.has_waste,
            "stock": rules.stock_size,
            "in-suit": rules.builds.suits_match is same_suit,
        }
        return next((family for family, fits in families.items() if fits), "across-suits")

    @property
    def odds(self) -> Census:
        return Census(**json.loads(ODDS.read_text("utf-8"))[self.rules.slug])

    @property
    def in_a_line(self) -> Message:
        return message("rule-in-a-line", build=self.rules.builds.id)

    @property
    def goal(self) -> Message:
        rules = self.rules
        if rules.takes_runs:
            return message("goal-runs")
        return message("goal-cards", cards=len(rules.deck), foundations=4 * rules.decks)

    @property
    def set_up(self) -> list[Message]:
        rules, cards = self.rules, sum(pile >= 0 for pile, _ in self.rules.places)
        return [
            message("set-up-columns", cards=cards, columns=rules.column_count, sizes=self._sizes),
            message("set-up-face-down", count=self._face_down),
            *([self._beside(len(rules.places) - cards)] if rules.cells.count else []),
            message("set-up-stock", count=rules.stock_size),
            *([message("set-up-first-draw")] if rules.opens_with_a_draw else []),
        ]

    @property
    def points(self) -> list[list[Message]]:
        """List the rules, each as its sentences. One that this game lacks has none."""
        return [
            [message("rule-suits", count=self.rules.suits)] if self.rules.suits < 4 else [],
            [message("rule-lifting")],
            self._landing(),
            [message("rule-space", space=self.rules.space.id)],
            [message("rule-turning-up")] if self._face_down else [],
            self._stock(),
            self._cells(),
            self._foundations(),
        ]

    @property
    def points_by_rules(self) -> list[Point]:
        """List each rule once for each way in which house rules can change it."""
        versions = {
            each: Facts(with_rules(self.rules, each)).points for each in choices_for(self.rules)
        }
        found = []
        for index, standard in enumerate(self.points):
            depends = [
                each[0] for each in versions if len(each) == 1 and versions[each][index] != standard
            ]
            for chosen, points in versions.items():
                if {*chosen} <= {*depends} and points[index]:
                    found.append(Point(points[index], depends, chosen))
        return found

    @property
    def house_odds(self) -> list[tuple[Rules, Census]]:
        measured = json.loads(ODDS.read_text("utf-8"))
        variants = (rules_of(slug) for slug in measured if slug.startswith(f"{self.rules.slug}+"))
        return [(rules, Census(**measured[rules.slug])) for rules in variants]

    def differences(self, other: "Facts") -> list[Message]:
        """Say how this game differs from the other."""
        ours, theirs = self._traits(), other._traits()
        different = [trait for trait, their in zip(ours, theirs, strict=True) if trait != their]
        if different or self.rules.places == other.rules.places:
            return different
        return [message("differs-in-opening", sizes=self._sizes)]

    @property
    def _face_down(self) -> int:
        return sum(face_down for _, face_down in self.rules.places)

    @property
    def _sizes(self) -> list[str]:
        counts = Counter(column for column, _ in self.rules.places if column >= 0)
        sizes = [str(counts[column]) for column in sorted(counts)]
        return sizes if len({*sizes}) > 1 else sizes[:1]

    def _beside(self, dealt: int) -> Message:
        """Say what the opening puts in the cells or reserves."""
        cells = self.rules.cells
        if not dealt:
            return message("set-up-empty-cells", count=cells.count)
        if cells.take_cards:
            return message("set-up-full-cells", count=dealt)
        if cells.count == 1:
            return message("set-up-one-reserve", count=dealt)
        return message("set-up-reserves", count=dealt)

    def _landing(self) -> list[Message]:
        builds, parents = self.rules.builds, self.rules.parents[_EXAMPLE]
        named = [
            message("the-card", card=card)
            for card in dict.fromkeys(map(self.rules.symbol, parents))
        ]
        return [
            message("rule-landing", build=builds.id),
            message("rule-example", card=self.rules.symbol(_EXAMPLE), parents=named),
            *([] if -KING in builds.steps else [message("rule-no-wrap")]),
        ]

    def _stock(self) -> list[Message]:
        rules, kind = self.rules, self.rules.stock
        if isinstance(kind, Waste):
            passes = message("rule-passes", count=kind.passes or 0)
            return [message("rule-waste", count=kind.turn), passes]
        whole, rest = divmod(rules.stock_size, rules.column_count)
        sizes = [str(size) for size in (*[rules.column_count] * whole, rest) if size]
        return [message("rule-rows", sizes=sizes)] if sizes else []

    def _cells(self) -> list[Message]:
        cells = self.rules.cells
        if not cells.take_cards:
            return [message("rule-reserves", count=cells.count)]
        return [message("rule-cells", count=cells.count)] if cells.count else []

    def _foundations(self) -> list[Message]:
        rules = self.rules
        if rules.takes_runs and rules.has_twins:
            return [message("rule-runs-by-hand")]
        if rules.takes_runs:
            return [message("rule-runs"), *([message("rule-runs-wait")] * rules.deals_rows)]
        if rules.foundations.gives_back:
            return [message("rule-cards-come-back")]
        return [message("rule-cards-stay-home")]

    def _traits(self) -> list[Message]:
        rules, stock, cells = self.rules, self.rules.stock, self.rules.cells
        return [
            message("differs-in-build", build=rules.builds.id),
            message("differs-in-waste", count=stock.turn, passes=stock.passes or 0)
            if isinstance(stock, Waste)
            else message("differs-in-stock", count=rules.stock_size),
            message("differs-in-cells", count=cells.count)
            if cells.take_cards
            else message("differs-in-reserves", count=cells.count),
            message("differs-in-runs") if rules.takes_runs else message("differs-in-single-cards"),
            message("differs-in-decks", count=rules.decks),
            message("differs-in-face-down", count=self._face_down),
            message("differs-in-space", space=rules.space.id),
            message("differs-in-columns", count=rules.column_count),
        ]
