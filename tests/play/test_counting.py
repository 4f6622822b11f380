"""Looking costs nothing, a game counts once, and every figure is true."""

import csv
import io
import json
from datetime import timedelta

import pytest

import game
from game.records.log.log import read_entry
from tests.samples import sample


def test_untouched_deals_are_not_played(tab):
    tab.visit("rushdike/")
    for _ in range(3):
        tab.new_game()
    assert (tab.tally(), tab.listed()) == ((0, 0, 0), [])


@pytest.mark.parametrize("link", ["?deal=777", "?daily=today"])
def test_a_link_pauses_the_game_and_offers_the_way_back(tab, link):
    tab.open(1).move(2).visit(f"rushdike/{link}")
    notice = tab.notice
    assert notice["text"] == "Your game #1 is paused."
    tab.move()
    assert (tab.tally(), tab.listed()) == ((2, 0, 0), ["#1 · Paused · 2 moves"])
    tab.go_back(notice["back"])
    assert (tab.standing, tab.tally()) == (("1", 2), (2, 0, 0))


def test_the_win_of_a_friends_deal_offers_the_way_back(tab):
    tab.open(3).move(2).open(1).win()
    tab.go_back(tab.describe_win()["back"])
    assert (tab.standing, tab.tally()) == (("3", 2), (2, 1, 0))


def test_no_number_of_links_drops_a_paused_game(tab):
    for deal in range(1, 26):
        tab.open(deal).play("deal")
    assert (tab.tally(), len(tab.listed())) == ((25, 0, 0), 24)
    assert tab.open(1).standing == ("1", 1)


@pytest.mark.parametrize("typed", [None, 7])
def test_a_new_game_gives_up_the_last_and_undo_takes_that_back(tab, typed):
    tab.open(1).move()
    for _ in range(2):
        tab.new_game(typed)
    assert (tab.tally(), tab.listed()) == ((1, 0, 1), ["#1 · Given up · 1 move"])
    tab.act("table.undo")
    assert (tab.standing, tab.tally(), tab.address) == (("1", 1), (1, 0, 0), "rushdike/?deal=1")


def test_undo_leaves_a_game_only_while_it_is_untouched(tab):
    tab.open(1).move().new_game(3)
    tab.move().act("table.undo")
    tab.act("table.undo")
    assert (tab.said("refusal"), tab.standing) == (["There is nothing to undo."], ("3", 0))


def test_the_last_ten_games_that_were_given_up_can_be_taken_back(tab):
    tab.open(1)
    for deal in range(2, 14):
        tab.play("deal").new_game(deal)
    assert [row["name"] for row in tab.unfinished()] == [f"#{n}" for n in range(12, 2, -1)]
    assert tab.tally() == (12, 0, 12)


def test_typing_the_number_of_the_game_in_progress_loses_nothing(tab):
    tab.open(1).move().new_game("#001")
    assert (tab.standing, tab.tally()) == (("1", 1), (1, 0, 0))


def test_a_number_that_is_refused_loses_nothing(tab):
    tab.open(1).move().new_game("1.5")
    assert "not a deal number" in tab.said("refusal")[0]
    assert (tab.standing, tab.tally()) == (("1", 1), (1, 0, 0))


def test_a_restart_that_is_taken_back_leaves_the_win_clean(tab):
    tab.open(1).move().act("table.restart")
    tab.act("table.undo")
    assert tab.standing == ("1", 1)
    assert tab.win().statistics()["clean-wins"] == 1


def test_a_restart_is_reported_as_one_restart(tab):
    tab.open(1).move(17).act("table.restart")
    assert tab.win().describe_win()["note"] == "You used 1 restart."
    assert tab.statistics()["clean-wins"] == 0


def test_each_restart_keeps_the_line_that_it_left(tab):
    tab.open(1).move(5)
    first = tab.position
    tab.act("table.restart")
    tab.play("deal", "deal").act("table.restart")
    tab.play("t5>t4").reload()
    assert tab.listed() == ["#1 · Earlier try · 2 moves", "#1 · Earlier try · 5 moves"]
    tab.go_back(tab.unfinished()[1]["back"])
    assert (tab.position, tab.tally()) == (first, (1, 0, 0))
    assert tab.listed() == ["#1 · Earlier try · 1 move", "#1 · Earlier try · 2 moves"]


def test_a_won_game_restarts_as_practice_with_figures_of_its_own(browser, tab):
    tab.open(1).move()
    browser.wait(minutes=9)
    first = tab.win().describe_win()
    tab.act("table.restart")
    assert "will not count" in tab.view["caution"]
    tab.play("t5>t4")
    browser.wait(minutes=2)
    second = tab.win().describe_win()
    assert (first["seconds"] // 60, second["seconds"] // 60) == (9, 2)
    assert (second["moves"], second["comparison"]) == (tab.view["moves"], None)
    assert tab.tally() == (1, 1, 0)


@pytest.mark.parametrize("moves", [0, 2])
def test_a_won_game_is_never_listed_as_unfinished(tab, moves):
    tab.open(1).win().act("table.restart")
    tab.move(moves).new_game()
    assert (tab.listed(), tab.tally()) == ([], (1, 1, 0))


def test_the_finish_is_one_step_with_its_move_and_counts_once(tab):
    moves = tab.open(1).win().view["moves"]
    view = tab.act("table.undo")["view"]
    assert view["moves"] < moves - 1
    assert "will not count" in view["caution"]
    assert tab.act("table.redo")["view"]["won"]
    assert tab.tally() == (1, 1, 0)


def test_the_figures(browser, tab):
    tab.visit("rushdike/")
    for deal, minutes, hint in [(1, 3, False), (3, 9, True), (2, None, False), (1, 6, False)]:
        tab.new_game(deal)
        if hint:
            tab.act("coach.hint")
        tab.move()
        if minutes:
            browser.wait(minutes=minutes, seconds=-1)
            tab.win()
    figures = tab.open(1, "queenie").move().statistics("rushdike")
    names = ("played", "win_rate", "current-streak", "best-streak", "best-time", "average-time")
    assert [figures[name] for name in names] == [4, 0.75, 1, 2, 180, 360]
    assert [figures["clean-wins"], figures["clean-average-time"]] == [2, 270]
    assert [result["deal"] for result in figures["recent"]] == ["1", "2", "3", "1"]
    assert tab.tally() == (5, 3, 1)


def test_a_clock_that_is_set_back_does_not_revive_a_loss(browser, tab):
    tab.open(1).move().new_game()
    browser.set_time(browser.now - timedelta(hours=1))
    tab.act("table.undo")
    assert (tab.standing, tab.tally()) == (("1", 1), (1, 0, 0))


def test_after_a_reset_only_the_games_in_progress_are_played(tab):
    tab.open(1, "queenie").win().open(1).win()
    for deal in (2, 3, 4):
        tab.new_game(deal)
        tab.play("deal")
    other = tab.beside().visit("yukon/")
    assert other.tally() == (5, 2, 2)
    tab.do("page.records.eraseResults(page.session, 'rushdike')")
    assert other.tally() == (2, 1, 0)
    tab.do("page.records.eraseResults(page.session, null)")
    assert tab.tally() == other.tally() == (1, 0, 0)


def seconds_on(tab):
    return tab.run("page.session.clock.milliseconds") // 1000


def test_the_clock_runs_from_the_first_move_to_the_win_and_only_in_sight(browser, tab):
    tab.open(1)
    browser.wait(minutes=10)
    tab.move()
    browser.wait(seconds=100)
    tab.set_hidden(True)
    browser.wait(hours=1)
    tab.set_hidden(False)
    tab.follow("")
    browser.wait(hours=1)
    tab.back()
    assert seconds_on(tab) == 101
    tab.win()
    browser.wait(hours=1)
    tab.act("table.undo")
    assert seconds_on(tab) == tab.statistics()["best-time"] == 102


def test_the_time_since_the_last_move_reaches_a_reload_another_tab_and_a_backup(browser, tab):
    other = tab.open(1).move().beside().open(1)
    other.set_hidden(True)
    browser.wait(seconds=100)
    tab.set_hidden(True)
    other.set_hidden(False)
    assert seconds_on(other) == 101
    browser.wait(seconds=100)
    other.reload(python=False)
    assert seconds_on(other) == 202
    other.run("page.python.process.start()")
    browser.wait(seconds=100)
    backup = other.export()
    phone = browser.device().visit("rushdike/")
    phone.merge(backup)
    assert (phone.position, seconds_on(phone)) == (other.position, 303)


def test_the_solvers_moves_put_a_caution_on_the_table_until_they_are_undone(tab):
    tab.open(1).act("coach.play_for_me")
    assert "will not count" in tab.view["caution"]
    tab.act("table.undo")
    assert (tab.view["caution"], tab.position) == (None, game.deal("rushdike", 1))


def test_a_few_games_get_figures_by_level_and_no_chart(tab):
    tab.visit("rushdike/").win().new_game(5)
    tab.move().new_game(1)
    figures = tab.win().statistics()
    assert [(row["name"], row["won"]) for row in figures["levels"]] == [
        ("Easy", "1 of 1"),
        ("Chosen", "1 of 2"),
    ]
    assert (figures["trend"], figures["times"]) == (None, None)


def test_the_spreadsheet_has_a_row_for_each_result_and_keeps_a_long_deal_as_text(tab):
    long = "12345678901234567890123"
    tab.open(long).move().new_game(1)
    text = tab.win().ask("storage.spreadsheet")
    assert (text[0], text.count("\r\n")) == ("\ufeff", 3)
    lost, won = csv.DictReader(io.StringIO(text[1:]))
    assert (lost["Game"], lost["Deal"], lost["Outcome"]) == ("Rushdike", f"#{long}", "Lost")
    assert (won["Moves"], won["Ended"], won["Clean"]) == ("85", "2027-01-05", "Yes")


def test_the_charts_come_with_enough_games_on_more_than_one_day(tab):
    def add(numbers, ended):
        results = [
            won._replace(id=f"{n:016}", stamp=n, seconds=60 * n, ended=ended, outcome=outcome)
            for n in numbers
            for outcome in ["lost" if n == 3 else "won"]
        ]
        tab.add_to_log(*(result.to_text() for result in results))
        return tab.statistics()

    won = read_entry(sample("result-2.json"))
    tab.visit("rushdike/")
    figures = add(range(1, 12), "2026-12-31")
    assert ([band["wins"] for band in figures["times"]][:6], figures["trend"]) == (
        [1, 1, 2, 2, 2, 2],
        None,
    )
    points = add([12], "2027-01-05")["trend"]["points"]
    assert [rate for _, rate in points[:4]] == [1, 1, 2 / 3, 0.75]
    assert (points[0][0], points[-1]) == ("2026-12-31", ["2027-01-05", 11 / 12])


def test_a_result_keeps_its_origin_apart_from_its_level(tab):
    tab.visit("rushdike/").win().open(1).win()
    tab.visit("rushdike/?daily=today").ask("deals.prepare", variant="rushdike")
    level = tab.game.level
    backup = json.loads(tab.win().export())
    kept = [(r["origin"], r["level"], r["counts"]) for r in backup["results"] + backup["dailies"]]
    assert level
    assert kept == [("dealt", "easy", True), ("chosen", None, True), ("daily", level, True)]


def test_a_result_that_does_not_count_is_kept_but_is_in_no_figure(tab):
    practice = sample("result-2.json").replace("chosen", "practice")
    tab.visit("rushdike/").add_to_log(practice)
    assert tab.tally() == (0, 0, 0)
    assert [result["counts"] for result in json.loads(tab.export())["results"]] == [False]


@pytest.mark.parametrize("address", ["rushdike/", "rushdike/?daily=today"])
def test_opening_a_game_that_was_given_up_takes_the_loss_back_only_with_a_move(tab, address):
    link = tab.visit(address).move().view["link"]
    tab.new_game(2)
    for open_it in (lambda: tab.visit(link), tab.reload):
        open_it()
        assert (tab.standing[1], tab.tally()) == (1, (1, 0, 1))
        assert tab.view["caution"] == "You gave this game up. A move takes the loss back."
    assert tab.act("coach.hint")["reason"]
    assert (tab.move().tally(), tab.view["caution"]) == ((1, 0, 0), None)


def test_results_keep_their_order_when_the_clock_is_set_back(browser, tab):
    tab.open(1).win().statistics()
    browser.wait(days=-1)
    tab.open(2, "yukon").move().new_game(3)
    figures = tab.statistics()
    assert ([each["deal"] for each in figures["recent"]], figures["current-streak"]) == (
        ["2", "1"],
        0,
    )


def test_reset_takes_the_erased_win_off_every_table(tab):
    beside = tab.open(1).win().beside().open(1)
    tab.do("page.records.eraseResults(page.session, null)")
    beside.set_hidden(False)
    assert [tab.view["won"], beside.view["won"], tab.open(1).view["won"]] == [False] * 3


def test_the_spreadsheet_has_the_accuracy_and_the_medal(tab):
    tab.visit("rushdike/?daily=today").win().measure()
    [row] = csv.DictReader(io.StringIO(tab.ask("storage.spreadsheet")))
    assert (row["Accuracy"], row["Medal"]) == (str(tab.describe_win()["accuracy"] or ""), "Gold")
