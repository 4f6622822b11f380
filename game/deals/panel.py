"""The simulated players who try a deal. They see only the cards on show, and never undo."""

import random
from typing import NamedTuple

from game.coach.appeal import TEMPTING, appeal
from game.coach.hints.plans import make_plan
from game.coach.unseen import disguised
from game.rules.cards import FACE_DOWN
from game.rules.moves import DEAL, Move
from game.rules.position import Position
from game.slices import Sliced

from .ratings import PANEL, WEAK, Member

MOST_MOVES = 300  # For each deck.
WHIMS = (8, 20, 50)  # The most that chance adds to a move's appeal. The players take these in turn.


class Play(NamedTuple):
    """`moves[n]` was made from `positions[n]`."""

    positions: list[Position]
    moves: list[Move]

    @property
    def won(self) -> bool:
        return self.positions[-1].won


class Panel:
    """Its members always play a deal the same way, provided that they play in order."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._plans: dict[Position, tuple[Move, ...]] = {}  # Remembered, since players often meet.

    def plays_by(self, kind: Member) -> Sliced[list[Play]]:
        plays = []
        for seat, member in enumerate(PANEL):
            if member == kind:
                plays.append((yield from self._play(seat, member.care)))
        return plays

    def extra_plays(self, count: int) -> Sliced[list[Play]]:
        """Let more weak players try other paths. They have no part in the rating."""
        plays = []
        for seat in range(len(PANEL), len(PANEL) + count):
            plays.append((yield from self._play(seat, WEAK.care)))
        return plays

    def _play(self, seat: int, care: float) -> Sliced[Play]:
        position, chance, whim = self._start, random.Random(seat), WHIMS[seat % len(WHIMS)]
        play, seen = Play([position], []), {position}
        while not position.won and len(play.moves) < MOST_MOVES * position.rules.decks:
            move = None if chance.random() < care else _at_a_glance(position, seen, whim, chance)
            if not move and care:
                move = yield from self._by_the_hints(position)
            if not move:
                break
            position = position.play(move)
            seen.add(position)
            play.moves.append(move)
            play.positions.append(position)
            yield 0
        return play

    def _by_the_hints(self, position: Position) -> Sliced[Move | None]:
        if position not in self._plans:
            plan = yield from make_plan(disguised(position), ())
            self._plans[position] = ()
            here, moves = position, plan.moves if plan else ()
            for index, move in enumerate(moves):
                self._plans[here], here = moves[index:], here.play(move)
        return next(iter(self._plans[position]), None)


def _at_a_glance(
    position: Position, seen: set[Position], whim: int, chance: random.Random
) -> Move | None:
    """Choose a move that looks like progress, or else draw."""
    scores = {
        move: score + whim * chance.random()
        for move in position.legal_moves()
        if move != DEAL
        and ((score := appeal(position, move)) >= TEMPTING or _frees_a_card(position, move))
    }
    choices = [*sorted(scores, key=lambda move: -scores[move]), *[DEAL] * position.can_draw]
    return next((move for move in choices if position.play(move) not in seen), None)


def _frees_a_card(position: Position, move: Move) -> bool:
    """Say whether a move uncovers a card that can go home."""
    beneath = position.columns[move.source][: -move.count][-1:] if move.source >= 0 else b""
    if not beneath or beneath[0] & FACE_DOWN:
        return False
    return position.rules.foundations.pile_for(position.homes, beneath) is not None
