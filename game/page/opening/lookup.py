"""How the game of an address is found among the stored ones, or else made."""

from collections.abc import Callable
from typing import NamedTuple

from game.messages import Message
from game.records.games.game import Game
from game.slices import Sliced


class Lookup(NamedTuple):
    page: str
    returns_to: Callable[[Game], bool]  # May Back or a reload show this game again?
    opens: Callable[[Game], bool]  # May a fresh visit to the address open it?
    make: Callable[[], Sliced[Game]]


class NothingToOpen(Exception):
    """The address is sound, but there is no game behind it just now."""

    def __init__(self, why: Message) -> None:
        self.why = why
