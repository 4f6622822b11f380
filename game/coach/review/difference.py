"""The point at which a winning line plainly parts from a lost game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.coach.appeal import appeal
from game.rules.cards import TURN_UP, Card, face_down_in
from game.rules.position import Position
from game.slices import Sliced
from game.solver.board import pack

MOST_POSITIONS = 1000
_SLICE = 10


class Difference(NamedTuple):
    played: int  # How many moves of the winning line it takes.
    card: Card
    event: Literal["turns-up", "goes-home"]
    is_proven: bool  # No play at all could do that after the losing move.


def find_difference(
    lost: Sequence[Position], winning: Sequence[Position]
) -> Sliced[Difference | None]:
    """Find the first card that the win frees, and that neither the game nor a search from it does.

    `lost` starts just after the losing move, and `winning` just before it.
    """
    reached, is_all = yield from _reachable(lost[0])
    reached += lost
    buried = set(_face_down(lost[0])).intersection(*map(_face_down, reached))
    for played, position in enumerate(winning):
        if freed := buried.difference(_face_down(position)):
            return Difference(played, min(freed), "turns-up", is_all)
    ever_home = set[Card]().union(*(b"".join(each.homes) for each in reached))
    for played, position in enumerate(winning):
        if sent := [card for card in b"".join(position.homes) if card not in ever_home]:
            return Difference(played, sent[0], "goes-home", is_all)
    return None


def _face_down(position: Position) -> bytes:
    return face_down_in(b"".join(position.columns)).translate(TURN_UP)


def _reachable(start: Position) -> Sliced[tuple[list[Position], bool]]:
    """List positions that can follow, the promising ones first, and say whether those are all."""
    seen, pending, reached = {pack(start)}, [start], list[Position]()
    while pending and len(reached) < MOST_POSITIONS:
        position = pending.pop()
        reached.append(position)
        for move in sorted(position.legal_moves(), key=lambda move: appeal(position, move)):
            after = position.play(move)
            if (board := pack(after)) not in seen:
                seen.add(board)
                pending.append(after)
        if len(reached) % _SLICE == 0:
            yield 0
    return reached + pending, not pending
