"""One deal as one player plays it: the record that is saved, and that counts once."""

from __future__ import annotations

from datetime import date
from typing import Any, NamedTuple, get_args

from game.dates import Moment
from game.errors import GameError
from game.links.challenge import LONGEST
from game.messages import message
from game.records import fields
from game.records.fields import COUNT, DAY_OR_NULL, DEAL, FLAG, ID, SLUG, Record
from game.records.legacy import migrations
from game.records.log.attempts import Exercise
from game.records.log.results import (
    ACCURACY,
    FINISHED,
    HELP,
    LEVEL,
    ORIGIN,
    STATUS,
    Log,
    Origin,
    Result,
    Status,
    shows_moves,
)
from game.records.store import CLOCKS, SAVES, checksum
from game.rules.catalog import GAMES
from game.rules.history import History, positions_after, split_turns
from game.rules.position import Position, deal
from game.rules.variants import game_of
from game.slices import Sliced

from .goals import Goal
from .marks import MARKS

VERSION = 3
PUZZLES = "puzzles"  # The page of puzzles, lessons and drills. Each game is a page too.
PAGES = (*GAMES, PUZZLES)
MOST_EARLIER_LINES = 20
MOST_KNOWN_LOST = 40
_SLICE = 200  # turns

_FIELDS = {
    "id": ID,
    "variant": SLUG,
    "deal": DEAL,
    "origin": ORIGIN,
    "level": LEVEL,
    "counts": FLAG,
    "daily": DAY_OR_NULL,
    "status": STATUS,
    "stamp": COUNT,
    "opened": COUNT,
    "started": DAY_OR_NULL,
    "milliseconds": COUNT,
    "undos": COUNT,
    "restarts": COUNT,
    "hints": COUNT,
    "help": HELP,
    "accuracy": ACCURACY,
    "par": f"{COUNT}|null",
    "challenge": f'"[0-9A-Za-z-]{{1,{LONGEST}}}"|null',
    "came_from": f"{ID}|null",
    "setup": fields.TURNS,
    "goal": fields.one_of(*get_args(Goal)),
    "marks": MARKS,
    "known_lost": f'"[0-9a-f ]{{0,{9 * MOST_KNOWN_LOST}}}"',
}
_LINE_FIELDS = {"turns": fields.TURNS, "cursor": COUNT, "solver_from": f"{COUNT}|null"}


class Line(NamedTuple):
    """The moves made from the start, as they are stored."""

    turns: str = ""
    cursor: int = 0  # How many turns are not undone.
    solver_from: int | None = None  # The first turn that the solver played, if one is still here.

    @property
    def id(self) -> str:
        """Tell this line from the game's others, and from itself one move later."""
        return f"{self.cursor}-{checksum(self.turns)}"

    @property
    def move_count(self) -> int:
        return sum(turn.count("+") + 1 for turn in self.turns.split()[: self.cursor])

    @property
    def solver_played(self) -> bool:
        """Say whether the solver made some of the moves that are not undone."""
        return self.solver_from is not None and self.solver_from < self.cursor

    def holds(self, other: Line) -> bool:
        """Say whether undo and redo reach every position of the other line."""
        return not other.turns or f"{self.turns} ".startswith(f"{other.turns} ")

    @classmethod
    def from_record(cls, record: object) -> Line:
        text, cursor, solver_from = fields.read_fields(record, _LINE_FIELDS).values()
        turns = split_turns(text)
        if cursor > len(turns):
            raise GameError(message("past-last-move"))
        return cls(" ".join(turns), cursor, solver_from)


class Game(NamedTuple):
    id: str
    variant: str
    deal: str
    origin: Origin
    level: str | None = None  # That it was dealt at; or of a daily, once it has been rated.
    counts: bool = True  # One that does not is practice, and is never logged.
    daily: str | None = None  # The date whose daily this is, or is practice of.
    status: Status = "new"
    stamp: int = 0  # When it last changed. Of two copies, the later one counts.
    opened: int = 0  # When it was last on a table. This orders the list, and is no change.
    started: str | None = None  # The player's date at the first move.
    milliseconds: int = 0
    undos: int = 0
    restarts: int = 0
    hints: int = 0
    help: str = ""  # The kinds that have been used, with spaces between.
    accuracy: int | None = None  # Once it has ended, and has been reviewed.
    par: int | None = None  # Of a rated daily: the moves that good play takes.
    challenge: str | None = None  # A friend's game of this deal, as their link carried it.
    known_lost: str = ""  # Checksums of the positions that the coach has called lost.
    came_from: str | None = None  # The game whose place it took. Undo returns there until a move.
    setup: str = ""  # The moves from the deal to where this game starts. No undo reaches them.
    goal: Goal = "win"
    marks: str = ""  # Where it went less than well. `marks.py` reads and writes them.
    line: Line = Line()
    earlier: tuple[Line, ...] = ()  # The lines left by a restart, newest first.

    @property
    def finished(self) -> bool:
        """Say whether its result is final, so that playing on changes nothing."""
        return self.status in FINISHED

    @property
    def exercise(self) -> Exercise | None:
        """Say what kind of exercise it is, if it is played for less than the win."""
        if self.goal == "turn":
            return "lesson" if self.origin == "lesson" else "puzzle"
        return "drill" if self.goal == "move" else None

    @property
    def page(self) -> str:
        """Name the page that shows it, and in whose list it is kept."""
        return PUZZLES if self.exercise else game_of(self.variant)

    @property
    def saw_solver_moves(self) -> bool:
        """Say whether some moves may be the solver's, so that no accuracy is the player's own."""
        return shows_moves(self.help)

    @property
    def has_accuracy(self) -> bool:
        """Say whether it has an accuracy, or is due one."""
        return self.status in ("won", "lost") and not self.saw_solver_moves

    @property
    def move_count(self) -> int:
        return self.moves_to(self.line)

    def moves_to(self, line: Line) -> int:
        """Count the moves from the deal to where one of this game's lines stands."""
        return len(self.setup.split()) + line.move_count

    @property
    def key(self) -> str:
        return f"{SAVES}{self.page}:{self.id}"

    @property
    def clock_key(self) -> str:
        return f"{CLOCKS}{self.page}:{self.id}"

    @property
    def just_restarted(self) -> bool:
        line = self.line
        return not line.cursor and bool(self.earlier) and self.earlier[0].turns == line.turns

    def keeping(self, *lines: Line) -> Game:
        """Add these to the earlier lines, as the newest."""
        earlier = tuple(dict.fromkeys((*lines, *self.earlier)))
        return self._replace(earlier=earlier[:MOST_EARLIER_LINES])

    def as_it_ended(self) -> Game:
        """Redo whatever has been undone since a win."""
        whole = self.line._replace(cursor=len(self.line.turns.split()))
        return self._replace(line=whole) if self.finished else self

    def is_known_lost(self, position: Position) -> bool:
        return bool(self.known_lost) and checksum_of(position) in self.known_lost.split()

    def following(self, log: Log) -> Game:
        """Take the status that the log has for this game, if that is final or more recent."""
        entry = log.by_id.get(self.id)
        if not entry or entry.outcome == self.status:
            return self
        if entry.finished or (entry.stamp >= self.stamp and not self.finished):
            return self._replace(status=entry.outcome, stamp=entry.stamp, accuracy=entry.accuracy)
        return self

    def again(self, now: Moment) -> Game:
        """Start this game afresh as practice, which leaves its result as it is."""
        fresh = Game(now.seed, self.variant, self.deal, self.origin, self.level, False, self.daily)
        return fresh._replace(
            challenge=self.challenge, setup=self.setup, goal=self.goal, line=Line(self.line.turns)
        )

    def from_turn(self, now: Moment, cursor: int) -> Game:
        """Start a game of practice part-way along this one's line."""
        line = Line(self.line.turns, cursor)
        return self.again(now)._replace(origin="review", daily=None, challenge=None, line=line)

    def start(self) -> Position:
        """Find where the game starts. It raises GameError if a move of the setup is not legal."""
        position = deal(self.variant, self.deal)
        for later in positions_after(position, split_turns(self.setup)):
            position = later
        return position

    def replay(self) -> History:
        """Play the line again. It raises GameError if a stored move is not legal."""
        line, before = self.line, self.moves_to(Line())
        return History.replay(self.start(), line.turns, line.cursor, before)

    def check_moves(self) -> Sliced[None]:
        """Play every line again as `replay` does, but keep no position."""
        start = self.start()
        for line in (self.line, *self.earlier):
            for count, _ in enumerate(positions_after(start, line.turns.split())):
                if count % _SLICE == 0:
                    yield count

    def result(self, today: date) -> Result:
        return Result(
            id=self.id,
            stamp=self.stamp,
            variant=self.variant,
            deal=self.deal,
            origin=self.origin,
            level=self.level,
            counts=self.counts,
            started=self.started or str(today),
            daily=self.daily,
            outcome=self.status,
            moves=self.move_count,
            seconds=self.milliseconds // 1000,
            undos=self.undos,
            hints=self.hints,
            restarts=self.restarts,
            ended=str(today),
            help=self.help,
        )

    def within_limits(self) -> Game:
        """Stop each count at the largest that can be read back."""
        values: list[Any] = [min(v, fields.MOST_COUNT) if type(v) is int else v for v in self]
        return Game(*values)

    def to_record(self) -> Record:
        return {
            "version": VERSION,
            **{name: getattr(self, name) for name in _FIELDS},
            **self.line._asdict(),
            "earlier": [line._asdict() for line in self.earlier],
        }

    @classmethod
    def from_record(cls, stored: object) -> Game:
        """Read a record of any version. Its moves are not checked until they are played."""
        record = fields.versioned(stored, VERSION)
        if record["version"] < VERSION:
            record = migrations.upgrade_game(record)
        values = fields.read_fields({"marks": ""} | record, _FIELDS)
        game = cls(**values, line=Line.from_record(record))
        fields.check_deal(game.variant, game.deal, game.started, game.daily)
        if (game.origin == "daily") != (game.daily is not None):
            raise GameError(message("daily-mixed-up"))
        if game.exercise and game.counts:
            raise GameError(message("field-wrong", field="counts", text="True"))
        if "+" in game.setup:
            raise GameError(message("setup-not-single-moves"))
        earlier = fields.read_list(record, "earlier")
        if len(earlier) > MOST_EARLIER_LINES:
            raise GameError(message("holds-too-many-lines", count=MOST_EARLIER_LINES))
        return game.keeping(*map(Line.from_record, earlier))


def checksum_of(position: Position) -> str:
    return checksum(fields.to_text(position.to_dict()))
