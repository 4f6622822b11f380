"""The rating for games: what settles a game, and that it is settled once."""

import json
import random
from datetime import UTC, datetime
from functools import cache
from itertools import accumulate, permutations

import pytest

import game
from game.coach.review.study import Study
from game.coach.unseen import unseen_cards
from game.deals.fair_tables import fair_deals, rated_days
from game.deals.ratings import level_at
from game.rules.automatic import followers
from game.slices import finish
from tests.samples import sample
from tests.tools.casual import casual_game

HARD = [number for number, rating in fair_deals("rushdike").items() if level_at(rating) == "hard"]


def leave_only(tab, *numbers):
    """Have every other fair deal of Rushdike count as dealt."""
    others = " ".join(str(each) for each in fair_deals("rushdike") if each not in numbers)
    tab.store("dealt:rushdike", json.dumps({"version": 1, "numbers": others, "found": ""}))


def dealt(tab, number=HARD[0]):
    leave_only(tab, number, game.find_deal("rushdike", "easy", seed=50))
    tab.open(1).choose(difficulty="hard")
    tab.new_game()
    assert (tab.view["deal"], tab.view["rating"]) == (str(number), fair_deals("rushdike")[number])
    return tab


@cache
def a_loss(verdict, shows_a_card):
    """A deal, the moves up to the one that lost, and those from there until another card shows."""
    for seed in range(1000):
        number = HARD[seed % len(HARD)]
        start = game.deal("rushdike", number)
        moves = casual_game(start, "hasty", seed)[0] if verdict == "mistake" else walk(start, seed)
        positions = [*accumulate(moves, game.Position.play, initial=start)]
        study = Study(positions, moves)
        finish(study.judge())
        if study.verdict != verdict or any(followers(each, False) for each in positions):
            continue
        turn = study.timeline.turning_point
        hidden = unseen_cards(positions[turn])
        shown = next(
            (n for n in range(turn, len(positions)) if unseen_cards(positions[n]) != hidden), None
        )
        if shown and (shown == turn + 1) == shows_a_card:
            return number, moves[: turn + 1], moves[turn + 1 : shown]
    raise LookupError(verdict)


def walk(position, seed):
    chance, moves = random.Random(seed), []
    while len(moves) < 6 and (legal := position.legal_moves()):
        moves.append(chance.choice(legal))
        position = position.play(moves[-1])
    return moves


def settle(tab):
    notice = tab.ask("rating.settle")
    return notice and notice["text"]


def win_says(tab):
    tab.win()
    assert settle(tab) is None
    return tab.describe_win()["rating"]


def rating(tab):
    return next(reversed(tab.ask("progress.summary")["ratings"]), None)


def test_a_win_raises_the_rating_and_says_how_the_panel_did(tab):
    assert dealt(tab).view["title"] == "Hard"
    assert rating(tab) is None
    said = win_says(tab)
    assert f"Your rating rises by {rating(tab) - 1000} to {rating(tab)}." in said
    assert "of 24 simulated players won this deal." in said


def test_undo_and_restart_are_free_while_the_game_can_be_won(tab):
    dealt(tab).move(25).act("table.restart")
    tab.move(12).act("table.undo")
    tab.reload()
    assert "rises" in win_says(tab)


def test_a_mistake_is_free_if_it_is_taken_back_before_another_card_shows(tab):
    number, moves, _ = a_loss("mistake", False)
    dealt(tab, number).play(*moves).act("table.undo")
    assert "rises" in win_says(tab)


@pytest.mark.parametrize("shows_a_card", [False, True])
@pytest.mark.parametrize("way_back", ["table.undo", "table.restart"])
def test_once_a_card_has_shown_a_mistake_counts_but_only_at_the_end(tab, shows_a_card, way_back):
    number, moves, more = a_loss("mistake", shows_a_card)
    dealt(tab, number).play(*moves, *more)
    while len(tab.game.line.played) >= len(moves):
        tab.act(way_back)
    tab.reload()
    assert (settle(tab), rating(tab), tab.game.stake.outcome) == (None, None, None)
    assert "A losing mistake took your rating down" in win_says(tab)
    assert rating(tab) < 1000


@pytest.mark.parametrize("then", ["help", "undo"])
def test_a_game_that_luck_has_lost_is_not_rated(tab, then):
    number, moves, _ = a_loss("luck", True)
    dealt(tab, number).play(*moves)
    tab.act("coach.rewind" if then == "help" else "table.undo")
    assert "not rated, because a move lost it by bad luck" in win_says(tab)
    assert rating(tab) is None


def test_help_counts_as_a_loss_and_says_so_only_the_first_time(tab):
    warning = dealt(tab).ask("coach.cost", kind="hint")
    assert "counts as a loss" in warning
    tab.follow_hint()
    assert "help took your rating down" in win_says(tab)
    tab.new_game()
    assert tab.view["rating"]
    assert tab.ask("coach.cost", kind="hint") == []


@pytest.mark.parametrize(
    ("moves", "said"), [(9, "left it so soon"), (10, "giving up took your rating down")]
)
def test_giving_up_counts_after_ten_moves_and_is_not_taken_back(tab, moves, said):
    dealt(tab).move(moves).act("table.restart")
    tab.new_game()
    tab.reload()
    assert said in settle(tab)
    before = rating(tab)
    assert (before is None) == (moves == 9)
    tab.act("table.undo")
    assert rating(tab) == before
    assert said in win_says(tab)
    assert rating(tab) == before


def test_the_order_of_imports_and_the_clocks_make_no_difference(browser):
    backups = []
    for number, year in ((HARD[0], 2031), (HARD[1], 2027), (HARD[0], 2029)):
        browser.set_time(datetime(year, 1, 5, tzinfo=UTC))
        tab = dealt(browser.device(), number).move(10)
        tab.new_game() if year == 2029 else tab.win()
        backups.append(tab.export())
        settle(tab)
        backups[-1] = (backups[-1], tab.export())
    ratings = set()
    for order in [*permutations(backups)][::2]:
        tab = browser.device().open(1)
        for early, late in order:
            tab.merge(late)
            tab.merge(early)
        ratings.add(rating(tab))
    assert len(ratings) == 1
    assert None not in ratings


def test_only_a_dealt_game_with_no_standing_help_is_rated(tab):
    assert tab.open(HARD[0]).view["rating"] is None
    tab.choose(difficulty="winnable")
    tab.new_game()
    assert tab.view["rating"] is None
    tab.choose(difficulty="easy", outlook=True)
    tab.new_game()
    assert (tab.view["title"], tab.view["rating"]) == ("Easy deal", None)


def test_the_first_deal_is_rated_even_if_it_is_begun_before_python(tab):
    shown = tab.visit("rushdike/", python=False).view
    tab.reload()
    assert tab.view["rating"] == shown["rating"] == fair_deals("rushdike")[int(shown["deal"])]


def test_the_game_of_the_day_is_rated_once_and_other_dailies_are_not(browser, tab):
    day, (slug, deal_rating) = next(
        each for each in rated_days().items() if each[1][0] == "rushdike"
    )
    browser.set_time(datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC))
    assert tab.visit("yukon/?daily=today").view["rating"] is None
    assert tab.visit(f"{slug}/?daily=today").view["rating"] == deal_rating
    tab.ask("deals.prepare", variant=slug)
    assert tab.game.level == level_at(deal_rating)
    assert "rises" in win_says(tab)
    tab.act("table.restart")
    assert tab.view["rating"] is None


def test_the_deals_follow_the_rating_up(tab):
    tab.open(1).new_game()
    first = tab.view["rating"]
    for _ in range(3):
        tab.win().new_game()
    assert first < 950 < tab.view["rating"]


def test_no_deal_comes_twice_and_the_nearest_is_named_truly(tab):
    easy = game.find_deal("rushdike", "easy", seed=50)
    leave_only(tab, *HARD[:3], easy)
    tab.open(HARD[0]).move().choose(difficulty="hard")
    seen = []
    for _ in range(4):
        tab.new_game()
        seen.append((int(tab.view["deal"]), tab.view["title"], "nearest" in tab.notice["text"]))
        tab.reload()
    assert sorted(seen[:2]) == sorted((each, "Hard", False) for each in HARD[1:3])
    assert seen[2] == (easy, "Easy", True)
    assert (seen[3][1], tab.view["rating"]) == ("Medium deal", None)


def test_the_page_searches_only_when_the_table_has_run_out_and_keeps_what_it_finds(tab):
    tab.open(1).choose(difficulty="easy")
    tab.ask("deals.find_fair_deal", variant="rushdike")
    assert "dealt:rushdike" not in tab.stored
    leave_only(tab)
    tab.reload()
    tab.ask("deals.find_fair_deal", variant="rushdike")
    tab.reload()
    tab.new_game()
    assert int(tab.view["deal"]) not in fair_deals("rushdike")
    assert (tab.view["title"], tab.view["rating"]) == (
        "Easy",
        game.deal_rating("rushdike", tab.view["deal"]),
    )


@pytest.mark.parametrize("text", [sample("dealt-1.json"), '{"version":1,"numbers":"x","found":""}'])
def test_the_list_of_dealt_deals_is_read_or_set_aside(tab, text):
    tab.store("dealt:rushdike", text)
    tab.open(1).choose(difficulty="hard")
    tab.new_game()
    assert tab.view["title"] == "Hard"
    assert any(key.startswith("damaged:") for key in tab.stored) == ("x" in text)


def test_a_loss_that_is_settled_stays_settled_when_another_device_wins_the_game(browser, tab):
    other = browser.device().visit("")
    other.merge(dealt(tab).move(12).export())
    tab.new_game()
    settle(tab)
    fallen, lost = rating(tab), tab.export()
    other.visit("rushdike/").win()
    tab.merge(other.export())
    other.merge(lost)
    assert rating(tab) == rating(other) == fallen < 1000


def test_two_copies_of_a_game_keep_the_events_of_both(browser, tab):
    number, moves, _ = a_loss("mistake", True)
    other = browser.device().visit("")
    other.merge(dealt(tab, number).play(moves[0]).export())
    tab.play(*moves[1:]).act("table.restart")
    other.visit("rushdike/").act("table.undo")
    tab.merge(other.export())
    assert "A losing mistake" in win_says(tab)


def test_a_backup_has_the_outcome_and_reset_erases_it_for_good(browser, tab):
    dealt(tab).move(12).new_game()
    other = browser.device().visit("")
    other.merge(tab.export())
    assert rating(other) == rating(tab) < 1000
    tab.do("page.records.eraseResults(page.session, null)")
    tab.act("table.undo")
    assert (rating(tab), tab.view["rating"]) == (None, None)


def test_no_first_deal_is_offered_in_a_game_that_has_had_one(tab):
    leave_only(tab, *HARD)
    assert tab.visit("rushdike/", python=False).view is None


def test_help_counts_even_before_the_first_move(tab):
    dealt(tab).act("coach.hint")
    tab.new_game()
    assert (tab.notice["is_pending"], "help took your rating down" in settle(tab)) == (True, True)
