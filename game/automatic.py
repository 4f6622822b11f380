"""Moves that the game makes for the player."""

from .cards import TURN_UP, Card, rank
from .moves import FOUNDATION, Move
from .position import Position
from .rules import Rules


def is_safe_to_send_home(rules: Rules, card: Card, in_play: bytes, stock_remains: bool) -> bool:
    """True if a card that can go home loses no win by going now.

    Nothing will ever land on it, so it can only be in the way: any winning line still works with
    the card left out. That fails while stock remains, for the card is then the handle of whatever
    is dealt on it (Rushdike 110). Twos are no exception, as an ace can carry a tail onto one.
    """
    children = rules.children[card]
    return not stock_remains and children.translate(None, in_play) == children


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
