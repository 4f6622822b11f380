"""The actions that say why a card can or cannot move. They use only what the player can see."""

from typing import TypedDict

from ..cards import TURN_UP, Card, name
from ..errors import GameError, IllegalMove
from ..moves import FOUNDATION, Move
from ..words import joined
from .context import Context
from .open_game import OpenGame


class Relatives(TypedDict):
    parents: list[int]  # The visible cards on which this one lands.
    children: list[int]  # And those that land on it.
    unseen: bool  # A parent is still hidden.
    note: str


def explain_drop(context: Context, card: int, pile: str) -> str:
    """Say why the rules refuse to move a card to a pile."""
    table = context.on_table()
    position = table.history.position
    lifted, source = _find(table, card)
    column = position.columns[source]
    target = FOUNDATION if pile[0] == "f" else int(pile[1:]) - 1
    try:
        position.play(Move(source, target, len(column) - column.index(lifted)))
    except IllegalMove as refusal:
        return str(refusal)
    return ""


def explain_card(context: Context, card: int) -> Relatives:
    table = context.on_table()
    position = table.history.position
    rules, (chosen, source) = position.rules, _find(table, card)
    visible = b"".join(position.columns)
    parents = rules.parents[chosen]
    in_play = visible.translate(TURN_UP) + position.stock
    unseen = [each for each in parents if each in in_play and each not in visible]
    tops = [each[-1] for index, each in enumerate(position.columns) if each and index != source]

    def where(parent: Card) -> str:
        if parent in unseen:
            return " (not visible yet)"
        if position.is_home(parent):
            return " (already home)"
        return "" if parent in tops else " (covered)"

    needs = [f"the {name(each)}{where(each)}" for each in parents]
    if chosen in rules.space.cards:
        needs.append("an empty column")
    return {
        "parents": [table.keys[each] for each in parents if each in visible],
        "children": [table.keys[each] for each in rules.children[chosen] if each in visible],
        "unseen": bool(unseen),
        "note": f"The {name(chosen)} needs {joined(needs, 'or')}.",
    }


def _find(table: OpenGame, key: int) -> tuple[Card, int]:
    """Find a face-up card by its key, and the column that holds it."""
    for index, column in enumerate(table.history.position.columns):
        for card in column:
            if table.keys.get(card) == key:
                return card, index
    raise GameError("That card is not on show.")
