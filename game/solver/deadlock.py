"""A quick proof that a position is lost."""

from ..cards import FACE_DOWN, TURN_UP
from ..rules import Rules
from .board import EDGE, Board

_EDGES = bytes(byte == EDGE for byte in range(256))


def is_deadlocked(rules: Rules, board: Board, covered: int = -1) -> bool:
    """True if the game is lost even when no card is ever covered again.

    In that kinder game a face-up card leaves the card beneath it as soon as it has somewhere to
    go: an exposed parent that is not in its own tail, a space, or home. Stock cards count as
    exposed. By induction, every card that real play exposes is exposed here too; so if a card can
    never leave here, real play cannot win.

    `covered` is the card on which the last move landed. Once it is exposed again the move has cost
    nothing, and we stop. Stopping early only prunes less.
    """
    parents, children, fills_space = rules.parents, rules.children, rules.space.cards
    stock_start = board.rfind(EDGE) + 1
    cards = bytearray(board)
    find = cards.find
    # cut[i]: the card at i has left the one beneath. So the card at i is exposed if cut[i + 1].
    cut = bytearray(board[:stock_start].translate(_EDGES))
    cut += b"\1" * (len(board) - stock_start + 1)

    # Pairs of a card's place and an exposed parent's place; 0 stands for a space or for home.
    chances: list[tuple[int, int]] = []
    exposed = list(range(stock_start, len(board)))
    edge = find(EDGE, 1)
    while edge > 0:
        exposed.append(edge - 1)
        edge = find(EDGE, edge + 1)
    space = False
    homeward: list[int] | None = None

    while True:
        for top in exposed:
            card = cards[top]
            if card == covered:
                return False
            if card == EDGE:
                if not space:
                    space = True
                    chances += [(place, 0) for place in map(find, fills_space) if place > 0]
                continue
            if card >= FACE_DOWN:
                card = cards[top] = card - FACE_DOWN
                if space and card in fills_space:
                    chances.append((top, 0))
                for parent in parents[card]:
                    place = find(parent)
                    if place > 0 and cut[place + 1]:
                        chances.append((top, 0))
            for child in children[card]:
                place = find(child)
                if place > 0 and not cut[place]:
                    chances.append((place, top))

        exposed = []
        waiting = []
        for chance in chances:
            place, top = chance
            if cut[place]:
                continue
            if place < top and cut.find(1, place + 1) == top + 1:
                waiting.append(chance)  # the parent is still in this card's own tail
            else:
                cut[place] = 1
                exposed.append(place - 1)
        chances = waiting
        if exposed:
            continue

        if homeward is None:
            present = board.translate(TURN_UP)
            homeward = [_lowest_present(present, ace) for ace in (0, 13, 26, 39)]
        for home, card in enumerate(homeward):
            while card < home * 13 + 13 and (place := find(card)) > 0 and cut[place + 1]:
                card += 1
                if not cut[place]:
                    cut[place] = 1
                    exposed.append(place - 1)
            homeward[home] = card
        if not exposed:
            return 0 in cut


def _lowest_present(present: bytes, ace: int) -> int:
    card = ace
    while card < ace + 13 and card not in present:
        card += 1
    return card
