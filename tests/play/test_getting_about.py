"""Links, Back, reloads, second tabs and a slow start always lead to the right game."""

import random

import pytest

import game


@pytest.mark.parametrize("reloading", [False, True])
def test_undo_after_back_undoes_a_move_of_the_game_on_the_table(tab, reloading):
    tab.open(3).move().new_game(5)
    tab.move(4).open(777).back(reloading=reloading)
    tab.act("table.undo")
    assert (tab.standing, tab.tally()) == (("5", 3), (2, 0, 1))


def test_undo_after_the_calendar_undoes_a_move_of_the_game_on_the_table(tab):
    tab.visit("rushdike/?daily=2027-01-01").move().open_daily().move(4)
    today = tab.view["deal"]
    tab.open_daily("2027-01-02").open_daily().act("table.undo")
    assert (tab.standing, tab.tally()) == ((today, 3), (2, 0, 0))


def test_back_to_a_deal_that_was_won_shows_it_won_and_breaks_no_streak(tab):
    tab.visit("yukon/").new_game(8)
    tab.win().follow("queenie/")
    tab.follow("yukon/")
    tab.new_game()
    later = tab.move().standing
    tab.back(2)
    assert (tab.view["deal"], tab.view["won"]) == ("8", True)
    assert (tab.statistics()["current-streak"], tab.tally()) == (1, (2, 1, 0))
    tab.back(-2)
    assert tab.standing == later


def test_back_to_the_plain_address_does_not_revive_a_game_that_was_given_up(tab):
    tab.visit("yukon/").move().follow("")
    tab.follow("yukon/")
    tab.new_game()
    later = tab.standing
    tab.back(2)
    assert (tab.standing, tab.tally()) == (later, (1, 0, 1))


def test_practice_survives_a_reload_and_a_later_visit(tab):
    tab.open(1).move(4).new_game(3)
    tab.move().review()
    tab.act("review.play_from", turn=2)
    practice = tab.play("deal").view
    assert practice["title"] == "Practice"
    tab.reload()
    assert tab.view == practice | {"milliseconds": tab.view["milliseconds"]}
    assert tab.visit("rushdike/").id == practice["game"]["id"]
    assert (tab.listed()[0], tab.tally()) == ("#3 · Paused · 1 move", (2, 0, 1))


@pytest.mark.parametrize("ending", [".", ",", ")", ").", "!", "%22", "%E2%80%9D"])
def test_a_link_from_the_end_of_a_sentence_opens(tab, ending):
    assert tab.open(f"12345{ending}").standing == ("12345", 0)
    assert tab.visit(f"rushdike/?daily=2027-01-02{ending}").view["title"] == "Daily, 2 Jan"
    assert tab.said("warning") == []


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=0", "no deal zero"),
        ("deal=1.5", "“1.5” is not a deal number"),
        ("deal=.", "“.” is not a deal number"),
        ("daily=2999-01-01", "not begun"),
        ("daily=2027-02-30", "no 2027-02-30 in the calendar"),
    ],
)
def test_a_bad_address_gets_a_message_and_the_game_in_progress(tab, query, cause):
    tab.open(1).move().visit(f"rushdike/?{query}")
    assert cause in tab.said("warning")[0]
    assert (tab.standing, tab.address) == (("1", 1), "rushdike/?deal=1")


def test_fuzzed_addresses_get_what_they_name_or_a_message(tab):
    chance = random.Random(1)
    pieces = ["", "0", "1", "2026", "-", "-01", "ms", "%23", "+", ".", "%", "\u0663", "<", "today"]
    pieces += ["9" * 70, "%ED%A0%80", "%0A"]
    opened = 0
    tab.open(424242)
    for _ in range(300):
        text = "".join(chance.choices(pieces, k=chance.randrange(5)))
        name = chance.choice(["deal", "daily"])
        tab.follow(f"rushdike/?{name}={text}")
        if not tab.said("warning"):
            opened += 1
            digits = "".join(filter(str.isdigit, text.replace("%23", "").replace("%0A", "")))
            wanted = digits.lstrip("0") if name == "deal" else digits
            assert "".join(filter(str.isdigit, tab.address)) == wanted
    assert 20 < opened < 280


def test_two_tabs_take_turns_at_one_game(tab):
    other = tab.open(1).beside().open(1)
    for mover in (tab, other, other, tab):
        mover.move()
        assert tab.view["piles"] == other.view["piles"]
    other.new_game()
    assert tab.standing == other.standing
    assert tab.tally() == other.tally() == (1, 0, 1)


def test_two_tabs_keep_to_their_own_games(tab):
    tab.visit("rushdike/").move()
    own = tab.standing
    other = tab.beside().open(3).move(2)
    tab.reload()
    assert (tab.standing, other.standing, tab.tally()) == (own, ("3", 2), (2, 0, 0))


def test_go_back_opens_the_game_that_it_names_whatever_another_tab_has_done(tab):
    tab.open(1).move().new_game(3)
    [row] = tab.unfinished()
    other = tab.beside().open(5).move(2)
    other.new_game(7)
    tab.go_back(row["back"])
    assert tab.standing == ("1", 1)


def test_a_tab_that_missed_the_news_does_not_overwrite_it(tab):
    tab.open(1).run("tab.asleep = true")
    other = tab.beside().open(1).move(3)
    tab.do("page.session.move(null, 'stock')")
    assert tab.said("refusal") == ["This game has moved on in another tab."]
    assert tab.view["piles"] == other.view["piles"]


def test_a_reply_never_overwrites_what_another_tab_stored_while_it_was_on_its_way(tab):
    key = tab.open(1).move().view["keys"]["save"]
    start = tab.stored[key]
    further = tab.move(2).stored[key]
    tab.store(key, start)
    tab.reload()
    tab.do(
        """(tab.worker.addEventListener("message", () => tab.profile.stored.set(...values), {once: true}),
            page.session.move(null, "stock"))""",
        f"yukon-solitaire:{key}",
        further,
    )
    assert (tab.stored[key], tab.standing) == (further, ("1", 3))


def test_moves_made_faster_than_python_answers_are_each_played_on_their_own_card(tab):
    keys = {
        card.get("face"): card["key"]
        for pile in tab.open(1).view["piles"]
        for card in pile["cards"]
    }
    moves = [[keys["AS"], "f2"], [keys["AH"], "f3"], [keys["3C"], "t4"]]
    tab.do("Promise.all(values.map((move) => page.session.move(...move)))", *moves)
    assert tab.position == game.deal("rushdike", 1).play("t7>f").play("t6>f").play("t5>t4")


def test_the_worker_dies_with_a_move_on_its_way_and_the_move_is_made_once(tab):
    tab.open(1).win().new_game(3)
    tab.do(
        """(tab.worker.postMessage = () => tab.worker.dispatchEvent(new Event("error")),
            page.session.move(null, "stock"))"""
    )
    assert (tab.standing, tab.tally(), tab.told) == (("3", 1), (2, 1, 0), [])


@pytest.mark.parametrize("meanwhile", ["follows", "opens another", "plays another"])
def test_undo_after_new_game_returns_to_this_tabs_game_whatever_a_second_tab_does(tab, meanwhile):
    other = tab.open(1).move().beside().open(1).move()
    if meanwhile != "follows":
        other.open(3).move(meanwhile == "plays another")
        other.open(5).win() if meanwhile == "opens another" else None
    tab.new_game()
    assert tab.view["can_undo"]
    tab.act("table.undo")
    assert (tab.standing, tab.tally()[2]) == (("1", 2), 0)


def test_a_second_tab_that_opens_the_new_deal_does_not_redirect_undo(tab):
    other = tab.open(1).move().beside().visit("rushdike/?daily=today").move()
    tab.new_game()
    other.act("opening.follow", page="rushdike", query="")
    assert "notice" not in tab.act("table.undo")
    assert (tab.standing, tab.tally()) == (("1", 1), (2, 0, 0))


def test_undo_after_a_link_takes_no_loss_back(tab):
    tab.open(1).move().new_game()
    assert not tab.open(3).view["can_undo"]
