"""A game with its moves replayed, ready to be played on."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ..challenge import Challenge, read_challenge
from ..errors import GameError
from ..moves import Move
from ..position import Position
from ..shuffle import shuffled_deck
from .game import Game, Line

if TYPE_CHECKING:
    from ..coach.verdicts import VerdictCache


class OpenGame:
    """Each method makes `game` a new record. Storing that record is the list's job."""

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

    def play(self, moves: Sequence[Move], today: date, by_solver: bool = False) -> None:
        history, solver_from = self.history, self.game.line.solver_from
        turn = history.cursor
        history.play(moves)
        if solver_from is not None and solver_from >= turn:
            # The solver's turns had been undone. They matter only if they can still be redone.
            first = max(solver_from, history.cursor)
            solver_from = first if first < len(history.turns) else None
        if by_solver and (solver_from is None or solver_from > turn):
            solver_from = turn
        self._moved(Line(history.text, history.cursor, solver_from), today)

    def go_to(self, cursor: int, today: date) -> None:
        """Undo or redo, by any number of turns."""
        undone = self.history.cursor - cursor
        self.history.go_to(cursor)
        if undone > 0 and not self.game.finished:
            self.game = self.game._replace(undos=self.game.undos + undone)
        self._moved(self.game.line._replace(cursor=cursor), today)

    def restart(self, today: date) -> None:
        """Go back to the deal, and keep the line that is left."""
        game = self.game
        self.game = game.keeping(game.line)._replace(restarts=game.restarts + 1)
        self.history.go_to(0)
        self._moved(game.line._replace(cursor=0), today)

    def return_to(self, line_id: str, today: date) -> None:
        """Change to an earlier line. Doing so straight after a restart cancels that restart."""
        game = self.game
        line = next((line for line in game.earlier if line.id == line_id), None)
        if not line:
            raise GameError("Those moves are no longer kept.")
        changed = game._replace(line=line, earlier=tuple(e for e in game.earlier if e != line))
        self.history = changed.replay()
        if game.just_restarted and line == game.earlier[0]:
            changed = changed._replace(restarts=max(0, game.restarts - 1))
        elif game.line.turns and not game.just_restarted:
            changed = changed.keeping(game.line)
        self.game = changed
        self._moved(line, today)

    def _moved(self, line: Line, today: date) -> None:
        game = self.game
        status = game.status if game.finished else "playing"
        if self.history.position.won and not game.finished:
            status = "played_out" if line.solver_played else "won"
        self.game = game._replace(line=line, status=status, started=game.started or str(today))


@lru_cache(maxsize=1)
def _checked(variant: str, deal: str, text: str) -> Challenge | None:
    """A stored challenge may have come in a backup, so it is trusted no more than a link."""
    try:
        return read_challenge(variant, deal, text)
    except GameError:
        return None
