"""Each lesson's positions show what its words say."""

from functools import reduce
from typing import get_args

import pytest

import game
from game.coach.review.mistakes import MistakeKind
from game.links.starts import read_start
from game.messages import message
from game.page.exercises.lesson import STEPS
from game.puzzles.answers import puzzle_at
from game.puzzles.course import COURSE, DEMONSTRATED
from game.puzzles.shortest import ways_from
from game.rules.catalog import MAIN_GAMES
from game.slices import finish
from game.words import english
from tests.tools.fewest import fewest_moves
from tests.tools.lessons import CLAIMS, Example
from yukon.build.articles import read_page
from yukon.build.examples import course


@pytest.mark.parametrize("lesson", COURSE)
def test_a_lessons_positions_bear_it_out(lesson):
    assert len(course()[lesson]) in (2, 3)
    for puzzle in (finish(puzzle_at(read_start(DEMONSTRATED[lesson]))), *course()[lesson]):
        position, answer = puzzle.position, puzzle.solution
        ways = finish(ways_from(position))
        assert ([*ways.lines_from(position)], fewest_moves(position, 8)) == ([answer], len(answer))
        assert CLAIMS[lesson](Example(position, answer, ways))
        end = reduce(game.Position.play, answer, position)
        assert game.solve(end, max_nodes=5000).outcome == "winnable"


def test_each_lesson_has_two_sentences_and_positions_of_its_own():
    ideas = {english(message("lesson-idea", lesson=lesson)) for lesson in COURSE}
    assert [idea.count(".") for idea in ideas] == [2] * len(COURSE)
    assert len(STEPS) == sum(map(len, COURSE.values()))


def test_each_kind_of_mistake_has_its_lesson():
    assert {*get_args(MistakeKind)} <= {*COURSE}


@pytest.mark.parametrize("rules", MAIN_GAMES, ids=repr)
def test_a_main_games_tips_are_illustrated(rules):
    tips = read_page(rules.slug).sections["strategy"]
    assert tips.count("<svg") == tips.count("../puzzles/?lesson=") >= 2
