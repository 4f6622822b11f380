"""Finding the puzzles of a rush. Each must be quick to open, even on a phone."""

from game.deals.dealer import random_deals
from game.puzzles.finder import MOST_DEALS, puzzle_in_deal, rated_in
from game.puzzles.kinds import KINDS
from game.puzzles.rush import STAGES
from game.puzzles.shortest import SHORTEST, shortest_ways
from game.rules.catalog import PUZZLE_GAMES
from game.slices import finish

PER_STAGE = 12
EASIEST, STEP, REACH = 520, 35, 50  # Ratings.
MOST_POSITIONS = 400
GOALS = ("turn", "space", "home")
PLACES = range(STAGES * PER_STAGE)


def table_line(place: int) -> str:
    """The stages take the goals in turn. They share one game, since there is no time to read rules."""
    stage = place // PER_STAGE
    wanted, goal = EASIEST + STEP * stage, GOALS[stage % len(GOALS)]
    shortest = SHORTEST + (wanted > 1000) + (wanted > 1400)
    for tried, number in enumerate(random_deals("rush", place, MOST_DEALS)):
        ratings = range(wanted - REACH - tried, wanted + REACH + tried)
        search = puzzle_in_deal(PUZZLE_GAMES[0].slug, number, shortest, rated_in(ratings), goal)
        found = finish(search)
        if found and finish(shortest_ways(found.position, MOST_POSITIONS, KINDS[found.start.goal])):
            return f"{found.start.code()}\n"
    raise LookupError(place)
