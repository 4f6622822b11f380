"""Puzzles that empty a column, send a card home, or keep the game."""

import hashlib
from functools import reduce

import pytest

import game
from game import GameError, Position
from game.deals.fair_tables import fair_deals
from game.links.starts import read_start
from game.puzzles import choices, rush
from game.puzzles.answers import puzzle_at
from game.puzzles.limits import goals_of
from game.slices import finish
from tests.positions import each_game
from tests.samples import sample
from tests.tools.fewest import fewest_moves


def check(puzzle):
    length = len(puzzle.solution)
    assert fewest_moves(puzzle.position, length, puzzle.goal, puzzle.card) == length
    end = reduce(Position.play, puzzle.solution, puzzle.position)
    assert game.solve(end, max_nodes=30_000).outcome == "winnable"
    assert puzzle.rating >= 1400 or max(map(len, puzzle.position.columns)) <= 14
    again = finish(puzzle_at(read_start(puzzle.start.code())))
    assert (again.position, again.card, again.rating) == (
        puzzle.position,
        puzzle.card,
        puzzle.rating,
    )


@pytest.mark.parametrize("slug", each_game("queenie", "yukon", "scorpion"))
def test_a_game_yields_each_kind_that_it_offers(slug):
    for goal in {"space", "home"} & {*goals_of(game.GAMES[slug])}:
        puzzle = game.puzzle(slug, 3, seed=7, goal=goal)
        assert (puzzle.goal, bool(puzzle.card), len(puzzle.solution)) == (goal, goal == "home", 3)
        check(puzzle)


@pytest.mark.parametrize("slug", ["rushdike", "queenie", "russian-solitaire", "scorpion"])
def test_in_a_choice_one_tempting_move_wins_and_the_review_blames_the_others(slug):
    puzzle = game.puzzle(slug, seed=7, goal="choice")
    start, [right] = puzzle.position, puzzle.solution
    tempting = choices.tempting_moves(start)
    verdicts = sorted(game.review(start, [move]).verdict for move in tempting)
    assert verdicts in (["mistake", "not lost"], ["mistake", "mistake", "not lost"])
    assert game.solve(start.play(right), max_nodes=30_000).outcome == "winnable"
    assert (puzzle.goal, int(puzzle.start.deal) in fair_deals(slug)) == ("choice", False)
    assert game.deal_rating(slug, puzzle.start.deal)


def test_the_choices_that_links_may_name_never_change():
    released = "".join(choices.TABLE.read_text().splitlines(keepends=True)[:283])
    assert hashlib.sha256(released.encode()).hexdigest()[:16] == "f290faadf63cb5f9"


def test_a_code_of_each_kind_names_the_same_puzzle():
    starts = [read_start(code) for code in sample("puzzle-2.txt").split()]
    assert [start.goal[:4] for start in starts] == ["spac", "home", "choi"]
    assert [start.code() for start in starts] == sample("puzzle-2.txt").split()


def test_a_rush_starts_easy_rises_and_repeats_nothing():
    codes = [rush.rush_code("run", count) for count in range(60)]
    puzzles = [finish(puzzle_at(read_start(code))) for code in codes[:30:4]]
    assert len({*codes}) == len(codes)
    assert puzzles[0].rating < 650 < puzzles[3].rating < puzzles[-1].rating
    for puzzle in puzzles:
        check(puzzle)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("scorpion", 3, 1, "home"), "only whole runs go home"),
        (("wasp", None, 1, "choice"), "no puzzles of the kind"),
        (("rushdike", 3, 1, "choice"), "has no length"),
        (("rushdike", None, 1, "space"), "from 2 to 6 moves"),
        (("double-yukon", 6, 1, "turn"), "from 2 to "),
        (("yukon", 3, 1, ["home"]), "no kind of puzzle"),
    ],
)
def test_what_a_kind_cannot_have_is_refused(arguments, cause):
    with pytest.raises(GameError, match=cause):
        game.puzzle(*arguments)
