"""A shared link shows its cards before Python is up, and is never believed."""

import pytest

import game
from tests.coach.test_review import WRONG_KING
from tests.play.test_puzzles import LINK, figures, state
from tests.positions import each_game
from tests.samples import sample

SENT = sample("link-3.txt").strip()


def table(tab):
    """What a player can see and do. Only the top cards of a pile that is no column show."""

    def seen(pile):
        cards = [
            (c.get("face"), sorted(m["to"] for m in c.get("moves", []))) for c in pile["cards"]
        ]
        shown = cards if pile["kind"] == "column" else cards[-pile.get("shows", 1) :]
        return pile["id"], len(cards), shown, pile.get("badge"), pile.get("tap")

    return [*map(seen, tab.view["piles"])]


def first_move(tab):
    cards = (card for pile in tab.view["piles"] for card in pile["cards"])
    card = next(card for card in cards if card.get("moves"))
    tab.do("page.session.move(...values)", card["key"], card["moves"][0]["to"])
    return card["face"]


def start_python(tab):
    tab.do("void page.python.process.start()")
    tab.run("new Promise((resolve) => page.session.settled().then(resolve))")
    return tab


@pytest.mark.parametrize("slug", each_game("yukonic-plague", "tasmanian-patience"))
def test_a_deals_link_shows_the_true_table(browser, tab, slug):
    link = tab.open(7, slug).ask("friends.invitation")["link"]
    friend = browser.device().visit(link, python=False)
    assert (table(friend), len(link) < 220) == (table(tab), True)


def test_one_move_waits_and_is_played_on_the_true_deal(tab):
    face = first_move(tab.visit(SENT, python=False))
    assert tab.run("page.session.preview.waiting")
    view = start_python(tab).view
    [moved] = [c for pile in view["piles"] for c in pile["cards"] if c["key"] in view["marked"]]
    assert (view["moves"], moved["face"], tab.said("warning")) == (1, face, [])
    assert "earned gold" in tab.notice["text"]


def test_a_rescue_and_a_puzzle_show_their_own_start(browser, tab):
    tab.open(WRONG_KING[0], "russian-solitaire").play(*WRONG_KING[1].split())
    tab.act("review.begin", replay=None)
    rescue = tab.analyse()["rescue"]
    for link in (rescue["link"], tab.visit(LINK).ask("exercises.ending")["share"]["link"]):
        friend = browser.device().visit(link, python=False)
        glimpsed = table(friend)
        assert (table(start_python(friend)), friend.said("warning")) == (glimpsed, [])
    first_move(friend.visit(link, python=False))
    assert (start_python(friend).game.line.cursor, state(friend)) == (1, "missed")
    assert figures(friend)["rating"] < 1000


def test_a_link_that_lies_opens_the_true_deal_and_drops_the_move(browser, tab):
    link = tab.open(7).ask("friends.invitation")["link"].replace("deal=7", "deal=8")
    friend = browser.device().visit(link, python=False)
    first_move(friend)
    assert start_python(friend).position == game.deal("rushdike", 8)
    assert "showed other cards" in friend.said("warning")[0]


@pytest.mark.parametrize(
    "link",
    [
        *(SENT[:-cut] for cut in (1, 3, 20)),
        SENT.replace("#", "%23"),
        SENT + ").",
        SENT.replace(".v1-rushdike.", ".v1-rushdike.999-"),
        SENT.replace(".v1-rushdike.", ".v1-rushdike.9"),
        SENT.replace(".v1-rushdike", ".v1-constructor"),
    ],
)
def test_a_link_that_is_cut_or_changed_still_opens_its_deal_and_challenge(tab, link):
    assert start_python(tab.visit(link, python=False)).standing == ("20260303004", 0)
    assert tab.view["can_watch"]


def test_an_escaped_glimpse_is_no_part_of_the_deals_number(tab):
    link = tab.open(7).ask("friends.invitation")["link"].replace("#", "%23")
    assert (tab.visit(link).standing, tab.said("warning")) == (("7", 0), [])


def test_a_move_that_waits_outlasts_a_reload(tab):
    first_move(tab.visit(SENT, python=False))
    tab.reload(python=False)
    assert start_python(tab).view["moves"] == 1
    tab.reload()
    assert tab.view["moves"] == 1
