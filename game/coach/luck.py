"""Telling luck from mistakes, over the moves of one game."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..cards import symbol
from ..messages import Message, message
from ..moves import DEAL, Move
from ..position import Position
from ..slices import Sliced
from ..solver import Outcome
from .chances import Tally, Worlds
from .dead_ends import turns_a_card
from .plans import make_plan
from .unseen import disguised, unseen_cards

WORLDS, NODES = 40, 400
# A move is a mistake only if another is proven better in this share of the worlds. With 40 worlds,
# chance alone seldom makes a gap so wide.
MISTAKE = 0.25
MOST_RIVALS = 4


class Comparison(NamedTuple):
    """The move that was played, beside the best that there was."""

    played: Tally
    rival: Move | None  # None if no other move was proven to do better.
    best: Tally

    @property
    def is_mistake(self) -> bool:
        """Say whether the rival is far better even if every undecided world goes against it."""
        return self.best.won - self.played.won - self.played.undecided >= MISTAKE * self.best.worlds

    @property
    def is_sure(self) -> bool:
        """Say whether too few worlds are undecided to hide a mistake."""
        few = self.best.undecided + self.played.undecided < MISTAKE * self.best.worlds
        return few and self.best.chance - self.played.chance < MISTAKE


class Luck:
    """`moves[n]` is the player's own move from `positions[n]`."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self.positions, self.moves = positions, moves
        self.tallies: list[Tally | None] = [None] * len(positions)
        self.comparisons: dict[int, Comparison] = {}
        self.progress = 0  # It rises whenever there is more to show.
        self._worlds: dict[bytes, Worlds] = {}

    @property
    def mistakes(self) -> list[int]:
        return sorted(turn for turn, each in self.comparisons.items() if each.is_mistake)

    def followed_up(self, turn: int, move: Move) -> Sliced[Tally]:
        """Tally a move together with what the hints would play after it, up to the next new card.

        By itself, a move that only puts off a guess would seem to win whichever way the cards lie.
        """
        position, worlds = self.positions[turn], self._worlds_at(turn)
        after, unseen = position.play(move), unseen_cards(position)
        if len(unseen) > 1 and unseen_cards(after) == unseen:
            plan = yield from make_plan(disguised(after), [disguised(position)])
            for following in plan.moves if plan else ():
                position, move = position.play(move), following
        return Tally.of((yield from worlds.after(position, move)))

    def compare(self, turn: int) -> Sliced[Comparison]:
        if turn in self.comparisons:
            return self.comparisons[turn]
        position, move, worlds = self.positions[turn], self.moves[turn], self._worlds_at(turn)
        outcomes = yield from worlds.after(position, move)
        played = best = Tally.of(outcomes)
        # A rival can gain only in the worlds that the move played does not win.
        gains = dict.fromkeys(position.legal_moves(), 0)
        for world, outcome in enumerate(outcomes):
            for other in gains if outcome != "winnable" else ():
                gains[other] += (yield from worlds.after_in(position, other, world)) == "winnable"
        rival = None
        for other in sorted(gains, key=gains.__getitem__, reverse=True)[:MOST_RIVALS]:
            if played.won + gains[other] <= best.won:
                break
            if (tally := (yield from self.followed_up(turn, other))).won > best.won:
                rival, best = other, tally
        self.comparisons[turn] = Comparison(played, rival, best)
        self.progress += 1
        return self.comparisons[turn]

    def follow(self) -> Sliced[None]:
        """Work out the chance at every position, and compare each move that lowers it by much."""
        first = 0
        for last in range(len(self.positions)):
            is_end = last + 1 == len(self.positions)
            if is_end or self._worlds_at(last + 1) is not self._worlds_at(first):
                yield from self._follow_stretch(first, last, is_end)
                first = last + 1

    def _follow_stretch(self, first: int, last: int, is_end: bool) -> Sliced[None]:
        """Follow the positions between two cards that turn up."""
        lines = []
        for world in range(len(self._worlds_at(first).orders)):
            lines.append((yield from self._outcomes_in(world, first, last, is_end)))
        tallies = [Tally.of(list(outcomes)) for outcomes in zip(*lines, strict=True)]
        self.tallies[first : last + 1] = tallies[: last + 1 - first]
        self.progress += 1
        for turn, (before, after) in enumerate(pairwise(tallies), first):
            if (
                before.won + before.undecided - after.won - after.undecided
                >= MISTAKE * after.worlds
            ):
                yield from self.compare(turn)

    def _outcomes_in(
        self, world: int, first: int, last: int, is_end: bool
    ) -> Sliced[list[Outcome]]:
        """Judge one world at each position, and after the move that turns up the next card.

        A position before a winnable one is winnable, and one after a lost one is lost. So the two
        ends settle most worlds, and halving settles the rest.
        """
        worlds = self._worlds_at(first)
        count = last + 1 - first + (not is_end)
        won, lost = -1, count  # The last that is proven winnable, and the first proven lost.
        low, high = 0, count - 1  # What is still worth trying.
        tries = [high, low]
        while low <= high:
            index = tries.pop(0) if tries else (low + high) // 2
            if first + index > last:
                outcome = yield from worlds.after_in(self.positions[last], self.moves[last], world)
            else:
                outcome = yield from worlds.at(self.positions[first + index], world)
            if outcome == "winnable":
                won, low = index, index + 1
            else:
                high, lost = index - 1, index if outcome == "unwinnable" else lost
        return [
            "winnable" if index <= won else "unwinnable" if index >= lost else "unknown"
            for index in range(count)
        ]

    def _worlds_at(self, turn: int) -> Worlds:
        unseen = unseen_cards(self.positions[turn])
        if unseen not in self._worlds:
            self._worlds[unseen] = Worlds(self.positions[turn], WORLDS, NODES)
        return self._worlds[unseen]


def what_it_does(position: Position, better: Move, played: Move) -> Message | None:
    """State a plain fact that is true of the better move and not of the one played, if there is one."""
    ours, theirs = position.play(better), position.play(played)
    if turns_a_card(position, better) and not turns_a_card(position, played):
        return message("better-turns-a-card")
    if ours.columns.count(b"") > theirs.columns.count(b""):
        kept = ours.columns.count(b"") <= position.columns.count(b"")
        return message("better-keeps-space") if kept else message("better-makes-space")
    if len(ours.free_cells()) > len(theirs.free_cells()):
        return message("better-keeps-cell")
    if played == DEAL:
        rows = position.rules.deals_rows
        return message("better-before-draw") if rows else None
    if played.goes_home:
        return message("better-keeps-card", card=symbol(position.lifted(played)[0]))
    if played.target < 0:
        return None
    covered = position.columns[played.target][-1:]
    if covered and any(column[-1:] == covered for column in ours.columns):
        return message("better-leaves-free", card=symbol(covered[0]))
    return None
