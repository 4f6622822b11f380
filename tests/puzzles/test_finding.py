"""A puzzle's length is the true minimum, and what is said of each move in it is true."""

import hashlib
from datetime import date, timedelta
from functools import reduce
from statistics import median

import pytest

import game
from game import GameError, Position
from game.coach.unseen import disguised
from game.links.starts import Start, read_start
from game.puzzles.daily import TABLE, daily_start
from game.puzzles.shortest import moves_without_a_draw, ways_from
from game.rules.catalog import PUZZLE_GAMES
from game.rules.moves import parse_move
from game.slices import finish
from tests.samples import sample
from tests.tools.fewest import fewest_moves, hidden

CODE = sample("puzzle-1.txt").strip()
HIDING = [slug for slug in game.GAMES if hidden(game.deal(slug, 1))]
CASES = [(slug, 2) for slug in HIDING] + [(g.slug, n) for g in PUZZLE_GAMES for n in (3, 4, 5)]


def check(puzzle):
    length, start = len(puzzle.solution), puzzle.position
    end = reduce(Position.play, puzzle.solution, start)
    assert (fewest_moves(start, length), hidden(end)) == (length, hidden(start) - 1)
    assert game.solve(end, max_nodes=30_000).outcome == "winnable"
    assert 2 * sum(move.goes_home for move in puzzle.solution) <= length
    assert read_start(puzzle.start.code()).position() == start


@pytest.mark.parametrize(("slug", "length"), [*CASES, ("scorpion", 8)])
def test_a_puzzle_has_its_length_and_its_answer_keeps_the_game_winnable(slug, length):
    puzzle = game.puzzle(slug, length, seed=7)
    assert (puzzle.position.rules.slug, len(puzzle.solution)) == (slug, length)
    check(puzzle)


@pytest.mark.parametrize("slug", [rules.slug for rules in PUZZLE_GAMES] + ["yukon-cells"])
@pytest.mark.sampled(3)
def test_a_move_is_right_exactly_if_the_goal_stays_in_reach(slug):
    for seed in range(4):
        start = game.puzzle(slug, 4, seed).position
        ways, places = finish(ways_from(start)), {start}
        assert 2 * len(ways.right[start]) <= len(moves_without_a_draw(start))
        assert finish(ways_from(disguised(start))).right[disguised(start)] == ways.right[start]
        for left in (3, 2, 1):
            for position in places:
                moves = moves_without_a_draw(position)
                right = {move for move in moves if fewest_moves(position.play(move), left)}
                assert {*ways.right[position]} == right
            places = {each.play(move) for each in places for move in ways.right[each]}


def test_seeds_give_the_same_puzzle_again_and_unrelated_ones():
    assert game.puzzle("yukon", 3, seed=7) == game.puzzle("yukon", 3, seed=7)
    deals = [game.puzzle("yukon", n, seed).start.deal for n in (2, 3) for seed in (7, 8, "7", None)]
    assert len({*deals}) == len(deals)


def test_a_rating_rises_with_length_and_varies_within_one():
    ratings = [[game.puzzle("yukon", n, seed).rating for seed in range(9)] for n in (2, 3, 4)]
    assert median(ratings[0]) < median(ratings[1]) < median(ratings[2])
    assert all(max(each) - min(each) > 150 for each in ratings)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: game.puzzle("queenie", 3), "since it deals no card face down"),
        (lambda: game.puzzle("klondike", 3), "klondike"),
        (lambda: game.puzzle("yukon", 1), "from 2 to 8 moves, not “1”"),
        (lambda: game.puzzle("yukon", 9), "not “9”"),
        (lambda: game.puzzle("yukon", 3.0), "not “3.0”"),
        (lambda: game.puzzle("yukon", 3, seed=1.5), "not float"),
        (lambda: game.daily_puzzle("2027-01-05"), "not str"),
        (lambda: game.daily_puzzle(date(2037, 1, 1)), "from 2026 to 2036"),
        (lambda: game.daily_puzzle(date(2025, 12, 31)), "from 2026 to 2036"),
        (lambda: read_start(CODE[:-1]), "cut short or changed"),
        (lambda: read_start(CODE.replace("yukon", "wasp")), "cut short or changed"),
        (lambda: read_start(CODE.replace("p1", "p3")), "newer version"),
        (lambda: read_start("p1-" * 1000), "longer than 2,000"),
    ],
)
def test_what_has_no_puzzle_is_refused_with_the_reason(call, cause):
    with pytest.raises(GameError, match=cause):
        call()


def test_a_released_code_names_the_same_position():
    assert read_start(CODE) == Start(
        "yukon", "330", tuple(map(parse_move, ("t5>t1:5", "t2>t5:5", "t3>t1:2", "t5>t3:6")))
    )
    assert read_start(f"{CODE}).").code() == CODE


def test_the_daily_puzzles_never_change():
    assert hashlib.sha256(TABLE.read_bytes()).hexdigest()[:16] == "eefadea2261219e0"
    assert daily_start(date(2027, 1, 5)).code() == "p1-yukon-202701050000-25-3UFDnL7DXmt2-e487f22c"
    assert daily_start(date(2036, 12, 31)).deal.startswith("20361231")


@pytest.mark.parametrize("monday", [date(2026, 1, 5), date(2031, 6, 2), date(2036, 12, 22)])
def test_a_week_of_daily_puzzles_is_easiest_on_monday_and_hardest_on_saturday(monday):
    week = [game.daily_puzzle(monday + timedelta(days)) for days in range(7)]
    ratings = [puzzle.rating for puzzle in week]
    assert (ratings[:6], max(ratings)) == (sorted(ratings[:6]), ratings[5])
    for puzzle in week:
        check(puzzle)
