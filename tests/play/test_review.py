"""The review tells luck from a mistake, teaches the better move, and keeps the accuracy."""

import json
import re

import pytest

import game
from game.links.address import Lesson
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
    assert (step["has_better"], "KS" in [cards[key]["face"] for key in step["named"]]) == (
        True,
        True,
    )
    assert "K♠ needed that space." in step["caption"]
    assert not tab.ask("review.try_move", turn=turn, text=str(own[turn]))["found"]
    better = tab.ask("review.show_better", turn=turn, played=0)
    lifted = cards[better["advice"]["card"]]
    [move] = [move for move in lifted["moves"] if move["to"] == better["advice"]["pile"]]
    assert tab.ask("review.try_move", turn=turn, text=move["text"])["found"]
    assert tab.ask("review.show_better", turn=turn, played=better["lines"]["steps"])["table"]["won"]


@pytest.mark.slow
def test_a_win_is_reviewed_too(tab):
    tab.open(1).win().act("review.begin", replay=None)
    found = tab.analyse()
    caption = tab.ask("review.step", turn=found["turns"])["caption"]
    assert (found["heading"], found["surveyed"]) == ("You won", found["turns"])
    assert caption.startswith(f"It took {tab.view['moves']} moves.")
    assert caption.endswith(f"takes {len(game.solve(game.deal('rushdike', 1)).moves)}.")


def test_nobody_is_blamed_for_following_a_hint(browser, tab):
    start = game.deal("russian-solitaire", HINTS_ERR)
    moves = game_by("hints", start, 0)
    assert game.review(start, moves).verdict == "mistake"
    tab.open(HINTS_ERR, "russian-solitaire")
    for _ in moves:
        tab.follow_hint()
    tab.reload()
    tab.act("review.begin", replay=None)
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
    assert figures["recent"][0]["accuracy"] == wanted
    [weakness] = tab.overview()["weaknesses"]
    assert weakness == {
        "name": "The wrong king",
        "count": 1,
        "trend": None,
        "lesson": Lesson("king").path,
    }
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
    assert tab.game.is_reviewed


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
    for deal in (3, 4, 5):
        tab.open(deal, "russian-solitaire").move().new_game(1)
    tab.measure()
    assert tab.overview()["accuracy"] is None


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
    assert "Accuracy" not in tab.analyse()["summary"]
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


def test_a_hint_excuses_no_other_move(tab):
    start = game.deal("russian-solitaire", HINTS_ERR)
    tab.open(HINTS_ERR, "russian-solitaire").act("coach.hint")
    tab.play(*game_by("hints", start, 0)).act("review.begin", replay=None)
    assert tab.analyse()["heading"] == "A mistake"


def test_after_luck_both_lines_go_on_until_the_difference_is_plain(tab):
    turn = review(tab, 1)["turning_point"]
    first = tab.ask("review.show_better", turn=turn, played=0)
    assert "Nothing on the table gave that away" in first["caption"]
    assert first["table"]["piles"] == first["lines"]["own"]["table"]["piles"]
    plain = tab.ask("review.show_better", turn=turn, played=first["lines"]["difference"])

    def face(scene):
        cards = (card for pile in scene["table"]["piles"] for card in pile["cards"])
        return next(card.get("face") for card in cards if [card["key"]] == scene["named"])

    assert (bool(face(plain)), face(plain["lines"]["own"])) == (True, None)
    assert "turns up" in plain["caption"]
    assert tab.ask("review.show_better", turn=turn, played=999)["table"]["won"]
    tab.act("opening.play_again", variant="rushdike", deal="1", daily=None)
    assert "no best" in tab.win().describe_win()["note"]


def test_any_move_can_be_tried_anywhere_and_its_words_are_true(tab):
    lose_by_the_wrong_king(tab).review()
    tab.analyse()
    position = game.deal("russian-solitaire", WRONG_KING[0])
    for turn, own in enumerate(WRONG_KING[1].split()[:-1]):
        for move in position.legal_moves():
            said = tab.ask("review.try_move", turn=turn, text=str(move))["text"]
            wins = game.solve(position.play(move)).outcome == "winnable"
            wanted = "you made" if str(move) == own else "keeps the win" if wins else "it loses"
            assert wanted in said
        position = position.play(own)
    lost = position.play("t3>t1").legal_moves()[0]
    assert "already lost" in tab.ask("review.try_move", turn=5, text=str(lost))["text"]
    after = position.play("t2>t1:5").legal_moves()[0]
    assert "very cards" in tab.ask("review.try_move", turn=4, played=1, text=str(after))["text"]


def test_a_win_counts_its_key_moves_shows_each_trap_and_shares_them(tab):
    tab.open(WRONG_KING[0], "russian-solitaire").play(*WRONG_KING[1].split()[:-1], "t2>t1:5")
    tab.win().measure()
    win = tab.describe_win()
    assert (win["key_moves"].startswith("You found"), "⭐" in win["share"]["strip"]) == (True, True)
    tab.act("review.begin", replay=None)
    found = tab.analyse()
    step = tab.ask("review.step", turn=found["opens_at"])
    assert (found["opens_at"], len(step["wrong"])) == (4, 2)
    assert (
        "avoided a trap: K♥ to the empty column. Had you played that: K♠ needed" in step["caption"]
    )


def test_with_nothing_at_stake_there_is_par_and_no_accuracy(tab):
    tab.open(4, "yukon").play(*["t4>t6:3", "t6>t4:3"] * 6).new_game(2)
    tab.open(1, "queenie").win().measure()
    win = tab.describe_win()
    assert (win["accuracy"], win["is_measured"], win["key_moves"]) == (None, False, None)
    assert (win["par"] > 52, tab.statistics()["recent"][0]["accuracy"]) == (True, None)
    tab.reload()
    assert tab.measure() == 0


def test_a_drill_marks_the_old_mistake_as_wrong_and_has_the_reviews_figures(browser, tab):
    lose_by_the_wrong_king(tab).review()
    tab.analyse()
    caption = tab.ask("review.show_better", turn=4, played=0)["caption"]
    browser.wait(days=1)
    task = tab.visit("puzzles/?drill").view["task"]
    assert (task["advice"], task["wrong"][1]) == (None, "t1")
    remark = tab.play("t2>t1:5").view["task"]["remark"]
    assert sorted(re.findall(r"\d+", remark)) == sorted(re.findall(r"\d+", caption))
