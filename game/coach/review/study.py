"""Going through the turns of one game: which were mistakes, and whether one of them lost it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from game.coach.unseen import laid_like, unseen_cards
from game.coach.verdicts import MOST_EFFORT, Timeline, VerdictCache
from game.coach.worlds import Worlds
from game.messages import Message, message
from game.rules.moves import Move
from game.rules.narration import move_naming
from game.rules.position import Position
from game.slices import Sliced
from game.solver.board import step_of

from .answers import Mistake
from .mistakes import MistakeKind
from .notes import Notes
from .reasons import Reason
from .rivals import RISK, Comparison
from .traps import suspects
from .ways import Way, followed_up, win_by

SURVEY_WORLDS, SURVEY_NODES = 16, 4000

Finding: TypeAlias = Literal["won", "not lost", "mistake", "luck", "unsure"]


class Trap(NamedTuple):
    move: Move
    reason: Reason


class Study:
    """`moves[n]` is the player's own move from `positions[n]`. Nothing here depends on the clock."""

    def __init__(
        self,
        positions: Sequence[Position],
        moves: Sequence[Move],
        advised: Collection[int] = (),
        notes: Notes | None = None,
    ) -> None:
        self.positions, self.moves = positions, moves
        self.advised = advised  # The turns at which the player made the move that the coach gave.
        self.notes = notes or Notes()
        self.timeline = Timeline(positions, VerdictCache())
        self.verdict: Finding | None = None
        self.better: Way = ()  # A win from just before the move that lost.
        self.effort = 1
        self.surveyed = 0  # The turns before this one have been looked at.
        self.hopeless_from = len(moves)  # From this turn on, no world was found to be winnable.
        self.comparisons: dict[int, Comparison] = {}  # Of the turns that may have cost something.
        self.traps: dict[int, Trap] = {}  # Those that the player avoided.
        self._mistakes: dict[int, Mistake] = {}
        self._efforts: dict[int, int] = {}  # With which each turn was weighed.

    @property
    def choices(self) -> dict[int, Comparison]:
        """List the comparisons of the moves that were the player's own choice, in order."""
        turns = sorted(self.comparisons.keys() - {*self.advised})
        return {turn: self.comparisons[turn] for turn in turns}

    @property
    def mistakes(self) -> dict[int, Mistake]:
        return {turn: self._mistakes[turn] for turn in self.choices if turn in self._mistakes}

    @property
    def key_moves(self) -> list[int]:
        """List the turns at which the player avoided a trap unaided, and did not lose the game."""
        own = self.traps.keys() - self._mistakes.keys() - {*self.advised}
        return sorted(turn for turn in own if turn + 1 < self.timeline.first_lost)

    @property
    def moments(self) -> list[int]:
        """List the turns at which the player met a trap, whether they avoided it or fell in."""
        return sorted((*self.key_moves, *self.mistakes))

    @property
    def kinds(self) -> list[MistakeKind]:
        return [each.reason.kind for each in self.mistakes.values()]

    @property
    def accuracy(self) -> int:
        return round(100 * prod(each.kept for each in self.choices.values()))

    @property
    def is_telling(self) -> bool:
        """Say whether the accuracy means anything: something was at stake, and the review is sure."""
        has_risked = any(each.kept < 1 for each in self.choices.values())
        return self.verdict != "unsure" and bool(self.key_moves or has_risked)

    @property
    def can_look_longer(self) -> bool:
        return self.verdict == "unsure" and self.effort < MOST_EFFORT - 1

    def worlds_at(self, turn: int) -> Worlds:
        """Give the worlds in which a turn was weighed."""
        return self.notes.worlds(self._efforts[turn])

    def run(self) -> Sliced[None]:
        yield from self.judge()
        turn = 0
        while turn < len(self.moves):
            turn = self.surveyed = yield from self._survey(turn)

    def survey_ahead(self, turn: int) -> Sliced[int]:
        """Survey a game that is going on, up to its last new card. Return where to go on from."""
        while turn < len(self.moves) and self._has_new_card_after(turn):
            turn = yield from self._survey(turn)
        return turn

    def look_longer(self) -> Sliced[None]:
        yield from self.judge(self.effort + 1)

    def explanation(self, number_of: Callable[[int], int]) -> list[Message]:
        """Say what decided a game that was not won. `number_of` gives a turn's move number."""
        turn = self.timeline.turning_point
        if turn is None:
            if self.verdict == "luck":
                return [message("verdict-never-winnable")]
            is_open = self.verdict == "not lost"
            return [message("verdict-not-lost") if is_open else message("verdict-unproven")]
        position, move = self.positions[turn], self.moves[turn]
        lost = message("verdict-losing-move", number=number_of(turn), **move_naming(position, move))
        if turn in self.advised:
            return [lost, message("verdict-advised")]
        if mistake := self.mistakes.get(turn):
            return [lost, *mistake.reason.text]
        is_luck = self.verdict == "luck"
        return [lost, message("verdict-luck") if is_luck else message("verdict-unsure")]

    def judge(self, effort: int = 1) -> Sliced[None]:
        """Find the move that lost in hindsight, and ask whether it could have been seen to."""
        verdict: Finding = (
            "won" if self.positions[-1].won else (yield from self._judge_a_loss(effort))
        )
        if (turn := self.timeline.turning_point) is not None:
            self.better = yield from self._win_from(turn)
        self.verdict, self.effort = verdict, effort

    def _win_from(self, turn: int) -> Sliced[Way]:
        """Take the mistake's answer. After luck, the coach's own way is easier to follow than the solver's."""
        position, mistake = self.positions[turn], self._mistakes.get(turn)
        if mistake and mistake.answer:
            return mistake.answer.line
        way = yield from followed_up(position)
        line = (yield from win_by(position, way)) if way else ()
        return line or self.timeline.verdicts.line(position)

    def _judge_a_loss(self, effort: int) -> Sliced[Finding]:
        timeline = self.timeline
        yield from timeline.analyse(effort)
        turn = timeline.turning_point
        if turn is None:
            if timeline.first_lost == 0:
                return "luck"
            return "not lost" if timeline.last_winnable == len(self.moves) else "unsure"
        for tried in range(self._efforts.get(turn, 0) + 1, effort + 2):
            compared = yield from self._weigh(turn, tried)
            if turn in self.advised or (compared.is_sure and not compared.is_mistake):
                return "luck"
            if compared.is_mistake:
                return "mistake" if self._mistakes[turn].answer else "luck"
        return "unsure"

    def _weigh(self, turn: int, effort: int = 1) -> Sliced[Comparison]:
        position, move = self.positions[turn], self.moves[turn]
        compared = yield from self.notes.compare(position, move, effort)
        if compared.is_mistake:
            has_lost = turn == self.timeline.turning_point
            true_win = self.timeline.verdicts.line(position) if has_lost else None
            self._mistakes[turn] = yield from self.notes.examine(position, move, effort, true_win)
        else:
            self._mistakes.pop(turn, None)
        self.comparisons[turn], self._efforts[turn] = compared, effort
        return compared

    def _survey(self, first: int) -> Sliced[int]:
        """Follow a few winnable worlds to the next new card, and weigh each turn that loses some.

        Return the turn from which to go on.
        """
        unseen, end = unseen_cards(self.positions[first]), first + 1
        while end < len(self.moves) and unseen_cards(self.positions[end]) == unseen:
            end += 1
        worlds = self.notes.worlds()
        live = yield from worlds.winnable(self.positions[first], SURVEY_WORLDS, SURVEY_NODES)
        if not live and first >= self.timeline.first_lost:
            self.hopeless_from = first
            return len(self.moves)
        losses: Counter[int] = Counter()
        for world in live:
            losses[(yield from self._losing_turn(world, first, end, worlds))] += 1
        left = len(live)
        for turn in sorted(losses.keys() - {end}):
            if losses[turn] >= RISK * left and turn not in self.comparisons:
                yield from self._weigh(turn)
            left -= losses[turn]
            if left < len(live) / 2:  # Too few are left to judge the rest by.
                end = turn + 1
                break
        for turn in range(first, end):
            if turn not in self._mistakes:
                yield from self._find_trap(turn, live)
        return end

    def _find_trap(self, turn: int, live: Sequence[Position]) -> Sliced[None]:
        position = self.positions[turn]
        known = {step_of(self.positions[at], trap.move) for at, trap in self.traps.items()}
        for move in (yield from suspects(position, self.moves[turn], live, self.notes.worlds())):
            is_new = step_of(position, move) not in known
            if is_new and (yield from self.notes.compare(position, move)).is_mistake:
                reason = yield from self.notes.explain_trap(position, move, self.moves[turn])
                self.traps[turn] = Trap(move, reason)
                return
        yield 0

    def _has_new_card_after(self, turn: int) -> bool:
        return unseen_cards(self.positions[turn]) != unseen_cards(self.positions[-1])

    def _losing_turn(self, world: Position, first: int, end: int, worlds: Worlds) -> Sliced[int]:
        """Find the first turn that is proven to lose a world, by halving. It is `end` if none is."""
        low, high, turn = first, end, end - 1  # The last turn settles most worlds at once.
        while low < high:
            before = laid_like(self.positions[turn], world)
            if (yield from worlds.judge(before.play(self.moves[turn]))) == "unwinnable":
                high = turn
            else:
                low = turn + 1
            turn = (low + high) // 2
        return low
