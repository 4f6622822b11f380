"""A second search for the fewest moves to a puzzle's goal, which shares nothing with the first.

It goes depth first, and knows that a goal is reached only by looking at the table as text.
"""

from functools import cache

from game import Position


def hidden(position: Position) -> int:
    return sum(card[1].islower() for column in position.to_dict()["tableau"] for card in column)


def score(position: Position, goal: str, card: str | None) -> int:
    """It rises when the goal is reached."""
    table = position.to_dict()
    if goal == "space":
        return table["tableau"].count([])
    return sum(pile.count(card) for pile in table["foundations"]) if card else -hidden(position)


def fewest_moves(
    start: Position, most: int, goal: str = "turn", card: str | None = None
) -> int | None:
    at_first, hidden_at_first = score(start, goal, card), hidden(start)

    @cache
    def can_reach(position: Position, moves: int) -> bool:
        if not moves:
            return score(position, goal, card) > at_first
        legal = (move for move in position.legal_moves() if str(move) != "deal")
        is_as_hidden = hidden(position) == hidden_at_first
        return is_as_hidden and any(can_reach(position.play(move), moves - 1) for move in legal)

    return next((moves for moves in range(1, most + 1) if can_reach(start, moves)), None)
