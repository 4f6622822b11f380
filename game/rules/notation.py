"""Reading a position's piles from plain data, and refusing any that a game could not hold."""

from collections.abc import Iterable
from typing import NamedTuple

from game.errors import GameError
from game.messages import message

from .cards import FACE_DOWN, FACES, count_face_down, parse_card, symbol, turn_top_up
from .moves import CELLS
from .piles import Piles, Waste
from .variants import Rules


class Table(NamedTuple):
    columns: Piles
    homes: Piles
    stock: bytes
    waste: bytes
    cells: Piles
    redeals: int


def read_table(rules: Rules, data: object) -> Table:
    if not isinstance(data, dict) or not {"tableau", "foundations", "stock"} <= data.keys():
        raise GameError(message("position-incomplete"))

    def pile(cards: object) -> bytes:
        if not isinstance(cards, list | tuple) or len(cards) > len(rules.deck):
            raise GameError(message("not-a-pile", count=len(rules.deck)))
        return bytes(map(parse_card, cards))

    def piles(listed: object, count: int, kind: str) -> Piles:
        if not isinstance(listed, list | tuple) or len(listed) != count:
            raise GameError(message("wrong-number-of-piles", pile=kind, count=count))
        return tuple(map(pile, listed))

    table = Table(
        piles(data["tableau"], rules.column_count, "column"),
        piles(data["foundations"], 4 * rules.decks, "foundation"),
        pile(data["stock"]),
        pile(data.get("waste", ())),
        piles(data.get("cells", [()] * rules.cells.count), rules.cells.count, rules.cells.kind),
        data.get("redeals", 0),
    )
    _check_faces(table)
    if fault := rules.foundations.fault_in(table.homes):
        raise GameError(fault)
    _check_room(rules, table)
    _check_deck(rules, table)
    return with_twins_apart(rules, table) if rules.has_twins else table


def with_twins_apart(rules: Rules, table: Table) -> Table:
    """Give each twin a byte of its own. The cards on show come first, so no hidden one matters."""
    unused = {face: iter(cards) for face, cards in rules.showing.items()}

    def mark(piles: Iterable[bytes], down: int = 0) -> Piles:
        return tuple(
            bytes(
                next(unused[rules.faces[card]]) | down if card & FACE_DOWN == down else card
                for card in pile
            )
            for pile in piles
        )

    homes, cells, (waste,) = mark(table.homes), mark(table.cells), mark([table.waste])
    columns = mark(mark(table.columns), FACE_DOWN)
    return Table(columns, homes, mark([table.stock])[0], waste, cells, table.redeals)


def _check_faces(table: Table) -> None:
    if count_face_down(table.stock):
        raise GameError(message("stock-face-down"))
    if count_face_down(b"".join((table.waste, *table.cells, *table.homes))):
        raise GameError(message("face-down-outside-column"))
    for number, column in enumerate(table.columns, 1):
        if count_face_down(column[count_face_down(column) :]) or column != turn_top_up(column):
            raise GameError(message("face-down-on-top", number=number))


def _check_room(rules: Rules, table: Table) -> None:
    if table.waste and not rules.has_waste:
        raise GameError(message("game-has-no-waste", game=rules.name))
    if len(table.stock + table.waste) > rules.stock_size:
        raise GameError(message("stock-too-large", game=rules.name, count=rules.stock_size))
    for number, (cell, cards) in enumerate(zip(CELLS, table.cells, strict=False), 1):
        if len(cards) > rules.room_in(cell):
            raise GameError(
                message(
                    "pile-overfull", pile=rules.cells.kind, number=number, count=rules.room_in(cell)
                )
            )
    most = rules.stock.most_redeals if isinstance(rules.stock, Waste) else 0
    if type(table.redeals) is not int or not 0 <= table.redeals <= most:
        raise GameError(message("bad-redeals", game=rules.name, most=most))


def _check_deck(rules: Rules, table: Table) -> None:
    """Name what is doubled and what is missing, since one slip usually makes both."""
    piles = (*table.columns, *table.homes, *table.cells, table.stock, table.waste)
    cards = b"".join(piles).translate(FACES)
    if strange := [card for card in cards if card not in rules.showing]:
        raise GameError(message("suit-not-in-game", game=rules.name, card=symbol(strange[0])))
    counts = {symbol(card): cards.count(card) for card in rules.showing}
    decks = rules.copies
    faults = [
        message("card-doubled", card=card, decks=decks) for card, n in counts.items() if n > decks
    ]
    faults += [message("card-missing", card=card) for card, n in counts.items() if n < decks]
    if faults:
        more = [message("more-faults", count=len(faults) - 3)] if faults[3:] else []
        raise GameError(message("not-a-whole-deck", decks=decks, faults=faults[:3] + more))
