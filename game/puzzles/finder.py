"""Finding puzzles, by walking the solver's line through deals that can be won."""

import random
from collections.abc import Callable, Iterator
from itertools import accumulate, islice

from game.coach.dead_ends import turns_a_card
from game.deals.dealer import random_deals, row_for
from game.errors import GameError
from game.links.starts import Start
from game.messages import message
from game.rules.cards import count_face_down
from game.rules.catalog import standard_rules_of
from game.rules.moves import DEAL, Move
from game.rules.position import Position, deal
from game.slices import Sliced, finish, within
from game.solver import solve_in_slices
from game.solver.board import pack
from game.solver.deadlock import is_deadlocked

from .answers import Puzzle, winning_way
from .choices import choices_of
from .difficulty import rating_of
from .kinds import KINDS, home_goal
from .limits import check_can_have, longest_of
from .shortest import SHORTEST, Ways, moves_without_a_draw, shortest_ways

MOST_DEALS = 30_000  # Tried in one search. Russian Solitaire needs some 2,500 for eight moves.
MOST_SLICES = {"turn": 450_000, "home": 300_000, "space": 60_000}  # Each takes under a minute.
MOST_POSITIONS = 1500
NODES = 400  # Most wins take fewer, and there is always another deal.
FEWEST_CHOICES = 4
MOST_STARTS = 6  # In one deal, for a space or a card to send home.
MIDDLE_RATING, LONGEST_EASY_COLUMN = (
    1400,
    14,
)  # Below the middle of the scale, tables are kept small.

# Says whether a puzzle of this length and rating will do.
Wish = Callable[[int, int], bool]


def puzzle(
    slug: str, length: int | None = None, seed: int | str | None = None, goal: str = "turn"
) -> Puzzle:
    """Find a position in which the fewest moves that reach the goal are `length`.

    The same seed gives the same puzzle in one release.
    """
    check_can_have(standard_rules_of(slug), goal, length)
    if length is None:
        choices = choices_of(slug)
        return choices[row_for(f"{slug} choice", seed, len(choices))].puzzle()
    if found := finish(within(_search(slug, length, seed, goal), MOST_SLICES[goal])):
        return found
    raise GameError(message("no-puzzle-found"))


def _search(slug: str, length: int, seed: int | str | None, goal: str) -> Sliced[Puzzle | None]:
    for number in random_deals(f"{slug} puzzle {length}", seed, MOST_DEALS):
        search = puzzle_in_deal(slug, number, length, lambda moves, _: moves == length, goal)
        if found := (yield from search):
            return found
    return None


def rated_in(ratings: range) -> Wish:
    return lambda _, rating: rating in ratings


def puzzle_in_deal(
    slug: str, number: int, shortest: int, will_do: Wish, goal: str = "turn"
) -> Sliced[Puzzle | None]:
    """Look through one deal. `shortest` spares the search wherever the goal is nearer."""
    opening = deal(slug, number)
    if is_deadlocked(opening.rules, pack(opening)):
        return None
    line = (yield from solve_in_slices(opening, NODES)).moves
    positions = [*accumulate(line, Position.play, initial=opening)]
    if goal == "turn":
        starts = [(turn, goal) for turn in _after_each_new_card(positions, line, shortest)]
    else:
        starts = [*islice(_before_each_success(positions, line, shortest, goal), MOST_STARTS)]
    if goal == "space":  # The solver may have no use for a space that could be made.
        full = (turn for turn in range(0, len(line), 4) if all(positions[turn].columns))
        starts += [(turn, goal) for turn in islice(full, MOST_STARTS)]
    random.Random(number).shuffle(starts)
    for turn, name in starts:
        longest = longest_of(opening.rules, goal) if goal == "turn" else shortest + 1
        ways = yield from shortest_ways(positions[turn], MOST_POSITIONS, KINDS[name], longest)
        if ways and ways.length >= shortest:
            start = Start(slug, str(number), line[:turn], name)
            if found := (yield from _puzzle_along(start, positions[turn], ways, will_do)):
                return found
    return None


def _before_each_success(
    positions: list[Position], line: tuple[Move, ...], shortest: int, goal: str
) -> Iterator[tuple[int, str]]:
    """Yield a turn from which the line soon empties a column or sends a card home, with that goal."""
    since = 0
    for turn, (position, move) in enumerate(zip(positions, line, strict=False)):
        first = max(since, turn - shortest)
        if move != DEAL and turn + 1 - first >= shortest:
            sent_home = sum(each.goes_home for each in line[first : turn + 1])
            if goal == "home" and move.goes_home and 2 * sent_home <= turn + 1 - first:
                yield first, home_goal(position.rules.faces[position.lifted(move)[0]])
            if (
                goal == "space"
                and KINDS[goal].is_done_by(position, move)
                and all(positions[first].columns)
            ):
                yield first, goal
        if move == DEAL or turns_a_card(position, move):
            since = turn + 1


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
        if will_do(len(answer), rating) and _is_worth_setting(
            start, position, answer, ways, rating
        ):
            return Puzzle(position, answer, rating, start)
        start = start._replace(moves=(*start.moves, answer[0]))
        position, answer = position.play(answer[0]), answer[1:]
    return None


def is_too_crowded(position: Position, rating: int) -> bool:
    return rating < MIDDLE_RATING and max(map(len, position.columns)) > LONGEST_EASY_COLUMN


def _is_worth_setting(
    start: Start, position: Position, answer: tuple[Move, ...], ways: Ways, rating: int
) -> bool:
    has_a_space_already = start.goal == "space" and not all(position.columns)
    return not (
        has_a_space_already or is_too_crowded(position, rating) or _is_dull(position, answer, ways)
    )


def _is_dull(position: Position, answer: tuple[Move, ...], ways: Ways) -> bool:
    """A puzzle needs some choice, most of it wrong, and more to do than sending cards home."""
    choices = len(moves_without_a_draw(position))
    return (
        choices < FEWEST_CHOICES
        or 2 * len(ways.right[position]) > choices
        or 2 * sum(move.goes_home for move in answer) > len(answer)
    )
