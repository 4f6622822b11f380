"""Moves as messages. None names a hidden card."""

from typing import TypedDict

from game.messages import Message, message

from .cards import FACE_DOWN
from .moves import CELLS, DEAL, Move
from .position import Position


class MoveNaming(TypedDict):
    """The arguments by which a message names a move, as the table shows it."""

    how: str
    card: str
    onto: str


def move_naming(position: Position, move: Move) -> MoveNaming:
    if move == DEAL:
        return {"how": "draw" if position.stock else "redeal", "card": "", "onto": ""}
    card = position.symbol(position.lifted(move)[0])
    if move.goes_home:
        how = "run" if move.count > 1 else "home"
    elif move.target in CELLS:
        how = "cell"
    elif landing := position.columns[move.target]:
        return {"how": "onto", "card": card, "onto": position.symbol(landing[-1])}
    else:
        how = "a-space" if position.columns.count(b"") > 1 else "the-space"
    return {"how": how, "card": card, "onto": ""}


def command(position: Position, move: Move) -> Message:
    """Give a legal move as a sentence, as in "7♥ onto 8♠."."""
    return message("move-command", **move_naming(position, move))


def telling_apart(position: Position, move: Move, other: Move) -> list[Message]:
    """Add the columns of a move that would be named just as another is, as equal cards can be."""
    is_between_columns = move != DEAL and move.source >= 0 and move.target >= 0
    if not is_between_columns or move_naming(position, move) != move_naming(position, other):
        return []
    return [message("between-columns", source=move.source + 1, target=move.target + 1)]


def describe(position: Position, move: Move) -> Message:
    """Name a legal move in full, as in "7 of hearts and 2 more onto the 8 of spades"."""
    naming, twins = move_naming(position, move), position.rules.has_twins
    if move == DEAL:
        return message("draw-in-full", **naming)
    cards = message("lifted-cards", card=naming["card"], more=move.count - 1)
    if twins or move.source < 0:
        cards = message("lifted-from", cards=cards, place=_place(position, move.source))
    if move.goes_home:
        return message("move-home-in-full", cards=cards, **naming)
    if naming["onto"] and not twins:
        return message("move-onto-in-full", cards=cards, **naming)
    return message("move-to-in-full", cards=cards, place=_place(position, move.target), **naming)


def narrate(position: Position, move: Move) -> list[Message]:
    """Tell of a move that has been made, with the cards that it brought to light."""
    if move == DEAL:
        drawn = [message("the-card", card=position.symbol(card)) for card in position.lifted(move)]
        return [message("drew", cards=drawn) if drawn else message("turned-waste-over")]
    told = [message("moved", move=describe(position, move))]
    left = position.pile(move.source)[: -move.count]
    if move.source < 0:
        return [*told, message("now-on-top", card=position.symbol(left[-1]))] if left else told
    if not left:
        return [*told, message("pile-is-empty", **position.pile_naming(move.source))]
    return (
        [*told, message("turned-up", card=position.symbol(left[-1]))]
        if left[-1] & FACE_DOWN
        else told
    )


def _place(position: Position, pile: int) -> Message:
    naming = position.pile_naming(pile)
    if pile in CELLS and len(position.cells) == 1:
        return message("only-place", **naming)
    return message("place", **naming)
