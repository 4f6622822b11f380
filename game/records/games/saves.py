"""Reading and writing the games of one page in storage."""

import re
from collections.abc import Callable, Iterator

from game.errors import GameError
from game.messages import Message, message
from game.records.json_text import read_json, to_text
from game.records.store import SAVES, Store

from .game import Game


class Saves:
    """Each game is stored under its own key."""

    def __init__(self, store: Store, page: str) -> None:
        self._store, self.page = store, page
        self._games: dict[str, Game] = {}
        for key in store.keys_under(f"{SAVES}{page}:"):
            self._load(key)

    def __iter__(self) -> Iterator[Game]:
        """Go through the games, starting with the one that was last on a table."""
        return iter(sorted(self._games.values(), key=lambda game: (-game.opened, game.id)))

    def get(self, game_id: str | None) -> Game | None:
        return self._games.get(game_id or "")

    def first(self, wanted: Callable[[Game], object] = bool) -> Game | None:
        return next(filter(wanted, self), None)

    def set_aside(self, game: Game, cause: GameError) -> None:
        """Take out a game whose moves have turned out not to be legal."""
        if self._games.pop(game.id, None):
            self._store.set_aside(game.key, if_damaged(cause))

    def _save(self, game: Game) -> Game:
        self._games[game.id] = game
        self._store.write(game.key, to_text(game.to_record()), game)
        return game

    def _remove(self, game: Game) -> None:
        del self._games[game.id]
        for key in (game.key, game.clock_key):
            self._store.write(key, None)

    def _load(self, key: str) -> None:
        def parse(text: str) -> Game:
            game = Game.from_record(read_json(text))
            if game.key != key:
                raise GameError(message("in-wrong-place"))
            return game

        if game := self._store.read(key, parse, if_damaged):
            clock = self._store.texts.get(game.clock_key, "")
            if game.status == "playing" and re.fullmatch("[0-9]{1,15}", clock):
                game = game._replace(milliseconds=max(game.milliseconds, int(clock)))
            self._games[game.id] = game


def if_damaged(error: GameError) -> Message:
    return message("game-set-aside", cause=error.message)
