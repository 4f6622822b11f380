"""The course's positions, as the pages show them."""

from functools import cache
from itertools import accumulate

from game import Position
from game.links.starts import read_start
from game.messages import Message
from game.puzzles.answers import Puzzle, puzzle_at
from game.puzzles.course import COURSE
from game.rules.narration import command
from game.rules.variants import Rules
from game.slices import finish


@cache
def course() -> dict[str, list[Puzzle]]:
    return {
        lesson: [finish(puzzle_at(read_start(code))) for code in codes]
        for lesson, codes in COURSE.items()
    }


def step_for(lesson: str, rules: Rules) -> int:
    """Choose a lesson's position from this game, or else from one that builds alike."""
    games = [example.position.rules for example in course()[lesson]]
    alike = [each for each in games if each.builds == rules.builds]
    return games.index(rules if rules in games else alike[0]) + 1


def answer_in_words(example: Puzzle) -> list[Message]:
    tables = accumulate(example.solution, Position.play, initial=example.position)
    return [*map(command, tables, example.solution)]
