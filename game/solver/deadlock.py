"""A quick proof that a position is lost."""

from functools import cache

from ..automatic import returns_can_help
from ..cards import FACE_DOWN, TURN_UP, Card
from ..piles import RUNS_OF_SUITS
from ..rules import Rules
from .board import EDGE, Board
from .side_piles import has_free_cell, stacks_in

_EDGES = bytes(byte == EDGE for byte in range(256))
_OUT_OF_REACH = b"\xff"


@cache
def can_deadlock(rules: Rules) -> bool:
    """The proof follows one copy of each card, and never brings one back from a foundation."""
    return rules.decks == 1 and not returns_can_help(rules)


def is_deadlocked(rules: Rules, board: Board, covered: int = -1) -> bool:
    """True if the game is lost even when no card is ever covered again.

    In that kinder game a face-up card leaves the card beneath it as soon as it has somewhere to
    go: an exposed parent that is not in its own tail, a space, or home. The cards of rows to come
    count as exposed. By induction, every card that real play exposes is exposed here too; so if a
    card can never leave here, real play cannot win.

    A card of a waste, reserve or cell is played as soon as it is on top and has somewhere to go, and
    is a parent only from then on. A draw onto the waste waits until nothing else can move. A cell
    that is free, or could become so, ends the check: it might let any card move.

    `covered` is the card on which the last move landed. Once it is exposed again the move has cost
    nothing, and we stop. Stopping early only prunes less.
    """
    if not can_deadlock(rules):
        return False
    parents, children, fills_space = rules.parents, rules.children, rules.fills_space
    stock_start = board.rfind(EDGE) + 1
    cards = bytearray(board)
    find = cards.find
    # cut[i]: the card at i has left the one beneath. So the card at i is exposed if cut[i + 1].
    cut = bytearray(board[:stock_start].translate(_EDGES))
    cut += b"\1" * (len(board) - stock_start + 1)

    # Pairs of a card's place and an exposed parent's place; 0 stands for a space or for home.
    chances: list[tuple[int, int]] = []
    exposed = list(range(stock_start, len(board)))
    stacks: list[list[Card]] = []
    to_come: list[Card] = []
    if rules.cells.count and has_free_cell(rules, board[stock_start:]):
        return False
    if exposed and not rules.deals_rows:
        stacks, to_come = stacks_in(rules, board[stock_start:])
        cards[stock_start:], exposed = _OUT_OF_REACH * len(exposed), []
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

        if rules.takes_runs:
            exposed = _send_runs_home(board, cards, cut)
        else:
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
        if exposed:
            continue

        while not exposed:
            for stack in filter(None, stacks):
                card = stack[-1]
                goes_home = homeward and homeward[card // 13] == card
                lands = any((place := find(each)) > 0 and cut[place + 1] for each in parents[card])
                if goes_home or lands or (space and card in fills_space):
                    if rules.cells.count and rules.cells.take_cards:
                        return False
                    exposed.append(board.index(card))
                    cards[exposed[-1]] = stack.pop()
            if not exposed and not to_come:
                return 0 in cut or any(stacks)
            if not exposed:
                stacks[0].append(to_come.pop())


def _send_runs_home(board: Board, cards: bytearray, cut: bytearray) -> list[int]:
    """Let a suit leave once each card has moved or lay face up on its parent, and the ace is exposed.

    Return the places that this exposes.
    """
    exposed = []
    for run in RUNS_OF_SUITS:
        ace = cards.find(run[-1])
        if ace < 0 or not cut[ace + 1]:
            continue
        king, *others = places = [*map(cards.find, run)]
        if king > 0 and all(
            at > 0 and (cut[at] or board[at - 1] == cards[at] + 1) for at in others
        ):
            for place in places:
                if not cut[place]:
                    cut[place] = 1
                    exposed.append(place - 1)
    return exposed


def _lowest_present(present: bytes, ace: int) -> int:
    card = ace
    while card < ace + 13 and card not in present:
        card += 1
    return card
