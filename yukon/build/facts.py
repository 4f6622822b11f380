"""What the pages say about a game's rules, derived from the rules so that it cannot drift."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.cards import DECK, KING, name, parse_card
from game.narration import listed, plural
from game.piles import Waste
from game.rules import Rules, any_suit, other_colour, other_suit, same_suit

from ..census import Census
from .paths import WEB

ODDS = WEB / "pages" / "odds.json"

_SUITS: dict[object, str] = {
    same_suit: "in suit",
    other_colour: "in alternate colours",
    other_suit: "on any other suit",
    any_suit: "on any suit",
}
_EXAMPLE = parse_card("7H")
# The least share of plain shuffles that can be won, for each word.
_HARDNESS = ((0.97, "Forgiving"), (0.75, "Moderate"), (0.25, "Tough"), (0, "Very tough"))


class Family(NamedTuple):
    name: str
    trait: str


@dataclass(frozen=True)
class Facts:
    rules: Rules

    @property
    def family(self) -> Family:
        if self.rules.decks > 1:
            return Family("Two decks", "Ten columns, eight foundations and a longer game.")
        if self.rules.takes_runs:
            return Family("Scorpion and its kin", "A suit goes home only as a whole run.")
        if self.rules.cells.count:
            return Family("With cells or a reserve", "Some cards wait beside the columns.")
        if self.rules.has_waste:
            return Family("With a waste", "The stock is turned over, and you choose what to play.")
        if self.rules.stock_size:
            return Family("With a stock", "Each draw puts new cards on the columns.")
        if self.rules.builds.suits_match is same_suit:
            return Family("Built in suit", "Every card is dealt, and each has few places to go.")
        return Family("Built across suits", "Every card is dealt, and most have a choice.")

    @property
    def hardness(self) -> tuple[int, str]:
        share = self.odds.share
        return next((step, word) for step, (at, word) in enumerate(_HARDNESS, 1) if share >= at)

    @property
    def builds(self) -> str:
        if self.wraps:
            return f"down {_SUITS[self.rules.builds.suits_match]}, and a king on its ace"
        direction = "down" if self.rules.builds.steps == (1,) else "up or down"
        return f"{direction} {_SUITS[self.rules.builds.suits_match]}"

    @property
    def wraps(self) -> bool:
        return -KING in self.rules.builds.steps

    @property
    def in_a_line(self) -> str:
        return f"Build {self.builds}. Any face-up card can move, with every card on it."

    @property
    def example(self) -> str:
        parents = bytes(card for card in self.rules.parents[_EXAMPLE] if card in DECK)
        return f"the {name(_EXAMPLE)} lands on {listed(parents, 'or')}"

    @property
    def face_down(self) -> int:
        return sum(face_down for _, face_down in self.rules.places)

    @property
    def on_table(self) -> int:
        return sum(pile >= 0 for pile, _ in self.rules.places)

    @property
    def beside(self) -> str:
        """Say what the opening puts in the cells or reserves."""
        cells, dealt = self.rules.cells, sum(pile < 0 for pile, _ in self.rules.places)
        if cells.count == 1:
            return f"The other {dealt} lie face up in the {cells.noun}."
        if dealt:
            return f"The other {dealt} lie face up, one in each {cells.noun}."
        return f"The {cells.count} {cells.noun}s start empty."

    @property
    def column_sizes(self) -> str:
        sizes = Counter(column for column, _ in self.rules.places if column >= 0)
        if len({*sizes.values()}) == 1:
            return str(sizes[0])
        return _and([sizes[column] for column in sorted(sizes)])

    @property
    def deal_sizes(self) -> str:
        whole, rest = divmod(self.rules.stock_size, self.rules.column_count)
        return _and([self.rules.column_count] * whole + [rest] * bool(rest))

    @property
    def odds(self) -> Census:
        return Census(**json.loads(ODDS.read_text("utf-8"))[self.rules.slug])

    def differences(self, other: "Facts") -> list[str]:
        """How this game differs from the other."""
        ours, theirs = self._traits(), other._traits()
        different = [trait for trait, their in zip(ours, theirs, strict=True) if trait != their]
        if different or self.rules.places == other.rules.places:
            return different
        return [f"starts with columns of {self.column_sizes} cards"]

    def _stock_in_brief(self) -> str:
        kind, size = self.rules.stock, self.rules.stock_size
        if isinstance(kind, Waste):
            passes = plural(kind.passes, "1 pass", "{} passes") if kind.passes else "no limit"
            return f"turns {kind.turn} at a time onto a waste, with {passes}"
        return f"has a stock of {size}" if size else "has no stock"

    def _traits(self) -> list[str]:
        rules, noun = self.rules, self.rules.cells.noun
        return [
            f"builds {self.builds}",
            self._stock_in_brief(),
            plural(rules.cells.count, f"has a {noun}", f"has {rules.cells.count or 'no'} {noun}s"),
            "sends whole runs home" if rules.takes_runs else "sends cards home singly",
            "uses two decks" if rules.decks > 1 else "uses one deck",
            f"deals {self.face_down or 'no'} cards face down",
            f"lets {rules.space.words} fill a space",
            f"has {rules.column_count} columns",
        ]


def _and(numbers: list[int]) -> str:
    return " and ".join(filter(None, (", ".join(map(str, numbers[:-1])), str(numbers[-1]))))
