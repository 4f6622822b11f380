"""What a hint says: first the goal, and then how its move serves that."""

from typing import NamedTuple

from game.messages import Message, message
from game.rules.cards import Card, face_down_in
from game.rules.moves import DEAL, FOUNDATIONS, WASTE, Move
from game.rules.narration import move_naming
from game.rules.position import Position

from .plans import Aim
from .shortcuts import Shortcut


class Outline(NamedTuple):
    """What will happen if the hints are followed. Each move comes with the table before it."""

    aim: Aim
    turns: list[tuple[Position, Move]]  # The moves that the player makes.
    last: tuple[Position, Move]  # The one that reaches the aim. It may follow by itself.


class Clue(NamedTuple):
    text: Message
    card: Card | None = None  # The card that it is about.
    column: int | None = None  # The column whose next hidden card it is about. Neither: the stock.


def clue(outline: Outline, shortcut: Shortcut | None = None) -> Clue | None:
    """Give the aim without the move. There is nothing to hold back if the move is just to draw."""
    (position, move), count = outline.last, len(outline.turns)
    if outline.aim == "turn":
        text = message("clue-turn", column=move.source + 1, count=count)
        if shortcut:
            text = _why_not_sooner(shortcut, move.source + 1, count)
        return Clue(text, column=move.source)
    if outline.aim == "space":
        text = message("clue-space", column=move.source + 1, count=count)
        return Clue(text, position.lifted(move)[0])
    if outline.aim == "draw":
        count = [each for _, each in outline.turns].index(DEAL)
        return Clue(message("clue-draw", count=count)) if count else None
    if move == DEAL:
        return None
    card = position.lifted(move)[0]
    if outline.aim == "win":
        return Clue(message("clue-win", card=position.symbol(card)), card)
    return Clue(message("clue-home", count=count, **move_naming(position, move)), card)


def _why_not_sooner(shortcut: Shortcut, column: int, count: int) -> Message:
    soonest = message("clue-turn", column=column, count=shortcut.length)
    if shortcut.shuts_off:
        return message(
            "clue-longer-saves", soonest=soonest, count=count, **move_naming(*shortcut.shuts_off)
        )
    return message("clue-longer-tidies", soonest=soonest, count=count, gain=shortcut.forgoes)


def purpose(outline: Outline) -> list[Message]:
    (position, move), *later = outline.turns
    if outline.aim == "win":
        return [message("hint-wins")]
    if outline.aim == "look":
        return [message("hint-look-through-stock")]
    frees = _what_it_frees(position, move, later)
    if outline.aim == "draw":
        if move == DEAL:
            return [frees or message("hint-nothing-better")]
        return [frees or _why_before_drawing(position, move)]
    last = outline.last[1]
    if outline.aim == "turn":
        countdown = message("hint-turns-a-card", column=last.source + 1, count=len(later))
    elif outline.aim == "space":
        countdown = message("hint-empties-a-column", column=last.source + 1, count=len(later))
    elif last.count > 1:
        countdown = message("hint-suit-home", count=len(later), **move_naming(*outline.last))
    else:
        countdown = message("hint-card-home", count=len(later), **move_naming(*outline.last))
    if not later:
        return [countdown]
    return [frees or message("then-move", **move_naming(*later[0])), countdown]


def _what_it_frees(
    position: Position, move: Move, later: list[tuple[Position, Move]]
) -> Message | None:
    """Find the first of the later moves that this one makes possible."""
    plays = [(at, each) for at, each in later if each != DEAL]
    if move == DEAL:
        at, each = plays[0] if plays else (position, move)
        is_drawn = each.source == WASTE
        return (
            message("hint-draws-towards", card=position.symbol(at.lifted(each)[0]))
            if is_drawn
            else None
        )
    moved, left = position.lifted(move), position.pile(move.source)[: -move.count]
    for at, each in plays:
        card = at.lifted(each)[0]
        landing = at.columns[each.target][-1:] if each.target >= 0 else None
        if each.target == move.source >= 0 and landing == left[-1:]:
            if left:
                return message(
                    "hint-frees-parent", card=position.symbol(card), onto=position.symbol(left[-1])
                )
            return message("hint-frees-space", card=position.symbol(card))
        if each.goes_home and each.count == 1 and left[-1:] == bytes((card,)):
            return message("hint-frees-to-go-home", card=position.symbol(card))
        if (
            each.goes_home
            and move.goes_home
            and position.rules.faces[card] == position.rules.faces[moved[0]] + 1
        ):
            return message("hint-lets-follow", card=position.symbol(card))
        if card in left and each.target == move.target and landing == moved[-1:]:
            return message(
                "hint-unties", card=position.symbol(card), onto=position.symbol(moved[-1])
            )
        if move.source < 0 and landing == moved:
            return message("hint-gives-a-place", card=position.symbol(card))
    return None


def _what_it_does(position: Position, move: Move) -> Message:
    left = position.pile(move.source)[: -move.count]
    if move.goes_home:
        return message("hint-goes-home", cards=move.count)
    if move.source in FOUNDATIONS:
        return message("hint-brings-back")
    if left:
        return message("hint-uncovers", card=position.symbol(left[-1]))
    return message("hint-empties", **position.pile_naming(move.source))


def _why_before_drawing(position: Position, move: Move) -> Message:
    """Name what the next draw would spoil. The last one does not reach every column."""
    if position.rules.has_waste:
        if move.source == WASTE:
            return message("hint-draw-buries")
        if uncovered := _uncovered_for_the_stock(position, move):
            return message("hint-uncovers-for-stock", card=position.symbol(uncovered[0]))
        return _what_it_does(position, move)
    reached = range(len(position.lifted(DEAL)))
    if move.goes_home and move.source in reached:
        return message("hint-draw-buries")
    if move.target in reached:
        if landing := position.columns[move.target]:
            return message("hint-draw-covers", card=position.symbol(landing[-1]))
        return message("hint-draw-fills")
    return _what_it_does(position, move)


def _uncovered_for_the_stock(position: Position, move: Move) -> bytes:
    """Find the card that a move uncovers, if one that lands on it is sure to be in the stock."""
    if move.source < 0 or face_down_in(b"".join(position.columns)):
        return b""
    left = position.columns[move.source][: -move.count][-1:]
    is_awaited = left and any(card in position.stock for card in position.cards_that_fit(left))
    return left if is_awaited else b""
