"""Reading a position's piles from plain data, and refusing any that a game could not hold."""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import DECK, FACE_DOWN, FACES, TWIN, count_face_down, name, parse_card, turn_top_up
from .errors import GameError
from .moves import CELLS
from .piles import Piles, Waste
from .rules import Rules


class Table(NamedTuple):
    columns: Piles
    homes: Piles
    stock: bytes
    waste: bytes
    cells: Piles
    redeals: int


def read_table(rules: Rules, data: object) -> Table:
    if not isinstance(data, dict) or not {"tableau", "foundations", "stock"} <= data.keys():
        raise GameError("A position needs a tableau, foundations and a stock.")

    def pile(cards: object) -> bytes:
        if not isinstance(cards, list | tuple) or len(cards) > len(rules.deck):
            raise GameError(f"A pile is a list of at most {len(rules.deck)} cards.")
        return bytes(map(parse_card, cards))

    def piles(listed: object, count: int, noun: str) -> Piles:
        if not isinstance(listed, list | tuple) or len(listed) != count:
            raise GameError(f"This game has {count or 'no'} {noun}{'' if count == 1 else 's'}.")
        return tuple(map(pile, listed))

    table = Table(
        piles(data["tableau"], rules.column_count, "column"),
        piles(data["foundations"], 4 * rules.decks, "foundation"),
        pile(data["stock"]),
        pile(data.get("waste", ())),
        piles(data.get("cells", [()] * rules.cells.count), rules.cells.count, rules.cells.noun),
        data.get("redeals", 0),
    )
    _check_faces(table)
    if fault := rules.foundations.fault_in(table.homes):
        raise GameError(fault)
    _check_room(rules, table)
    _check_deck(rules, table)
    return with_twins_apart(table) if rules.decks > 1 else table


def with_twins_apart(table: Table) -> Table:
    """Mark the second of each equal pair. The cards on show come first, so no hidden one matters."""
    seen: set[int] = set()

    def mark(piles: Iterable[bytes], face: int = 0) -> Piles:
        marked = [bytearray(pile) for pile in piles]
        for pile in marked:
            for index, card in enumerate(pile):
                if card & FACE_DOWN == face:
                    pile[index] = card & ~TWIN | (TWIN if FACES[card] in seen else 0)
                    seen.add(FACES[card])
        return tuple(map(bytes, marked))

    homes, cells, (waste,) = mark(table.homes), mark(table.cells), mark([table.waste])
    columns = mark(mark(table.columns), FACE_DOWN)
    return Table(columns, homes, mark([table.stock])[0], waste, cells, table.redeals)


def _check_faces(table: Table) -> None:
    if count_face_down(table.stock):
        raise GameError("The cards of the stock are written in capitals.")
    if count_face_down(b"".join((table.waste, *table.cells, *table.homes))):
        raise GameError("Only a column can hold a face-down card.")
    for number, column in enumerate(table.columns, 1):
        if count_face_down(column[count_face_down(column) :]) or column != turn_top_up(column):
            raise GameError(f"In column {number}, face-down cards must lie under the face-up ones.")


def _check_room(rules: Rules, table: Table) -> None:
    if table.waste and not rules.has_waste:
        raise GameError(f"{rules.name} has no waste.")
    if len(table.stock + table.waste) > rules.stock_size:
        raise GameError(f"The stock of {rules.name} holds at most {rules.stock_size} cards.")
    for number, (cell, cards) in enumerate(zip(CELLS, table.cells, strict=False), 1):
        if len(cards) > rules.room_in(cell):
            noun = rules.cells.noun.capitalize()
            raise GameError(f"{noun} {number} has room for only {rules.room_in(cell)}.")
    most = rules.stock.most_redeals if isinstance(rules.stock, Waste) else 0
    if type(table.redeals) is not int or not 0 <= table.redeals <= most:
        raise GameError(f"In {rules.name}, redeals is a whole number from 0 to {most}.")


def _check_deck(rules: Rules, table: Table) -> None:
    """Name what is doubled and what is missing, since one slip usually makes both."""
    piles = (*table.columns, *table.homes, *table.cells, table.stock, table.waste)
    cards = b"".join(piles).translate(FACES)
    extra = "appears more than " + ("once" if rules.decks == 1 else "twice")
    problems = [f"the {name(card)} {extra}" for card in DECK if cards.count(card) > rules.decks]
    problems += [f"the {name(card)} is missing" for card in DECK if cards.count(card) < rules.decks]
    if problems:
        whole = "52 different cards" if rules.decks == 1 else "two of each card"
        more = f"; and {len(problems) - 6} more" if len(problems) > 6 else ""
        raise GameError(f"A position holds {whole}: {'; '.join(problems[:6])}{more}.")
