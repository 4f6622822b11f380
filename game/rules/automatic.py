"""Moves that the game makes for the player, and the argument that they are safe."""

from functools import cache

from .cards import KING, Card, rank
from .finish import finishing_moves
from .moves import WASTE, Move
from .piles import Waste
from .position import Position
from .variants import Rules, same_suit


@cache
def returns_can_help(rules: Rules) -> bool:
    """Say whether a card that comes back from a foundation could ever win a game.

    If all that lands on a card is lower in its own suit, and no draw covers it, the card can carry
    only others that have come back. Any win then works with them all left at home.
    """
    only_its_own = all(child == card - 1 for card in rules.deck for child in rules.children[card])
    useless = only_its_own and not rules.deals_rows
    return rules.foundations.gives_back and not useless


@cache
def _may_need(rules: Rules) -> dict[Card, bytes]:
    """For each face, those that may need it on the table.

    With twins the card before it counts too, or a twin might have needed that foundation. Where
    cards come back, so do all that need any of those, since each may return to take another.
    """
    returns = returns_can_help(rules)

    def directly(face: Card) -> set[Card]:
        before = [face - 1] if rank(face) and (rules.has_twins or returns) else []
        return {*rules.children[face].translate(rules.faces), *before}

    needs = {face: directly(face) for face in rules.showing}
    for _ in range(KING if returns else 0):
        needs = {face: own.union(*map(directly, own)) for face, own in needs.items()}
    return {face: bytes(own) for face, own in needs.items()}


def is_safe_to_send_home(rules: Rules, card: Card, in_play: bytes, rows_remain: bool) -> bool:
    """True if a card that can go home loses no win by going now. `in_play` holds faces.

    Nothing will ever land on it, so it can only be in the way: any winning line still works with
    the card left out. That fails while rows remain to be drawn, for the card is then the handle of
    whatever is dealt on it (Rushdike 110). Twos are no exception, as an ace can carry a tail onto one.
    """
    needing = _may_need(rules)[rules.faces[card]]
    return not rows_remain and needing.translate(None, in_play) == needing


@cache
def is_run_safe_to_send_home(rules: Rules, rows_remain: bool) -> bool:
    """True if a whole run loses no win by going now.

    That holds only where cards land in their own suit: no card outside the run can then need it.
    """
    in_suit = all(same_suit(child, card) for card in rules.deck for child in rules.children[card])
    return in_suit and not rows_remain


def is_safe_from_waste(rules: Rules) -> bool:
    """Taking a card out of a waste that turns several changes which ones the next pass shows."""
    return not isinstance(rules.stock, Waste) or rules.stock.turn == 1


def is_safe_home(position: Position, move: Move) -> bool:
    """Judge a legal move to a foundation."""
    rules = position.rules
    rows_remain = rules.deals_rows and bool(position.stock)
    if move.count > 1:
        return is_run_safe_to_send_home(rules, rows_remain)
    if move.source == WASTE and not is_safe_from_waste(rules):
        return False
    piles = (*position.columns, *position.cells, position.waste, position.stock)
    in_play = b"".join(piles).translate(rules.faces)
    return is_safe_to_send_home(rules, position.lifted(move)[0], in_play, rows_remain)


def followers(position: Position, send_safe_cards_home: bool) -> list[Move]:
    """The moves that follow by themselves once a move has led to this position."""
    moves = []
    while send_safe_cards_home or position.rules.takes_runs:
        safe = next((move for move in position.moves_home() if is_safe_home(position, move)), None)
        if not safe:
            break
        moves.append(safe)
        position = position.play(safe)
    return moves + finishing_moves(position)
