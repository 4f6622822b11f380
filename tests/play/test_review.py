"""The review tells luck from a mistake, teaches the better move, and keeps the accuracy."""

import json

import pytest

import game
from tests.coach.test_chances import MISTAKEN, played
from tests.coach.test_review import WRONG_KING
from tests.tools.casual import game_by

HINTS_ERR = 569358015  # A deal of Russian Solitaire in which the hints choose the wrong king.
UNTIL_A_MISTAKE_SHOWS = """(async () => {
    const leaving = new AbortController();
    const beforeSlice = async () => (await page.session.ask("review.analysis", {})).mistakes.length && leaving.abort();
    await page.session.ask("review.analyse", {}, { signal: leaving.signal, beforeSlice }).catch(() => {});
})()"""


def review(tab, deal):
    tab.open(deal).play(*played("rushdike", deal)[1]).new_game(2)
    tab.review()
    return tab.analyse()


def lose_by_the_wrong_king(tab):
    tab.open(WRONG_KING[0], "russian-solitaire").play(*WRONG_KING[1].split()).new_game(1)
    return tab


def test_a_loss_that_could_not_be_seen_coming_is_bad_luck(tab):
    found = review(tab, 1)
    turn = found["turning_point"]
    assert (found["heading"], found["opens_at"]) == ("Bad luck", turn)
    assert (turn in found["mistakes"], found["moves"][turn]["remark"]) == (False, "Unlucky")
    assert all(move["mark"] for move in found["moves"])
    assert "no other move was clearly better" in tab.ask("review.step", turn=turn)["caption"]
    tab.act("review.play_from", turn=turn)
    assert tab.win().tally() == (1, 0, 1)


def test_a_mistake_names_its_cards_can_be_tried_again_and_its_better_line_wins(tab):
    found = review(tab, MISTAKEN)
    turn, own = found["turning_point"], played("rushdike", MISTAKEN)[1]
    assert (found["heading"], found["moves"][turn]["remark"]) == ("A mistake", "The wrong king")
    step = tab.ask("review.step", turn=turn)
    cards = {card["key"]: card for pile in step["table"]["piles"] for card in pile["cards"]}
    assert (step["kind"], [cards[key]["face"] for key in step["named"]]) == ("mistake", ["KS"])
    assert "K♠ needed that space." in step["caption"]
    assert not tab.ask("review.try_better", turn=turn, text=str(own[turn]))["found"]
    better = tab.ask("review.show_better", turn=turn, played=0)
    lifted = cards[better["advice"]["card"]]
    [move] = [move for move in lifted["moves"] if move["to"] == better["advice"]["pile"]]
    assert tab.ask("review.try_better", turn=turn, text=move["text"])["found"]
    assert tab.ask("review.show_better", turn=turn, played=better["steps"])["table"]["won"]


@pytest.mark.slow
def test_a_win_is_reviewed_too(tab):
    tab.open(1).win().act("review.begin", replay=None)
    found = tab.analyse()
    caption = tab.ask("review.step", turn=found["opens_at"])["caption"]
    assert (found["heading"], found["surveyed"]) == ("You won", found["turns"])
    assert caption.startswith(f"It took {tab.view['moves']} moves.")
    assert caption.endswith(f"takes {len(game.solve(game.deal('rushdike', 1)).moves)}.")


def test_nobody_is_blamed_for_following_a_hint(browser, tab):
    start = game.deal("russian-solitaire", HINTS_ERR)
    moves = game_by("hints", start, 0)
    assert game.review(start, moves).verdict == "mistake"
    tab.open(HINTS_ERR, "russian-solitaire").act("coach.hint")
    tab.play(*moves).act("review.begin", replay=None)
    found = tab.analyse()
    assert (found["heading"], found["mistakes"], found["kept"]) == ("Bad luck", [], [])
    assert "not to blame" in tab.ask("review.step", turn=found["opens_at"])["caption"]


def test_accuracy_is_worked_out_once_and_is_what_the_review_and_python_say(tab):
    wanted = game.review(game.deal("russian-solitaire", WRONG_KING[0]), WRONG_KING[1]).accuracy
    assert lose_by_the_wrong_king(tab).statistics()["recent"][0]["accuracy"] is None
    tab.reload()
    assert tab.measure() > 0
    tab.reload()
    assert tab.measure() == 0
    figures = tab.statistics()
    assert (figures["recent"][0]["accuracy"], figures["accuracy"]) == (wanted, wanted)
    assert figures["commonest_mistake"].endswith("the wrong king: 1 of 1.")
    assert tab.tally() == (1, 0, 1)
    tab.review()
    assert tab.analyse()["summary"] == f"Accuracy {wanted} 1 mistake"


def test_accuracy_travels_in_a_backup_whichever_copy_comes_first(browser, tab):
    before = lose_by_the_wrong_king(tab).export()
    tab.measure()
    after = tab.export()
    assert [each["mistakes"] for each in json.loads(after)["results"]] == ["king"]
    for order in ((before, after), (after, before)):
        other = browser.device().visit("yukon/")
        for backup in order:
            other.merge(backup)
        assert other.statistics()["recent"] == tab.statistics()["recent"]


@pytest.mark.slow
def test_a_loss_that_is_taken_back_loses_its_accuracy(tab):
    lose_by_the_wrong_king(tab).measure()
    tab.act("table.undo")
    tab.act("table.undo")
    assert tab.game.accuracy is None
    tab.win().measure()
    figures = tab.statistics()
    assert [each["accuracy"] for each in figures["recent"]] == [tab.describe_win()["accuracy"]]
    assert tab.describe_win()["accuracy"] is not None


def test_a_result_that_was_erased_is_not_brought_back_by_its_accuracy(tab):
    other = lose_by_the_wrong_king(tab).beside().visit("")
    tab.run("""new Promise((begun) => {
        const paused = new Promise((go) => { page.go = go; });
        page.job = page.session.ask("review.catch_up", {}, { beforeSlice: () => (begun(), paused) });
    })""")
    other.run("page.records.eraseResults(page.session, null)")
    tab.run("(page.go(), page.job)")
    assert tab.statistics()["recent"] == []


def test_the_trend_of_accuracy_leaves_out_games_that_were_dropped_at_once(tab):
    for deal in (3, 4):
        tab.open(deal, "russian-solitaire").move().new_game(1)
    tab.measure()
    assert tab.statistics()["accuracy"] is None


@pytest.mark.slow
def test_an_undo_straight_after_a_win_leaves_the_win_its_accuracy(tab):
    start = tab.open(16, "russian-solitaire").position
    tab.win().act("table.undo")
    tab.measure()
    wanted = game.review(start, game.solve(start, max_nodes=50_000).moves).accuracy
    assert tab.statistics()["recent"][0]["accuracy"] == wanted < 100


@pytest.mark.slow
def test_a_game_in_which_the_solver_showed_moves_has_no_accuracy(tab):
    tab.open(16, "russian-solitaire").act("coach.winning_move", effort=1)
    assert (tab.win().measure(), tab.describe_win()["is_measured"]) == (0, False)
    tab.review()
    assert tab.analyse()["summary"] == "No mistakes"
    tab.measure()
    assert tab.statistics()["recent"][0]["accuracy"] is None


def test_a_mistake_is_kept_as_a_drill_as_soon_as_the_review_shows_it(browser, tab):
    tab.open(508688497, "russian-solitaire")
    tab.play(*["t3>f", "t4>f", "t4>f", "t4>f", "t6>f", "t6>t3", "t1>t7", "t3>t1:4"])
    tab.act("review.begin", replay=None)
    tab.run(UNTIL_A_MISTAKE_SHOWS)
    assert not tab.ask("review.analysis")["done"]
    browser.wait(days=1)
    assert tab.visit("puzzles/?drill").view["task"]["story"].startswith("Yesterday you")


def test_a_game_is_reviewed_on_whichever_page_the_player_goes_to(tab):
    lose_by_the_wrong_king(tab).visit("puzzles/").measure()
    assert tab.statistics()["recent"][0]["accuracy"] == 55
