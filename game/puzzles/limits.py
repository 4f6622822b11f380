"""Which puzzles a game can have. `benchmarks/puzzles.py` measures how soon each is found."""

from game.errors import GameError, excerpt
from game.messages import message
from game.rules.variants import Rules

from .choices import choices_of
from .shortest import LONGEST, SHORTEST

GOALS = ("turn", "space", "home", "choice")


def goals_of(rules: Rules) -> list[str]:
    lacks = {
        "turn": not rules.deals_face_down,
        "home": rules.takes_runs,
        "choice": not choices_of(rules.slug),
    }
    return [goal for goal in GOALS if not lacks.get(goal)]


def longest_of(rules: Rules, goal: str) -> int:
    """The more moves a position has, the sooner a search for every shortest way grows too wide."""
    if rules.decks > 1 or rules.cells.count or not rules.deals_face_down:
        return 5 if goal == "turn" else 4
    return LONGEST if goal == "turn" else 6


def check_can_have(rules: Rules, goal: object, length: object) -> None:
    if goal not in GOALS:
        raise GameError(message("no-such-goal", text=excerpt(goal), goals=", ".join(GOALS)))
    if goal not in goals_of(rules):
        raise GameError(message("has-no-puzzles", game=rules.name, goal=str(goal)))
    if goal == "choice":
        if length is not None:
            raise GameError(message("choice-has-no-length"))
        return
    most = longest_of(rules, str(goal))
    if type(length) is not int or not SHORTEST <= length <= most:
        raise GameError(message("no-such-length", text=excerpt(length), least=SHORTEST, most=most))
