"""House rules: options that make a variant of a game, as in "yukon+returns"."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from itertools import combinations

from game.errors import GameError, excerpt
from game.messages import message

from .piles import Waste
from .variants import A_KING, ANY_CARD, Rules, same_suit

# Each gives the changed rules, or None where it would change nothing.
_Change = Callable[[Rules], Rules | None]


def _returns(rules: Rules) -> Rules | None:
    if rules.takes_runs or rules.foundations.gives_back:
        return None
    return replace(rules, foundations=rules.foundations._replace(gives_back=True))


def _open_spaces(rules: Rules) -> Rules | None:
    return replace(rules, space=ANY_CARD) if rules.space is A_KING else None


def _suits(count: int) -> _Change:
    def change(rules: Rules) -> Rules | None:
        if rules.builds.suits_match is not same_suit or rules.has_twins:
            return None
        return replace(rules, suits=count, foundations=rules.foundations._replace(suits=count))

    return change


def _waste(changed: Callable[[Waste], Waste]) -> _Change:
    def change(rules: Rules) -> Rules | None:
        if not isinstance(rules.stock, Waste) or changed(rules.stock) == rules.stock:
            return None
        return replace(rules, stock=changed(rules.stock))

    return change


# A variant's slug lists its rules in this order.
HOUSE_RULES: dict[str, _Change] = {
    "returns": _returns,
    "open-spaces": _open_spaces,
    "two-suits": _suits(2),
    "one-suit": _suits(1),
    "turn-one": _waste(lambda waste: waste._replace(turn=1)),
    "turn-three": _waste(lambda waste: waste._replace(turn=3)),
    "free-passes": _waste(lambda waste: waste._replace(passes=None)),
}
RIVALS = frozenset(("two-suits", "one-suit"))  # Only one of these can be chosen.


@cache
def rules_that_apply(game: Rules) -> list[str]:
    return [rule for rule, change in HOUSE_RULES.items() if change(game)]


def choices_for(game: Rules) -> list[tuple[str, ...]]:
    """List every set of house rules that a game can have, the empty one first."""
    apply = rules_that_apply(game)
    every = (each for count in range(len(apply) + 1) for each in combinations(apply, count))
    return [each for each in every if not RIVALS.issubset(each)]


def with_rules(game: Rules, chosen: Collection[str]) -> Rules:
    """Make a game's variant. The rules may come in any order."""
    apply = rules_that_apply(game)
    for rule in chosen:
        if rule not in apply:
            kind = "unsuitable" if rule in HOUSE_RULES else "unknown"
            raise GameError(
                message(
                    "no-such-rule",
                    kind=kind,
                    text=excerpt(rule),
                    variant=game.slug,
                    game=game.name,
                    rules=", ".join(apply),
                    count=len(apply),
                )
            )
    if RIVALS.issubset(chosen):
        raise GameError(message("rival-rules"))
    return _variant(game, tuple(rule for rule in apply if rule in chosen))


@cache
def _variant(game: Rules, chosen: tuple[str, ...]) -> Rules:
    rules = game
    for rule in chosen:
        rules = HOUSE_RULES[rule](rules) or rules
    name = f"{game.name} ({', '.join(chosen)})"
    return replace(rules, slug="+".join((game.slug, *chosen)), name=name) if chosen else game
