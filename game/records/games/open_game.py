"""A game with its moves replayed, ready to be played on."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from game.coach.unseen import unseen_cards
from game.errors import GameError
from game.links.challenge import Challenge, read_challenge
from game.rules.history import History, single_turns
from game.rules.moves import Move
from game.rules.position import Position, deal
from game.rules.shuffle import shuffled_deck

from .game import Game
from .goal import Goal

if TYPE_CHECKING:
    from game.coach.verdicts import VerdictCache


class OpenGame:
    """Only a `GameList` changes its `game` and its `history`."""

    def __init__(self, game: Game, goal: Goal) -> None:
        self.game, self.goal = game, goal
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
        from game.coach.verdicts import VerdictCache  # Opening a game does not wait for the solver.

        return VerdictCache()

    @property
    def is_met(self) -> bool:
        return self.goal.is_met(self.history.position)

    @property
    def is_missed(self) -> bool:
        return self.goal.is_missed(self.history)

    def noting_undo_to(self, cursor: int) -> Game:
        """Give the game as it is to be stored if the turns after `cursor` are taken back."""
        history = self.history
        if not (self.game.stake and 0 <= cursor < history.cursor):
            return self.game
        hides_a_card = unseen_cards(history.positions[cursor]) != unseen_cards(history.position)
        return self.game.noting("undone") if hides_a_card else self.game

    @property
    def challenge(self) -> Challenge | None:
        game = self.game
        return _checked(game.variant, game.deal, game.challenge) if game.challenge else None

    @property
    def friends_game(self) -> History | None:
        """The game of the challenge, one move to a turn."""
        challenge = self.challenge
        return challenge and _replayed(self.game.variant, self.game.deal, challenge.moves)


@lru_cache(maxsize=1)
def _replayed(variant: str, number: str, moves: tuple[Move, ...]) -> History:
    return History(deal(variant, number), single_turns(moves))


@lru_cache(maxsize=1)
def _checked(variant: str, deal: str, text: str) -> Challenge | None:
    """A stored challenge may have come in a backup, so it is trusted no more than a link."""
    try:
        return read_challenge(variant, deal, text)
    except GameError:
        return None
