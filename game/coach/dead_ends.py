"""Knowing for certain that only shuffling is left."""

from collections import deque

from ..cards import FACE_DOWN
from ..moves import FOUNDATION, Move
from ..position import Position, checked
from ..slices import Sliced, finish
from ..solver.board import pack

MOST_POSITIONS = 3000
_SLICE = 10


def dead_end(position: Position) -> bool:
    """True if no sequence of moves can turn a card, deal, or send a card home.

    It is a proof, from visible cards alone. When the search runs out, the answer is False.
    """
    return finish(dead_end_in_slices(checked(position)))


def dead_end_in_slices(position: Position) -> Sliced[bool]:
    if position.won or position.stock:
        return False
    seen = {pack(position)}
    pending = deque([position])
    tried = 0
    while pending:
        position = pending.popleft()
        moves = position.legal_moves()
        if len(seen) > MOST_POSITIONS or any(
            move.target == FOUNDATION or turns_a_card(position, move) for move in moves
        ):
            return False
        for after in map(position.play, moves):
            if (board := pack(after)) not in seen:
                seen.add(board)
                pending.append(after)
        tried += 1
        if tried % _SLICE == 0:
            yield tried
    return True


def turns_a_card(position: Position, move: Move) -> bool:
    left = position.columns[move.source][: -move.count]
    return move.source >= 0 and bool(left) and left[-1] >= FACE_DOWN
