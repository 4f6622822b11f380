"""The rules of Yukon and its relatives, with PySolFC's deal numbers."""

from .catalog import GAMES
from .errors import GameError, IllegalMove
from .moves import Move
from .position import Position, deal
from .solver import Verdict, solve

__all__ = ["GAMES", "GameError", "IllegalMove", "Move", "Position", "Verdict", "deal", "solve"]
