"""Finding the tempting moves that a player has avoided, and that would have been mistakes."""

from collections.abc import Sequence

from game.coach.appeal import TEMPTING, appeal
from game.coach.unseen import laid_like
from game.coach.worlds import Worlds, can_be_taken_back
from game.rules.automatic import is_safe_home
from game.rules.moves import DEAL, Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver.board import step_of

from .rivals import MISTAKE
from .ways import as_move, is_same

FIRST_LOOK = 5  # Worlds. Most moves lose none of them, and are then let pass.
MOST_TEMPTING = 5  # Moves that are looked at in one position.


def suspects(
    position: Position, played: Move, live: Sequence[Position], worlds: Worlds
) -> Sliced[list[Move]]:
    """List the tempting moves that lose many of a few worlds, the most tempting first.

    A trap may lie open for several turns. It belongs to the turn whose move puts an end to it.
    """
    # With a waste and fewer suits, a search is up to forty times dearer, and a phone would run hot.
    is_too_dear = position.rules.has_waste and position.rules.has_twins
    if is_too_dear or can_be_taken_back(position, played, position.play(played)):
        return []
    here, found = [laid_like(position, world) for world in live], list[Move]()
    for move in _tempting(position, played):
        lost: list[Position] = []
        for count, world in enumerate(here):
            if count == FIRST_LOOK and not lost:
                break
            if (yield from _loses(world, move, worlds)):
                lost.append(world)
        is_many = lost and len(lost) >= MISTAKE * len(here)
        if is_many and (yield from _is_ended_by(played, move, lost, worlds)):
            found.append(move)
    return found


def _tempting(position: Position, played: Move) -> list[Move]:
    moves = [played]
    for move in sorted(position.legal_moves(), key=lambda move: -appeal(position, move)):
        is_safe = move.goes_home and is_safe_home(position, move)
        is_new = not any(is_same(position, move, other) for other in moves)
        if is_new and not is_safe and appeal(position, move) >= TEMPTING:
            moves.append(move)
    return moves[1 : 1 + MOST_TEMPTING]


def _loses(world: Position, move: Move, worlds: Worlds) -> Sliced[bool]:
    after = world.play(move)
    if can_be_taken_back(world, move, after) or (yield from worlds.judge(after)) != "unwinnable":
        return False
    return (yield from worlds.judge(world)) == "winnable"


def _is_ended_by(
    played: Move, trap: Move, lost: Sequence[Position], worlds: Worlds
) -> Sliced[bool]:
    """Say whether, in most of the worlds that the trap loses, the played move wins and disarms it."""
    ended = 0
    for world in lost:
        after = world.play(played)
        again = (
            (DEAL if after.can_draw else None)
            if trap == DEAL
            else as_move(after, step_of(world, trap))
        )
        if (yield from worlds.judge(after)) == "winnable":
            ended += not again or not (yield from _loses(after, again, worlds))
    return ended > len(lost) / 2
