"""The review of a game, for Python callers."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.errors import GameError, IllegalMove
from game.messages import message
from game.rules.history import MOST_MOVES
from game.rules.moves import Move, parse_move
from game.rules.position import Position, checked
from game.slices import finish

from .study import Finding, Study


@dataclass(frozen=True)
class Review:
    verdict: Finding
    turn: int | None  # The index of the move that lost, if one is proven to have.
    reason: str
    accuracy: int  # From 0 to 100.
    better: tuple[Move, ...]  # A win from just before the move that lost.
    moments: tuple[int, ...]  # The indices of the moves that fell into a trap, or avoided one.


def review(start: Position, moves: Iterable[Move | str] | str) -> Review:
    """Say whether a game was lost by a mistake or by luck, and how well it was played.

    It is the same on every machine. One text may hold all the moves, with spaces between.
    """
    if not isinstance(moves, Iterable):
        raise GameError(message("moves-not-a-list"))
    positions, played = [checked(start)], []
    for index, move in enumerate(moves.split() if isinstance(moves, str) else moves):
        if index == MOST_MOVES:
            raise GameError(message("too-many-moves", count=MOST_MOVES))
        try:
            positions.append(positions[-1].play(move))
        except IllegalMove as refusal:
            place = message("illegal-move-at", number=index + 1, index=index, cause=refusal.message)
            raise IllegalMove(place) from None
        played.append(parse_move(str(move)))
    study = Study(positions, played)
    finish(study.run())
    verdict = study.verdict or "unsure"
    said = [message("step-won")] if verdict == "won" else study.explanation(lambda turn: turn + 1)
    from game.words import english  # The browser lacks it.

    turn, moments = study.timeline.turning_point, tuple(study.moments)
    return Review(verdict, turn, english(said), study.accuracy, study.better, moments)
