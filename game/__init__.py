"""The rules of Yukon and its relatives, with PySolFC's deal numbers, a solver and a coach."""

from importlib import import_module
from typing import TYPE_CHECKING

from .deals.daily import daily_deal
from .errors import GameError, IllegalMove
from .rules.catalog import GAMES
from .rules.moves import Move
from .rules.position import Position, deal

# The solver and the coach are imported when they are first used, so that the page starts sooner.
_LATER = {
    "chances": ".coach.chances",
    "dead_end": ".coach.dead_ends",
    "Hint": ".coach.hints.advice",
    "hint": ".coach.hints.advice",
    "Review": ".coach.review.summary",
    "review": ".coach.review.summary",
    "find_deal": ".deals.dealer",
    "deal_rating": ".deals.fairness",
    "Puzzle": ".puzzles.answers",
    "daily_puzzle": ".puzzles.daily",
    "puzzle": ".puzzles.finder",
    "Verdict": ".solver",
    "solve": ".solver",
}
if TYPE_CHECKING:
    from .coach.chances import chances
    from .coach.dead_ends import dead_end
    from .coach.hints.advice import Hint, hint
    from .coach.review.summary import Review, review
    from .deals.dealer import find_deal
    from .deals.fairness import deal_rating
    from .puzzles.answers import Puzzle
    from .puzzles.daily import daily_puzzle
    from .puzzles.finder import puzzle
    from .solver import Verdict, solve
else:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_LATER[name], __name__), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "GAMES",
    "GameError",
    "Hint",
    "IllegalMove",
    "Move",
    "Position",
    "Puzzle",
    "Review",
    "Verdict",
    "chances",
    "daily_deal",
    "daily_puzzle",
    "dead_end",
    "deal",
    "deal_rating",
    "find_deal",
    "hint",
    "puzzle",
    "review",
    "solve",
]
