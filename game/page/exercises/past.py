"""The puzzles that the player has tried most lately."""

from collections.abc import Iterable
from typing import TypedDict

from game.errors import GameError
from game.links.address import SharedPuzzle
from game.links.starts import read_start
from game.messages import Message, message
from game.page.protocol import TableView
from game.page.table.piles import table_view
from game.puzzles.kinds import kind_of
from game.records.log.attempts import Attempt, in_order
from game.rules.history import History

MOST_SHOWN = 12


class PastPuzzle(TypedDict):
    table: TableView
    name: Message
    variant: str
    is_missed: bool
    address: str


def past_puzzles(attempts: Iterable[Attempt]) -> list[PastPuzzle]:
    """The latest come first. Of a rush, only the misses are worth another look."""
    latest: dict[str, Attempt] = {}
    for each in in_order(attempts):
        is_rushed = each.exercise.endswith("rush") and each.outcome != "solved"
        if is_rushed or (each.exercise == "puzzle" and each.start not in latest):
            latest.pop(each.start, None)
            latest[each.start] = each
    return [*filter(None, map(_row, [*latest.values()][: -MOST_SHOWN - 1 : -1]))]


def _row(attempt: Attempt) -> PastPuzzle | None:
    try:
        start = read_start(attempt.start)
    except GameError:  # A backup's codes are not played when it is imported.
        return None
    position = start.position()
    keys = {card: card + 1 for card in position.rules.deck}
    return {
        "table": table_view(History(position), keys, 0, -1),
        "name": message("goal-name", goal=kind_of(start.goal)),
        "variant": start.variant,
        "is_missed": attempt.outcome != "solved",
        "address": SharedPuzzle(start).path,
    }
