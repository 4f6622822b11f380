"""Choosing a puzzle for the player's rating, ahead of time where the page has had a moment."""

import random
from bisect import bisect_right

from game.deals.dealer import random_deals
from game.errors import GameError
from game.links.address import PUZZLES
from game.messages import message
from game.page.context import Context
from game.puzzles.answers import Puzzle
from game.puzzles.choices import choices_of
from game.puzzles.finder import MOST_DEALS, puzzle_in_deal, rated_in
from game.puzzles.kinds import kind_of
from game.puzzles.limits import GOALS, goals_of, longest_of
from game.puzzles.shortest import SHORTEST
from game.records.log.attempts import by_start
from game.records.log.rating import Rating
from game.records.settings import MIXED, setting
from game.rules.catalog import BEST_KNOWN, GAMES, PUZZLE_GAMES
from game.slices import Sliced, reporting

MOST_READY = 8
UNDER_ONE_GAME = 5  # A newcomer's first puzzles share one game's rules.
SHIFTS = {"easier": -250, "matched": 0, "harder": 250}
EASIEST, HARDEST = 500, 2300  # Puzzles beyond these are too rare to wait for.
NEAR = 60  # A puzzle this near the wanted rating will do.
WIDENING = 8  # The range of ratings that will do grows by this much for each deal tried.
LONGER_FROM = (1000, 1350, 1700, 2000)  # At each rating here, puzzles must be a move longer.


def prepare_puzzle(context: Context, player: Rating) -> Sliced[Puzzle]:
    """Find a puzzle among those that are ready, or else add one to them."""
    shift = SHIFTS[str(setting(context.store, "puzzleLevel"))]
    wanted, ready = min(max(player.match + shift, EASIEST), HARDEST), context.memory.next_puzzles
    tried = by_start(context.log().attempts, "puzzle").keys()
    kinds = _kinds(context, len(tried))
    for made_for, puzzle in ready:
        is_near = min(abs(wanted - made_for), abs(wanted - puzzle.rating)) <= NEAR
        is_new = puzzle.start.code() not in tried
        if is_near and is_new and puzzle.start.variant in kinds.get(puzzle.goal, ()):
            return puzzle
    seed = f"{context.now.seed} {wanted}"
    chance = random.Random(seed)
    choices = [
        each
        for variant in kinds.pop("choice", ())
        for each in choices_of(variant)
        if abs(each.rating - wanted) <= 2 * NEAR and each.code not in tried
    ]
    goal = chance.choice([*kinds, *["choice"] * bool(choices)])
    if goal == "choice":
        puzzle = chance.choice(choices).puzzle()
    else:
        length = _length_for(wanted)
        able = [each for each in kinds[goal] if longest_of(GAMES[each], goal) > length]
        puzzle = yield from _find(chance.choice(able or kinds[goal]), goal, wanted, seed)
    ready[:] = [(wanted, puzzle), *ready][:MOST_READY]
    return puzzle


def _kinds(context: Context, tried: int) -> dict[str, list[str]]:
    """Map each goal that may come next to the games that it may come from."""
    chosen = str(setting(context.store, "puzzleGame"))
    mixed = PUZZLE_GAMES[:1] if tried < UNDER_ONE_GAME else BEST_KNOWN
    games = mixed if chosen == MIXED else [GAMES[chosen]]
    kinds = {goal: [rules.slug for rules in games if goal in goals_of(rules)] for goal in GOALS}
    dealt = [kind_of(game.goal) for game in context.games(PUZZLES) if game.origin == "dealt"]
    twice = dealt[0] if len(dealt) > 1 and dealt[0] == dealt[1] else None
    return {goal: slugs for goal, slugs in kinds.items() if slugs and goal != twice}


def take_puzzle(context: Context, player: Rating) -> Sliced[Puzzle]:
    puzzle, ready = (yield from prepare_puzzle(context, player)), context.memory.next_puzzles
    ready[:] = [each for each in ready if each[1] is not puzzle]
    return puzzle


def _find(variant: str, goal: str, wanted: int, seed: str) -> Sliced[Puzzle]:
    longest = longest_of(GAMES[variant], goal)
    for tried, number in enumerate(random_deals("puzzle", seed, MOST_DEALS)):
        reach = NEAR + WIDENING * tried
        shortest = min(_length_for(wanted + NEAR - reach), longest - 1)
        ratings = range(wanted - reach, wanted + reach + 1)
        search = puzzle_in_deal(variant, number, shortest, rated_in(ratings), goal)
        if found := (yield from reporting(search, tried)):
            return found
    raise GameError(message("no-puzzle-found"))


def _length_for(rating: int) -> int:
    return SHORTEST + bisect_right(LONGER_FROM, rating)
