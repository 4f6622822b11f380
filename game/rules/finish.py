"""The automatic finish: a win by foundation moves, and by draws of cards that have been seen."""

from .cards import ACE, FACE_DOWN, Card, rank
from .moves import DEAL, WASTE, Move
from .piles import piles_of_suit
from .position import Position

MOST_POSITIONS = 1000  # Past this the finish waits for the next move, so that no reply is slow.


def finishing_moves(position: Position) -> list[Move]:
    """Find the rest of the game, if nothing is hidden and no card has to move but home."""
    hides_cards = any(column and column[0] & FACE_DOWN for column in position.columns)
    if hides_cards or (position.stock and not position.redeals) or _is_blocked(position):
        return []
    seen, pending = {(position, b"")}, [(position, b"", list[Move]())]
    while pending and len(seen) <= MOST_POSITIONS:
        position, waiting, moves = pending.pop()
        if position.won:
            return moves
        for move, waits in reversed(_choices(position, waiting)):
            state = (position.play(move) if move else position), waits
            if state not in seen:
                seen.add(state)
                pending.append((*state, [*moves, move] if move else moves))
    return []


def _is_blocked(position: Position) -> bool:
    """Say quickly whether a column is stuck even if every card beside the columns is at hand.

    Here any number of cards may follow one that has gone home, so twins never compete.
    """
    faces = position.rules.faces
    gone = {*b"".join(position.homes).translate(faces)}
    beside = (*position.cells, position.waste, position.stock)
    piles = [[*column.translate(faces)] for column in position.columns]
    piles += [[card] for card in b"".join(beside).translate(faces)]
    while ready := [p for p in piles if p and (rank(p[-1]) == ACE or p[-1] - 1 in gone)]:
        gone.update(pile.pop() for pile in ready)
    return any(piles)


def _choices(position: Position, waiting: bytes) -> list[tuple[Move | None, bytes]]:
    """List the moves to try, the likeliest first, each with the cards that then wait for a twin.

    Sending a card home can spoil the finish only if its twin needed that foundation sooner, or if it
    leaves a waste and so changes what later draws show. Any other card just goes.
    """
    ready = {position.lifted(move)[0]: move for move in position.moves_home()}
    lowest_first = sorted(ready, key=rank)
    free = [ready[card] for card in lowest_first if not _has_a_rival(position, card)]
    for move in free:
        if move.source != WASTE:
            return [(move, waiting)]
    for card in lowest_first:
        if ready[card] not in free and card not in waiting:
            return [(ready[card], waiting), (None, waiting + bytes((card,)))]
    return [(move, waiting) for move in (*free, *[DEAL] * position.can_draw)]


def _has_a_rival(position: Position, card: Card) -> bool:
    """Say whether a card's twin is in play, with too few foundations ready for them all."""
    own = piles_of_suit(len(position.homes), position.rules.suits, card)
    return min(len(position.homes[index]) for index in own) < rank(card)
