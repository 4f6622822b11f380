"""Choosing a puzzle for the player's rating, ahead of time where the page has had a moment."""

from bisect import bisect_right

from game.deals.dealer import random_deals
from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.puzzles.answers import Puzzle
from game.puzzles.finder import MOST_DEALS, Wish, puzzle_in_deal
from game.puzzles.shortest import SHORTEST
from game.records.log.rating import Rating
from game.records.settings import MIXED, stored_settings
from game.rules.catalog import PUZZLE_GAMES
from game.slices import Sliced, reporting

MOST_READY = 8
EASIEST, HARDEST = 500, 2300  # Puzzles beyond these are too rare to wait for.
NEAR = 60  # A puzzle this near the wanted rating will do.
WIDENING = 8  # The range of ratings that will do grows by this much for each deal tried.
LONGER_FROM = (1000, 1350, 1700, 2000)  # At each rating here, puzzles must be a move longer.


def prepare_puzzle(context: Context, player: Rating) -> Sliced[Puzzle]:
    """Find a puzzle among those that are ready, or else add one to them."""
    wanted, ready = min(max(player.match, EASIEST), HARDEST), context.memory.next_puzzles
    chosen = (stored_settings(context.store) or {}).get("puzzleGame", MIXED)
    variants = [rules.slug for rules in PUZZLE_GAMES] if chosen == MIXED else [chosen]
    for made_for, puzzle in ready:
        is_near = min(abs(wanted - made_for), abs(wanted - puzzle.rating)) <= NEAR
        if is_near and puzzle.start.variant in variants:
            return puzzle
    seed = f"{context.now.seed} {wanted}"
    [choice] = random_deals("game", seed, 1)
    puzzle = yield from _find(variants[choice % len(variants)], wanted, seed)
    ready[:] = [(wanted, puzzle), *ready][:MOST_READY]
    return puzzle


def take_puzzle(context: Context, player: Rating) -> Sliced[Puzzle]:
    puzzle, ready = (yield from prepare_puzzle(context, player)), context.memory.next_puzzles
    ready[:] = [each for each in ready if each[1] is not puzzle]
    return puzzle


def _find(variant: str, wanted: int, seed: str) -> Sliced[Puzzle]:
    for tried, number in enumerate(random_deals("puzzle", seed, MOST_DEALS)):
        reach = NEAR + WIDENING * tried
        shortest = SHORTEST + bisect_right(LONGER_FROM, wanted + NEAR - reach)
        search = puzzle_in_deal(
            variant, number, shortest, _within(range(wanted - reach, wanted + reach + 1))
        )
        if found := (yield from reporting(search, tried)):
            return found
    raise GameError(message("no-puzzle-found", count=MOST_DEALS))


def _within(ratings: range) -> Wish:
    return lambda _, rating: rating in ratings
