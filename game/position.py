"""An immutable position, its legal moves and `play`: the only home of legality."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .cards import (
    DECK,
    FACE_DOWN,
    SUIT_NAMES,
    TEXT,
    TURN_UP,
    Card,
    count_face_down,
    name,
    parse_card,
    rank,
    suit,
    turn_top_up,
)
from .catalog import rules_of
from .errors import GameError, IllegalMove, quoted
from .moves import DEAL, FOUNDATION, Move, parse_move
from .rules import Rules
from .shuffle import shuffled_deck


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    columns: tuple[bytes, ...]  # each from bottom to top
    foundations: tuple[int, ...]  # how many cards of each suit are home
    stock: bytes  # the next card first

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    @property
    def hides_cards(self) -> bool:
        return bool(self.stock) or any(column and column[0] >= FACE_DOWN for column in self.columns)

    @property
    def deals_left(self) -> int:
        return -(-len(self.stock) // len(self.columns))

    def is_home(self, card: Card) -> bool:
        return rank(card) < self.foundations[suit(card)]

    def can_go_home(self, card: Card) -> bool:
        return rank(card) == self.foundations[suit(card)]

    def cards_that_fit(self, column: bytes) -> bytes:
        return self.rules.children[column[-1]] if column else self.rules.space.cards

    def lifted(self, move: Move) -> bytes:
        """The cards that a legal move takes from their pile."""
        if move == DEAL:
            return self.stock[: len(self.columns)]
        return self.columns[move.source][-move.count :]

    def legal_moves(self) -> list[Move]:
        moves = [
            Move(source, FOUNDATION)
            for source, column in enumerate(self.columns)
            if column and self.can_go_home(column[-1])
        ]
        # From the target: it accepts few cards, and finding them beats testing every pair.
        for target, landing in enumerate(self.columns):
            for card in self.cards_that_fit(landing):
                for source, column in enumerate(self.columns):
                    if card in column and source != target:
                        moves.append(Move(source, target, len(column) - column.index(card)))
        if self.stock:
            moves.append(DEAL)
        return moves

    def play(self, move: Move | str) -> Position:
        """The position after the move. Raises IllegalMove, saying why, if the rules refuse it."""
        if isinstance(move, str):
            move = parse_move(move)
        elif not isinstance(move, Move):
            raise IllegalMove(f"{quoted(move)} is not a move.")
        if move.source < 0 and move == DEAL:
            return self._deal()
        tail = self._lift(move)
        columns = list(self.columns)
        columns[move.source] = turn_top_up(columns[move.source][: -move.count])
        if move.target == FOUNDATION:
            return Position(self.rules, tuple(columns), self._send_home(tail), self.stock)
        self._check_landing(tail[0], move)
        columns[move.target] += tail
        return Position(self.rules, tuple(columns), self.foundations, self.stock)

    def _deal(self) -> Position:
        if not self.stock:
            raise IllegalMove(
                "The stock is used up." if self.rules.stock_size else "This game has no stock."
            )
        columns = tuple(
            column + self.stock[index : index + 1] for index, column in enumerate(self.columns)
        )
        return Position(self.rules, columns, self.foundations, self.stock[len(columns) :])

    def _column(self, index: int) -> bytes:
        if not 0 <= index < len(self.columns):
            raise IllegalMove(f"There is no column {index + 1}.")
        return self.columns[index]

    def _lift(self, move: Move) -> bytes:
        column = self._column(move.source)
        if not column:
            raise IllegalMove(f"Column {move.source + 1} is empty.")
        if not 0 < move.count <= len(column):
            raise IllegalMove(f"Column {move.source + 1} does not hold {move.count} cards.")
        if column[-move.count] >= FACE_DOWN:
            raise IllegalMove("A face-down card cannot move until it is uncovered.")
        return column[-move.count :]

    def _send_home(self, tail: bytes) -> tuple[int, ...]:
        if len(tail) > 1:
            raise IllegalMove("Cards go to a foundation one at a time.")
        home = suit(tail[0])
        foundations = list(self.foundations)
        if not self.can_go_home(tail[0]):
            raise IllegalMove(f"The {name(home * 13 + foundations[home])} must go home first.")
        foundations[home] += 1
        return tuple(foundations)

    def _check_landing(self, card: Card, move: Move) -> None:
        landing = self._column(move.target)
        if move.target == move.source:
            raise IllegalMove("The cards are already in that column.")
        if card in self.cards_that_fit(landing):
            return
        if not landing:
            raise IllegalMove(f"An empty column takes {self.rules.space.words}.")
        raise IllegalMove(
            f"The {name(card)} cannot land on the {name(landing[-1])}. "
            f"It needs a card {self.rules.builds.words}."
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "tableau": [[TEXT[card] for card in column] for column in self.columns],
            "foundations": [
                [TEXT[home * 13 + index] for index in range(count)]
                for home, count in enumerate(self.foundations)
            ],
            "stock": [TEXT[card] for card in self.stock],
        }

    @classmethod
    def from_dict(cls, slug: str, data: object) -> Position:
        """Read what `to_dict` writes. Raises GameError unless it is a whole, possible table."""
        rules = rules_of(slug)
        if not isinstance(data, dict) or not {"tableau", "foundations", "stock"} <= data.keys():
            raise GameError("A position needs a tableau, foundations and a stock.")
        columns = _read_piles(data["tableau"], rules.column_count, "columns")
        foundations = _read_piles(data["foundations"], len(SUIT_NAMES), "foundations")
        stock = _read_pile(data["stock"])
        _check_faces(columns, stock)
        for home, pile in enumerate(foundations):
            if pile != bytes(DECK[home * 13 : home * 13 + 13])[: len(pile)]:
                raise GameError(f"Foundation {home + 1} holds {SUIT_NAMES[home]}, from the ace up.")
        if len(stock) > rules.stock_size:
            raise GameError(f"The stock of {rules.name} holds at most {rules.stock_size} cards.")
        cards = b"".join((*columns, *foundations, stock)).translate(TURN_UP)
        for card in DECK:
            if cards.count(card) != 1:
                problem = "appears more than once" if card in cards else "is missing"
                raise GameError(f"A position holds 52 different cards: the {name(card)} {problem}.")
        return cls(rules, columns, tuple(map(len, foundations)), stock)


def deal(slug: str, number: int | str) -> Position:
    """The opening position of a game's numbered deal."""
    rules = rules_of(slug)
    deck = shuffled_deck(number)
    columns = [bytearray() for _ in range(rules.column_count)]
    for card, (column, face_down) in zip(deck, rules.places, strict=False):
        columns[column].append(card | FACE_DOWN if face_down else card)
    stock = bytes(deck[len(rules.places) :])
    return Position(rules, tuple(map(bytes, columns)), (0, 0, 0, 0), stock)


def checked(position: object) -> Position:
    """For the public functions, which may be handed anything."""
    if not isinstance(position, Position):
        raise GameError(f"{quoted(position)} is not a position. Get one from game.deal.")
    return position


def _read_piles(piles: object, count: int, what: str) -> tuple[bytes, ...]:
    if not isinstance(piles, list | tuple) or len(piles) != count:
        raise GameError(f"This game has {count} {what}.")
    return tuple(map(_read_pile, piles))


def _read_pile(pile: object) -> bytes:
    if not isinstance(pile, list | tuple) or len(pile) > len(DECK):
        raise GameError("A pile is a list of at most 52 cards.")
    return bytes(map(parse_card, pile))


def _check_faces(columns: tuple[bytes, ...], stock: bytes) -> None:
    if count_face_down(stock):
        raise GameError("The cards of the stock are written in capitals.")
    for number, column in enumerate(columns, 1):
        if count_face_down(column[count_face_down(column) :]) or column != turn_top_up(column):
            raise GameError(f"In column {number}, face-down cards must lie under the face-up ones.")
