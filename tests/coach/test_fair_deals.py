"""A fair deal is won by the hints, and lost only by mistakes. The tables hold such deals."""

from datetime import timedelta
from itertools import accumulate, pairwise
from statistics import mean

import pytest

import game
from game.coach.review.study import Study
from game.dates import read_day
from game.deals.fair_tables import fair_deals, fair_levels, rated_days
from game.deals.panel import Panel
from game.deals.ratings import (
    BANDS,
    MIDDLING,
    PANEL,
    RATINGS,
    STRONG,
    WEAK,
    level_at,
    nearest_deal,
    panel_wins_at,
)
from game.rules.catalog import BEST_KNOWN
from game.slices import finish
from tests.positions import each_game, reshuffled
from tests.tools.casual import casual_game
from yukon import featured
from yukon import rated_days as choosing


@pytest.mark.parametrize("slug", each_game("rushdike", "russian-solitaire"))
def test_a_sample_of_each_table_is_rated_again(slug):
    for level in sorted(fair_levels(slug))[:: 1 if game.GAMES[slug] in BEST_KNOWN else 3]:
        number = game.find_deal(slug, level, seed=-1)
        assert level_at(fair_deals(slug)[number]) == level
        assert game.deal_rating(slug, str(number)) == fair_deals(slug)[number]


@pytest.mark.parametrize("slug", ["rushdike", "russian-solitaire", "scorpion", "yukon"])
def test_the_best_known_games_have_forty_deals_of_each_level(slug):
    for level in BANDS:
        assert len({game.find_deal(slug, level, seed) for seed in range(40)}) == 40


def test_the_review_calls_each_loss_of_the_panel_a_mistake_and_shows_a_win():
    number = game.find_deal("rushdike", "hard", seed=0)
    panel = Panel(game.deal("rushdike", number))
    plays = [play for kind in (WEAK, MIDDLING, STRONG) for play in finish(panel.plays_by(kind))]
    assert sum(play.won for play in plays) == panel_wins_at(fair_deals("rushdike")[number])
    for play in [play for play in plays if not play.won][::3]:
        study = Study(*play)
        finish(study.judge())
        assert study.verdict == "mistake"
        before = play.positions[study.timeline.turning_point]
        assert [*accumulate(study.better, game.Position.play, initial=before)][-1].won


def test_a_deal_is_not_fair_if_luck_can_lose_it_or_nothing_wins_it():
    lucky = next(
        number
        for number in range(1, 200)
        if game.solve(start := game.deal("rushdike", number), max_nodes=200).moves
        and game.review(start, finish(Panel(start).plays_by(WEAK))[0].moves).verdict == "luck"
    )
    lost = next(n for n in range(1, 9) if not game.solve(game.deal("rushdike", n)).moves)
    assert game.deal_rating("rushdike", lucky) is game.deal_rating("rushdike", lost) is None
    assert game.deal_rating("rushdike+returns", game.find_deal("rushdike", "easy", 0)) is None


@pytest.mark.parametrize(
    "arguments", [("klondike", 1), ("yukon", 0), ("yukon", "x"), ("yukon", None)]
)
def test_bad_input_is_refused_as_a_deal_refuses_it(arguments):
    with pytest.raises(game.GameError) as by_deal:
        game.deal(*arguments)
    with pytest.raises(game.GameError) as by_rating:
        game.deal_rating(*arguments)
    assert str(by_rating.value) == str(by_deal.value)


def test_the_panel_cannot_see_the_hidden_cards():
    start = game.deal("rushdike", 1)
    for kind in (WEAK, STRONG):
        firsts = [
            [play.moves[0] for play in finish(Panel(each).plays_by(kind))]
            for each in (start, reshuffled(start, 5))
        ]
        assert firsts[0] == firsts[1]


def test_fewer_wins_give_a_higher_rating_and_can_be_read_back_from_it():
    assert all(harder > easier for harder, easier in pairwise(RATINGS))
    assert [*map(panel_wins_at, RATINGS)] == [*range(len(PANEL) + 1)]


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 0.85, 1), ("hard", 0, 0.45)])
@pytest.mark.parametrize("slug", ["rushdike", "russian-solitaire"])
def test_other_players_win_the_easy_and_lose_the_hard(slug, level, least, most):
    starts = [game.deal(slug, game.find_deal(slug, level, seed)) for seed in range(40)]
    assert least <= mean(casual_game(start, "hasty", 1)[1] for start in starts) <= most


def test_the_games_of_the_day_get_harder_from_monday_to_sunday():
    days = {read_day(day): each for day, each in rated_days().items()}
    assert (min(days), max(days).year) == (choosing.FIRST_DAY, 2027)
    means = [mean(r for day, (_, r) in days.items() if day.weekday() == n) for n in range(7)]
    assert means == sorted(means)
    assert all(featured.game_of(day).slug == days[day][0] for day in [*days][::9])


@pytest.mark.parametrize("later", [0, 100, 206])
@pytest.mark.slow
def test_a_game_of_the_day_is_chosen_again(later):
    day = choosing.FIRST_DAY + timedelta(later)
    assert choosing.table_line(day).split()[1:] == [*map(str, rated_days().get(str(day), ()))]


def test_the_nearest_deal_to_a_level_is_the_nearest_to_its_band():
    assert nearest_deal({1: 760, 2: 1300}, "medium", 0, "seed") == 2
    assert nearest_deal({1: 890, 2: 1460}, "medium", 0, "seed") == 1
