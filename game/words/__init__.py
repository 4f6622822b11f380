"""The catalogue of sentences, for the build and for Python callers.

The browser never gets this package: `web/base/words.js` reads the same files there.
"""

from functools import cache
from pathlib import Path
from typing import Any, cast

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from game.messages import Message, message

LOCALE = "en-GB"  # For numbers, dates and lists.
_ENGLISH = Path(__file__).parent / "en"

_SUITS = dict(zip("♣♠♥♦", "CSHD", strict=True))


class _Items(FluentType):
    def __init__(self, texts: list[str]) -> None:
        self.texts = texts


class Catalogue:
    def __init__(self, source: str, locale: str = LOCALE, gap: str = " ") -> None:
        """`source` is in Fluent's syntax, and `gap` stands between two sentences."""
        self._locale, self._gap = locale, gap
        functions: dict[str, Any] = {"CARD": self._card, "GAME": _game, "LIST": self._list}
        self._bundle = FluentBundle([locale], functions, use_isolating=False)
        self._bundle.add_resource(FluentResource(source))

    def say(self, said: Message | list[Message]) -> str:
        """Write a message, or several sentences one after another."""
        if isinstance(said, list):
            return self._gap.join(map(self.say, said))
        args = {name: self._value(value) for name, value in said["args"].items()}
        pattern: Any = self._bundle.get_message(said["id"]).value
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise errors[0]
        return str(text)

    def _value(self, argument: Any) -> Any:
        if isinstance(argument, list):
            return _Items([*map(self._value, argument)])
        return self.say(cast(Message, argument)) if isinstance(argument, dict) else argument

    def _card(self, symbol: str, case: str = "plain") -> str:
        rank, suit = symbol[:-1], _SUITS[symbol[-1]]
        # Fluent matches a variant such as [7] only to a number.
        name = message("card-name", rank=int(rank) if rank.isdigit() else rank, suit=suit)
        name["args"]["case"] = case
        return self.say(name)

    def _list(self, items: _Items, type: str = "conjunction") -> str:
        style: Any = "or" if type == "disjunction" else "standard"
        return format_list(items.texts, style, self._locale.replace("-", "_"))


def _game(slug: str, name: str) -> str:
    """Give the English name, since only the page knows a slug's name in another language."""
    return name


def english(said: Message | list[Message]) -> str:
    return _in_play().say(said)


@cache
def _in_play() -> Catalogue:
    return Catalogue("\n".join(file.read_text("utf-8") for file in _ENGLISH.glob("*.ftl")))
