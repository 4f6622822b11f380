"""A game counts once, under any order of events."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import game
from tests.page import Page


class Evening(RuleBasedStateMachine):
    """The model is one word for each game that has had a move."""

    def __init__(self):
        super().__init__()
        self.tab, self.games, self.backups = Page(), {}, []
        self.tab.open(deal="1")

    def mark(self, outcome):
        if self.games.get(self.tab.view["id"]) != "won":
            self.games[self.tab.view["id"]] = outcome

    def leave(self):
        if self.tab.view["id"] in self.games:
            self.mark("lost")

    @rule(deal=st.sampled_from(["1", "3"]))
    def new(self, deal):
        self.leave()
        self.tab.open(deal=deal, reuse="none")

    @precondition(lambda self: self.tab.position.legal_moves())
    @rule()
    def move(self):
        self.tab.move()
        self.mark("won" if self.tab.view["won"] else "playing")

    @precondition(lambda self: self.tab.view["moves"])
    @rule(action=st.sampled_from(["undo", "restart"]))
    def go_back(self, action):
        self.tab.ask(action)

    @precondition(lambda self: self.tab.view["shelf"])
    @rule(index=st.integers(0, 9))
    def take_back(self, index):
        self.leave()
        self.tab.ask("take_back", index=index % len(self.tab.view["shelf"]))
        self.mark("playing")

    @rule(deal=st.sampled_from(["1", "3"]))
    def follow_a_link(self, deal):
        if deal != self.tab.view["deal"]:
            self.leave()
        if self.tab.open(deal=deal)["view"]["running"]:
            self.mark("playing")

    @precondition(lambda self: self.tab.replays)
    @rule()
    def practise(self):
        table = self.tab.view["id"]
        if self.tab.replays[-1]["id"] != table:
            self.tab.ask("review", replay=self.tab.replays[-1])
            self.tab.ask("play_on", turn=0)
            self.tab.win()
            assert self.tab.open()["view"]["id"] == table

    @rule()
    def import_from_another_device(self):
        other = Page()
        other.open("queenie", deal="1")
        other.move()
        self.games[other.view["id"]] = "playing"
        self.tab.merge(other.export())

    @rule()
    def win(self):
        if self.tab.view["moves"]:
            self.tab.ask("restart")
        self.tab.win()
        self.mark("won")

    @rule()
    def reload(self):
        before = self.tab.view
        assert self.tab.reload()["view"] == before | {"marked": self.tab.view["marked"]}

    @rule()
    def export(self):
        self.backups.append(self.tab.export())
        other = Page()
        other.merge(self.backups[-1])
        assert other.statistics() == self.tab.statistics()

    @precondition(lambda self: self.backups)
    @rule(index=st.integers(0, 9))
    def import_an_old_backup(self, index):
        assert "error" not in self.tab.merge(self.backups[index % len(self.backups)])
        current = self.tab.view["id"]
        assert self.tab.reload()["view"]["id"] == current

    @invariant()
    def figures_match(self):
        outcomes = list(self.games.values())
        assert self.tab.tally() == (len(outcomes), outcomes.count("won"), outcomes.count("lost"))


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=40, stateful_step_count=25)


def test_untouched_deals_are_not_played(tab):
    for _ in range(3):
        tab.open(reuse="none")
    assert tab.tally() == (0, 0, 0)


def test_undo_takes_back_a_new_game_or_a_restart_but_only_at_once(tab):
    tab.open(deal="1")
    tab.move()
    played = tab.position
    for leave in (
        lambda: tab.open(reuse="none"),
        lambda: tab.open(deal="7"),
        lambda: tab.ask("restart"),
    ):
        assert leave()["takeBack"]
        tab.ask("undo")
        assert (tab.position, tab.tally()) == (played, (1, 0, 0))
    tab.open(deal="3")
    tab.move()
    tab.ask("undo")
    assert "nothing to undo" in tab.call("undo")["error"]
    assert tab.position == game.deal("rushdike", 3)


def test_a_restart_that_is_taken_back_leaves_the_win_clean(tab):
    tab.open(deal="1")
    tab.play(game.solve(tab.position).moves[0])
    tab.ask("restart")
    tab.ask("undo")
    tab.win()
    assert tab.statistics()["clean"]["won"] == 1


def test_the_finish_is_one_step_with_its_move(tab):
    tab.open(deal="1")
    tab.win()
    moves = tab.view["moves"]
    assert tab.ask("undo")["view"]["moves"] < moves - 1
    assert tab.ask("redo")["view"]["won"]
    assert len(tab.log) == 1


def test_the_figures(tab):
    for deal, minutes, help_taken in [
        ("1", 3, None),
        ("3", 9, "hint"),
        ("2", None, None),
        ("1", 6, None),
    ]:
        tab.open(deal=deal, reuse="none")
        if help_taken:
            tab.ask(help_taken)
        if minutes:
            tab.win(milliseconds=minutes * 60_000)
        else:
            tab.move()
    tab.open("queenie", deal="1")
    tab.move()
    figures = tab.statistics("rushdike")
    assert [figures[name] for name in ("played", "win_rate", "current_streak", "best_streak")] == [
        4,
        0.75,
        1,
        2,
    ]
    assert [figures["wins"][name] for name in ("best_time", "average_time")] == [180, 360]
    assert [figures["clean"][name] for name in ("won", "average_time")] == [2, 270]
    assert [band["wins"] for band in figures["times"]][:5] == [0, 1, 0, 1, 1]
    assert [point["rate"] for point in figures["trend"]["points"]] == [1, 1, 2 / 3, 0.75]
    assert [result["deal"] for result in figures["recent"]] == ["1", "2", "3", "1"]
    assert tab.tally() == (5, 3, 1)


def test_the_clock_starts_at_the_first_move_and_stops_at_the_win(tab):
    tab.open(deal="1")
    assert tab.ask("hint", milliseconds=9000)["view"]["milliseconds"] == 0
    tab.win(milliseconds=5000)
    assert tab.ask("undo", milliseconds=99_000)["view"]["milliseconds"] == 5000


def test_a_clock_that_is_set_back_does_not_revive_a_loss(tab):
    tab.open(deal="1")
    tab.move()
    tab.open(reuse="none")
    tab.now -= timedelta(hours=1)
    tab.ask("undo")
    assert tab.tally() == (1, 0, 0)


def win_daily(tab, day="today"):
    tab.open(daily=day)
    tab.win()


def test_streaks_count_the_days_won_on_the_day(tab):
    for days_later in (0, 1, 1, 2):
        tab.now += timedelta(days=days_later)
        win_daily(tab)
    win_daily(tab, "2027-01-08")  # the day that was missed
    calendar = tab.from_log("calendar", game="rushdike")
    assert [calendar[name] for name in ("won", "current_streak", "best_streak")] == [5, 1, 3]
    assert calendar["days"]["2027-01-08"] is False
    for streak in (1, 0):
        tab.now += timedelta(days=1)
        assert tab.from_log("calendar", game="rushdike")["current_streak"] == streak


def test_a_win_after_midnight_goes_to_the_day_of_the_deal(tab):
    tab.open(daily="today")
    tab.now += timedelta(hours=13)
    tab.win()
    assert tab.from_log("calendar", game="rushdike")["days"] == {"2027-01-05": True}
    assert tab.open(daily="today")["view"]["daily"] == "2027-01-06"


@pytest.mark.parametrize("hours", [-12, 0, 5.75, 14])
def test_one_date_is_one_deal_in_every_zone(tab, hours):
    for hour in (0, 23):
        tab.now = datetime(2027, 3, 28, hour, 30, tzinfo=timezone(timedelta(hours=hours)))
        assert tab.open(daily="today")["view"]["deal"] == str(
            game.daily_deal("rushdike", tab.now.date())
        )


def test_a_date_is_refused_until_it_has_begun_somewhere(tab):
    tab.now = datetime(2027, 1, 5, 9, 58, tzinfo=UTC)
    assert "has not begun anywhere" in tab.open(daily="2027-01-06")["refused"]
    tab.now += timedelta(minutes=3)
    assert tab.open(daily="2027-01-06")["view"]["daily"] == "2027-01-06"


def test_the_daily_and_the_ordinary_game_are_kept_apart(tab):
    for wish in ({"deal": "1"}, {"daily": "today"}):
        tab.open(**wish)
        tab.move()
    assert [tab.open(**wish)["view"]["moves"] for wish in ({}, {"daily": "today"})] == [1, 1]
    assert tab.tally() == (2, 0, 0)


def test_a_daily_is_taken_up_where_it_was_left(tab):
    tab.open(daily="today")
    tab.move()
    tab.open(daily="2027-01-01")
    assert tab.open(daily="today")["view"]["moves"] == 1
    assert tab.tally() == (1, 0, 0)


def test_a_daily_that_is_won_comes_back_as_practice(tab):
    win_daily(tab)
    tab.open(daily="2027-01-01")
    tab.from_log("calendar", game="rushdike")
    assert tab.open(daily="today")["view"]["kind"] == "practice"
    tab.move()
    tab.open(reuse="unfinished")
    assert tab.tally() == (1, 1, 0)


def test_each_games_daily_counts(tab):
    for slug in ("rushdike", "queenie"):
        tab.open(slug, daily="today")
        tab.win()
    daily = tab.statistics()["daily"]
    assert (daily["won"], daily["current_streak"]) == (2, 1)


def test_typing_the_number_of_the_game_in_progress_loses_nothing(tab):
    tab.open(deal="1")
    tab.move()
    assert tab.open(deal="#001", reuse="unfinished")["view"]["moves"] == 1
    assert tab.tally() == (1, 0, 0)


def test_after_a_reset_only_the_game_on_the_table_is_played(tab):
    for _ in range(3):
        tab.open(reuse="none")
        tab.move()
    tab.log.clear()
    assert tab.tally() == (1, 0, 0)
