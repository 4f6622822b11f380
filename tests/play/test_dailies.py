"""One date is one deal, it counts once, and a streak is of days played on time."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

import game
from game.records.log.log import read_entry
from tests.samples import sample

TODAY = "rushdike/?daily=today"


def calendar(tab):
    shown = tab.ask("progress.calendar", page="rushdike", day="2027-01-01")
    marks = {day["number"]: day["mark"] for day in shown["days"] if day["mark"]}
    return {"marks": marks}


def test_streaks_count_the_days_won_on_time(browser, tab):
    for days_later in (0, 1, 1, 2):
        browser.wait(days=days_later)
        tab.visit(TODAY).win()
    assert "will not add to your streak" in tab.open_daily("2027-01-08").view["caution"]
    marks = {5: "won", 6: "won", 7: "won", 8: "late", 9: "won"}
    assert calendar(tab.win()) == {"marks": marks}
    assert "Your streak is 1, and your best is 3." in tab.overview()["about_days"]
    for streak in (1, 0):
        browser.wait(days=1)
        assert tab.streak() == streak


@pytest.mark.parametrize(
    ("hours_to_first_move", "hours_to_win", "mark"),
    [
        (0, 13, "won"),
        (11, 24, "won"),
        (0, 37, "late"),
        (0, 72, "late"),
        (13, 0, "late"),
    ],
)
def test_a_daily_is_on_time_if_begun_on_its_day_and_won_by_the_end_of_the_next(
    browser, tab, hours_to_first_move, hours_to_win, mark
):
    tab.visit("rushdike/?daily=2027-01-05")
    browser.wait(hours=hours_to_first_move)
    tab.move(3)
    browser.wait(hours=hours_to_win)
    tab.reload()
    assert bool(tab.view["caution"]) == (mark == "late")
    assert calendar(tab.win())["marks"] == {5: mark}
    assert tab.visit(TODAY).view["title"] == f"Daily, {browser.now.day} Jan"


@pytest.mark.parametrize("zone", ["Etc/GMT+12", "Europe/London", "Asia/Kathmandu", "Etc/GMT-14"])
def test_one_date_is_one_deal_in_every_zone(browser, tab, zone):
    tab.visit("rushdike/")
    for hour in (0, 23):
        browser.set_time(datetime(2027, 3, 28, hour, 30, tzinfo=ZoneInfo(zone)), zone)
        deal = tab.ask("opening.follow", page="rushdike", query="daily=today")["view"]["deal"]
        assert deal == str(game.daily_deal("rushdike", browser.now.date()))


def test_a_date_is_refused_until_it_has_begun_somewhere(browser, tab):
    browser.set_time(datetime(2027, 1, 5, 9, 58, tzinfo=UTC))
    assert "has not begun anywhere" in tab.visit("rushdike/?daily=2027-01-06").said("warning")[0]
    browser.wait(minutes=3)
    assert tab.visit("rushdike/?daily=2027-01-06").view["title"] == "Daily, 6 Jan"


def test_the_daily_and_the_ordinary_game_are_kept_apart(tab):
    tab.open(1).move().visit(TODAY).move(2).open_daily("2027-01-01")
    assert [tab.visit(address).standing[1] for address in ("rushdike/", TODAY)] == [1, 2]
    assert tab.tally() == (2, 0, 0)


def test_a_daily_that_is_won_comes_back_as_practice_on_a_fresh_load(tab):
    tab.visit(TODAY).win().open_daily("2027-01-01")
    view = tab.visit("rushdike/?daily=2027-01-05").view
    assert (view["title"], view["counts"]) == ("Practice", False)
    tab.move().new_game()
    tab.visit(TODAY).win()
    assert tab.tally() == (1, 1, 0)


def test_an_untouched_daily_becomes_practice_once_a_backup_says_that_it_is_won(browser, tab):
    backup = browser.device().visit(TODAY).win().export()
    tab.visit(TODAY).merge(backup)
    assert tab.view["title"] == "Practice"
    assert tab.win().tally() == (1, 1, 0)


def test_a_daily_that_the_solver_played_out_can_still_be_played_for_real(tab):
    tab.visit(TODAY)
    while not tab.act("coach.play_for_me")["view"]["won"]:
        pass
    assert tab.describe_win()["heading"] == "The solver won"
    tab.act("table.restart")
    win = tab.win().describe_win()
    assert (win["heading"], win["comparison"]) == ("You won!", None)
    assert tab.open_daily().view["counts"]
    assert tab.win().describe_win()["heading"] == "Daily won!"
    assert (calendar(tab)["marks"], tab.tally()) == ({5: "won"}, (1, 1, 0))


def test_each_games_daily_counts(tab):
    figures = tab.visit(TODAY).win().visit("queenie/?daily=today").win().statistics()
    assert (figures["dailies-won"], tab.streak()) == (2, 1)


def test_play_again_deals_afresh_and_pauses_the_game_on_the_table(tab):
    tab.visit(TODAY).win().open(1).move().new_game(3)
    lost, daily = tab.move().statistics()["recent"]
    for result, title in ((lost, "Chosen deal"), (daily, "Practice")):
        tab.act(
            "opening.play_again", **{name: result[name] for name in ("variant", "deal", "daily")}
        )
        assert (tab.standing, tab.view["title"]) == ((result["deal"], 0), title)
    assert tab.tally() == (3, 1, 1)


def test_any_games_daily_keeps_up_the_streak_across_games(browser, tab):
    for slug in ("rushdike", "queenie", "rushdike"):
        browser.wait(days=1)
        tab.visit(f"{slug}/?daily=today").win()
    tab.visit("yukon/?daily=today").move()
    summary = tab.ask("progress.summary")
    assert summary["streak"] == {"days": 3, "until": "2027-01-09", "open": False}
    assert [each["dailies"] for each in summary["variants"].values()] == [
        {"2027-01-08": "won"},
        {},
        {"2027-01-08": "started"},
    ]
    assert summary["recent"] == ["yukon", "rushdike", "queenie"]
    assert summary["last"]["address"] == "yukon/?daily=2027-01-08"


def test_the_calendar_marks_days_started_and_given_up(tab):
    tab.visit("rushdike/?daily=2027-01-02").move().new_game()
    tab.open_daily("2027-01-03").move().open_daily("2027-01-04")
    assert calendar(tab)["marks"] == {2: "started", 3: "started"}


def test_winning_every_day_of_a_month_earns_a_badge(tab):
    def badges():
        return tab.ask("progress.calendar", page="rushdike", day=None)["badges"]

    won = read_entry(sample("result-2.json"))._replace(origin="daily")
    days = [won._replace(id=f"{n:016}", daily=f"2026-02-{n:02}") for n in range(1, 28)]
    tab.visit("rushdike/").add_to_log(*(each.to_text() for each in days))
    assert badges() == []
    tab.open_daily("2026-02-28").win()
    assert badges() == ["2026-02-01"]


def test_par_is_what_the_hints_take(tab):
    tab.visit("queenie/?daily=today").ask("deals.prepare", variant="queenie")
    tab.reload()
    level, par = tab.ask("deals.describe_daily", variant="queenie").split(" · ")
    assert (tab.view["title"], tab.view["target"]) == (f"Daily · {level}", par)
    while not tab.view["won"]:
        tab.follow_hint()
    assert par == f"Par {tab.view['moves']}"


@pytest.mark.parametrize("imported", ["before the second win", "after it"])
def test_a_daily_that_is_won_on_two_devices_counts_once(browser, tab, imported):
    tab.visit(TODAY).move()
    backup = browser.device().visit(TODAY).win().export()
    if imported == "after it":
        tab.win()
    tab.merge(backup)
    if imported != "after it":
        assert "will not count" in tab.view["caution"]
        tab.win()
    assert (tab.tally(), len(tab.statistics()["recent"])) == ((1, 1, 0), 1)


@pytest.mark.parametrize("address", [TODAY, "rushdike/?deal=1"])
def test_a_deal_that_the_solver_played_out_is_never_won_cleanly(tab, address):
    tab.visit(address)
    while not tab.act("coach.play_for_me")["view"]["won"]:
        pass
    tab.new_game(2)
    win = tab.visit(address).win().describe_win()
    assert (win["note"][:27], tab.statistics()["clean-wins"]) == ("The solver showed you moves", 0)


@pytest.mark.parametrize("finished", [True, False])
def test_a_streak_is_open_while_yesterdays_daily_can_still_keep_it(browser, tab, finished):
    tab.visit(TODAY).win()
    browser.wait(days=1)
    tab.visit(TODAY).move()
    assert tab.ask("progress.summary")["streak"] == {"days": 1, "until": "2027-01-07", "open": True}
    assert tab.ask("progress.calendar", page="rushdike", day=None)["note"] is None
    browser.wait(days=1)
    shown = tab.ask("progress.calendar", page="rushdike", day=None)
    assert shown["note"] == "Your streak is still open: finish the daily of 6 Jan today to keep it."
    assert tab.streak() == 1
    if finished:
        tab.win()
    browser.wait(days=not finished)
    assert tab.streak() == (2 if finished else 0)


def test_a_win_that_is_erased_leaves_no_mark_on_the_calendar(tab):
    tab.visit(TODAY).win().do("page.records.eraseResults(page.session, null)")
    assert calendar(tab)["marks"] == {}


def test_a_daily_that_any_device_won_on_time_keeps_the_streak_everywhere(browser, tab):
    tab.visit(TODAY).move()
    browser.wait(days=1)
    late = browser.device().visit("rushdike/?daily=2027-01-05").win().export()
    tab.win().merge(late)
    assert tab.streak() == 1


@pytest.mark.parametrize("first", ["given up", "won"])
def test_a_daily_given_up_here_and_won_elsewhere_counts_as_the_win(browser, tab, first):
    other = browser.device()
    steps = [lambda: tab.visit(TODAY).move().new_game(1), lambda: other.visit(TODAY).win()]
    for step in steps if first == "given up" else steps[::-1]:
        step()
    tab.merge(other.export())
    other.merge(tab.export())
    assert tab.tally() == other.tally() == (1, 1, 0)


def test_a_daily_begun_on_two_devices_is_one_game_with_both_lines(browser, tab):
    tab.visit(TODAY).play("deal")
    backup = browser.device().visit(TODAY).move(3).export()
    tab.merge(backup)
    assert (tab.tally(), tab.view["moves"], len(tab.game.earlier)) == ((1, 0, 0), 3, 1)
    assert "nothing" in tab.merge(backup).lower()
    assert tab.win().ask("progress.summary")["last"] is None


def test_a_daily_given_up_here_and_begun_elsewhere_is_one_game(browser, tab):
    tab.visit(TODAY).play("deal").new_game(1)
    tab.merge(browser.device().visit(TODAY).move(3).export())
    assert (tab.tally(), len(tab.unfinished())) == ((1, 0, 0), 1)


def test_an_old_backup_does_not_revive_a_daily_that_was_given_up(browser, tab):
    backup = browser.device().visit(TODAY).move(3).export()
    tab.visit(TODAY).play("deal").merge(backup)
    tab.new_game(1)
    assert ("nothing" in tab.merge(backup).lower(), tab.tally()) == (True, (1, 0, 1))


def test_continue_leaves_out_a_daily_that_was_won_elsewhere(browser, tab):
    tab.visit(TODAY).move().merge(browser.device().visit(TODAY).win().export())
    assert (tab.tally(), tab.ask("progress.summary")["last"]) == ((1, 1, 0), None)


@pytest.mark.parametrize(("played", "day"), [(0, "06"), (3, "05"), (None, "06")])
def test_a_bookmark_of_todays_daily_moves_on_unless_yesterdays_can_still_count(
    browser, tab, played, day
):
    tab.visit(TODAY)
    tab.win() if played is None else tab.move(played)
    assert tab.address == TODAY
    browser.wait(hours=20)
    tab.reload()
    assert (tab.game.daily, tab.address) == (f"2027-01-{day}", TODAY)
    if played:
        assert tab.notice["offer"] == "play-today"
        assert tab.open_daily().game.daily == tab.visit(TODAY).game.daily == "2027-01-06"


def test_a_bookmark_passes_over_a_daily_that_is_too_late(browser, tab):
    tab.visit(TODAY).move()
    browser.wait(days=2)
    tab.reload()
    assert tab.game.daily == "2027-01-07"


def test_a_dated_address_stays_but_the_installed_app_opens_todays(tab):
    dated = "rushdike/?daily=2027-01-05"
    assert tab.visit(dated).move().address == dated
    assert tab.stored["cache:last"].endswith(TODAY)
    tab.visit(TODAY).open_daily("2027-01-04")
    assert tab.address == "rushdike/?daily=2027-01-04"


def test_a_daily_that_was_given_up_is_started_everywhere(tab):
    tab.visit(TODAY).move().new_game(1)
    summary = tab.ask("progress.summary")["variants"]["rushdike"]
    assert (summary["dailies"], calendar(tab)["marks"]) == (
        {"2027-01-05": "started"},
        {5: "started"},
    )


def test_a_future_daily_gives_a_game_to_play(tab):
    tab.visit("rushdike/").win().visit("rushdike/?daily=2030-01-01")
    assert (len(tab.said("warning")), tab.view["won"]) == (1, False)
