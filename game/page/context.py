"""All that an action can reach: the stored records, the time, and the game on the table."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from game.dates import Moment
from game.errors import GameError
from game.links.address import PUZZLES
from game.messages import message
from game.records.drills import Drills
from game.records.fields import Record
from game.records.games.game import Game
from game.records.games.game_list import GameList
from game.records.games.goal import Goal
from game.records.games.open_game import OpenGame
from game.records.log.log import Log
from game.records.log.stored_log import StoredLog
from game.records.store import Store
from game.rules.catalog import GAMES, rules_of
from game.slices import Sliced

from .deals.next_deals import NextDeals
from .protocol import GameState
from .table.win_goal import WinGoal

if TYPE_CHECKING:
    from game.deals.dealer import Grade
    from game.puzzles.answers import Puzzle

    from .review.reviewer import Reviewer

WANTS_LOG = -1  # A job yields this in place of its progress.


class Stale(Exception):
    """The page shows a game that has since changed, in another tab or by an import."""


class NeedsLog(Exception):
    """The action uses the log, which the page has not brought up to date for this request."""


class Memory:
    """What is kept between requests. All of it can be made again, so a crash loses nothing."""

    def __init__(self) -> None:
        self.store = Store()
        self.log = StoredLog()
        self.next_deals = NextDeals()
        self.next_puzzles: list[tuple[int, Puzzle]] = []  # Each with the rating that was wanted.
        self.open_game: OpenGame | None = None  # Only one, since a long game takes much memory.
        self.grades: dict[tuple[str, str], Grade] = {}  # Of dailies, by variant and date.

    @cached_property
    def reviewer(self) -> Reviewer:
        from .review.reviewer import Reviewer  # A game opens sooner without it.

        return Reviewer()


class Context:
    def __init__(
        self, memory: Memory, now: Moment, current: GameState | None, log_is_read: bool
    ) -> None:
        self.memory, self.store = memory, memory.store
        self.now, self.today = now, now.today
        self.current = current
        self._log_is_read = log_is_read

    @property
    def current_id(self) -> str | None:
        return self.current["id"] if self.current else None

    @property
    def drills(self) -> Drills:
        return Drills(self.store)

    def games(self, page: str) -> GameList:
        page = page if page == PUZZLES else rules_of(page).game
        return GameList(self.store, page, self.now, self.memory.log.last_stamp)

    def all_games(self) -> list[Game]:
        return [game for variant in GAMES for game in self.games(variant)]

    def log(self) -> Log:
        """Return the whole log, and update the saved games from it. It may raise NeedsLog."""
        if not self._log_is_read:
            raise NeedsLog
        log = self.memory.log.with_pending(self.store)
        for variant in GAMES:
            self.games(variant).follow(log)
        return log

    def latest_log(self) -> Sliced[Log]:
        """Have the page pass on the log again, in the middle of a long job."""
        yield WANTS_LOG
        return self.log()

    def open_game(self) -> OpenGame:
        """Return the game that the player is looking at. Ask again after each pause in a job."""
        current = self.current
        if not current:
            raise GameError(message("no-game-open"))
        game = self.games(current["page"]).get(current["id"])
        if not game or self.is_gone(game) or game.line.id != current["line"]:
            raise Stale
        return self.replayed(game)

    def game_meant(self, replay: Record | None) -> Game:
        """Read the stored game that the page has sent, or else give the one on the table."""
        return self.open_game().game if replay is None else Game.from_record(replay)

    def is_gone(self, game: Game) -> bool:
        """Say whether a game has been given up since this tab showed it."""
        return game.status == "lost" and not (self.current and self.current["given_up"])

    def replayed(self, game: Game) -> OpenGame:
        """Replay a game, unless it is the one that was replayed last."""
        known = self.memory.open_game
        if known and (known.game.id, known.game.line) == (game.id, game.line):
            known.game = game
            return known
        self.memory.open_game = known = None  # This frees the last game before the next is built.
        self.memory.open_game = OpenGame(game, self.goal_of(game))
        return self.memory.open_game

    def goal_of(self, game: Game) -> Goal:
        if game.goal == "win":
            return WinGoal()
        from .exercises.goals import exercise_goal  # A game opens sooner without it.

        return exercise_goal(game, self.store)

    def list_of(self, current: OpenGame) -> GameList:
        return self.games(current.game.page)
