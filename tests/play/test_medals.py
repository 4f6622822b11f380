"""A daily's medal, its squares and the achievements follow from how it was played."""

import json
import re

import pytest

from game.page.exercises.lesson import STEPS
from game.records.log.achievements import ACHIEVEMENTS, earned_by, progress
from game.records.log.log import Log, read_entry
from game.records.log.results import Result
from game.rules.catalog import GAMES
from tests.coach.test_review import WRONG_KING
from tests.puzzles.test_rating import tried
from tests.samples import sample

TODAY = "rushdike/?daily=today"
WON = read_entry(sample("result-2.json"))


def undo(tab):
    tab.move().act("table.undo")


HELP = {
    "gold": lambda tab: None,
    "silver": undo,
    "bronze": lambda tab: tab.act("coach.hint"),
    "none": lambda tab: tab.act("coach.winning_move", effort=1),
}


@pytest.mark.parametrize(("medal", "sign"), [*zip(HELP, ("🥇", "🥈", "🥉", ""), strict=True)])
def test_a_medal_shows_wherever_the_win_does(browser, tab, medal, sign):
    HELP[medal](tab.visit(TODAY))
    win = tab.win().describe_win()
    assert (win["medal"], win["celebrates"]) == (medal, medal != "none")
    assert win["share"]["strip"].split()[0][10:] == sign
    assert tab.ask("progress.calendar", page="rushdike", day=None)["days"][4]["medal"] == medal
    assert tab.ask("progress.summary")["variants"]["rushdike"]["medals"] == {"2027-01-05": medal}
    figures = tab.statistics()
    assert (tab.streak(), figures["best-time"] is None) == (1, medal == "none")
    told = browser.device().visit(win["share"]["link"]).notice["text"]
    assert (f"earned {medal}" if sign else "The solver showed your friend moves.") in told


def test_a_daily_that_may_need_undo_says_so_and_forgives_it(tab):
    for day, level in (("2026-12-29", "easy"), ("2026-03-01", "winnable")):
        tab.visit(f"rushdike/?daily={day}").ask("deals.prepare", variant="rushdike")
        warned = "may need luck or Undo" in tab.view["caution"]
        assert (tab.game.level, warned) == (level, level == "winnable")
    undo(tab)
    assert tab.win().describe_win()["medal"] == "gold"


def test_an_old_result_has_the_medal_that_its_record_supports():
    def medal(**counts):
        record = json.loads(sample("result-2.json")) | {"kind": "daily", "daily": "2027-01-05"}
        return Result.from_record(record | {"undos": 0, "hints": 0, "restarts": 0} | counts).medal

    assert [medal(), medal(undos=1), medal(restarts=1), medal(hints=1), WON.medal] == [
        *("gold", "silver", "silver", "bronze", None)
    ]


@pytest.mark.slow
def test_the_squares_say_how_each_part_went(tab):
    undo(tab.visit(TODAY))
    tab.move(40).act("coach.hint")
    assert {*tab.win().describe_win()["share"]["strip"][:10]} == {*"🟨🟦⬜"}
    tab.measure()
    strip = tab.describe_win()["share"]["strip"]
    assert re.match("[🟨🟥⭐][🟩🟨🟥⭐]{3,6}🟦[🟩🟨🟥⭐]+🥉", strip)
    key = tab.ask("progress.calendar", page="rushdike", day=None)["win_today"]
    assert (
        tab.ask("friends.share_replay", replay=tab.run("page.replayAt(values[0])", key))["strip"]
        == strip
    )


def test_weighing_moves_ahead_changes_no_verdict(tab):
    tab.open(WRONG_KING[0], "russian-solitaire")
    for move in WRONG_KING[1].split():
        tab.play(move).ask("review.look_ahead")
    tab.new_game(1)
    tab.measure()
    assert tab.statistics()["recent"][0]["accuracy"] == 55


def test_each_achievement_is_earned_by_its_last_deed_and_not_by_the_solver():
    days = [f"2027-01-{day:02}" for day in range(1, 31)]
    clean = WON._replace(undos=0, hints=0, restarts=0, help=frozenset(), accuracy=100, level="hard")
    wins = [clean._replace(id=f"w{n}", stamp=n, variant=slug) for n, slug in enumerate(GAMES)]
    wins += [clean._replace(id=d, stamp=99, daily=d, started=d, ended=d) for d in days]
    solved = [tried(n, "solved", n, id=f"p{n}", rating=1500) for n in range(20)]
    solved += [tried(n, "solved", n, id=f"d{n}", exercise="drill") for n in range(10)]
    solved += [tried(1, "solved", code[3:], id=code, exercise="lesson") for code in STEPS]
    log = Log([*wins, *solved])
    assert progress(log) == {name: each.goal for name, each in ACHIEVEMENTS.items()}
    lasts = ("w31", days[-1], "p19", "d9", [*STEPS][-1], "p0x")
    assert [earned_by(id, log) for id in lasts] == [
        ["family"],
        ["month"],
        ["rating"],
        ["drills"],
        ["course"],
        [],
    ]
    shown = progress(Log(win._replace(help=frozenset(["shown"])) for win in wins))
    assert {name for name, got in shown.items() if got} == {"month"}


def test_the_games_are_compared_and_those_in_progress_add_up(tab):
    tab.open(1).win().open(2).move().new_game(3)
    figures = tab.open(1, "wasp").move().statistics()
    assert [figures[name] for name in ("played", "in-progress", "won", "win_rate")] == [
        3,
        1,
        1,
        0.5,
    ]
    rows = [[*row.values()] for row in figures["games"]]
    assert [row[:4] for row in rows] == [
        ["rushdike", 2, 1, 0.5],
        ["wasp", 1, 0, None],
        [None, 3, 1, 0.5],
    ]
    assert rows[2][4] == rows[0][4] + rows[1][4]
