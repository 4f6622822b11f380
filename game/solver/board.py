"""A position packed into one string of bytes, which is cheap to copy, search and hash.

Each column lies between two EDGEs. The *rest* comes last: the stock; or the cells and reserves,
with a GAP between them; or the waste, a byte for the pass, and the stock. A card that is absent
is home.
"""

from dataclasses import replace
from functools import cache
from typing import TypeAlias

from game.errors import IllegalMove
from game.messages import message
from game.rules.automatic import returns_can_help
from game.rules.cards import Card
from game.rules.moves import DEAL, FOUNDATION, STOCK, Move
from game.rules.position import Position
from game.rules.variants import Rules

Board: TypeAlias = bytes

EDGE = 52  # what lies beneath the first card of a column, and on top of an empty one
EDGE_BYTE = bytes((EDGE,))
GAP = 53
GAP_BYTE = bytes((GAP,))
FIRST_PASS = 54
PASSES = range(FIRST_PASS, 64)

# A move as "this card onto that one", which keeps its meaning when columns change places.
# It lands on a card, on FOUNDATION, on CELL, or on SPACE plus a column. If the card is in a stock
# that has a waste, the step includes the draws that bring it to the top.
Step: TypeAlias = tuple[Card, int]
CELL = -4
SPACE = 256
DEAL_STEP: Step = (STOCK, STOCK)

_move = cache(Move)  # shortening a line makes the same few hundreds of times


def pack(position: Position) -> Board:
    if position.rules.has_waste:
        rest = pack_waste(position.waste, position.stock, position.redeals)
    elif position.cells:
        rest = pack_cells([*position.cells])
    else:
        return tidy(EDGE_BYTE.join((b"", *position.columns, position.stock)))
    return sort_columns(EDGE_BYTE.join((b"", *position.columns, rest)))


def pack_waste(waste: bytes, stock: bytes, redeals: int) -> bytes:
    return (waste or stock) and waste + bytes((PASSES[redeals],)) + stock


def unpack_waste(rest: bytes) -> tuple[bytes, bytes, int]:
    middle = next(index for index, byte in enumerate(rest) if byte in PASSES)
    return rest[:middle], rest[middle + 1 :], rest[middle] - FIRST_PASS


def pack_cells(piles: list[bytes]) -> bytes:
    return GAP_BYTE.join(sorted(filter(None, piles)))


def tidy(board: Board) -> Board:
    """Sort the columns once there are no more rows to draw.

    Only a row tells one column from another, so from then on their order cannot matter.
    """
    if board[-1] != EDGE:
        return board
    return EDGE_BYTE.join((b"", *sorted(board[1:-1].split(EDGE_BYTE)), b""))


def sort_columns(board: Board) -> Board:
    """Tidy the board of a game that draws no rows."""
    _, *columns, rest = board.split(EDGE_BYTE)
    return EDGE_BYTE.join((b"", *sorted(columns), rest))


def without_twins(rules: Rules, board: Board) -> Board:
    """Make the one board that stands for all those which differ only in which twin is where."""
    return tidy(board.translate(rules.alike))


def deal(board: Board) -> Board:
    _, *columns, stock = board.split(EDGE_BYTE)
    dealt = [column + stock[index : index + 1] for index, column in enumerate(columns)]
    return tidy(EDGE_BYTE.join((b"", *dealt, stock[len(columns) :])))


def play_step(position: Position, step: Step) -> tuple[list[Move], Position]:
    """Make the moves that a step names. It raises IllegalMove if the rules refuse them."""
    moves: list[Move] = []
    card = step[0]
    if position.rules.has_waste and step != DEAL_STEP and card in position.waste + position.stock:
        most_draws = 2 * position.rules.stock_size + 1
        while position.waste[-1:] != bytes((card,)) and len(moves) < most_draws:
            moves.append(DEAL)
            position = position.play(DEAL)
    if position.rules.has_twins and position.rules.foundations.gives_back:
        position = _with_twin_on_top(position, card)
    moves.append(_move_for(position, step))
    return moves, position.play(moves[-1])


def step_of(position: Position, move: Move) -> Step:
    """Name a legal move as a step."""
    if move == DEAL:
        return DEAL_STEP
    card = position.lifted(move)[0]
    if move.target < 0:
        return card, FOUNDATION if move.goes_home else CELL
    landing = position.columns[move.target]
    return card, landing[-1] if landing else SPACE + move.target


def is_done(position: Position, step: Step) -> bool:
    """Say whether a step's card already lies where the step would put it."""
    card, onto = step
    if step == DEAL_STEP:
        return False
    if onto == FOUNDATION:
        return position.is_home(card)
    if onto == CELL:
        return any(card in cell for cell in position.cells)
    beneath = EDGE if onto >= SPACE else onto
    return bytes((beneath, card)) in EDGE_BYTE.join((b"", *position.columns))


def _with_twin_on_top(position: Position, card: Card) -> Position:
    """A board does not say which twin is on which foundation, so change them round to suit a step."""
    faces = position.rules.faces
    tops = [pile[-1] for pile in position.homes if pile and faces[pile[-1]] == faces[card]]
    if card < 0 or not tops or card in tops or not position.is_home(card):
        return position
    swap = bytes.maketrans(bytes((card, tops[0])), bytes((tops[0], card)))
    return replace(position, homes=tuple(pile.translate(swap) for pile in position.homes))


def _move_for(position: Position, step: Step) -> Move:
    if step == DEAL_STEP:
        return DEAL
    card, onto = step
    source = target = None
    for index, column in enumerate(position.columns):
        if card in column:
            source, count = index, len(column) - column.index(card)
        if column[-1] == onto if column else onto >= SPACE and target is None:
            target = index
    if source is None:
        comes_back = onto != FOUNDATION and returns_can_help(position.rules)
        piles = position.giving_piles() if comes_back else position.side_piles()
        tops = {cards[-1]: pile for pile, cards in piles.items() if cards}
        source, count = tops.get(card), 1
    if onto == FOUNDATION and not position.rules.foundations.gives_back:
        target = FOUNDATION
    elif onto == FOUNDATION and source is not None:
        home = position.move_home(source)
        target = home.target if home else None
    elif onto == CELL:
        target = next(iter(position.free_cells()), None)
    elif onto >= SPACE and position.stock and position.rules.deals_rows:
        target = onto - SPACE
    if source is None or target is None:
        raise IllegalMove(message("step-covered"))
    return _move(source, target, count)
