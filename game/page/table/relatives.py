"""What a card can land on, and what can land on it. This uses only what the player can see."""

from typing import TypedDict

from game.coach.unseen import unseen_cards
from game.errors import GameError
from game.messages import Message, message
from game.records.games.open_game import OpenGame
from game.rules.cards import Card
from game.rules.position import Position

_PLACES = ("beneath", "above", "covered", "unseen", "aside", "home")


class Relatives(TypedDict):
    parents: list[int]  # The visible cards on which this one lands.
    children: list[int]  # And those that land on it.
    unseen: bool  # A parent is still hidden.
    note: list[Message]


def relatives_of(current: OpenGame, card: int) -> Relatives:
    position = current.history.position
    rules, (chosen, source) = position.rules, find_card(current, card)
    visible = b"".join((*position.columns, *position.cells, position.waste[-1:]))
    parents = rules.parents[chosen]
    places = {parent: _where(position, parent, chosen, source) for parent in parents}
    notes = []
    if parents:
        names = dict.fromkeys(map(position.symbol, parents))
        notes.append(message("goes-on", card=position.symbol(chosen), parents=[*names]))
    if chosen in rules.fills_space:
        notes.append(message("fills-a-space", card=position.symbol(chosen)))
    # With twins these words could not say which of two equal cards they meant.
    for place in () if rules.has_twins else _PLACES:
        if cards := [position.symbol(each) for each in parents if places[each] == place]:
            notes.append(message("parents-are", place=place, cards=cards, count=len(cards)))
    return {
        "parents": [current.keys[each] for each in parents if each in visible],
        "children": [current.keys[each] for each in rules.children[chosen] if each in visible],
        "unseen": not rules.has_twins and "unseen" in places.values(),
        "note": notes,
    }


def _where(position: Position, parent: Card, card: Card, source: int) -> str:
    """Say what keeps a card from landing on its parent, as one of _PLACES, or "free"."""
    own = position.columns[source] if source >= 0 else b""
    if position.is_home(parent):
        return "home"
    if parent in own:
        if own.index(parent) == own.index(card) - 1:
            return "beneath"
        return "above" if own.index(parent) > own.index(card) else "covered"
    holder = next((column for column in position.columns if parent in column), None)
    if not holder:
        return "unseen" if parent in unseen_cards(position) else "aside"
    return "free" if holder[-1] == parent else "covered"


def find_card(current: OpenGame, key: int) -> tuple[Card, int]:
    """Find a face-up card by its key, and the pile that holds it."""
    position = current.history.position
    piles = dict(enumerate(position.columns)) | position.giving_piles()
    for pile, cards in piles.items():
        for card in cards:
            if current.keys.get(card) == key:
                return card, pile
    raise GameError(message("card-not-on-show"))
