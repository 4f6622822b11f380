"""A position as a list of piles for the page to draw. It never names a hidden card."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from ..automatic import is_safe_home
from ..cards import (
    DECK,
    FACE_DOWN,
    SUIT_NAMES,
    SUITS,
    TEXT,
    Card,
    count_face_down,
    name,
    suit,
    symbol,
)
from ..history import History
from ..moves import DEAL, FOUNDATION, Move
from ..position import Position
from ..words import plural
from .messages import Advice, CardView, PileView, TableView

Keys: TypeAlias = Mapping[Card, int]

_NAMES = [name(card) for card in DECK]


def table_view(history: History, keys: Keys, cursor: int, marked_turn: int) -> TableView:
    """Describe the table after `cursor` turns, with the cards of one turn marked."""
    position, marked = history.positions[cursor], b""
    if marked_turn >= 0:
        move = history.moves_of(marked_turn)[0]
        if move != DEAL or cursor > marked_turn:  # The cards of an undone draw are hidden again.
            marked = moved_cards(history.positions[marked_turn], move)
    return {
        "piles": piles_of(position, keys),
        "marked": [keys[card] for card in marked],
        "won": position.won,
    }


def piles_of(position: Position, keys: Keys) -> list[PileView]:
    moves = defaultdict(list)
    for move in position.legal_moves():
        if move != DEAL:
            moves[position.lifted(move)[0]].append(move)
    piles = [_stock(position, keys)] if position.rules.stock_size else []
    piles += [_foundation(home, count, keys) for home, count in enumerate(position.foundations)]
    return piles + [_column(position, index, moves, keys) for index in range(len(position.columns))]


def moved_cards(position: Position, move: Move) -> bytes:
    """List the cards that mark a move: all those drawn, or the one that was lifted."""
    return position.lifted(move) if move == DEAL else position.lifted(move)[:1]


def target_pile(position: Position, move: Move) -> str:
    if move.target == FOUNDATION:
        return f"f{suit(position.columns[move.source][-1]) + 1}"
    return "stock" if move == DEAL else f"t{move.target + 1}"


def advice(position: Position, keys: Keys, move: Move, reason: str) -> Advice:
    card = None if move == DEAL else position.lifted(move)[0]
    return {
        "card": None if card is None else keys[card],
        "pile": target_pile(position, move),
        "clue": "Look at the stock." if card is None else f"Look at {symbol(card)}.",
        "reason": reason,
    }


def _stock(position: Position, keys: Keys) -> PileView:
    deals = position.deals_left
    return {
        "id": "stock",
        "kind": "stock",
        "label": plural(deals, "Stock, 1 draw left", "Stock, {} draws left"),
        "cards": [{"key": keys[card]} for card in reversed(position.stock)],
        "tap": str(DEAL),
        "badge": (deals, plural(deals, "draw", "draws")),
    }


def _foundation(home: int, count: int, keys: Keys) -> PileView:
    cards = DECK[home * 13 : home * 13 + count]
    state = f"up to the {_NAMES[cards[-1]]}" if cards else "empty"
    pile: PileView = {
        "id": f"f{home + 1}",
        "kind": "foundation",
        "label": f"Foundation of {SUIT_NAMES[home]}, {state}",
        "cards": [{"key": keys[card], "face": TEXT[card]} for card in cards],
        "suit": SUITS[home],
    }
    if cards:
        pile["locked"] = "In this game, a card that has gone to its foundation stays there."
    return pile


def _column(
    position: Position, index: int, moves: Mapping[Card, list[Move]], keys: Keys
) -> PileView:
    column, parents = position.columns[index], position.rules.parents
    hidden = count_face_down(column)
    cards: list[CardView] = [{"key": keys[card - FACE_DOWN]} for card in column[:hidden]]
    for depth, card in enumerate(column[hidden:], hidden):
        view: CardView = {
            "key": keys[card],
            "face": TEXT[card],
            "name": _NAMES[card],
            "in_order": depth > hidden and column[depth - 1] in parents[card],
            "moves": [
                {"text": str(move), "to": target_pile(position, move)} for move in moves[card]
            ],
        }
        if tap := _obvious(position, card, moves[card]):
            view["tap"] = target_pile(position, tap)
        cards.append(view)
    label = f"Column {index + 1}"
    if hidden:
        label = f"{label}, {hidden} face down"
    elif not column:
        label = f"{label}, empty"
    return {"id": f"t{index + 1}", "kind": "column", "label": label, "cards": cards}


def _obvious(position: Position, card: Card, moves: list[Move]) -> Move | None:
    """Choose the move that a tap makes. There is none if the player has a real choice."""
    if len(moves) < 2:
        return moves[0] if moves else None
    if moves[0].target == FOUNDATION:
        never_a_parent = not position.rules.children[card]
        return moves[0] if never_a_parent or is_safe_home(position, card) else None
    onto_cards = [move for move in moves if position.columns[move.target]]
    return None if onto_cards or position.stock else moves[0]
