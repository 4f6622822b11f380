"""The four kinds of puzzle, a rush, past puzzles and a lesson's demonstration, on the page's own session."""

from datetime import UTC, datetime
from itertools import groupby

import pytest

from game.puzzles.kinds import kind_of
from tests.play.test_puzzles import figures, follow_answer, miss, next_one, solve, state
from tests.samples import sample

SPACE, HOME, CHOICE = (f"puzzles/?puzzle={code}" for code in sample("puzzle-2.txt").split())
RUSH = "puzzles/?rush"


def ending(tab):
    return tab.ask("exercises.ending")


def run(tab):
    return tab.view["task"]["rush"]


@pytest.mark.parametrize(
    ("link", "task", "goal"),
    [(SPACE, "Empty a column in", "column"), (HOME, "home in", "home"), (CHOICE, "tempt", "loses")],
)
def test_each_kind_is_rated_and_speaks_of_its_goal(tab, link, task, goal):
    assert task in tab.visit(link).view["task"]["text"]
    remark = miss(tab).view["task"]["remark"]
    assert (state(tab), goal in remark or "turned up" in remark) == ("missed", True)
    assert follow_answer(tab)
    tab.reload()
    assert (state(tab), tab.address, figures(tab)["rating"] < 1000) == ("met", link, True)


@pytest.mark.parametrize(
    "link", [SPACE.replace("space", "choice"), HOME[:-1], CHOICE.replace("choice", "x")]
)
def test_a_damaged_link_says_so_and_leaves_the_rating(tab, link):
    [warning] = tab.visit(link).said("warning")
    assert ("cut short or changed" in warning, figures(tab)["rated"]) == (True, 0)


def test_a_move_back_is_a_miss_though_it_returns_to_the_way(tab):
    tab.visit("puzzles/?puzzle=p2-space-yukon-822137063-45-KfJXvSVB6ISll3qyq1f-f5611438")
    assert state(tab.play("t4>t1:2", "t1>t4:2")) == "missed"
    assert figures(tab)["rating"] < 1000


def test_the_two_lines_show_why_a_choice_is_right_and_make_no_drill(tab):
    solve(tab.visit(CHOICE)).act("review.begin", replay=tab.ask("exercises.two_lines"))
    assert tab.analyse()["mistakes"][0] == 0
    assert tab.ask("review.show_better", turn=0, played=1)["lines"]["wins"]
    assert [key for key in tab.stored if key.startswith("drill:")] == []


def test_an_answer_that_loses_is_solved_and_says_so(browser, tab):
    browser.set_time(datetime(2027, 3, 29, 12, tzinfo=UTC))
    told = ending(tab.visit("puzzles/?daily=today").play("t5>t3:4", "t6>t5"))
    assert (told["before"], told["loses"], "rises" in told["rating"]) == ("Solved!", True, True)
    assert "loses the game" in told["after"]
    follow_answer(tab)
    assert not ending(tab)["loses"]


@pytest.mark.parametrize("chosen", ["mixed", "queenie"])
def test_no_kind_comes_three_times_running(tab, chosen):
    tab.visit("").choose(puzzleGame=chosen)
    tab.visit("puzzles/")
    kinds = [kind_of(next_one(tab).game.goal) for _ in range(16)]
    assert max(len([*same]) for _, same in groupby(kinds)) <= 2
    assert len({*kinds}) >= 2


def test_the_player_can_ask_for_harder_ones(tab):
    def lengths():
        return sum(next_one(tab).view["task"]["length"] for _ in range(4))

    tab.visit("puzzles/").choose(puzzleLevel="easier")
    easier = lengths()
    tab.choose(puzzleLevel="harder")
    assert lengths() > easier


def test_three_misses_end_a_rush_which_keeps_a_best_and_no_rating(browser, tab):
    tab.visit(RUSH)
    for play in (solve, miss, solve, miss):
        next_one(play(tab))
    told = ending(miss(tab))
    assert told["before"] == "That was your third miss. Puzzles solved: 2. New best!"
    assert (told["share"]["link"], figures(tab)["rated"]) == (RUSH, 0)
    tab.reload()
    assert run(tab)["is_over"]
    misses = tab.ask("exercises.past")
    assert [each["is_missed"] for each in misses] == [True] * 3
    assert figures(solve(tab.visit(misses[0]["address"])))["rated"] == 0

    other = browser.device().visit("")
    other.merge(tab.export())
    other.visit(RUSH)
    for _ in range(2):
        next_one(miss(other))
    assert ending(miss(other))["before"].endswith("Your best is 2.")


def test_neither_a_reload_nor_the_clock_gives_time_back(browser, tab):
    browser.wait(minutes=9)
    puzzle = next_one(solve(tab.visit(RUSH))).id
    browser.wait(minutes=2)
    tab.reload()
    left = run(tab)["left"]
    assert (tab.id, run(tab)["solved"], 50_000 < left < 60_000) == (puzzle, 1, True)
    browser.wait(minutes=-30)
    assert run(tab.visit(f"{RUSH}=untimed"))["left"] == left
    browser.wait(minutes=1)
    tab.act("exercises.go_on_rushing")
    assert (state(tab), ending(tab)["before"][:11]) == ("missed", "Time is up.")


def test_a_solve_in_the_last_instant_shows_the_score(browser, tab):
    solve(tab.visit(RUSH))
    browser.wait(minutes=3)
    tab.act("exercises.go_on_rushing")
    assert ending(tab)["before"] == "Time is up. Puzzles solved: 1. New best!"


def test_a_rush_that_another_tab_has_replaced_claims_no_score(tab):
    for play in (solve, miss, miss):
        next_one(play(tab.visit(RUSH)))
    miss(tab)
    tab.beside().visit(RUSH)
    told = ending(tab)
    assert (told["before"], told["share"]) == ("This puzzle of the rush is over.", None)


def test_a_rush_with_no_clock_waits_and_gives_no_help(browser, tab):
    next_one(solve(tab.visit(f"{RUSH}=untimed")))
    browser.wait(days=2)
    tab.reload()
    tab.act("coach.hint")
    assert tab.said("refusal") == ["A rush has no hints and no answers."]
    assert (run(solve(tab))["solved"], run(tab)["left"]) == (2, None)


def test_a_stored_rush_goes_on(tab):
    tab.store("rush", sample("rush-1.json"))
    assert (run(tab.visit(RUSH))["solved"], run(tab)["missed"]) == (4, 1)


def test_past_puzzles_mark_the_misses_and_reopen_unrated(tab):
    solve(tab.visit(SPACE))
    before = figures(miss(tab.visit(HOME)))
    past = tab.ask("exercises.past")
    assert [(each["name"], each["is_missed"], each["address"]) for each in past] == [
        ("Send a card home", True, HOME),
        ("Empty a column", False, SPACE),
    ]
    assert figures(miss(tab.visit(SPACE))) == before


def test_a_lesson_shows_then_asks_and_an_answer_does_not_finish_it(tab):
    def done():
        return tab.ask("progress.summary")["training"]["lessons"]

    task = tab.visit("puzzles/?lesson=king").view["task"]
    assert (task["heading"], task["text"][:6], state(tab)) == (
        "Choose the king",
        "Watch:",
        "answering",
    )
    next_one(solve(tab))
    assert "needed that space" in " ".join(said_of_each_miss(tab))
    follow_answer(tab)
    assert "yourself" in ending(tab)["after"]
    again = ending(solve(next_one(solve(next_one(tab)))))["again"]
    assert done() == []
    assert tab.visit(again).address == "puzzles/?lesson=king&step=1"
    solve(tab)
    assert done() == ["king"]
    assert (
        "Next comes “Mind what you cover”"
        in ending(solve(tab.visit("puzzles/?lesson=king&step=3")))["after"]
    )


def test_a_restart_keeps_no_answer_to_redo(tab):
    follow_answer(tab.visit("puzzles/?lesson=king&step=1"))
    tab.act("table.restart")
    assert tab.game.line.turns == ()


def said_of_each_miss(tab):
    for move in tab.position.legal_moves():
        if state(tab.play(move)) == "missed":
            yield tab.view["task"]["remark"]
        tab.act("table.undo")
