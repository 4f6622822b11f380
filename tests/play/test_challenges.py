"""A game sent to a friend, played, compared and answered."""

import pytest

import game
from game.links.challenge import Challenge, write_challenge
from tests.coach.test_chances import played
from tests.samples import sample

SENT = sample("challenge-1.txt").strip()
LINK = f"rushdike/?deal=1#{SENT}"


def test_a_win_is_sent_compared_watched_and_answered(browser, tab):
    tab.open(1, "queenie").move().act("table.undo")
    sent, moves = tab.win().describe_win()["share"], tab.view["moves"]
    told, strip, seconds = sent["text"], sent["strip"], tab.game.milliseconds // 1000
    assert told == f"I won Queenie #1 in 0:{seconds:02} and {moves} moves."
    assert (set(strip[:10]) <= {*"⬜🟨"}, strip[10:]) == (True, "🏆 ↩️1")

    friend = browser.device().visit(sent["link"])
    assert friend.notice["text"].startswith(
        f"A friend won this deal in {moves} moves and 0:{seconds:02}."
    )
    friend.move(2).reload()
    assert (friend.view["title"], friend.view["target"]) == ("Challenge", f"Beat {moves}")
    while not friend.view["won"]:
        friend.follow_hint()
    win, lead = friend.describe_win(), moves - friend.view["moves"]
    assert lead > 1
    assert win["note"].startswith(f"You beat your friend by {lead} moves! Your friend used 1 undo.")
    assert win["rival"] == {"moves": moves, "seconds": seconds}
    last = friend.ask("friends.watch", played=moves)
    assert (last["last"], last["table"]["won"], friend.tally()) == (True, True, (1, 1, 0))

    tab.visit(win["share"]["link"])
    assert tab.describe_win()["note"].startswith(f"Your friend took {lead} moves fewer.")
    tab.new_game(2)
    own = f"Your own win took {moves} moves and 0:{seconds:02}."
    assert own in tab.visit(win["share"]["link"]).notice["text"]
    assert tab.tally() == (1, 1, 0)


def test_a_challenge_pauses_the_game_in_progress_and_travels_in_a_backup(browser, tab):
    tab.open(5).move()
    assert tab.visit(LINK).notice["back"]["label"] == "Go back to #5"
    other = browser.device().visit("rushdike/")
    other.merge(tab.move().export())
    assert other.open(1).view["target"] == "Beat 85"
    assert other.tally() == (2, 0, 0)


def test_a_challenge_in_a_backup_is_trusted_no_more_than_a_link(browser, tab):
    backup = tab.visit(LINK).move().export().replace("-85-", "-20-")
    other = browser.device().visit("rushdike/")
    other.merge(backup)
    assert (other.open(1).view["target"], other.view["can_watch"]) == (None, False)


def test_watching_before_the_end_counts_as_a_hint(tab):
    tab.visit(LINK).ask("friends.watch", played=0)
    tab.new_game(2)
    tab.visit(LINK)
    assert "seen how this deal is won" in tab.win().describe_win()["note"]


def test_a_challenge_to_a_daily_counts_as_that_daily(browser, tab):
    link = tab.visit("rushdike/?daily=today").win().describe_win()["share"]["link"]
    assert link.startswith("rushdike/?daily=2027-01-05#c3-gold-won-")
    win = browser.device().visit(link).win().describe_win()
    assert (win["heading"], tab.streak()) == ("Daily won!", 1)
    assert win["note"].startswith("You and your friend tied")


def test_a_lost_game_is_sent_from_its_last_winnable_position_as_practice(browser, tab):
    tab.open(1).play(*played("rushdike", 1)[1]).act("review.begin", replay=None)
    found = tab.analyse()
    link, turn = found["rescue"]["link"], found["turning_point"]
    friend = browser.device().visit(link)
    assert (friend.position, friend.view["counts"]) == (played("rushdike", 1)[0][turn], False)
    friend.move(2).visit(link)
    assert friend.standing == ("1", turn + 2)
    friend.act("table.restart")
    friend.reload()
    assert (friend.standing, friend.view["title"]) == (("1", turn), "Rescue")
    win = friend.win().describe_win()
    assert (win["note"].startswith("You saved"), friend.tally()) == (True, (0, 0, 0))
    tab.new_game(2)
    time = f"moves and 0:{win['seconds']:02}."
    assert (
        time in win["share"]["text"],
        time in tab.visit(win["share"]["link"]).notice["text"],
    ) == (True, True)
    assert "own win" in friend.visit(win["share"]["link"]).notice["text"]
    assert (tab.notice["offer"], tab.tally()) == ("watch", (1, 0, 1))


def rescue_link(turns):
    """A link to the position after some moves of a winning line of Rushdike 1."""
    moves = game.solve(game.deal("rushdike", 1), max_nodes=5000).moves[:turns]
    return f"rushdike/?deal=1#{write_challenge('rushdike', '1', Challenge('lost', moves))}"


def test_nothing_goes_back_past_the_position_that_a_friend_sent(tab):
    sent = tab.open(3).move().visit(rescue_link(9)).position
    assert (tab.view["can_undo"], tab.view["can_restart"]) == (False, False)
    tab.move(2)
    for _ in range(3):
        tab.act("table.undo")
    assert (tab.said("refusal"), tab.position) == (["There is nothing to undo."], sent)
    tab.move(2).act("table.restart")
    assert (tab.position, tab.listed()[0]) == (sent, "Practice #1 · Earlier try · 11 moves")
    tab.move(3).act("review.begin", replay=None)
    assert "Move 10:" in tab.ask("review.step", turn=0)["caption"]
    tab.act("review.play_from", turn=0)
    assert tab.position == sent
    tab.win().act("table.restart")
    assert (tab.position, tab.view["title"]) == (sent, "Rescue")


def test_a_rescue_travels_in_a_backup(browser, tab):
    other = browser.device().visit("rushdike/")
    other.merge(tab.visit(rescue_link(9)).move().export())
    other.act("table.undo")
    assert (other.standing, other.view["can_undo"]) == (("1", 9), False)


def test_a_game_that_was_never_lost_has_nothing_to_save(tab):
    tab.open(1).move(3).act("review.begin", replay=None)
    assert tab.analyse()["rescue"] is None


@pytest.mark.parametrize(
    "link",
    [
        *(f"{LINK}).", f"{LINK}%E2%80%9D", LINK.replace("-", "%2D"), LINK.replace("#c", "#C")),
        *(LINK.replace("#", mark) for mark in ("%23", "#%20", "##", "%23%20", "#%23", "%2523")),
        LINK.replace("=", "%3D").replace("#", "%23") + "&fbclid=1",
        LINK.replace("?deal", "?utm_source=mail&deal"),
    ],
    ids=range(12),
)
def test_a_link_that_a_chat_app_has_touched_is_whole(tab, link):
    assert (tab.visit(link).view["target"], tab.address) == ("Beat 85", "rushdike/?deal=1")


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (SENT[:-12], "cut short"),
        ("c", "cut short"),
        ("c1" + "A" * 99_999, "longer than"),
        ("c7", "newer"),
    ],
    ids=range(4),
)
def test_a_damaged_link_opens_its_deal_and_says_what_is_lost(tab, fragment, cause):
    tab.visit(f"rushdike/?deal=1#{fragment}")
    assert (tab.position, tab.view["target"]) == (game.deal("rushdike", 1), None)
    assert "result and moves are missing" in tab.notice["text"]
    assert cause in tab.notice["text"]


def test_other_fragments_are_no_challenges(tab):
    assert tab.visit("rushdike/?deal=1#strategy").told == []
    assert tab.visit("rushdike/#strategy").standing == ("1", 0)
    assert "names the deal" in tab.visit(f"rushdike/#{SENT}").said("warning")[0]


def test_a_players_own_link_is_no_friends(tab):
    own = tab.visit(LINK).win().describe_win()["share"]["link"]
    assert tab.visit(own).notice["text"] == "This is the link to your own win."
    assert tab.describe_win()["rival"]["seconds"] == 185


def test_todays_daily_can_still_be_shared_after_the_next_deal(tab):
    shared = tab.visit("rushdike/?daily=today").win().describe_win()["share"]
    tab.new_game(2)
    key = tab.ask("progress.calendar", page="rushdike", day=None)["win_today"]
    assert (
        tab.ask("friends.share_replay", replay=tab.run("page.replayAt(values[0])", key)) == shared
    )


def test_a_win_in_practice_reaches_the_friend_as_practice(browser, tab):
    link = tab.visit("rushdike/?daily=today").win().describe_win()["share"]["link"]
    friend = browser.device().visit("rushdike/?daily=today").move()
    browser.wait(minutes=1)
    friend.win().new_game(2)
    reply = friend.visit(link).move().win().describe_win()["share"]["link"]
    assert friend.visit(reply).notice["text"] == "This is the link to your own win."
    third = browser.device().visit(reply)
    assert third.notice["text"].startswith("A friend won this deal in practice, in ")
    assert "Your friend\u2019s win was in practice." in third.win().describe_win()["note"]
    assert third.tally() == (1, 1, 0)


def test_a_players_own_lost_game_is_no_friends(browser, tab):
    tab.open(1).play(*played("rushdike", 1)[1]).act("review.begin", replay=None)
    link = tab.analyse()["rescue"]["link"]
    assert "your own" in tab.visit(link).notice["text"]
    assert "A friend lost" in browser.device().visit(link).notice["text"]
