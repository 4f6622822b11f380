"""Moves in a player's words."""

from .cards import name, symbol
from .moves import CELLS, DEAL, FOUNDATIONS, WASTE, Move
from .position import Position


def place_of(position: Position, pile: int) -> str:
    """Name a pile, as in "column 3"."""
    if pile == WASTE:
        return "the waste"
    if pile in CELLS:
        noun = position.rules.cells.noun
        return f"{noun} {CELLS.index(pile) + 1}" if len(position.cells) > 1 else f"the {noun}"
    return "its foundation" if pile in FOUNDATIONS else f"column {pile + 1}"


def describe(position: Position, move: Move) -> str:
    """A legal move, as in "7 of hearts and 2 more onto the 8 of spades", naming nothing hidden."""
    if move == DEAL:
        return "deal from the stock" if position.stock else "turn the waste over"
    cards, twins = name(position.lifted(move)[0]), position.rules.decks > 1
    if move.count > 1:
        cards = f"{cards} and {move.count - 1} more"
    if twins or move.source < 0:
        cards = f"{cards} from {place_of(position, move.source)}"
    if move.goes_home:
        return f"{cards} to {'a' if move.count > 1 else 'its'} foundation"
    place = place_of(position, move.target)
    if landing := position.pile(move.target):
        return f"{cards} onto the {name(landing[-1])}" + (f" in {place}" if twins else "")
    return f"{cards} to empty {place}"


def briefly(position: Position, move: Move) -> str:
    """Name a legal move by what the table shows, as in "7♥ onto 8♠". It has no column numbers."""
    if move == DEAL:
        return "draw from the stock" if position.stock else "turn the waste over"
    card = symbol(position.lifted(move)[0])
    if move.goes_home:
        return (
            f"{card} and its run to a foundation" if move.count > 1 else f"{card} to its foundation"
        )
    if move.target in CELLS:
        return f"{card} to a cell"
    if landing := position.columns[move.target]:
        return f"{card} onto {symbol(landing[-1])}"
    several = position.columns.count(b"") > 1
    return f"{card} to an empty column" if several else f"{card} to the empty column"


def narrate(position: Position, move: Move) -> str:
    """A move that has been made, with the cards that it brought to light."""
    if move == DEAL:
        drawn = position.lifted(move)
        return f"Drew {listed(drawn)}." if drawn else "Turned the waste over."
    told = sentence(describe(position, move))
    left = position.pile(move.source)[: -move.count]
    if move.source < 0:
        return f"{told} The {name(left[-1])} is now on top there." if left else told
    if not left:
        return f"{told} Column {move.source + 1} is empty."
    uncovered = position.play(move).columns[move.source]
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
