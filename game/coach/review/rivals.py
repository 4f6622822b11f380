"""Comparing a move with its best rival, in the worlds that could still be won.

In a game that is seldom winnable, most worlds are lost whatever is played. They would drown the
difference between two moves, so they are left out.
"""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.coach.dead_ends import dead_end_in_slices
from game.coach.unseen import unseen_cards
from game.coach.worlds import FEW_CARDS, Tally, Worlds
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver import solve_in_slices
from game.solver.board import pack

from .obstacles import Obstacle, find_obstacle
from .reasons import clearest_obstacle
from .ways import Way, as_move, followed_up, only_slides, to_next_card

WORLDS = 40
SEARCHES = 50  # The budget for finding those worlds, in whole searches.
FEWEST_WORLDS = 8  # Fewer prove nothing, unless they are all that there are.
MOST_LINES, MOST_RIVALS = 6, 5
# Shares of the worlds. Among 40, chance alone seldom makes a gap as wide as a mistake's.
MISTAKE, RISK = 1 / 4, 1 / 8


class Comparison(NamedTuple):
    played: Tally
    best: int  # The worlds that the best way is proven to win.
    has_enough_worlds: bool = True  # There were enough worlds to go by.
    live: tuple[Position, ...] = ()  # The worlds, starting with those that the move loses.
    rivals: tuple[Way, ...] = ()  # The best comes first.

    @property
    def gap(self) -> float:
        """Find by how much the best way leads, if every undecided world goes against it."""
        return max(0, self.best - self.played.not_lost) / max(1, self.played.worlds)

    @property
    def kept(self) -> float:
        """Find the share of the best way's wins that the move kept."""
        return self.played.not_lost / self.best if self.gap and self.has_enough_worlds else 1

    @property
    def is_mistake(self) -> bool:
        """Say whether the move was far worse, or hopeless, or a risk where none was needed."""
        is_needless = self.best == self.played.worlds and self.gap >= RISK
        return self.kept == 0 or (self.has_enough_worlds and (self.gap >= MISTAKE or is_needless))

    @property
    def is_sure(self) -> bool:
        """Say whether too few worlds are undecided to hide a mistake."""
        return self.has_enough_worlds and self.best - self.played.won < MISTAKE * self.played.worlds


def winnable_worlds(position: Position, worlds: Worlds) -> Sliced[list[Position]]:
    return worlds.winnable(position, WORLDS, SEARCHES * worlds.nodes)


def compare(position: Position, move: Move, worlds: Worlds) -> Sliced[Comparison]:
    live = yield from winnable_worlds(position, worlds)
    has_enough_worlds = len(live) >= (
        1 if len(unseen_cards(position)) <= FEW_CARDS else FEWEST_WORLDS
    )
    if not has_enough_worlds and (yield from _is_dead_end(position, move)):
        # It loses however the cards lie, so any one world is enough, even the true one.
        live = live or [position] * ((yield from worlds.judge(position)) == "winnable")
        has_enough_worlds = bool(live)
    outcomes = dict(zip(live, (yield from worlds.outcomes(live, [move])), strict=True))
    played = Tally.of([outcomes[world] for world in live])
    # The worlds that tell a rival from the move come first, so that a poor rival fails soon.
    live.sort(key=lambda world: ("unwinnable", "unknown", "winnable").index(outcomes[world]))
    missed = live[: played.worlds - played.won]
    best, rivals = played.won, list[Way]()
    for way in (yield from _rivals(position, move, missed, worlds)):
        won = yield from wins_more(way, live, best, worlds)
        rivals.insert(0 if won else len(rivals), way)
        best = won or best
    return Comparison(played, best, has_enough_worlds, tuple(live), tuple(rivals))


def _is_dead_end(position: Position, move: Move) -> Sliced[bool]:
    after = position.play(move)
    return unseen_cards(after) == unseen_cards(position) and (yield from dead_end_in_slices(after))


def _rivals(
    position: Position, move: Move, missed: Sequence[Position], worlds: Worlds
) -> Sliced[list[Way]]:
    """List ways that may win where the move does not. Of equals, the first is easiest to explain."""
    if not missed:
        return []
    lines = yield from _winning_lines(missed, (), worlds)
    ways = []
    key = clearest_obstacle(position, _obstacles(move, lines))
    is_on_show = key and set(key.step).isdisjoint(unseen_cards(position))
    if key and is_on_show and (first := as_move(position, key.step)):
        ways.append((yield from followed_up(position, (first,))))
    ways.append((yield from followed_up(position)))
    starts = Counter(to_next_card(position, line) for _, line in lines)
    ways += [way for way, _ in starts.most_common()]
    by_end: dict[bytes, Way] = {}
    for way in ways:
        if way and way[0] != move and not only_slides(position, way[0]):
            by_end.setdefault(pack(reduce(Position.play, way, position)), way)
    return [*by_end.values()][:MOST_RIVALS]


def wins_more(way: Way, live: Sequence[Position], best: int, worlds: Worlds) -> Sliced[int | None]:
    """Count the worlds that a way wins, but only if they are more than `best`."""
    possible = len(live)
    for world in live:
        if possible <= best:
            break
        possible -= (yield from worlds.after(world, way)) != "winnable"
    return possible if possible > best else None


def _winning_lines(
    live: Sequence[Position], way: Way, worlds: Worlds
) -> Sliced[list[tuple[Position, Way]]]:
    """Find a win that begins with `way` in each of the first few worlds that have one."""
    lines: list[tuple[Position, Way]] = []
    for world in live:
        after = reduce(Position.play, way, world)
        if len(lines) < MOST_LINES and (yield from worlds.judge(after)) == "winnable":
            rest = yield from solve_in_slices(after, worlds.nodes)
            lines += [(world, way + rest.moves)] * (rest.outcome == "winnable")
    return lines


def obstacles_to(
    way: Way, move: Move, compared: Comparison, worlds: Worlds
) -> Sliced[list[Obstacle]]:
    """Find what the move gets in the way of, in wins that start with `way` in worlds that it loses."""
    lost = compared.live[: compared.played.worlds - compared.played.not_lost]
    return _obstacles(move, (yield from _winning_lines(lost, way, worlds)))


def _obstacles(move: Move, lines: Sequence[tuple[Position, Way]]) -> list[Obstacle]:
    return [found for world, line in lines if (found := find_obstacle(world, move, line))]
