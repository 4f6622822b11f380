"""The actions about levels: listing them, finding the next deal ahead, and grading a daily."""

from typing import TypedDict

from ..daily import is_proven
from ..dealer import grade
from ..levels import levels_of, nearest_level
from ..position import deal
from ..records.fields import read_day
from ..slices import Sliced
from .context import Context
from .labels import LEVELS


class Level(TypedDict):
    level: str
    name: str
    promise: str
    chosen: bool


def list_levels(context: Context, variant: str, level: str) -> list[Level]:
    chosen = nearest_level(variant, level)
    return [
        {
            "level": each,
            "name": LEVELS[each][0],
            "promise": LEVELS[each][1],
            "chosen": each == chosen,
        }
        for each in levels_of(variant)
    ]


def prepare(context: Context, variant: str, level: str) -> Sliced[bool]:
    """Use an idle moment to grade the daily on the table, or else to find the next deal.

    Return whether there is more to do.
    """
    game = context.games(variant).get(context.table and context.table["id"])
    if game and game.daily and not game.level:
        graded = yield from grade(deal(variant, game.deal))
        unproven = graded == "winnable" and not is_proven(read_day(game.daily))
        context.games(variant).note_level(game.id, "any" if unproven else graded)
        return True
    yield from context.memory.next_deals.find(
        variant, nearest_level(variant, level), context.now.seed
    )
    return False
