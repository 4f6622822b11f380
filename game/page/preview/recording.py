"""Replies recorded ahead, from which the page plays until Python is up.

The page then holds no rule: it looks a move up, and stores the moves that it has made. `early_moves`
plays those for real before anything else happens.
"""

from collections import Counter
from heapq import heappop, heappush
from itertools import count
from typing import Any, NotRequired, TypeAlias, TypedDict

from game.coach.appeal import appeal
from game.messages import Message
from game.page.coach.tutorial import tutorial_for
from game.page.protocol import Advice, CardView, PileView
from game.page.table.piles import Keys, moved_cards, piles_of
from game.page.table.turn import PlayedTurn, take_turn
from game.records.games.open_game import OpenGame
from game.rules.moves import DEAL
from game.rules.position import Position
from game.slices import Sliced

_Reached: TypeAlias = tuple[Position, int]  # And the count of moves made.


class RecordedTurn(TypedDict):
    text: str
    spoken: list[Message]
    marked: list[int]
    following: list[int]
    carried: bool


class RecordedTable(TypedDict):
    piles: list[int]
    moves: int
    next: list[tuple[int, int]]  # A turn, and the table that it leads to.
    tutorial: NotRequired[Advice]


class Recording(TypedDict):
    """Each number is a place in one of these lists, since most parts recur. Table 0 is the start."""

    safe_home: bool
    running: bool
    cards: list[CardView]
    piles: list[tuple[PileView, list[int]]]
    turns: list[RecordedTurn]
    tables: list[RecordedTable]


def record(current: OpenGame, safe_home: bool, size: int, tutorials: int = 0) -> Sliced[Recording]:
    """Record the `size` likeliest tables, with the tutorial on the first few."""
    keys, start = current.keys, (current.history.position, current.history.move_count)
    likelihood: Counter[_Reached] = Counter({start: 10**18})
    order = count()
    queue = [(0, next(order), start)]
    exits: dict[_Reached, list[tuple[PlayedTurn, _Reached]]] = {}
    # However unlikely, every first move is recorded, and a look through a stock that has a waste.
    browsed, most_draws = [start], size // 16 * start[0].rules.has_waste
    size = max(size, 1 + len(start[0].legal_moves()))
    while queue and len(exits) < size:
        position, moves = node = heappop(queue)[-1]
        if node in exits:
            continue
        exits[node] = []
        weights = {move: appeal(position, move) for move in position.legal_moves()}
        for move, weight in weights.items():
            turn = take_turn(current, position, move, safe_home)
            if not current.goal.is_met(turn.after):  # A win is Python's to announce.
                after = turn.after, moves + len(turn.moves)
                exits[node].append((turn, after))
                likelihood[after] += likelihood[node] * weight // sum(weights.values())
                browses = move == DEAL and node == browsed[-1] and len(browsed) <= most_draws
                if browses:
                    browsed.append(after)
                priority = 10**19 if node == start or browses else likelihood[after]
                heappush(queue, (-priority, next(order), after))
            yield len(exits)  # Looking for a finish can make one turn slow.

    cards, piles, turns = _Pool(), _Pool(), _Pool()
    places = {node: n for n, node in enumerate(exits)}
    tables: list[RecordedTable] = []
    for (position, moves), ways in exits.items():
        shown = [
            piles.add(({**pile, "cards": []}, [*map(cards.add, pile["cards"])]))
            for pile in piles_of(position, keys)
        ]
        recorded: RecordedTable = {"piles": shown, "moves": moves, "next": []}
        for turn, after in ways:
            if after in places:
                recorded["next"].append((turns.add(_recorded(position, turn, keys)), places[after]))
        if len(tables) < tutorials and (
            tutorial := (yield from tutorial_for(position, keys, not moves))
        ):
            recorded["tutorial"] = tutorial
        tables.append(recorded)
        yield len(tables)
    return {
        "safe_home": safe_home,
        "running": not current.game.finished,
        "cards": cards.values,
        "piles": piles.values,
        "turns": turns.values,
        "tables": tables,
    }


def _recorded(position: Position, turn: PlayedTurn, keys: Keys) -> RecordedTurn:
    return {
        "text": str(turn.moves[0]),
        "spoken": turn.spoken,
        "marked": [keys[card] for card in moved_cards(position, turn.moves[0])],
        "following": turn.following,
        "carried": turn.carried,
    }


class _Pool:
    """Numbers values in the order in which they are first met."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self._places: dict[str, int] = {}

    def add(self, value: object) -> int:
        place = self._places.setdefault(repr(value), len(self.values))
        if place == len(self.values):
            self.values.append(value)
        return place
