"""A position as a list of piles for the page to draw. It never names a hidden card."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from game.messages import Message, message
from game.page.protocol import Advice, CardView, PileView, TableView
from game.rules.automatic import is_safe_home
from game.rules.cards import FACE_DOWN, SUITS, TEXT, Card, count_face_down, symbol
from game.rules.history import History
from game.rules.moves import CELLS, DEAL, FOUNDATIONS, WASTE, Move, pile_name
from game.rules.piles import Waste, suit_of_pile
from game.rules.position import Position
from game.rules.variants import A_KING

Keys: TypeAlias = Mapping[Card, int]

_NAMES = {card: message("card", card=symbol(card)) for card in TEXT}


def table_view(history: History, keys: Keys, cursor: int, marked_turn: int) -> TableView:
    """Describe the table after `cursor` turns, with the cards of one turn marked."""
    position, marked = history.positions[cursor], b""
    if marked_turn >= 0:
        move = history.turns[marked_turn].move
        if move != DEAL or cursor > marked_turn:  # The cards of an undone draw are hidden again.
            marked = moved_cards(history.positions[marked_turn], move)
    return {
        "piles": piles_of(position, keys),
        "marked": [keys[card] for card in marked],
        "won": position.won,
    }


def piles_of(position: Position, keys: Keys) -> list[PileView]:
    views, rules = _PileViews(position, keys), position.rules
    return [
        *([views.stock()] if rules.stock_size else []),
        *map(views.side_pile, position.side_piles()),
        *(views.foundation(index, cards) for index, cards in enumerate(position.homes)),
        *map(views.column, range(len(position.columns))),
    ]


def moved_cards(position: Position, move: Move) -> bytes:
    """List the cards that mark a move: all those drawn, or the one that was lifted."""
    return position.lifted(move) if move == DEAL else position.lifted(move)[:1]


def target_pile(position: Position, move: Move) -> str:
    return pile_name(position.destination(move))


def advice(position: Position, keys: Keys, move: Move, reason: list[Message]) -> Advice:
    card = None if move == DEAL else position.lifted(move)[0]
    return {
        "card": None if card is None else keys[card],
        "pile": target_pile(position, move),
        "reason": reason,
    }


def ends_of(position: Position, keys: Keys, move: Move) -> list[int | str]:
    """List the card that a move lifts and the pile that it goes to. A draw has only the stock."""
    return (
        ["stock"] if move == DEAL else [keys[position.lifted(move)[0]], target_pile(position, move)]
    )


class _PileViews:
    def __init__(self, position: Position, keys: Keys) -> None:
        self.position, self.rules, self.keys = position, position.rules, keys
        self.moves: dict[Card, list[Move]] = defaultdict(list)
        for move in position.legal_moves():
            if move != DEAL:
                self.moves[position.lifted(move)[0]].append(move)

    def stock(self) -> PileView:
        position, kind, draws = self.position, self.rules.stock, self.position.deals_left
        pile: PileView = {
            "id": "stock",
            "kind": "stock",
            "label": message("stock-label", draws=draws),
            "cards": [{"key": self.keys[card]} for card in reversed(position.stock)],
            "tap": str(DEAL),
            "deals_rows": self.rules.deals_rows,
            "badge": (draws, message("draws-unit", count=draws)),
        }
        if isinstance(kind, Waste):
            now, passes = position.redeals + 1, kind.passes or 0
            pile["caption"] = message("pass-caption", now=now, passes=passes)
            pile["label"] = message("stock-with-passes", draws=draws, now=now, passes=passes)
            if position.can_draw and not position.stock:
                del pile["badge"]
                pile["sign"] = message("redeal-sign")
                pile["label"] = message("stock-to-redeal", now=now, passes=passes)
        return pile

    def side_pile(self, place: int) -> PileView:
        cards, kind = self.position.pile(place), self.rules.stock
        naming = self.position.pile_naming(place)
        is_alone = place == WASTE or self.rules.cells.count == 1
        label = message("only-pile", **naming) if is_alone else message("side-pile", **naming)
        pile: PileView = {
            "id": pile_name(place),
            "kind": "cell" if self.rules.cells.take_cards else "reserve",
            "label": label if cards else message("empty-pile", pile=label),
            "cards": [
                *map(self._face_up, cards[:-1]),
                *(self._liftable(card) for card in cards[-1:]),
            ],
        }
        if place == WASTE and isinstance(kind, Waste):
            pile["kind"], pile["shows"] = "waste", kind.turn
            for buried in pile["cards"][: -kind.turn]:
                del buried["name"]
        elif self.rules.cells.take_cards:
            pile["sign"] = message("cell-sign")
        elif self.rules.room_in(place) > 1:
            pile["shows"], pile["heading"] = self.rules.room_in(place), label
        if len(cards) > 1 and pile.get("shows", 1) > 1:
            pile["locked"] = message("only-last-card")
        return pile

    def foundation(self, index: int, cards: bytes) -> PileView:
        kind, count = self.rules.foundations, len(self.position.homes)
        own = suit_of_pile(count, kind.suits, index)
        label = message("numbered-foundation", number=index + 1)
        if kind.by_suit:
            nth = index % self.rules.copies + 1 if self.rules.has_twins else 0
            label = message("foundation", suit=SUITS[own], nth=nth)
        if not cards:
            label = message("empty-pile", pile=label)
        elif kind.takes > 1:
            label = message("complete-pile", pile=label)
        else:
            label = message("pile-up-to", pile=label, card=self.rules.symbol(cards[-1]))
        pile: PileView = {
            "id": pile_name(FOUNDATIONS[index]),
            "kind": "foundation",
            "label": label,
            "cards": [
                {"key": self.keys[card], "face": TEXT[self.rules.faces[card]]} for card in cards
            ],
        }
        if kind.by_suit:
            pile["suit"] = SUITS[own]
        else:
            pile["sign"] = message("run-sign")
        if cards and kind.gives_back:
            pile["cards"][-1] = self._liftable(cards[-1])
        elif cards:
            pile["locked"] = self.position.why_no(FOUNDATIONS[index])
        return pile

    def column(self, index: int) -> PileView:
        column = self.position.columns[index]
        hidden = count_face_down(column)
        cards: list[CardView] = [{"key": self.keys[card - FACE_DOWN]} for card in column[:hidden]]
        for depth, card in enumerate(column[hidden:], hidden):
            cards.append(self._liftable(card))
            if self.rules.has_twins:
                faces = self.rules.faces
                again = column[hidden:depth].translate(faces).count(faces[card])
                cards[-1]["name"] = message(
                    "twin", card=self.rules.symbol(card), column=index + 1, nth=1 + again
                )
        label = message("column", number=index + 1, hidden=hidden)
        pile: PileView = {"id": pile_name(index), "kind": "column", "label": label, "cards": cards}
        if not column:
            pile["label"] = message("empty-pile", pile=label)
            if self.rules.space is A_KING:
                pile["sign"] = message("king-sign")
                pile["takes_only"] = message("space-takes-a-king")
        return pile

    def _face_up(self, card: Card) -> CardView:
        face = self.rules.faces[card]
        return {"key": self.keys[card], "face": TEXT[face], "name": _NAMES[face]}

    def _liftable(self, card: Card) -> CardView:
        position, moves, view = self.position, self.moves[card], self._face_up(card)
        view["moves"] = [{"text": str(move), "to": target_pile(position, move)} for move in moves]
        if tap := _obvious(position, card, moves):
            view["tap"] = target_pile(position, tap)
        return view


def _obvious(position: Position, card: Card, moves: list[Move]) -> Move | None:
    """Choose the move that a tap makes. There is none if the player has a real choice.

    A tap never takes a card off a foundation, or from one cell to another.
    """
    moves = [
        move
        for move in moves
        if move.source not in FOUNDATIONS and not (move.source in CELLS and move.target in CELLS)
    ]
    if len(moves) < 2:
        return moves[0] if moves else None
    first = moves[0]
    if first.goes_home:
        never_a_parent = not position.rules.children[card]
        return first if never_a_parent or first.count > 1 or is_safe_home(position, first) else None
    if all(move.target in CELLS for move in moves):
        return first
    only_spaces = all(move.target >= 0 and not position.columns[move.target] for move in moves)
    return first if only_spaces and not (position.rules.deals_rows and position.stock) else None
