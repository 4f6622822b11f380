"""The games that a player has on one page. Only this class edits them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.review.mistakes import MistakeKind
from game.dates import Moment, latest_stamp
from game.errors import GameError
from game.links.address import PUZZLES
from game.messages import message
from game.records.fields import MOST_COUNT
from game.records.log.attempts import AttemptOutcome
from game.records.log.help import DealHelp
from game.records.log.log import Log
from game.records.log.results import MOST_MISTAKES, Help, Status
from game.records.store import PENDING, Store
from game.rules.history import single_turns
from game.rules.moves import DEAL, Move
from game.rules.position import Position

from .game import MOST_ADVISED, MOST_KNOWN_LOST, Game, checksum_of, checksum_of_move
from .line import Line
from .marks import Mark, with_marks
from .open_game import OpenGame
from .saves import Saves
from .stake import REAL_MOVES, Stake

GIVEN_UP_KEPT = 10  # So that a loss can be taken back.
OTHERS_KEPT = 5  # Untouched and finished games and exercises, so that Back and a second tab still find theirs.


class Findings(NamedTuple):
    accuracy: int | None
    key_moves: int
    par: int | None
    kinds: list[MistakeKind]  # Of the mistakes.
    marks: list[Mark]


class GameList(Saves):
    """Each edit is saved at once. Old games are dropped, but never a whole game in progress."""

    def __init__(self, store: Store, page: str, now: Moment, last_logged: int = 0) -> None:
        super().__init__(store, page)
        self._now, self._last_logged = now, last_logged

    def open(self, game: Game, left: Game | None, challenge: str | None = None) -> Game:
        """Put a game first, as the one on a table, in place of `left`. No status changes."""
        came_from = left.id if left and game.status == "new" else game.came_from
        game = game._replace(came_from=came_from, challenge=challenge or game.challenge)
        if game.id not in self._games:
            return self._change(game)
        return game if game == self.first() else self._save(self._put_first(game))

    def take_back(self, current: OpenGame) -> None:
        """Take back the loss of a game that was given up."""
        if current.game.status == "lost":
            current.game = self._record(current.game._replace(status="playing"))

    def play(self, current: OpenGame, moves: Sequence[Move], by_solver: bool = False) -> None:
        history, solver_from = current.history, current.game.line.solver_from
        if current.is_met:
            raise GameError(message("already-won"))
        if current.is_missed:
            raise GameError(message("goal-out-of-reach"))
        if DEAL in moves and not current.goal.allows_draw:
            raise GameError(message("puzzles-have-no-draw"))
        turn = history.cursor
        history.play(moves)
        if solver_from is not None and solver_from >= turn:
            # The solver's turns had been undone. They matter only if they can still be redone.
            first = max(solver_from, history.cursor)
            solver_from = first if first < len(history.turns) else None
        if by_solver and (solver_from is None or solver_from > turn):
            solver_from = turn
        line = Line(tuple(history.turns), history.cursor, solver_from)
        game = self.note_help(current.game, "solver") if by_solver else current.game
        self._moved(current, game._replace(line=line))

    def go_to(self, current: OpenGame, cursor: int) -> None:
        """Undo or redo, by any number of turns."""
        game = current.noting_undo_to(cursor)
        current.history.go_to(cursor)
        if cursor < game.line.cursor and not game.finished:
            undos = game.undos + game.line.cursor - cursor
            game = game._replace(undos=undos, marks=with_marks(game.marks, [Mark("undo", cursor)]))
        self._moved(current, game._replace(line=game.line._replace(cursor=cursor)))

    def restart(self, current: OpenGame) -> None:
        """Go back to the start, and keep the line that is left."""
        game = (
            current.noting_undo_to(0).keeping(current.game.line)._replace(marks=(Mark("undo", 0),))
        )
        current.history.go_to(0)
        line = game.line._replace(cursor=0)
        self._moved(current, game._replace(restarts=game.restarts + 1, line=line))

    def return_to(self, current: OpenGame, line_id: str) -> None:
        """Change to an earlier line. Doing so straight after a restart cancels that restart."""
        game = current.noting_undo_to(0)
        line = next((line for line in game.earlier if line.id == line_id), None)
        if not line:
            raise GameError(message("line-not-kept"))
        changed = game._replace(line=line, earlier=tuple(e for e in game.earlier if e != line))
        current.history = changed.replay()
        if game.just_restarted and line == game.earlier[0]:
            changed = changed._replace(restarts=max(0, game.restarts - 1))
        elif game.line.turns and not game.just_restarted:
            changed = changed.keeping(game.line)
        self._moved(current, changed)

    def note_time(self, current: OpenGame, milliseconds: int) -> None:
        """Take the time that the page has counted before Python was up."""
        game = current.game
        if not game.finished:
            spent = max(game.milliseconds, milliseconds)
            current.game = self._change(game._replace(milliseconds=spent))

    def give_up(self, game_id: str) -> None:
        game = self.get(game_id)
        # Help settles a rated game even before its first move.
        if game and game.status == "new" and (not game.stake or game.stake.is_open):
            self._remove(game)
        elif game and game.status in ("new", "playing"):
            self._record(game._replace(status="lost"))
            # Only one is removed, so that the extra games from an import are not all lost at once.
            given_up = [each for each in self if each.status == "lost" and each.id != game_id]
            if len(given_up) >= GIVEN_UP_KEPT and not given_up[-1].awaits_judging:
                self._remove(given_up[-1])

    def count_hint(self, helped: Game, kind: Help) -> None:
        """Count help with a game, which may be over, or no longer in the list."""
        self.note_help(helped, kind)
        game = self.get(helped.id)
        if game and not game.finished:
            marks = with_marks(game.marks, [Mark("help", game.line.cursor)])
            self._record(game._replace(hints=game.hints + 1, marks=marks))

    def note_help(self, helped: Game, kind: Help) -> Game:
        """Give the help to every game of the deal: to those that are here, and by the log to the rest."""
        if kind not in helped.help:
            self._log_help(helped, kind)
        kinds = frozenset([kind])
        for game in self:
            if game.deal == helped.deal and game.helped(kinds) != game:
                self._save(game.helped(kinds))
        return helped.helped(kinds)

    def note_attempt(self, current: OpenGame, outcome: AttemptOutcome) -> None:
        """Log a try at the goal, if it logs any. Once it has been met, nothing more matters."""
        game = current.game
        stamp = self._next_stamp(game)
        if not game.finished and (
            attempt := current.goal.attempt(game, outcome, stamp, self._now.today)
        ):
            self._store.write(f"{PENDING}{game.id}:{stamp}", attempt.to_text())
            current.goal.note_attempt(outcome)
            current.game = self._record(game)  # This gives the next attempt a later stamp.

    def show_answer(self, current: OpenGame, moves: Sequence[Move]) -> None:
        """Go back to the start of an exercise, with its answer as the turns to redo."""
        self.note_attempt(current, "shown")
        line = Line(single_turns(moves), 0, solver_from=0)
        game = current.game._replace(line=line, help=frozenset(["shown"]))
        current.history = game.replay()
        self._moved(current, game)

    def note_lost(self, game_id: str, position: Position) -> None:
        """Remember that the coach has told the player that a position of this game is lost."""
        game = self.get(game_id)
        if game and not game.is_known_lost(position):
            known = (*game.known_lost, checksum_of(position))[-MOST_KNOWN_LOST:]
            self._save(game._replace(known_lost=known))

    def note_advice(self, game_id: str, position: Position, move: Move) -> None:
        """Remember a move that the coach has given, so that no review blames the player for it."""
        game, advice = self.get(game_id), checksum_of_move(position, move)
        if game and not game.finished and advice not in game.advised:
            self._save(game._replace(advised=(*game.advised, advice)[-MOST_ADVISED:]))

    def note_grade(self, game_id: str, level: str, par: int | None) -> None:
        if game := self.get(game_id):
            self._save(game._replace(level=level, par=par))

    def note_review(self, reviewed: Game, found: Findings, log: Log) -> None:
        """Keep what a review found, with the game and with its result, if they are still as it was."""

        def with_findings(game: Game) -> Game:
            marks, par = with_marks(game.marks, found.marks), game.par or found.par
            return game._replace(
                accuracy=found.accuracy, key_moves=found.key_moves, marks=marks, par=par
            )

        result = log.by_id.get(reviewed.id)
        if result and (result.outcome, result.moves) == (reviewed.status, reviewed.move_count):
            kinds = tuple(found.kinds[:MOST_MISTAKES])
            entry = result._replace(
                accuracy=found.accuracy, key_moves=found.key_moves, mistakes=kinds
            )
            if entry.supersedes(result):
                key = f"{PENDING}{entry.id}:{entry.stamp}:{found.accuracy}"
                self._store.write(key, entry.to_text())
                replay = with_findings(reviewed._replace(stamp=result.stamp))
                self._store.replays.append(replay.to_record())
        game = self.get(reviewed.id)
        is_same = game and (game.status, game.as_it_ended().line) == (
            reviewed.status,
            reviewed.line,
        )
        if game and is_same and with_findings(game) != game:
            self._save(with_findings(game))

    def note_outcome(self, game_id: str, stake: Stake, log: Log) -> Game | None:
        """Settle a rated game that has ended, unless that has been done meanwhile."""
        game, result = self.get(game_id), log.by_id.get(game_id)
        if not (game and game.awaits_judging):
            return None
        if result:
            entry = result._replace(rated=stake.rated)
            self._store.write(f"{PENDING}{entry.id}:{entry.stamp}:rated", entry.to_text())
        return self._save(game._replace(stake=stake))

    def follow(self, log: Log) -> None:
        """Bring the games into line with the log, which knows what has ended on other devices."""
        for game in self:
            for kind in game.help - log.help_with(self.page, game.deal):
                self._log_help(game, kind)  # An earlier release kept it with the game alone.
            followed = game.following(log)
            is_open = followed.counts and followed.status in ("new", "playing")
            if game.daily and is_open and self.page in log.dailies_won(game.daily):
                followed = followed._replace(counts=False)
            if followed != game:
                self._save(followed)
        for game in reversed([*self]):
            if twin := self._twin_of(game, "playing"):
                self._remove(game)
                self.merge_one(game._replace(id=twin.id))

    def merge(self, incoming: list[Game]) -> list[Game]:
        """Add games from a backup, the latest first. Return those that brought something new.

        They go behind the player's own games in progress, but take the place of untouched deals.
        """
        own = list(self)
        incoming = [
            game
            if self.get(game.id)
            else game._replace(id=(self._twin_of(game, "playing", "lost") or game).id)
            for game in incoming
        ]
        last = own[-1].opened if own else self._now.stamp
        placed = (
            game._replace(opened=max(0, min(game.opened, last - n)))
            for n, game in enumerate(incoming, 1)
        )
        merged = list(filter(None, map(self.merge_one, placed)))
        # The ordinary games share one place, under None. Each daily has its own.
        ids = {game.id for game in incoming}
        free = {None, *(game.daily for game in own if game.status == "new")}
        free -= {game.daily for game in own if game.status == "playing" and game.id not in ids}
        playing = [
            game for game in incoming if (kept := self.get(game.id)) and kept.status == "playing"
        ]
        latest = {game.daily: game for game in reversed(playing) if merged and game.daily in free}
        for other in own:
            if other.status == "new" and other.daily in latest and other.id not in ids:
                self._remove(other)
        for game in latest.values():
            # It keeps the time at which it was played, if that will do, so that Continue finds the last.
            rivals = (
                each.opened + 1
                for each in self
                if each.daily == game.daily and each.id != game.id and each.status != "lost"
            )
            opened = max([min(game.opened, self._now.stamp), self._games[game.id].opened, *rivals])
            self._save(self._games[game.id]._replace(opened=opened).within_limits())
        return merged

    def merge_one(self, game: Game) -> Game | None:
        """Of two copies the later goes on. If they went different ways, both lines are kept."""
        own = self.get(game.id)
        if not own:
            is_newer_version = game.key in self._store.texts
            return None if is_newer_version else self._save(game)
        older, later = (own, game) if game.stamp > own.stamp else (game, own)
        if older.setup != later.setup:  # Lines from another start cannot be kept.
            older = later
        lines = [line for line in older.lines if not any(kept.holds(line) for kept in later.lines)]
        joined = later.keeping(*lines)._replace(
            opened=own.opened,
            challenge=later.challenge or older.challenge,
            started=min(filter(None, (own.started, game.started)), default=None),
            milliseconds=max(own.milliseconds, game.milliseconds),
            undos=max(own.undos, game.undos),
            restarts=max(own.restarts, game.restarts),
            hints=max(own.hints, game.hints),
            help=own.help | game.help,
            stake=later.stake and later.stake.joined(older.stake),
            advised=tuple(dict.fromkeys(own.advised + game.advised))[-MOST_ADVISED:],
        )
        return None if joined == own else self._save(joined)

    def _twin_of(self, game: Game, *statuses: Status) -> Game | None:
        """Find the same daily under another id, as when two devices have begun it."""
        if not (game.daily and game.counts and game.status == "playing"):
            return None
        others = (each for each in self if each.id != game.id and each.status in statuses)
        return next((each for each in others if each.daily == game.daily and each.counts), None)

    def _log_help(self, game: Game, kind: Help) -> None:
        entry = DealHelp(self.page, game.deal, kind)
        self._store.write(entry.pending_key, entry.to_text())

    def _moved(self, current: OpenGame, game: Game) -> None:
        """Store a game whose line has changed, with the status that follows from it."""
        if current.is_met or current.is_missed:
            self.note_attempt(current, "solved" if current.is_met else "missed")
        status = game.status if game.finished else "playing"
        if current.is_met and not game.finished:
            status = "played_out" if game.line.solver_played else "won"
        started = game.started or str(self._now.today)
        if (stake := game.stake) and stake.real_moves < REAL_MOVES:
            made = len({*current.history.earlier, current.history.position}) - 1
            game = game._replace(stake=stake._replace(real_moves=max(stake.real_moves, made)))
        current.game = self._change(game._replace(status=status, started=started))

    def _change(self, game: Game) -> Game:
        """Store a game that is on a table, and put it first."""
        game = self._record(self._put_first(game))
        if self.page == PUZZLES:  # Even an exercise that has been begun is quick to begin again.
            last_daily = self.first(lambda each: each.daily)
            others = [each for each in self if each != last_daily]
        else:
            others = [each for each in self if each.status == "new" or each.finished]
        for other in others[OTHERS_KEPT:]:
            if not other.awaits_judging:
                self._remove(other)
        return game

    def _record(self, game: Game) -> Game:
        """Store a change. This alone decides what goes into the log."""
        old = self.get(game.id) or game
        game = game._replace(accuracy=old.accuracy, key_moves=old.key_moves)
        if game.status != old.status:  # Any review was of another line.
            marks = tuple(mark for mark in game.marks if not mark.is_from_review)
            game = game._replace(accuracy=None, key_moves=None, marks=marks)
        game = game._replace(stamp=self._next_stamp(old)).within_limits()
        if game.stake and (game.finished or game.status == "lost"):
            stake = game.stake.ended(game.finished, game.line.played, game.stamp)
            game = game._replace(stake=stake)
        # A first move needs no entry, since a game in progress is counted from this list.
        first_move = (old.status, game.status) == ("new", "playing")
        if game.status != old.status and not first_move and game.counts:
            # The entry goes first: if the page is killed in between, the result is kept.
            entry = game.result(self._now.today).to_text()
            self._store.write(f"{PENDING}{game.id}:{game.stamp}", entry)
            if game.status != "playing":
                self._store.replays.append(game.to_record())
        return self._save(game)

    def _next_stamp(self, game: Game) -> int:
        """It comes after all that has been recorded, even if the clock was set back."""
        latest = latest_stamp((self._last_logged, *(each.stamp for each in self._games.values())))
        return min(max(self._now.stamp, latest + 1, game.stamp + 1), MOST_COUNT)

    def _put_first(self, game: Game) -> Game:
        latest = max((each.opened for each in self._games.values()), default=0)
        return game._replace(opened=max(self._now.stamp, latest + 1)).within_limits()
