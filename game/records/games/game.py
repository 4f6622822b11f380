"""One deal as one player plays it: the record that is saved, and that counts once."""

from __future__ import annotations

from datetime import date
from typing import Any, NamedTuple, get_args

from game.dates import Moment
from game.errors import GameError
from game.links.address import PUZZLES, Daily, Deal, Resume
from game.links.challenge import LONGEST
from game.links.starts import LATER_GOALS, Start
from game.messages import message
from game.records import fields
from game.records.fields import Record
from game.records.json_text import to_text
from game.records.legacy.games import upgrade_game
from game.records.log.log import Log
from game.records.log.results import (
    FINISHED,
    SHARED_FIELDS,
    SOLVER_MOVES,
    Help,
    Origin,
    Result,
    Status,
)
from game.records.store import CLOCKS, SAVES, checksum
from game.rules.catalog import GAMES
from game.rules.history import History, moves_in, positions_after, read_turns, single_turns
from game.rules.moves import Move
from game.rules.narration import move_naming
from game.rules.position import Position, deal
from game.rules.variants import game_of
from game.slices import Sliced

from .line import Line
from .marks import Mark, read_marks, write_marks
from .stake import EventKind, Stake

VERSION = 4
PAGES = (*GAMES, PUZZLES)
MOST_EARLIER_LINES = 20
MOST_KNOWN_LOST = 40
MOST_ADVISED = 400
_SLICE = 200  # turns

# To send every card home, to make one move that a drill accepts, or else a kind of puzzle.
_GOALS = f"win|move|turn|{LATER_GOALS}"


def _read_setup(text: str) -> tuple[Move, ...]:
    turns = read_turns(text)
    if any(len(turn.moves) > 1 for turn in turns):
        raise GameError(message("setup-not-single-moves"))
    return moves_in(turns)


_FIELDS: fields.Readers = SHARED_FIELDS | {
    "status": fields.one_of(*get_args(Status)),
    "opened": fields.count,
    "started": fields.or_null(fields.day),
    "milliseconds": fields.count,
    "par": fields.or_null(fields.count),
    "challenge": fields.or_null(fields.matching(f"[0-9A-Za-z-]{{1,{LONGEST}}}")),
    "came_from": fields.or_null(fields.game_id),
    "setup": _read_setup,
    "goal": fields.matching(_GOALS),
    "marks": read_marks,
    "known_lost": fields.spaced(fields.matching("[0-9a-f]{1,8}"), MOST_KNOWN_LOST),
    "advised": fields.spaced(fields.matching("[0-9a-f]{8}|t[0-9]{1,6}"), MOST_ADVISED),
    "stake": fields.or_null(Stake.from_record),
}


class Game(NamedTuple):
    id: str
    variant: str
    deal: str
    origin: Origin
    level: str | None = None  # The level at which it was dealt. A daily has one once it is graded.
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
    help: frozenset[Help] = frozenset()
    accuracy: int | None = None  # Once it has been reviewed, if anything was at stake.
    key_moves: int | None = None  # The traps that it avoided, once it has been reviewed.
    par: int | None = None  # The moves that good play takes, for a daily or a win with no accuracy.
    challenge: str | None = None  # A friend's game of this deal, as their link carried it.
    known_lost: tuple[str, ...] = ()  # Checksums of the positions that the coach has called lost.
    advised: tuple[str, ...] = ()  # Checksums of the moves that the coach has given.
    came_from: str | None = None  # The game whose place it took. Undo returns there until a move.
    setup: tuple[Move, ...] = ()  # From the deal to where this game starts. No undo reaches them.
    goal: str = "win"
    marks: tuple[Mark, ...] = ()
    stake: Stake | None = None  # Only a rated game has one.
    line: Line = Line()
    earlier: tuple[Line, ...] = ()  # The lines left by a restart, newest first.

    @property
    def finished(self) -> bool:
        """Say whether its result is final, so that playing on changes nothing."""
        return self.status in FINISHED

    @property
    def page(self) -> str:
        """Name the page that shows it, and in whose list it is kept."""
        return game_of(self.variant) if self.goal == "win" else PUZZLES

    @property
    def link(self) -> Deal | Daily:
        """Give the address at which a friend gets the same cards."""
        return Daily(self.variant, self.daily) if self.daily else Deal(self.variant, self.deal)

    @property
    def exercise(self) -> Start:
        goal = "turn" if self.goal == "move" else self.goal
        return Start(self.variant, self.deal, self.setup, goal)

    @property
    def address(self) -> Deal | Daily | Resume:
        """Give the link only for a game that the player asked for by number or date."""
        was_asked_for = (
            self.daily or self.status == "lost" or (self.counts and self.origin != "dealt")
        )
        return self.link if was_asked_for else Resume(self.variant)

    @property
    def saw_solver_moves(self) -> bool:
        """Say whether some moves may be the solver's, so that no accuracy is the player's own."""
        return bool(self.help & SOLVER_MOVES)

    @property
    def was_helped_before(self) -> bool:
        """Say whether its only help was had in other games of its deal."""
        return bool(self.help) and not self.hints

    @property
    def gets_a_review(self) -> bool:
        """Say whether a review's findings are kept with it."""
        return self.status in ("won", "lost") and not self.saw_solver_moves

    @property
    def is_reviewed(self) -> bool:
        return self.accuracy is not None or self.key_moves is not None

    @property
    def awaits_judging(self) -> bool:
        """Say whether it is a rated game that has ended, and has not been settled."""
        return bool(self.stake and self.stake.stamp and not self.stake.outcome)

    @property
    def lines(self) -> tuple[Line, ...]:
        return self.line, *self.earlier

    @property
    def move_count(self) -> int:
        return self.moves_to(self.line)

    def moves_to(self, line: Line) -> int:
        """Count the moves from the deal to where one of this game's lines stands."""
        return len(self.setup) + line.move_count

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
        whole = self.line._replace(cursor=len(self.line.turns))
        return self._replace(line=whole) if self.finished else self

    def is_known_lost(self, position: Position) -> bool:
        return bool(self.known_lost) and checksum_of(position) in self.known_lost

    def was_advised(self, turn: int, position: Position, move: Move) -> bool:
        """Say whether the coach gave this move here. An upgraded game knows only the turn."""
        marks = self.advised
        return bool(marks) and (f"t{turn}" in marks or checksum_of_move(position, move) in marks)

    def following(self, log: Log) -> Game:
        """Take the log's status for this game, if that is final or later, and the help with its deal."""
        entry, game = log.by_id.get(self.id), self
        is_later = entry and (entry.finished or (entry.stamp >= self.stamp and not self.finished))
        if entry and is_later and entry.outcome != self.status:
            game = self._replace(status=entry.outcome, stamp=entry.stamp)
            game = game._replace(accuracy=entry.accuracy, key_moves=entry.key_moves)
        if entry and entry.rated and not (game.stake and game.stake.outcome):
            game = game._replace(stake=Stake.of(entry.rated))
        return game.helped(log.help_with(self.page, self.deal))

    def helped(self, kinds: frozenset[Help]) -> Game:
        """Add help that was had with its deal. A result that is final stays as it was."""
        if self.finished or kinds <= self.help:
            return self
        return self._replace(help=self.help | kinds).noting("helped")

    def noting(self, kind: EventKind) -> Game:
        """Note something that may settle a rated game, as its line now stands."""
        return self._replace(stake=self.stake and self.stake.noting(kind, self.line.played))

    def again(self, now: Moment) -> Game:
        """Start this game afresh as practice, which leaves its result as it is."""
        fresh = Game(now.seed, self.variant, self.deal, self.origin, self.level, False, self.daily)
        # An exercise's turns may be its answer, and to redo that is not to solve it.
        line = Line(self.line.turns if self.goal == "win" else ())
        return fresh._replace(challenge=self.challenge, setup=self.setup, goal=self.goal, line=line)

    def from_turn(self, now: Moment, cursor: int) -> Game:
        """Start a game of practice part-way along this one's line."""
        line = Line(self.line.turns, cursor)
        return self.again(now)._replace(origin="review", daily=None, challenge=None, line=line)

    def start(self) -> Position:
        """Find where the game starts. It raises GameError if a move of the setup is not legal."""
        position = deal(self.variant, self.deal)
        for later in positions_after(position, single_turns(self.setup)):
            position = later
        return position

    def replay(self) -> History:
        """Play the line again. It raises GameError if a stored move is not legal."""
        return History(self.start(), self.line.turns, self.line.cursor, len(self.setup))

    def check_moves(self) -> Sliced[None]:
        """Play every line again as `replay` does, but keep no position."""
        start = self.start()
        events = self.stake.events if self.stake else ()
        for turns in (*(line.turns for line in self.lines), *(each.turns for each in events)):
            for count, _ in enumerate(positions_after(start, turns)):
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
            rated=self.stake.rated if self.stake else None,
        )

    def within_limits(self) -> Game:
        """Stop each count at the largest that can be read back."""
        values: list[Any] = [min(v, fields.MOST_COUNT) if type(v) is int else v for v in self]
        return Game(*values)

    def to_record(self) -> Record:
        return {
            "version": VERSION,
            **{name: getattr(self, name) for name in _FIELDS},
            "help": " ".join(sorted(self.help)),
            "setup": " ".join(map(str, self.setup)),
            "marks": write_marks(self.marks),
            "known_lost": " ".join(self.known_lost),
            "advised": " ".join(self.advised),
            "stake": self.stake.to_record() if self.stake else None,
            **self.line.to_record(),
            "earlier": [line.to_record() for line in self.earlier],
        }

    @classmethod
    def from_record(cls, stored: object) -> Game:
        """Read a record of any version. Its moves are not checked until they are played."""
        record = upgrade_game(fields.versioned(stored, VERSION))
        game = cls(**fields.read_fields(record, _FIELDS), line=Line.from_record(record))
        if (game.origin == "daily") != (game.daily is not None):
            raise GameError(message("daily-mixed-up"))
        if game.page == PUZZLES and game.counts:
            raise GameError(message("field-wrong", field="counts", text="True"))
        earlier = fields.read_list(record, "earlier")
        if len(earlier) > MOST_EARLIER_LINES:
            raise GameError(message("holds-too-many-lines", count=MOST_EARLIER_LINES))
        return game.keeping(*map(Line.from_record, earlier))


def checksum_of(position: Position) -> str:
    return checksum(to_text(position.to_dict()))


def checksum_of_move(position: Position, move: Move) -> str:
    """It makes no difference which empty column or cell the move fills."""
    return checksum(to_text([position.to_dict(), move.source, move_naming(position, move)]))
