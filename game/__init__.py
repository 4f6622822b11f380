"""The rules of Yukon and its relatives, with PySolFC's deal numbers, a solver and a coach."""

from .catalog import GAMES
from .coach.chances import chances
from .coach.dead_ends import dead_end
from .coach.hints import Hint, hint
from .daily import daily_deal
from .dealer import find_deal
from .errors import GameError, IllegalMove
from .moves import Move
from .position import Position, deal
from .solver import Verdict, solve

__all__ = [
    "GAMES",
    "GameError",
    "Hint",
    "IllegalMove",
    "Move",
    "Position",
    "Verdict",
    "chances",
    "daily_deal",
    "dead_end",
    "deal",
    "find_deal",
    "hint",
    "solve",
]
