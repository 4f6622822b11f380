"""Moves in a player's words."""

from .cards import name, symbol
from .moves import DEAL, FOUNDATION, Move
from .position import Position


def describe(position: Position, move: Move) -> str:
    """A legal move, as in "7 of hearts and 2 more onto the 8 of spades", naming nothing hidden."""
    if move == DEAL:
        return "deal from the stock"
    cards = name(position.lifted(move)[0])
    if move.count > 1:
        cards = f"{cards} and {move.count - 1} more"
    if move.target == FOUNDATION:
        return f"{cards} to its foundation"
    if landing := position.columns[move.target]:
        return f"{cards} onto the {name(landing[-1])}"
    return f"{cards} to empty column {move.target + 1}"


def briefly(position: Position, move: Move) -> str:
    """Name a legal move by what the table shows, as in "7♥ onto 8♠". It has no column numbers."""
    if move == DEAL:
        return "draw from the stock"
    card = symbol(position.lifted(move)[0])
    if move.target == FOUNDATION:
        return f"{card} to its foundation"
    if landing := position.columns[move.target]:
        return f"{card} onto {symbol(landing[-1])}"
    several = position.columns.count(b"") > 1
    return f"{card} to an empty column" if several else f"{card} to the empty column"


def narrate(position: Position, move: Move) -> str:
    """A move that has been made, with the cards that it brought to light."""
    if move == DEAL:
        return f"Drew {listed(position.lifted(move))}."
    told = sentence(describe(position, move))
    left = position.columns[move.source][: -move.count]
    uncovered = position.play(move).columns[move.source]
    if not left:
        return f"{told} Column {move.source + 1} is empty."
    return f"{told} Turned up the {name(uncovered[-1])}." if left != uncovered else told


def listed(cards: bytes, last_joint: str = "and") -> str:
    return joined([f"the {name(card)}" for card in cards], last_joint)


def joined(phrases: list[str], last_joint: str = "and") -> str:
    return f" {last_joint} ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def plural(count: int, one: str, many: str) -> str:
    """Choose between two whole phrases. In `many`, {} stands for the count."""
    return one if count == 1 else many.format(f"{count:,}")


def moves_in_words(count: int) -> str:
    return plural(count, "1 move", "{} moves")
