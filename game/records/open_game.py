"""A game with its moves replayed, ready to be played on."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ..challenge import Challenge, read_challenge
from ..errors import GameError
from ..moves import Move
from ..position import Position
from ..shuffle import shuffled_deck
from .game import Game

if TYPE_CHECKING:
    from ..coach.verdicts import VerdictCache


class OpenGame:
    """Only a `GameList` changes its `game` and its `history`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.history = game.replay()
        self.shown_moves: dict[Position, Move] = {}  # What Show me has told the player.
        self.keys = {
            card: key
            for key, card in enumerate(
                shuffled_deck(game.deal, self.history.position.rules.decks), 1
            )
        }

    @cached_property
    def verdicts(self) -> "VerdictCache":
        from ..coach.verdicts import VerdictCache  # Opening a game does not wait for the solver.

        return VerdictCache()

    @property
    def challenge(self) -> Challenge | None:
        game = self.game
        return _checked(game.variant, game.deal, game.challenge) if game.challenge else None


@lru_cache(maxsize=1)
def _checked(variant: str, deal: str, text: str) -> Challenge | None:
    """A stored challenge may have come in a backup, so it is trusted no more than a link."""
    try:
        return read_challenge(variant, deal, text)
    except GameError:
        return None
