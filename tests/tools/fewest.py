"""A second search for the fewest moves that turn up a card, which shares nothing with the first.

It goes depth first, and knows a card has turned only by counting the hidden ones.
"""

from functools import cache

from game import Position


def hidden(position: Position) -> int:
    return sum(card[1].islower() for column in position.to_dict()["tableau"] for card in column)


def fewest_moves(start: Position, most: int) -> int | None:
    at_first = hidden(start)

    @cache
    def can_turn(position: Position, moves: int) -> bool:
        if not moves:
            return hidden(position) < at_first
        legal = (move for move in position.legal_moves() if str(move) != "deal")
        return any(can_turn(position.play(move), moves - 1) for move in legal)

    return next((moves for moves in range(1, most + 1) if can_turn(start, moves)), None)
