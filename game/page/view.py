"""Everything that the page needs to draw a position. It never names a hidden card."""

from collections import defaultdict

from ..automatic import is_safe_home
from ..cards import (
    DECK,
    SUIT_NAMES,
    SUITS,
    TEXT,
    TURN_UP,
    Card,
    count_face_down,
    name,
    suit,
)
from ..daily import is_proven
from ..history import History
from ..moves import DEAL, FOUNDATION, Move
from ..position import Position
from ..records.fields import Record, read_day
from ..records.play import Play
from ..records.slot import Slot, key_of
from ..words import joined

_NAMES = [name(card) for card in DECK]


def slot_view(slot: Slot) -> Record:
    play = slot.current
    history = play.history
    return table_view(history, history.cursor, history.cursor - 1) | {
        **summary(play),
        "slot": key_of(play),
        "proven": play.kind in ("winnable", "easy", "hard")
        or (play.daily is not None and is_proven(read_day(play.daily))),
        "milliseconds": play.milliseconds,
        "running": play.in_progress,
        "shown": play.shown,
        "canUndo": history.cursor > 0 or slot.just_left,
        "canRedo": history.cursor < len(history.turns),
        "shelf": [summary(other) for other in slot.shelf],
    }


def summary(play: Play) -> Record:
    return {
        "id": play.id,
        "game": play.game,
        "deal": play.deal,
        "kind": play.kind,
        "daily": play.daily,
        "moves": play.move_count,
    }


def table_view(history: History, cursor: int, marked_turn: int) -> Record:
    """The cards after `cursor` turns, with the cards of one turn marked."""
    position = history.positions[cursor]
    moves = defaultdict(list)
    for move in position.legal_moves():
        if move != DEAL:
            moves[position.columns[move.source][-move.count]].append(move)
    return {
        "won": position.won,
        "moves": history.move_counts[cursor],
        "columns": [_column(position, column, moves) for column in position.columns],
        "foundations": [
            {
                "suit": SUITS[home],
                "name": SUIT_NAMES[home],
                "cards": [TEXT[home * 13 + index] for index in range(count)],
                "top": _NAMES[home * 13 + count - 1] if count else None,
            }
            for home, count in enumerate(position.foundations)
        ],
        "stock": {"cards": len(position.stock), "deals": position.deals_left}
        if position.rules.stock_size
        else None,
        "marked": marked(history, marked_turn, cursor),
    }


def marked(history: History, turn: int, cursor: int) -> list[str]:
    """The cards that the player's move of one turn lifted, so far as they are still on show."""
    if turn < 0:
        return []
    move = history.moves_of(turn)[0]
    if move == DEAL and cursor <= turn:
        return []
    lifted = history.positions[turn].lifted(move)
    return [TEXT[card] for card in (lifted if move == DEAL else lifted[:1])]


def target_pile(position: Position, move: Move) -> str:
    if move.target == FOUNDATION:
        return f"f{suit(position.columns[move.source][-1]) + 1}"
    return "stock" if move == DEAL else f"t{move.target + 1}"


def _column(position: Position, column: bytes, moves: dict[Card, list[Move]]) -> Record:
    hidden = count_face_down(column)
    parents = position.rules.parents
    cards = []
    for index in range(hidden, len(column)):
        card = column[index]
        tap = _obvious(position, card, moves[card])
        cards.append(
            {
                "card": TEXT[card],
                "name": _NAMES[card],
                "inOrder": index > hidden and column[index - 1] in parents[card],
                "targets": [target_pile(position, move) for move in moves[card]],
                "tap": target_pile(position, tap) if tap else None,
            }
        )
    return {"hidden": hidden, "cards": cards}


def _obvious(position: Position, card: Card, moves: list[Move]) -> Move | None:
    """The move that a tap makes, or None if the player has a real choice."""
    if len(moves) < 2:
        return moves[0] if moves else None
    if moves[0].target == FOUNDATION:
        never_a_parent = not position.rules.children[card]
        return moves[0] if never_a_parent or is_safe_home(position, card) else None
    onto_cards = [move for move in moves if position.columns[move.target]]
    return None if onto_cards or position.stock else moves[0]


def relatives(position: Position, card: Card) -> Record:
    """The visible cards that this one lands on and takes, and where the other parents are."""
    rules = position.rules
    visible = b"".join(position.columns)
    parents = rules.parents[card]
    in_play = visible.translate(TURN_UP) + position.stock
    unseen = [each for each in parents if each in in_play and each not in visible]
    tops = [column[-1] for column in position.columns if column and card not in column]

    def where(parent: Card) -> str:
        if parent in unseen:
            return " (not visible yet)"
        return (
            " (already home)" if position.is_home(parent) else " (covered)" * (parent not in tops)
        )

    needs = [f"the {name(each)}{where(each)}" for each in parents]
    needs += ["an empty column"] * (card in rules.space.cards)
    return {
        "parents": [TEXT[each] for each in parents if each in visible],
        "children": [TEXT[each] for each in rules.children[card] if each in visible],
        "unseen": bool(unseen),
        "note": f"The {name(card)} needs {joined(needs, 'or')}.",
    }
