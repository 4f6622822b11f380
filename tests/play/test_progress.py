"""One streak, one next step, and the page of progress."""

import game
from game.records.json_text import read_json
from game.records.log.results import Result
from tests.play.test_rating import a_loss, dealt
from tests.play.test_review import lose_by_the_wrong_king
from tests.tools.made_up import long_log


def test_dailies_and_daily_puzzles_make_one_streak(browser, tab):
    for day, page in enumerate(("rushdike", "puzzles", "queenie", "puzzles"), 1):
        tab.visit(f"{page}/?daily=today")
        if page == "puzzles":
            tab.play(*game.daily_puzzle(browser.now.date()).solution)
        else:
            tab.win()
        assert tab.streak() == day
        browser.wait(days=1)
    assert (
        "That is 5 days in a row." in tab.visit("yukon/?daily=today").win().describe_win()["note"]
    )


def test_an_empty_page_invites_and_a_first_win_earns_something(tab):
    empty = tab.open(1).overview()
    assert (empty["games"], empty["puzzles"], empty["weaknesses"]) == (None, None, [])
    assert not any(played for _, played in empty["days"])
    assert "Off the mark" in tab.win().describe_win()["earned"]
    shown = tab.overview()
    assert shown["days"][-1] == ["2027-01-05", True]
    assert [(row["got"], row["goal"]) for row in shown["achievements"]][::12] == [(1, 5), (1, 1)]


def test_mistakes_are_set_against_as_many_earlier_games(tab):
    kinds = [("king", "home")] * 20 + [("king", "king", "order")] * 15 + [("home",)] * 5
    results = (Result.from_record(read_json(text)) for text in long_log(40))
    tab.open(1).add_to_log(
        *(
            each._replace(mistakes=made, key_moves=1, daily=None, origin="dealt").to_text()
            for each, made in zip(results, kinds, strict=True)
        )
    )
    shown = tab.overview()
    assert [(each["count"], each["trend"]) for each in shown["weaknesses"]] == [
        (30, "Up from 20"),
        (15, "Up from 0"),
        (5, "Down from 20"),
    ]
    assert shown["key_moves"].startswith("In your latest games you found 20 of 70.")


def test_after_a_mistake_that_was_undone_the_next_step_shows_it(tab):
    number, moves, _ = a_loss("mistake", True)
    dealt(tab, number).play(*moves).act("table.undo")
    tab.win().ask("rating.settle")
    win = tab.describe_win()
    assert win["next_step"] == "review"
    tab.act("review.begin", replay=win["mistaken"])
    assert tab.analyse()["turning_point"] == len(moves) - 1
    assert tab.tally() == (1, 1, 0)


def test_a_drill_that_is_due_comes_before_the_next_deal(browser, tab):
    lose_by_the_wrong_king(tab).measure()
    assert tab.open(1).win().describe_win()["next_step"] == "deal"
    browser.wait(days=1)
    assert tab.describe_win()["next_step"] == "drill"


def test_a_shared_result_explains_the_squares_that_it_uses(tab):
    tab.open(1).move(2).act("table.undo")
    share = tab.win().describe_win()["share"]
    assert share["strip"].startswith("🟨⬜")
    assert share["key"] == "🟨 risk or undo ⬜ not reviewed"
