"""An immutable position, its legal moves and `play`: the only home of legality."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypedDict

from game.errors import GameError, IllegalMove, excerpt
from game.messages import Message, message

from .cards import FACE_DOWN, TEXT, Card, turn_top_up
from .catalog import rules_of
from .moves import CELLS, DEAL, FOUNDATION, FOUNDATIONS, STOCK, WASTE, Move, parse_move, pile_name
from .notation import read_table
from .piles import Piles
from .shuffle import shuffled_deck
from .variants import Rules


class PileNaming(TypedDict):
    """The arguments by which a message names a pile."""

    pile: str  # "column", "foundation", "waste", "cell" or "reserve".
    number: str


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    rules: Rules
    columns: Piles  # Each from bottom to top.
    homes: Piles  # The cards on each foundation.
    stock: bytes  # The next card first.
    waste: bytes = b""
    cells: Piles = ()  # Or reserves.
    redeals: int = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def _value(self) -> tuple[object, ...]:
        rest = self.rules, self.redeals
        if not self.rules.has_twins:
            return self.columns, self.stock, self.waste, self.cells, self.homes, rest
        piles = (*self.columns, *self.homes, self.stock, self.waste, *self.cells)
        return b"\x7f".join(piles).translate(self.rules.alike), rest  # That byte is no card.

    @property
    def foundations(self) -> tuple[int, ...]:
        """Count the cards on each foundation."""
        return tuple(map(len, self.homes))

    @property
    def won(self) -> bool:
        return sum(map(len, self.homes)) == len(self.rules.deck)

    @property
    def deals_left(self) -> int:
        """Count the draws until the stock is empty."""
        return -(-len(self.stock) // self.rules.stock.cards_per_draw(len(self.columns)))

    @property
    def can_draw(self) -> bool:
        return self.rules.stock.can_draw(self.stock, self.waste, self.redeals)

    def symbol(self, card: Card) -> str:
        return self.rules.symbol(card)

    def is_home(self, card: Card) -> bool:
        return any(card in pile for pile in self.homes)

    def cards_that_fit(self, column: bytes) -> bytes:
        return self.rules.children[column[-1]] if column else self.rules.fills_space

    def pile(self, pile: int) -> bytes:
        """Give the cards of a pile that a move can name."""
        if 0 <= pile < len(self.columns):
            return self.columns[pile]
        if pile == WASTE and self.rules.has_waste:
            return self.waste
        if pile in CELLS[: len(self.cells)]:
            return self.cells[CELLS.index(pile)]
        if pile in FOUNDATIONS[: len(self.homes)] and self.rules.foundations.gives_back:
            return self.homes[FOUNDATIONS.index(pile)]
        raise IllegalMove(self.why_no(pile))

    def side_piles(self) -> dict[int, bytes]:
        """List the waste, cells and reserves. Each gives only its top card."""
        piles = dict(zip(CELLS, self.cells, strict=False))
        return {WASTE: self.waste, **piles} if self.rules.has_waste else piles

    def giving_piles(self) -> dict[int, bytes]:
        """List the piles beside the columns whose top card can be played."""
        if self.rules.foundations.gives_back:
            return self.side_piles() | dict(zip(FOUNDATIONS, self.homes, strict=False))
        return self.side_piles()

    def destination(self, move: Move) -> int:
        """Name the pile on which a legal move lands, which for `t3>f` is one of the foundations."""
        if move.goes_home:
            return FOUNDATIONS[self._foundation_for(self.lifted(move), move)]
        return move.target

    def lifted(self, move: Move) -> bytes:
        """The cards that a legal move takes from their pile."""
        if move.source == STOCK:
            return self.stock[: self.rules.stock.cards_per_draw(len(self.columns))]
        return self.pile(move.source)[-move.count :]

    def move_home(self, source: int) -> Move | None:
        """Find the move from the end of a pile to a foundation, if there is one."""
        kind = self.rules.foundations
        index = kind.pile_for(self.homes, self.pile(source)[-kind.takes :])
        if index is None or (source < 0 and kind.takes > 1):
            return None
        return Move(source, FOUNDATIONS[index] if kind.gives_back else FOUNDATION, kind.takes)

    def moves_home(self) -> list[Move]:
        sources = (*range(len(self.columns)), *self.side_piles())
        return [*filter(None, map(self.move_home, sources))]

    def legal_moves(self) -> list[Move]:
        columns, moves = self.columns, self.moves_home()
        tops = {cards[-1]: source for source, cards in self.giving_piles().items() if cards}
        # From the target: it accepts few cards, and finding them beats testing every pair.
        for target, landing in enumerate(columns):
            for card in self.cards_that_fit(landing):
                for source, column in enumerate(columns):
                    if card in column and source != target:
                        moves.append(Move(source, target, len(column) - column.index(card)))
                if card in tops:
                    moves.append(Move(tops[card], target))
        for cell in self.free_cells():
            moves += [Move(source, cell) for source, column in enumerate(columns) if column]
            moves += [Move(source, cell) for source in tops.values()]
        if self.can_draw:
            moves.append(DEAL)
        return moves

    def free_cells(self) -> list[int]:
        takes = self.rules.cells.take_cards
        return [cell for cell, cards in zip(CELLS, self.cells, strict=False) if takes and not cards]

    def play(self, move: Move | str) -> Position:
        """The position after the move. Raises IllegalMove, saying why, if the rules refuse it."""
        if isinstance(move, str):
            move = parse_move(move)
        elif not isinstance(move, Move):
            raise IllegalMove(message("not-a-move", text=excerpt(move)))
        if move.source == STOCK and move == DEAL:
            return self._draw()
        source, target = self.pile(move.source), move.target
        cards = self._lift(source, move)
        if target < 0 and move.goes_home:
            index = self._foundation_for(cards, move)
            target, landing = FOUNDATIONS[index], self.homes[index]
        else:
            landing = self.pile(target)
            self._check_landing(cards, landing, move)
        left = turn_top_up(source[: -move.count])
        return self._with_piles((move.source, left), (target, landing + cards))

    def _draw(self) -> Position:
        rules = self.rules
        if not self.can_draw:
            raise IllegalMove(message("stock-used-up") if rules.stock_size else message("no-stock"))
        columns, stock, waste, redeals = rules.stock.draw(
            self.columns, self.stock, self.waste, self.redeals
        )
        return Position(rules, columns, self.homes, stock, waste, self.cells, redeals)

    def _lift(self, pile: bytes, move: Move) -> bytes:
        if not pile:
            raise IllegalMove(message("pile-is-empty", **self.pile_naming(move.source)))
        if not 0 < move.count <= len(pile):
            raise IllegalMove(
                message(
                    "pile-too-short", count=excerpt(move.count), **self.pile_naming(move.source)
                )
            )
        if move.source < 0 and move.count > 1:
            raise IllegalMove(message("pile-gives-one", **self.pile_naming(move.source)))
        if pile[-move.count] & FACE_DOWN:
            raise IllegalMove(message("face-down-cannot-move"))
        return pile[-move.count :]

    def _foundation_for(self, cards: bytes, move: Move) -> int:
        kind = self.rules.foundations
        if move.source in FOUNDATIONS:
            raise IllegalMove(message("already-home"))
        index = kind.pile_for(self.homes, cards)
        if index is None:
            raise IllegalMove(kind.refusal(self.homes, cards))
        own = FOUNDATIONS[index] if kind.gives_back else FOUNDATION
        if move.target != own:
            raise IllegalMove(
                message("move-is-written", move=str(Move(move.source, own, move.count)))
            )
        return index

    def _check_landing(self, cards: bytes, landing: bytes, move: Move) -> None:
        if move.target == move.source:
            raise IllegalMove(message("already-there", **self.pile_naming(move.source)))
        if move.target < 0:
            if move.target == WASTE or not self.rules.cells.take_cards:
                raise IllegalMove(message("pile-takes-no-cards", **self.pile_naming(move.target)))
            if landing or len(cards) > 1:
                raise IllegalMove(message("cell-holds-one"))
        elif cards[0] not in self.cards_that_fit(landing):
            if not landing:
                raise IllegalMove(message("space-takes-a-king"))
            raise IllegalMove(
                message(
                    "cannot-land",
                    card=self.symbol(cards[0]),
                    onto=self.symbol(landing[-1]),
                    build=self.rules.builds.id,
                )
            )

    def _with_piles(self, *changes: tuple[int, bytes]) -> Position:
        columns, homes, waste, cells = list(self.columns), self.homes, self.waste, self.cells
        for pile, cards in changes:
            if pile >= 0:
                columns[pile] = cards
            elif pile == WASTE:
                waste = cards
            elif pile in CELLS:
                cells = _put(cells, CELLS.index(pile), cards)
            else:
                homes = _put(homes, FOUNDATIONS.index(pile), cards)
        return Position(self.rules, tuple(columns), homes, self.stock, waste, cells, self.redeals)

    def pile_naming(self, pile: int) -> PileNaming:
        if pile == WASTE:
            return {"pile": "waste", "number": ""}
        kind = "column" if pile >= 0 else self.rules.cells.kind if pile in CELLS else "foundation"
        return {"pile": kind, "number": excerpt(pile_name(pile)[1:])}

    def why_no(self, pile: int) -> Message:
        """Say why no move can start from a pile."""
        if pile == WASTE:
            return message("no-waste")
        if pile == FOUNDATION or pile in FOUNDATIONS[: len(self.homes)]:
            if self.rules.foundations.gives_back:
                return message("name-the-foundation")
            return message("home-for-good")
        known = pile >= 0 or pile in CELLS or pile in FOUNDATIONS
        return (
            message("no-such-pile", **self.pile_naming(pile)) if known else message("unknown-pile")
        )

    def to_dict(self) -> dict[str, Any]:
        def written(cards: bytes) -> list[str]:
            return [TEXT[card] for card in cards.translate(self.rules.alike)]

        data: dict[str, Any] = {
            "tableau": [*map(written, self.columns)],
            "foundations": [*map(written, self.homes)],
            "stock": written(self.stock),
        }
        if self.rules.has_waste:
            data |= {"waste": written(self.waste), "redeals": self.redeals}
        if self.cells:
            data["cells"] = [*map(written, self.cells)]
        return data

    @classmethod
    def from_dict(cls, slug: str, data: object) -> Position:
        """Read what `to_dict` writes. Raises GameError unless it is a whole, possible table."""
        rules = rules_of(slug)
        return cls(rules, *read_table(rules, data))


def deal(slug: str, number: int | str) -> Position:
    """The opening position of a game's numbered deal."""
    rules = rules_of(slug)
    deck = shuffled_deck(number, rules.decks)
    columns, cells = range(rules.column_count), CELLS[: rules.cells.count]
    piles = dict.fromkeys((*columns, *cells), b"")
    for card, (pile, face_down) in zip(deck, rules.places, strict=False):
        piles[pile] += bytes((card | FACE_DOWN if face_down else card,))
    position = Position(
        rules,
        columns=tuple(piles[column] for column in columns),
        homes=(b"",) * 4 * rules.decks,
        stock=bytes(deck[len(rules.places) :]),
        waste=b"",
        cells=tuple(piles[cell] for cell in cells),
        redeals=0,
    )
    return position.play(DEAL) if rules.opens_with_a_draw else position


def checked(position: object) -> Position:
    """For the public functions, which may be handed anything."""
    if not isinstance(position, Position):
        raise GameError(message("not-a-position", text=excerpt(position)))
    return position


def _put(piles: Piles, index: int, cards: bytes) -> Piles:
    return (*piles[:index], cards, *piles[index + 1 :])
