"""A quick proof that a position is lost."""

from game.rules.automatic import returns_can_help
from game.rules.cards import FACE_DOWN, KING, TURN_UP, Card
from game.rules.variants import Rules

from .board import EDGE, Board
from .side_piles import has_free_cell, stacks_in

_EDGES = bytes(byte == EDGE for byte in range(256))
_ACES = (0, 13, 26, 39)
_OUT_OF_REACH = b"\xff"


def can_deadlock(rules: Rules) -> bool:
    """The proof takes any byte above a single deck's for a face-down card."""
    return rules.decks == 1


def is_deadlocked(rules: Rules, board: Board, covered: int = -1) -> bool:
    """True if the game is lost even when no card is ever covered again.

    In that kinder game a face-up card leaves the card beneath it as soon as it has somewhere to
    go: an exposed parent that is not in its own tail, a space, or home. The cards of rows to come
    count as exposed. By induction, every card that real play exposes is exposed here too; so if a
    card can never leave here, real play cannot win.

    A card of a waste, reserve or cell is played as soon as it is on top and has somewhere to go, and
    is a parent only from then on. A draw onto the waste waits until nothing else can move. A cell
    that is free, or could become so, ends the check: it might let any card move.

    A card that goes home here stays exposed, so it need not come back. One that was home already comes
    back, where the rules allow, as soon as it has a place.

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
    returned: set[Card] = set()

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
            exposed = _send_runs_home(rules, board, cards, cut)
        else:
            if homeward is None:
                present = board.translate(rules.faces)
                homeward = [_next_home(rules, present, ace) for ace in _ACES]
            if rules.has_twins:
                exposed = _send_twins_home(rules, cards, cut, homeward)
            for home, card in enumerate([] if rules.has_twins else homeward):
                while card < home * 13 + 13 and (place := find(card)) > 0 and cut[place + 1]:
                    card += 1
                    if not cut[place]:
                        cut[place] = 1
                        exposed.append(place - 1)
                homeward[home] = card
        if not exposed and rules.foundations.gives_back and returns_can_help(rules):
            at_home = {*rules.deck} - {*board.translate(TURN_UP)}
            exposed = _land_on_returned(rules, cards, cut, at_home, returned, space)
        if exposed:
            continue

        while not exposed:
            for stack in filter(None, stacks):
                card = stack[-1]
                face = rules.faces[card]
                goes_home = homeward and face <= homeward[face // 13]
                if goes_home or _can_land(rules, cards, cut, card, returned, space):
                    if rules.cells.count and rules.cells.take_cards:
                        return False
                    exposed.append(board.index(card))
                    cards[exposed[-1]] = stack.pop()
            if not exposed and not to_come:
                return 0 in cut or any(stacks)
            if not exposed:
                stacks[0].append(to_come.pop())


def _send_runs_home(rules: Rules, board: Board, cards: bytearray, cut: bytearray) -> list[int]:
    """Let a suit leave once each card has moved or lay face up on its parent, and the ace is exposed.

    With twins, any one of each will do, and all that qualify leave. Return the places exposed.
    """
    exposed, find, parents = [], cards.find, rules.parents
    for ace in _ACES:
        ready: list[int] = []
        for face in range(ace, ace + KING + 1):
            count = len(ready)
            for card in rules.showing.get(face, b""):
                at = find(card)
                if (
                    at > 0
                    and (face > ace or cut[at + 1])
                    and (face == ace + KING or cut[at] or board[at - 1] in parents[card])
                ):
                    ready.append(at)
            if len(ready) == count:
                break
        else:
            exposed += _cut(cut, ready)
    return exposed


def _send_twins_home(
    rules: Rules, cards: bytearray, cut: bytearray, homeward: list[int]
) -> list[int]:
    """Let any number of twins follow one card home. `homeward` is the highest face that can go."""
    places = []
    for face, twins in rules.showing.items():
        if face <= homeward[face // 13]:
            going = [at for at in map(cards.find, twins) if at > 0 and cut[at + 1]]
            if going:
                homeward[face // 13] = max(homeward[face // 13], face + 1)
            places += going
    return _cut(cut, places)


def _land_on_returned(
    rules: Rules,
    cards: bytearray,
    cut: bytearray,
    at_home: set[Card],
    returned: set[Card],
    space: bool,
) -> list[int]:
    """Let each card that began at home come back, once it has a place, and take any children."""
    while more := {
        c for c in at_home - returned if _can_land(rules, cards, cut, c, returned, space)
    }:
        returned |= more
    children = (child for card in returned for child in rules.children[card])
    return _cut(cut, [at for at in map(cards.find, children) if at > 0])


def _can_land(
    rules: Rules, cards: bytearray, cut: bytearray, card: Card, returned: set[Card], space: bool
) -> bool:
    return (space and card in rules.fills_space) or any(
        parent in returned or ((at := cards.find(parent)) > 0 and cut[at + 1])
        for parent in rules.parents[card]
    )


def _cut(cut: bytearray, places: list[int]) -> list[int]:
    """Have these cards leave the ones beneath. Return the places that this exposes."""
    exposed = []
    for place in places:
        if not cut[place]:
            cut[place] = 1
            exposed.append(place - 1)
    return exposed


def _next_home(rules: Rules, present: bytes, ace: int) -> int:
    """Find the lowest face of a suit of which none is home.

    With twins, that is what the suit's highest foundation needs, so no higher face can go to any.
    """
    face, copies = ace, rules.copies
    while face < ace + 13 and present.count(face) < copies:
        face += 1
    return face
