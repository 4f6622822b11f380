"""What the pages say about a game's rules, derived from the rules so that it cannot drift."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.cards import DECK, name, parse_card
from game.rules import Rules, any_suit, other_colour, other_suit, same_suit
from game.words import listed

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
        direction = "down" if self.rules.builds.steps == (1,) else "up or down"
        return f"{direction} {_SUITS[self.rules.builds.suits_match]}"

    @property
    def in_a_line(self) -> str:
        return f"Build {self.builds}. Any face-up card can move, with every card on it."

    @property
    def example(self) -> str:
        return f"the {name(_EXAMPLE)} lands on {listed(self.rules.parents[_EXAMPLE], 'or')}"

    @property
    def face_down(self) -> int:
        return sum(face_down for _, face_down in self.rules.places)

    @property
    def on_table(self) -> int:
        return len(DECK) - self.rules.stock_size

    @property
    def column_sizes(self) -> str:
        sizes = Counter(column for column, _ in self.rules.places)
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

    def _traits(self) -> list[str]:
        rules = self.rules
        return [
            f"builds {self.builds}",
            f"has a stock of {rules.stock_size}" if rules.stock_size else "has no stock",
            f"deals {self.face_down or 'no'} cards face down",
            f"lets {rules.space.words} fill a space",
            f"has {rules.column_count} columns",
        ]


def _and(numbers: list[int]) -> str:
    return " and ".join(filter(None, (", ".join(map(str, numbers[:-1])), str(numbers[-1]))))
