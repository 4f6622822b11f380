"""Choosing which cards the crowding proof should count. Any choice is sound; few are quick.

Start by counting none. Whenever the kinder game still has a win, add the group of rivals that
stops that very win soonest. A lost deal usually turns on a handful of such groups.
"""

from collections.abc import Generator
from functools import cache

from game.rules.cards import DECK
from game.rules.variants import Rules

from .board import Board
from .crowding import KINGS, Cards, ProofAttempt, can_count, counted_table

FIRST_EFFORT = 1500  # states for one choice; it grows each time that a choice needs more
EFFORT_TO_FOLLOW = 100  # and for seeing how far a win gets with one more group counted
GROUPS_KEPT = 3  # the latest, when a choice has grown too large


def prove_bottleneck(rules: Rules, board: Board) -> Generator[int, None, bool]:
    """Yield the nodes spent; return True if the position is proven lost."""
    if not can_count(rules):
        return False
    table, effort = counted_table(rules, board), FIRST_EFFORT
    chosen: list[Cards] = []
    while True:
        counted = sum(chosen)
        attempt = yield from table.attempt(counted, effort)
        if attempt.lost:
            return True
        if not attempt.win:
            chosen, effort = chosen[-GROUPS_KEPT:], effort * 3 // 2
            continue
        trials: list[tuple[ProofAttempt, Cards]] = []
        for group in _groups(rules):
            if group & table.on_table & ~counted:
                trial = yield from table.attempt(counted | group, EFFORT_TO_FOLLOW, attempt)
                trials.append((trial, group))
        if not trials:
            return False
        chosen.append(min(trials, key=lambda pair: (pair[0].most_freed, -pair[0].states))[1])


@cache
def _groups(rules: Rules) -> list[Cards]:
    """The cards that compete for the same parents, and the kings, which compete for spaces."""
    rivals = {
        sum(1 << other for other in DECK if set(rules.parents[card]) & set(rules.parents[other]))
        for card in DECK
    }
    return [KINGS, *sorted(group for group in rivals if group.bit_count() > 1)]
