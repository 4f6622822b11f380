"""Finding puzzles, by walking the solver's line through deals that can be won."""

import random
from collections.abc import Callable, Iterator
from itertools import accumulate

from game.coach.dead_ends import turns_a_card
from game.deals.dealer import random_deals
from game.errors import GameError, excerpt
from game.links.starts import Start
from game.messages import message
from game.rules.cards import count_face_down
from game.rules.catalog import standard_rules_of
from game.rules.moves import DEAL, Move
from game.rules.position import Position, deal
from game.slices import Sliced, finish, reporting
from game.solver import solve_in_slices
from game.solver.board import pack
from game.solver.deadlock import is_deadlocked

from .answers import Puzzle, winning_way
from .difficulty import rating_of
from .shortest import LONGEST, SHORTEST, Ways, moves_without_a_draw, shortest_ways

MOST_DEALS = 30_000  # Tried in one search. Russian Solitaire needs some 2,500 for eight moves.
MOST_POSITIONS = 1500
NODES = 400  # Most wins take fewer, and there is always another deal.
FEWEST_CHOICES = 4

# Says whether a puzzle of this length and rating will do.
Wish = Callable[[int, int], bool]


def puzzle(slug: str, length: int, seed: int | str | None = None) -> Puzzle:
    """Find a position in which the fewest moves that turn up a card are `length`.

    The same seed gives the same puzzle in one release.
    """
    return finish(puzzle_in_slices(slug, length, seed))


def puzzle_in_slices(slug: str, length: int, seed: int | str | None) -> Sliced[Puzzle]:
    check_has_puzzles(slug)
    if type(length) is not int or not SHORTEST <= length <= LONGEST:
        raise GameError(
            message("no-such-length", text=excerpt(length), least=SHORTEST, most=LONGEST)
        )
    for tried, number in enumerate(random_deals(f"{slug} puzzle {length}", seed, MOST_DEALS)):
        search = puzzle_in_deal(slug, number, length, lambda moves, _: moves == length)
        if found := (yield from reporting(search, tried)):
            return found
    raise GameError(message("no-puzzle-found", count=MOST_DEALS))


def check_has_puzzles(slug: str) -> None:
    if not (rules := standard_rules_of(slug)).deals_face_down:
        raise GameError(message("has-no-puzzles", variant=slug, game=rules.name))


def puzzle_in_deal(slug: str, number: int, shortest: int, will_do: Wish) -> Sliced[Puzzle | None]:
    """Look through one deal. `shortest` spares the search wherever a card turns sooner."""
    opening = deal(slug, number)
    if is_deadlocked(opening.rules, pack(opening)):
        return None
    line = (yield from solve_in_slices(opening, NODES)).moves
    positions = [*accumulate(line, Position.play, initial=opening)]
    turns = [*_after_each_new_card(positions, line, shortest)]
    random.Random(number).shuffle(turns)
    for turn in turns:
        ways = yield from shortest_ways(positions[turn], MOST_POSITIONS)
        if ways and ways.length >= shortest:
            start = Start(slug, str(number), line[:turn])
            if found := (yield from _puzzle_along(start, positions[turn], ways, will_do)):
                return found
    return None


def _after_each_new_card(
    positions: list[Position], line: tuple[Move, ...], shortest: int
) -> Iterator[int]:
    """Yield the turns at which the player has just seen a card, and must find the next one."""
    since = 0
    for turn, (position, move) in enumerate(zip(positions, line, strict=False)):
        if move == DEAL or turns_a_card(position, move):
            is_far = move == DEAL or turn + 1 - since >= shortest
            if is_far and any(map(count_face_down, position.columns)):
                yield since
            since = turn + 1


def _puzzle_along(
    start: Start, position: Position, ways: Ways, will_do: Wish
) -> Sliced[Puzzle | None]:
    """A puzzle that is too long or too hard holds easier ones, part of the way along its answer."""
    answer = yield from winning_way(position, ways, NODES)
    while answer and len(answer) >= SHORTEST:
        rating = rating_of(position, ways._replace(length=len(answer)))
        if will_do(len(answer), rating) and not _is_dull(position, answer, ways):
            return Puzzle(position, answer, rating, start)
        start = start._replace(moves=(*start.moves, answer[0]))
        position, answer = position.play(answer[0]), answer[1:]
    return None


def _is_dull(position: Position, answer: tuple[Move, ...], ways: Ways) -> bool:
    """A puzzle needs some choice, most of it wrong, and more to do than sending cards home."""
    choices = len(moves_without_a_draw(position))
    return (
        choices < FEWEST_CHOICES
        or 2 * len(ways.right[position]) > choices
        or 2 * sum(move.goes_home for move in answer) > len(answer)
    )
