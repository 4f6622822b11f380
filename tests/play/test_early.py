"""Moves made before Python is up are answered as it would answer them, and are never lost."""

import json
import re

import pytest

import game
from tests.positions import each_game
from tests.tools.casual import casual_game

START = "page.python.process.start()"
# Plays one move, and gives what the screen would be told.
TOLD = """(async () => {
    const { piles } = page.session.view;
    const card = piles.flatMap(({ cards }) => cards).find(({ moves }) => moves?.some(({ text }) => text === values[0]));
    const reply = await page.session.move(card?.key ?? null, card?.moves.find(({ text }) => text === values[0]).to ?? "stock");
    const { view, spoken, played } = reply;
    return [view.piles, view.marked, view.moves, view.can_undo, view.running, spoken, played];
})()"""


def first_visit(tab, slug="rushdike"):
    """The deal that a first visit shows, and a casual player's moves in it."""
    deal = tab.visit(f"{slug}/", python=False).view["deal"]
    return deal, [str(move) for move in casual_game(game.deal(slug, deal), "hasty", 1)[0]]


def turns_of(tab):
    return [turn.text for turn in tab.game.line.turns]


def is_waiting(tab):
    return tab.run("page.session.preview.waiting")


@pytest.mark.parametrize("slug", each_game())
def test_recorded_replies_equal_live_ones(browser, tab, slug):
    deal, moves = first_visit(tab, slug)
    live, answered, taught = browser.device().open(deal, slug), 0, 0
    for move in moves:
        tutorial = tab.run("page.session.preview.tutorial")
        if tutorial or not answered:  # Only the first few tables are recorded with theirs.
            assert tutorial == live.act("coach.tutorial")
            taught += bool(tutorial)
        recorded = tab.run(TOLD, move)
        if is_waiting(tab):
            break
        assert recorded == live.run(TOLD, move)
        answered += 1
    assert taught or slug not in ("rushdike", "yukon")
    assert answered >= {"rushdike": 12, "yukon": 4}.get(slug, 2)


def test_early_moves_and_undos_survive_a_reload_and_python_takes_over_unnoticed(browser, tab):
    deal, moves = first_visit(tab)
    tab.play(*moves[:4]).do("page.session.undo()")
    shown = tab.view["piles"]
    tab.reload(python=False)
    assert (tab.standing, tab.view["piles"]) == ((deal, 3), shown)
    browser.wait(seconds=30)
    tab.play(moves[3])
    tab.run("page.session.changed.watch(({ moved }) => page.told.push({ moved }))")
    tab.do(START)
    assert (tab.standing, tab.said("moved"), tab.tally()) == ((deal, 4), [False], (1, 0, 0))
    assert (tab.game.undos, tab.game.level, tab.game.milliseconds > 30_000) == (1, "easy", True)
    assert [key for key in tab.stored if key.startswith("early")] == []


def test_recordings_and_cached_views_hold_no_language(site, tab):
    tab.open(1, "canberra").move()
    remember_next_moves(tab)
    files = [*site.glob("recordings/*"), *site.glob("first-deals/*")]
    for text in (tab.stored["cache:view:canberra"], *(file.read_text() for file in files)):
        assert re.findall('"[^"]*[a-z] [a-z][^"]*"', text) == []


@pytest.mark.parametrize("slug", ["australian-patience", "tasmanian-patience"])
def test_a_first_visit_can_look_through_the_stock(tab, slug):
    first_visit(tab, slug)
    assert not is_waiting(tab.play(*["deal"] * 20))


def test_a_trackers_query_does_not_hold_up_the_cards(tab):
    assert tab.visit("yukon/?utm_campaign=daily", python=False).view
    tab.open(1).move()
    assert tab.visit("rushdike/?deal=1&fbclid=2", python=False).standing == ("1", 1)


def test_past_the_recordings_edge_one_move_waits(tab):
    deal, moves = first_visit(tab, "queenie")
    made = next(n for n, move in enumerate(moves, 1) if is_waiting(tab.play(move)))
    tab.do("page.session.move(null, 'stock')")
    assert tab.standing == (deal, made - 1)
    tab.do(START)
    assert turns_of(tab) == moves[:made]


def test_early_moves_go_to_their_own_game_whichever_page_is_open_when_python_comes(tab):
    deal, moves = first_visit(tab, "yukon")
    tab.play(moves[0]).follow("queenie/")
    tab.back()
    assert tab.standing == (deal, 1)
    tab.play(moves[1]).follow("queenie/")
    tab.do(START)
    assert (tab.standing[1], tab.tally()) == (0, (1, 0, 0))
    tab.back()
    assert (tab.view["deal"], turns_of(tab)) == (deal, moves[:2])


def test_a_move_made_just_as_python_arrives_is_played_once(tab):
    deal, _ = first_visit(tab)
    tab.play("deal").do(
        f"""(page.python.process.connection.then(() => page.session.move(null, "stock")), {START})"""
    )
    assert tab.standing == (deal, 2)


def remember_next_moves(tab):
    recording = 'await page.session.ask("preview.record_ahead", { safe_home: false })'
    tab.run(f"page.cacheView(page.session.view, {recording})")


@pytest.mark.parametrize("address", ["rushdike/", "rushdike/?deal=1", "rushdike/?daily=today"])
def test_on_a_return_any_first_move_is_answered_at_once(tab, address):
    view = tab.visit(address).move().view
    legal = tab.position.legal_moves()
    remember_next_moves(tab)
    assert tab.visit(address, python=False).view["piles"] == view["piles"]
    for move in legal:
        assert (tab.play(move).standing[1], is_waiting(tab)) == (2, False)
        tab.do("page.session.undo()")
    tab.play(legal[0]).do(START)
    assert (tab.id, tab.standing[1]) == (view["game"]["id"], 2)


def test_early_moves_give_way_to_another_tab_that_has_played_on(tab):
    other = tab.open(1).beside().open(1)
    tab.visit("rushdike/", python=False)
    other.move(2)
    tab.play("deal").do(START)
    assert tab.position == other.position
    assert tab.standing == ("1", 2)


@pytest.mark.parametrize("moves", ["t1>t1", "undo undo", 7])
def test_damaged_early_moves_are_reported_and_the_game_is_safe(tab, moves):
    key = tab.open(1).move().view["keys"]["early"]
    tab.visit("rushdike/", python=False).play("deal")
    tab.store(key, json.dumps(json.loads(tab.stored[key]) | {"moves": moves}))
    tab.reload()
    assert (tab.standing, "last few moves" in tab.said("warning")[0]) == (("1", 1), True)
