"""Knowing for certain that only shuffling is left."""

from collections import deque

from game.rules.automatic import returns_can_help
from game.rules.cards import FACE_DOWN
from game.rules.moves import FOUNDATIONS, Move
from game.rules.position import Position, checked
from game.slices import Sliced, finish
from game.solver.board import pack

from .unseen import unseen_stock

MOST_POSITIONS = 3000
_SLICE = 10


def dead_end(position: Position) -> bool:
    """True if no sequence of moves can turn a card, draw an unseen one, or send a card home.

    It is a proof, from visible cards alone. When the search runs out, the answer is False.
    """
    return finish(dead_end_in_slices(checked(position)))


def dead_end_in_slices(position: Position) -> Sliced[bool]:
    if position.won or unseen_stock(position):
        return False
    seen = {pack(position)}
    at_home = b"".join(position.homes)
    pending = deque([position])
    tried, returns = 0, returns_can_help(position.rules)
    while pending:
        position = pending.popleft()
        # A card that came back from a foundation could always go home again, which is no progress.
        moves = [
            move for move in position.legal_moves() if returns or move.source not in FOUNDATIONS
        ]
        if len(seen) > MOST_POSITIONS or any(
            (move.goes_home and position.lifted(move)[0] not in at_home)
            or turns_a_card(position, move)
            for move in moves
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
    left = position.columns[move.source][: -move.count] if move.source >= 0 else b""
    return bool(left and left[-1] & FACE_DOWN)
