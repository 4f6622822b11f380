"""The levels of deal, and which of them each variant offers."""

from game.rules.catalog import LEVELS_NOT_OFFERED, rules_of

from .fair_tables import fair_levels

LEVELS = ("easy", "medium", "hard", "winnable", "any")
MATCHED = "matched"  # A player may ask for this too: the fair deal that suits their rating.


def levels_of(slug: str) -> list[str]:
    """Careless play was measured only under the standard rules, so no others promise Easy or Hard."""
    rules = rules_of(slug)
    lacking = {*LEVELS_NOT_OFFERED.get(rules_of(rules.game), ())}
    lacking |= {"easy", "hard"} if rules.house_rules else set()
    return [level for level in LEVELS if level not in lacking or level in fair_levels(slug)]


def levels_offered(slug: str) -> list[str]:
    """Hard deals alone could not be matched to most players."""
    return [MATCHED] * bool(fair_levels(slug) - {"hard"}) + levels_of(slug)


def nearest_level(slug: str, level: str) -> str:
    """Choose what a variant deals to a player who has asked for a level that it may lack."""
    return next(each for each in (level, "medium", "winnable") if each in levels_offered(slug))


def first_level(slug: str) -> str:
    """Name the level of the deals that are prepared for a first visit. The hints win each."""
    return "easy" if "easy" in levels_of(slug) else "medium"
