"""Moves that the game makes for the player."""

from .cards import TURN_UP, rank
from .moves import FOUNDATION, Move
from .position import Position
from .solver.successors import is_safe_to_send_home


def is_safe_home(position: Position, card: int) -> bool:
    in_play = b"".join(position.columns).translate(TURN_UP)
    return position.can_go_home(card) and is_safe_to_send_home(
        position.rules, card, in_play, bool(position.stock)
    )


def followers(position: Position, send_safe_cards_home: bool) -> list[Move]:
    """The moves that follow by themselves once a move has led to this position."""
    moves = []
    while send_safe_cards_home and (sources := _safe_sources(position)):
        moves.append(Move(sources[0], FOUNDATION))
        position = position.play(moves[-1])
    return moves + _finish(position)


def _safe_sources(position: Position) -> list[int]:
    return [
        source
        for source, column in enumerate(position.columns)
        if column and is_safe_home(position, column[-1])
    ]


def _finish(position: Position) -> list[Move]:
    """The rest of the game, if nothing is hidden and foundation moves alone win it."""
    if position.hides_cards:
        return []
    moves = []
    while not position.won:
        ready = [
            (rank(column[-1]), source)
            for source, column in enumerate(position.columns)
            if column and position.can_go_home(column[-1])
        ]
        if not ready:
            return []
        moves.append(Move(min(ready)[1], FOUNDATION))
        position = position.play(moves[-1])
    return moves
