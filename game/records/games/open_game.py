"""A game with its moves replayed, ready to be played on."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from game.errors import GameError
from game.links.challenge import Challenge, read_challenge
from game.links.starts import Start
from game.rules.history import History, single_turns
from game.rules.moves import Move
from game.rules.position import Position, deal
from game.rules.shuffle import shuffled_deck
from game.slices import finish

from .game import Game
from .goals import is_met

if TYPE_CHECKING:
    from game.coach.verdicts import VerdictCache
    from game.puzzles.shortest import Ways


class OpenGame:
    """Only a `GameList` changes its `game` and its `history`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.history = game.replay()
        self.ways = _ways_from(self.history.positions[0]) if game.goal == "turn" else None
        self.surveyed = 0  # The turns that have been weighed ahead of its review.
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
    def won(self) -> bool:
        return self.is_won_at(self.history.position)

    def is_won_at(self, position: Position) -> bool:
        return is_met(self.game.goal, self.history.positions[0], position)

    @property
    def missed(self) -> bool:
        """Say whether a move has put a puzzle's goal out of reach."""
        return bool(self.ways and not self.won and self.history.position not in self.ways.right)

    @cached_property
    def code(self) -> str:
        """Name the position from which an exercise starts."""
        return Start(self.game.variant, self.game.deal, self.game.setup).code()

    @cached_property
    def rating(self) -> int | None:
        from game.puzzles.difficulty import rating_of

        is_rated = self.game.exercise == "puzzle"
        return rating_of(self.history.positions[0], self.ways) if self.ways and is_rated else None

    @property
    def challenge(self) -> Challenge | None:
        game = self.game
        return _checked(game.variant, game.deal, game.challenge) if game.challenge else None

    @property
    def friends_game(self) -> History | None:
        """The game of the challenge, one move to a turn."""
        challenge = self.challenge
        return challenge and _replayed(self.game.variant, self.game.deal, challenge.moves)


def _ways_from(position: Position) -> "Ways":
    from game.puzzles.shortest import ways_from  # Only a puzzle waits for this.

    return finish(ways_from(position))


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
