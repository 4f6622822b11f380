"""How bad a table looks to a player who cannot see the hidden cards."""

from game.rules.cards import ACE, KING, TURN_UP, Card, count_face_down, rank
from game.rules.variants import A_KING, Rules
from game.solver.board import EDGE_BYTE, Board

# Tune these on other deals than the 1 to 500 by which `benchmarks/hints.py` judges them.
FACE_DOWN_DEPTH = 2.0  # for each face-down card, times how deep it lies
SPACE = -3.0
SPACE_AMONG_RUNS = -20.0  # Where no single card goes home, a space is the only way out of a knot.
# A space that several kings want is a guess, and each card that turns up first makes it a better one.
SPACE_FOR_RIVAL_KINGS = -15.0
# Building is worth something only where a card has one parent. Elsewhere it uses up a target.
LOOSE_WITH_ONE_PARENT = 4.0
CAN_MOVE = -2.0
CAN_TURN_A_CARD = -3.0
STRANDED = 3.0  # every parent is taken, home, or in the card's own tail
STRANDED_ON_FACE_DOWN = 6.0
AWAITS_UNSEEN_CHILD = -0.5
IN_A_CELL, TO_PLAY = 10.0, 8.0  # The second is for a card in a reserve, a waste or its stock.


def badness(rules: Rules, board: Board, unseen: bytes) -> float:
    """Cards in `unseen` are stand-ins, so only their places are used."""
    _, *columns, rest = board.split(EDGE_BYTE)
    tops = bytes(column[-1] for column in columns if column).translate(None, unseen)
    total = (SPACE_AMONG_RUNS if rules.takes_runs else SPACE) * columns.count(b"")
    total += SPACE_FOR_RIVAL_KINGS * _spaces_for_rival_kings(rules, columns, rest)
    if not rules.deals_rows:
        held = sum(card in rules.deck for card in rest)
        total += held * (IN_A_CELL if rules.cells.count and rules.cells.take_cards else TO_PLAY)
    total += AWAITS_UNSEEN_CHILD * sum(
        any(child in unseen for child in rules.children[top]) for top in tops
    )
    loose: list[tuple[bytes, bool]] = []  # each loose card with its tail; is it on a hidden card?
    taken = bytearray()
    for column in columns:
        hidden = count_face_down(column)
        total += FACE_DOWN_DEPTH * hidden * (hidden + 1) / 2
        for index in range(hidden, len(column)):
            card = column[index]
            if card in unseen:
                continue
            if index > hidden and column[index - 1] in rules.parents[card]:
                taken.append(column[index - 1])
            elif index or rank(card) != KING:
                loose.append((column[index:], 0 < hidden == index))
    free = board.translate(TURN_UP).translate(None, taken)
    for tail, on_face_down in loose:
        parents = [each for each in rules.parents[tail[0]] if each in free and each not in tail]
        total += _prospects(tail[0], parents, tops, on_face_down)
    return total + LOOSE_WITH_ONE_PARENT * len(loose) * (len(rules.parents[ACE]) == 1)


def _spaces_for_rival_kings(rules: Rules, columns: list[bytes], rest: bytes) -> int:
    spaces = columns.count(b"")
    # With two parents a card has other ways out, and among runs a space has its own worth.
    is_scarce = rules.space == A_KING and len(rules.parents[ACE]) == 1 and not rules.takes_runs
    if not spaces or not is_scarce or (rules.deals_rows and rest):  # A draw would fill it anyway.
        return 0
    kings = sum(card in A_KING.cards for card in b"".join(columns).translate(TURN_UP))
    placed = sum(column[0] in A_KING.cards for column in columns if column)
    return min(spaces, max(0, kings - placed - 1))


def _prospects(card: Card, parents: list[Card], tops: bytes, on_face_down: bool) -> float:
    if any(parent in tops for parent in parents):
        return CAN_TURN_A_CARD if on_face_down else CAN_MOVE
    if parents or rank(card) in (ACE, KING):
        return 0
    return STRANDED_ON_FACE_DOWN if on_face_down else STRANDED
