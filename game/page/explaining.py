"""The actions that say why a card can or cannot move. They use only what the player can see."""

from typing import TypedDict

from ..cards import Card, symbol
from ..errors import GameError, IllegalMove
from ..moves import FOUNDATION, Move
from ..position import Position
from ..words import joined
from .context import Context
from .open_game import OpenGame

_PLACES = {
    "beneath": ("It is already on {}.", ""),
    "above": ("{} lies on top of it.", "{} lie on top of it."),
    "covered": ("{} is covered.", "{} are covered."),
    "unseen": ("{} is still hidden.", "{} are still hidden."),
    "home": ("{} has gone to its foundation.", "{} have gone to their foundations."),
}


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
    places = {parent: _where(position, parent, chosen, source) for parent in parents}
    notes = []
    if parents:
        notes.append(f"{symbol(chosen)} goes on {joined([*map(symbol, parents)], 'or')}.")
    if chosen in rules.space.cards:
        notes.append(f"{symbol(chosen)} can fill an empty column.")
    for place, (one, several) in _PLACES.items():
        if cards := [symbol(each) for each in parents if places[each] == place]:
            notes.append((several if cards[1:] else one).format(joined(cards)))
    return {
        "parents": [table.keys[each] for each in parents if each in visible],
        "children": [table.keys[each] for each in rules.children[chosen] if each in visible],
        "unseen": "unseen" in places.values(),
        "note": " ".join(notes),
    }


def _where(position: Position, parent: Card, card: Card, source: int) -> str:
    """Say what keeps a card from landing on its parent, as a key of _PLACES, or "free"."""
    own = position.columns[source]
    if position.is_home(parent):
        return "home"
    if parent in own:
        if own.index(parent) == own.index(card) - 1:
            return "beneath"
        return "above" if own.index(parent) > own.index(card) else "covered"
    holder = next((column for column in position.columns if parent in column), None)
    if not holder:
        return "unseen"
    return "free" if holder[-1] == parent else "covered"


def _find(table: OpenGame, key: int) -> tuple[Card, int]:
    """Find a face-up card by its key, and the column that holds it."""
    for index, column in enumerate(table.history.position.columns):
        for card in column:
            if table.keys.get(card) == key:
                return card, index
    raise GameError("That card is not on show.")
