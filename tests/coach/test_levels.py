"""Each level keeps its promise."""

from collections import Counter

import pytest

import game
from game.deals import dealer
from game.deals.dealer import search_for_deal
from game.deals.fair_tables import fair_deals, fair_levels
from game.deals.levels import first_level, levels_of
from game.deals.ratings import level_at
from game.page.coach.tutorial import tutorial_for
from game.slices import finish
from tests.positions import each_game
from yukon.build.first_deals import FIRST_DEALS


def hints_win(position):
    earlier = []
    while hint := game.hint(position, earlier):
        earlier.append(position)
        position = position.play(hint.move)
    return position.won


@pytest.mark.parametrize("slug", each_game())
def test_the_hints_win_a_medium_deal_and_the_solver_a_winnable_one(slug):
    if "medium" in levels_of(slug):
        assert hints_win(game.deal(slug, game.find_deal(slug, "medium", seed=7)))
    winnable = game.deal(slug, game.find_deal(slug, "winnable", seed=7))
    assert game.solve(winnable, max_nodes=10_000).outcome == "winnable"


@pytest.mark.parametrize("slug", each_game("queenie", "russian-solitaire", "moosehide"))
@pytest.mark.sampled(6)
def test_the_prepared_first_deals_keep_their_promise(slug):
    if first_level(slug) in fair_levels(slug):
        assert {level_at(fair_deals(slug)[n]) for n in FIRST_DEALS[slug]} == {first_level(slug)}
        return
    levels = {finish(dealer.grade(game.deal(slug, n))).level for n in FIRST_DEALS[slug]}
    assert levels <= ({"easy"} if first_level(slug) == "easy" else {"easy", "medium", "hard"})


def test_a_seed_fixes_the_deal_and_other_seeds_are_unrelated():
    seeds = [*range(-20, 20), "7", 10**5000]
    deals = [game.find_deal("russian-solitaire", "any", seed) for seed in seeds]
    assert len(set(deals)) == len(seeds)
    assert deals[27] == game.find_deal("russian-solitaire", "any", seed=7)
    assert "unwinnable" in {
        game.solve(game.deal("russian-solitaire", n)).outcome for n in deals[:9]
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("klondike", "easy"), "no game called"),
        (("yukon", "brutal"), "no level “brutal”"),
        (("double-yukon", "hard"), "Choose from: winnable, any"),
        (("yukon", "any", 1.5), "seed"),
    ],
)
def test_what_cannot_be_dealt_is_refused(arguments, cause):
    with pytest.raises(game.GameError, match=cause):
        game.find_deal(*arguments)


def test_a_search_for_a_deal_is_bounded(monkeypatch):
    monkeypatch.setattr(dealer, "MOST_DEALS", 2)
    with pytest.raises(game.GameError, match="No such deal"):
        game.find_deal("russian-solitaire+returns", "medium", seed=1)


@pytest.mark.parametrize("slug", game.GAMES)
def test_a_first_deal_opens_with_a_good_move_and_a_lesson(slug):
    for number in FIRST_DEALS[slug]:
        start = game.deal(slug, number)
        assert finish(tutorial_for(start, {card: card for card in start.rules.deck}, True)), number
        assert str(game.hint(start).move) != "deal" or start.rules.passes_freely, number


def test_the_search_passes_over_a_deal_on_which_the_hints_flounder():
    slices_of_each_deal = Counter(search_for_deal("yukon+returns", "medium", 12))
    assert 1000 < max(slices_of_each_deal.values()) < 2000
