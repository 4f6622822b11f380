"""Python's copy of the browser's localStorage, and the names of its keys."""

from binascii import crc32
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

from game.errors import GameError, NewerVersion
from game.messages import Message, message

from .fields import Record

SAVES = "save:"  # One game, as save:PAGE:ID.
CLOCKS = "clock:"  # A game's time. The page writes it, since it can close before Python answers.
PENDING = "unfiled:"  # An entry of the log, on its way to the database.
DRILLS = "drill:"
DEALT = "dealt:"  # The fair deals of one game that have been dealt, or found.
EARLY = "early:"  # Moves that the page has made before Python was up.
RUSH = "rush"
SETTINGS = "settings"
DAMAGED = "damaged:"
CACHE = "cache:"  # The page can lose these without harm, and does not send them to Python.
CACHED_VIEWS = f"{CACHE}view:"
SUMMARY = f"{CACHE}summary"

Changes: TypeAlias = dict[str, str | None]  # None removes a key.
Value = TypeVar("Value")

_NEWER = message("newer-records")


class Store:
    """The page sends what has changed with each request, and collects what to write."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})
        self.writes: Changes = {}
        self.replays: list[Record] = []  # Games that have ended, to be kept for review.
        self.warnings: list[Message] = []
        self._parsed: dict[str, Any] = {}

    def update(self, changes: Changes) -> None:
        for key, text in changes.items():
            self._parsed.pop(key, None)
            if text is None:
                self.texts.pop(key, None)
            else:
                self.texts[key] = text

    def write(self, key: str, text: str | None, parsed: object = None) -> None:
        """Change a key. The page writes in the same order, and stops at the first failure."""
        self.update({key: text})
        self.writes.pop(key, None)
        self.writes[key] = text
        if parsed is not None:
            self._parsed[key] = parsed

    def keys_under(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def read(
        self, key: str, parse: Callable[[str], Value], if_damaged: Callable[[GameError], Message]
    ) -> Value | None:
        """Parse a record, once. Set a damaged one aside, and leave a newer one as it is."""
        if key in self.texts and key not in self._parsed:
            try:
                self._parsed[key] = parse(self.texts[key])
            except NewerVersion:
                self._parsed[key] = None
                self.warn_of_newer_version()
            except GameError as error:
                self.set_aside(key, if_damaged(error))
        return self._parsed.get(key)

    def newer_keys(self) -> list[str]:
        """List the records that were read, and found to be of a newer version."""
        return [key for key, parsed in self._parsed.items() if parsed is None]

    def set_aside(self, key: str, warning: Message) -> None:
        """Move a damaged record out of the way. It stays in backups, for rescue by hand."""
        text = self.texts[key]
        self.write(f"{DAMAGED}{key}:{checksum(text)}", text)
        self.write(key, None)
        self.warnings.append(warning)

    def warn_of_newer_version(self) -> None:
        if _NEWER not in self.warnings:
            self.warnings.append(_NEWER)


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
