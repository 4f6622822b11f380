"""The catalogue of sentences, for the build and for Python callers.

The browser never gets this package: `web/base/words.js` reads the same files there.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, cast

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from ..messages import Message, message

LOCALE = "en-GB"  # For numbers, dates and lists.
_ENGLISH = Path(__file__).parent / "en"
# The sentences that are said in play, and those that only the build's templates use.
IN_PLAY = sorted(_ENGLISH.glob("*.ftl"))
IN_TEMPLATES = sorted(_ENGLISH.glob("templates/*.ftl"))

_SUITS = dict(zip("♣♠♥♦", "CSHD", strict=True))


class _Items(FluentType):
    def __init__(self, texts: list[str]) -> None:
        self.texts = texts


class Catalogue:
    def __init__(self, files: Iterable[Path]) -> None:
        functions: dict[str, Any] = {"CARD": self._card, "GAME": _game, "LIST": _list}
        self._bundle = FluentBundle([LOCALE], functions, use_isolating=False)
        for file in files:
            self._bundle.add_resource(FluentResource(file.read_text("utf-8")))

    def say(self, said: Message | list[Message]) -> str:
        """Write a message, or several sentences one after another."""
        if isinstance(said, list):
            return " ".join(map(self.say, said))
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

    def _card(self, symbol: str) -> str:
        return self.say(message("card-name", rank=symbol[:-1], suit=_SUITS[symbol[-1]]))


def _game(slug: str, name: str) -> str:
    """Give the English name, since only the page knows a slug's name in another language."""
    return name


def _list(items: _Items, type: str = "conjunction") -> str:
    return format_list(
        items.texts, "or" if type == "disjunction" else "standard", LOCALE.replace("-", "_")
    )


def english(said: Message | list[Message]) -> str:
    return _in_play().say(said)


@cache
def _in_play() -> Catalogue:
    return Catalogue(IN_PLAY)
