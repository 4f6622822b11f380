"""The chance that a win remains, judged by what the player can see."""

from itertools import islice

from game.rules.moves import Move
from game.rules.position import Position, checked
from game.slices import finish

from .unseen import disguised
from .worlds import Tally, Worlds, worlds_of

WORLDS, NODES = 150, 1500


def chances(position: Position) -> dict[Move, float]:
    """Give each legal move the share of worlds in which a win remains after it.

    It is the same however the hidden cards really lie.
    """
    position = disguised(checked(position))
    worlds, sample = Worlds(NODES), [*islice(worlds_of(position), WORLDS)]
    return {
        move: Tally.of(finish(worlds.outcomes(sample, [move]))).chance
        for move in position.legal_moves()
    }
