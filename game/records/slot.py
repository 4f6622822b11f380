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

SHELF_SIZE = 5


def slot_key(slug: str, daily: bool) -> str:
    """Each game has two slots, so that a daily never displaces an ordinary game."""
    return f"{'daily' if daily else 'game'}:{slug}"


def key_of(play: Play) -> str:
    return slot_key(play.game, play.daily is not None)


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

    def play(self, moves: Sequence[Move], now: Moment) -> None:
        self.current.history.play(moves)
        self.current.started = True
        self._moved(now)

    def go_to(self, cursor: int, now: Moment) -> None:
        """Undo or redo, by any number of turns."""
        play = self.current
        undone = play.history.cursor - cursor
        play.history.go_to(cursor)
        if undone > 0 and not play.finished:
            play.undos += undone
        self._moved(now)

    def count_hint(self, now: Moment) -> None:
        if not self.current.finished:
            self.current.hints += 1
            self.current.touch(now)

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

    def take_back(self, index: int, now: Moment) -> None:
        """Return to a game on the shelf, and undo the loss that leaving it recorded."""
        if not 0 <= index < len(self.shelf):
            raise GameError("There is no game to go back to.")
        play, left = self.shelf[index], self.current
        history = play.history  # first, as it raises if the record is damaged
        del self.shelf[index]
        if play.id == left.id:
            # From before a restart. Only the cards go back: the clock and the help stay.
            before = left.copy()
            if self.just_left and not left.finished:
                left.undos = play.undos
            left.take_history(history)
            left.touch(now)
            if before.move_count:
                self._shelve(before)
        else:
            self.replace(play, now)
            if play.in_progress:
                self._file(play, PLAYING, now)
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
        return fields.to_text(
            {
                "version": fields.VERSION,
                "current": self.current.to_record(),
                "shelf": [play.to_record() for play in self.shelf],
                "just_left": self.just_left,
            }
        )
