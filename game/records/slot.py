"""A game in progress, with the games that it displaced. The counting rules live here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import GameError
from ..moves import Move
from . import fields
from .fields import Record
from .play import Moment, Play
from .results import LOST, PLAYING, SHOWN, WON, Result

VERSION = 1
SHELF_SIZE = 10


def slot_key(slug: str, kind: str) -> str:
    """Each game has three slots, so that a daily or practice never displaces an ordinary game."""
    return f"{kind if kind in ('daily', 'practice') else 'game'}:{slug}"


def key_of(play: Play) -> str:
    return slot_key(play.game, play.kind)


def slot_text(current: Play | None, shelf: Sequence[Play], just_left: bool = False) -> str:
    return fields.to_text(
        {
            "version": VERSION,
            "current": current and current.to_record(),
            "shelf": [play.to_record() for play in shelf],
            "just_left": just_left,
        }
    )


@dataclass
class Slot:
    current: Play
    shelf: list[Play] = field(default_factory=list)  # what can be taken back, newest first
    just_left: bool = False  # nothing has been played since shelf[0] was left: Undo returns to it
    # Entries for the log, each with the record of its game, until the page collects them.
    unfiled: list[tuple[Result, Record]] = field(default_factory=list)

    @property
    def plays(self) -> list[Play]:
        return [self.current, *self.shelf]

    def play(self, moves: Sequence[Move], now: Moment, by_solver: bool = False) -> None:
        self.current.make_turn(moves, by_solver)
        self._moved(now)

    def go_to(self, cursor: int, now: Moment) -> None:
        """Undo or redo, by any number of turns."""
        play = self.current
        undone = play.history.cursor - cursor
        play.history.go_to(cursor)
        if undone > 0 and not play.finished:
            play.undos += undone
        self._moved(now)

    def count_hint(self, now: Moment, game_id: str | None = None) -> None:
        """For the game on the table, or for one that could be taken back."""
        for play in self.plays:
            if play.id == (game_id or self.current.id) and not play.finished:
                play.hints += 1
                play.touch(now)

    def restart(self, now: Moment) -> None:
        """Go back to the deal, within the same game."""
        if not self.current.history.cursor:
            raise GameError("This is already the start of the deal.")
        before = self.current.copy()
        self.go_to(0, now)
        self._shelve(before)

    def replace(self, play: Play, now: Moment) -> None:
        """Leave the current game for another."""
        left, self.current = self.current, play
        if left.in_progress:
            self._file(left, LOST, now)
            self._shelve(left)
        if play.in_progress:  # from the shelf: that takes its loss back
            self._file(play, PLAYING, now)

    def take_back(self, index: int, now: Moment) -> None:
        """Return to a game on the shelf, and undo the loss that leaving it recorded."""
        if not 0 <= index < len(self.shelf):
            raise GameError("There is no game to go back to.")
        play, left = self.shelf[index].replayed(), self.current  # it raises if it is damaged
        del self.shelf[index]
        if play.id == left.id:
            # From before a restart. Only the cards go back: the clock and the help stay.
            before = left.copy()
            if self.just_left and not left.finished:
                left.undos = play.undos
            left.take_moves(play)
            left.touch(now)
            if before.move_count:
                self._shelve(before)
        else:
            self.replace(play, now)
        self.just_left = False

    def _moved(self, now: Moment) -> None:
        play = self.current
        self.just_left = False
        play.touch(now)
        if play.history.position.won and not play.finished:
            play.finished = True
            self.shelf = [other for other in self.shelf if other.id != play.id]
            self._file(play, SHOWN if play.shown else WON, now)

    def _shelve(self, play: Play) -> None:
        # One copy of each game: an older one would bring back an older clock.
        others = [other for other in self.shelf if other.id != play.id]
        self.shelf = [play, *others][:SHELF_SIZE]
        self.just_left = True

    def _file(self, play: Play, outcome: str, now: Moment) -> None:
        play.touch(now)
        self.unfiled.append((play.result(outcome), play.to_record()))

    def to_text(self) -> str:
        return slot_text(self.current, self.shelf, self.just_left)
