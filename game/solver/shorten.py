"""From the search's steps to a short line of moves that the engine has accepted."""

from game.errors import IllegalMove
from game.rules.cards import TURN_UP, Card
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position

from .board import DEAL_STEP, EDGE_BYTE, SPACE, Step, pack, play_step


def winning_line(start: Position, steps: list[Step]) -> tuple[Move, ...]:
    position, moves = start, list[Move]()
    for step in _without_detours(start, steps):
        made, position = play_step(position, step)
        moves += made
    if not position.won:
        raise AssertionError("the solver's line does not win")
    return tuple(moves)


def _without_detours(start: Position, steps: list[Step]) -> list[Step]:
    """Wherever a card moves twice, try to make the second move alone, either early or late."""
    steps, reached = _replay(start, steps)
    positions = [start, *reached]
    for first in reversed(range(len(steps))):
        card, onto = steps[first]
        is_for_good = onto == FOUNDATION and not start.rules.foundations.gives_back
        if is_for_good or steps[first] == DEAL_STEP:
            continue
        last = next((at for at in range(first + 1, len(steps)) if steps[at][0] == card), None)
        if last is None:  # It stays home, or goes there inside a run.
            continue
        between = steps[first + 1 : last]
        shortcuts = [[steps[last], *between]]
        if not _needs_card_beneath(positions[first], card, between):
            shortcuts.append([*between, steps[last]])
        for shortcut in shortcuts:
            try:
                kept, reached = _replay(positions[first], shortcut)
            except IllegalMove:
                continue
            if pack(reached[-1] if reached else positions[first]) == pack(positions[last + 1]):
                steps[first : last + 1] = kept
                positions[first + 1 : last + 2] = reached
                break
    return steps


def _needs_card_beneath(position: Position, card: Card, steps: list[Step]) -> bool:
    """Saves a replay that is sure to fail."""
    board = pack(position)
    if card not in board:
        return False
    beneath = TURN_UP[board[board.index(card) - 1]]
    return (beneath, FOUNDATION) in steps or any(onto == beneath for _, onto in steps)


def _replay(position: Position, steps: list[Step]) -> tuple[list[Step], list[Position]]:
    """Play the steps, but for those whose card is already in place."""
    kept, reached = [], []
    for step in steps:
        card, onto = step
        if 0 <= onto < SPACE and bytes((onto, card)) in EDGE_BYTE.join(position.columns):
            continue
        _, position = play_step(position, step)
        kept.append(step)
        reached.append(position)
    return kept, reached
