"""Starting, installing, and playing with no server."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import game
from tests.browser.player import PHONE, START, middle
from tests.tools.casual import casual_game


@pytest.mark.offline
@pytest.mark.tolerates("404", "ERR_CONNECTION_REFUSED")
@pytest.mark.slow
def test_every_game_opens_with_the_server_stopped(player, server, complaints):
    player.visit("rushdike/").wait_until_offline_ready()
    server.stop()
    asked = [path.partition("-")[0] for path, _ in server.sent]
    assert asked.index("recordings/rushdike") < asked.index("assets/pyodide")
    assert [
        path for path, times in Counter(path for path, _ in server.sent).items() if times > 1
    ] == []
    player.follow_table("rushdike")
    player.play_some(1)
    player.open("odessa", 12345).sees(player.position)
    for slug, rules in game.GAMES.items():
        player.press("Games")
        player.page.get_by_role("dialog").locator(f'.family [href$="/{slug}/"]').click()
        expect(player.page.get_by_role("heading", level=1)).to_have_text(rules.name)
        player.wait_for("playing")
        expect(player.page.locator('[data-pile^="t"]')).to_have_count(rules.column_count)
    player.visit("queenie?daily=2026-03-01").visit("yukon/index.html").visit("")
    assert player.page.locator(".featured img").first.evaluate("(image) => image.naturalWidth") > 0
    assert complaints == []
    expect(player.visit("nowhere/", None).page.get_by_role("heading")).to_contain_text(
        "not in the deck"
    )


@pytest.mark.offline
@pytest.mark.slow
def test_the_app_is_installable_and_reopens_its_last_game_after_a_restart(seat, server, tmp_path):
    player = seat(profile=tmp_path).open("moosehide", 1)
    player.play_some()
    player.wait_until_offline_ready()
    tools = player.page.context.new_cdp_session(player.page)
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert tools.send("Page.getAppManifest")["errors"] == []
    player.page.context.close()
    server.stop()
    seat(profile=tmp_path).visit("?resume").sees(player.position)


# Holds back the worker's start until `release()` is called.
HOLD_PYTHON = """const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (window.release) post.call(this, message);
        else window.release = () => post.call(this, message);
    };"""


def release_python(player):
    player.until(lambda: player.page.evaluate("'release' in window"))
    player.page.evaluate("release()")


@pytest.fixture
def phone_without_python(seat):
    player = seat(PHONE, touch=True)
    player.page.add_init_script(HOLD_PYTHON)
    return player


def test_a_first_visit_is_played_with_its_tutorial_before_python_has_come(phone_without_python):
    player = phone_without_python.visit("yukon/", "loading")
    player.says("takes every card on it along")
    player.follow_table("yukon")
    moves, start = casual_game(player.position, "hasty", 1)[0], player.position
    player.play(moves[:3], player.by_taps)
    player.press("Undo")
    player.reload("loading")
    player.position, player.moves = start.play(moves[0]).play(moves[1]), 2
    player.sees(player.position)
    expect(player.button("New game")).to_be_disabled()
    for move in moves[2:]:
        player.by_drag(move)
        if player.page.locator('#table[aria-busy="true"]').count():
            break
        player.made(move)
    player.says("Your move will be played when the game has loaded. Loading: 0%")
    release_python(player)
    player.made(move)
    player.wait_for("playing")
    player.sees(player.position)


@pytest.mark.slow
def test_a_link_shows_its_table_face_down_until_python_has_come(phone_without_python):
    player = phone_without_python.visit("rushdike/?deal=1", "loading")
    player.says("Build down in suit. Any face-up card can move")
    expect(player.page.locator("[data-pile]")).to_have_count(12)
    expect(player.page.locator("[data-card]")).to_have_count(0)
    release_python(player)
    player.sees(game.deal("rushdike", 1))


@pytest.mark.animated
@pytest.mark.slow
def test_on_a_return_the_saved_game_is_played_before_python_and_nothing_jumps(seat):
    player = seat()
    player.page.route(
        "**/courts-*", lambda route: route.fulfill(json={})
    )  # they come when they come
    player.visit("credits/", None).skip_the_tutorial().open("rushdike", 1).play_some(6)
    player.page.evaluate("localStorage.removeItem('yukon-solitaire:cache:view:rushdike')")
    player.reload()  # Opening the game is enough to record its next moves.
    player.until(lambda: '"tables"' in player.stored("cache:view:rushdike"))
    player.page.add_init_script(HOLD_PYTHON)
    player.reload("loading")
    player.sees(player.position)
    player.play_some(1)
    player.page.mouse.move(0, 0)
    player.page.evaluate("document.fonts.ready")
    drawn = player.pixels()
    release_python(player)
    player.wait_for("playing")
    assert player.pixels() == drawn


@pytest.mark.slow
def test_the_worker_dies_and_the_game_is_intact(player):
    player.open("rushdike", 1).play_some()
    with player.page.expect_worker():
        player.page.workers[0].evaluate("setTimeout(close)")
    player.play_some()
    player.sees(player.position)
    assert player.statistics("played") == ["1"]


@pytest.mark.parametrize(("word", "button"), [("gave-up", "New game"), ("win_rate", "Statistics")])
@pytest.mark.slow
def test_a_question_that_kills_the_worker_is_asked_again(player, word, button):
    player.open("rushdike", 1).play_some()
    player.page.workers[0].evaluate(
        """(word) => {
            const post = postMessage;
            self.postMessage = (reply) => (reply.text.includes(word) ? close() : post(reply));
        }""",
        word,
    )
    with player.page.expect_worker():
        player.press(button)
    expect(player.page.locator("#notice p, dialog[open]")).to_contain_text(
        re.compile("You gave up|Played")
    )


def test_the_manifest_and_its_icons_wait_until_the_words_have_come(player):
    page, held = player.page, []
    page.route("**/assets/words-*", lambda route: held.append(route))
    page.goto(f"{player.url}yukon/", wait_until="domcontentloaded")
    player.until(lambda: held)
    expect(page.locator("[rel=manifest]")).to_have_count(0)
    held[0].continue_()
    expect(page.locator("[rel=manifest]")).to_have_count(1)


def test_with_no_service_worker_it_plays_online(desk):
    desk.open("yukon", 1).play_some()
    assert desk.page.evaluate("navigator.serviceWorker") is None
    expect(desk.page.locator("footer").get_by_text("Ready to play offline")).to_be_hidden()


@pytest.mark.slow
def test_with_no_webassembly_it_says_so(player):
    player.page.add_init_script("delete window.WebAssembly")
    expect(player.visit("yukon/", "error").page.get_by_role("alert")).to_contain_text(
        "needs WebAssembly"
    )


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["cut", "stalled", "missing", "corrupt"])
@pytest.mark.parametrize("file", [".wasm", "stdlib.zip", ".whl", ".asm.js"])
@pytest.mark.offline
@pytest.mark.tolerates("")
def test_a_bad_download_gets_a_message_and_a_retry(player, server, file, fault):
    server.faults[file] = fault
    page = player.page
    page.clock.install(time=START)
    player.visit("yukon/?deal=1", None)

    def failed():
        # With a stall, only time passing ends the wait.
        page.clock.fast_forward(25_000 if fault == "stalled" else 0)
        return page.locator('body[data-state="error"]').count()

    player.until(failed)
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    assert page.evaluate("caches.keys()") == []
    server.faults.clear()
    server.stopping.set()
    player.press("Try again")
    player.wait_for("playing")
    player.sees(game.deal("yukon", 1))


def test_a_card_that_is_held_before_python_has_come_can_still_be_dragged(phone_without_python):
    player = phone_without_python
    player.page.clock.install(time=START)
    player.visit("rushdike/", "loading").says("Try ")
    player.follow_table("rushdike")
    move = next(move for move in player.position.legal_moves() if move.source >= 0)
    pile, card = map(middle, player.boxes(move))
    player.fingers("Start", (1, card))
    player.page.clock.run_for(1000)
    player.fingers("Move", (1, pile))
    player.fingers("End")
    player.made(move)


@pytest.mark.slow
@pytest.mark.tolerates("404")
def test_dialogs_that_do_not_arrive_get_a_message_and_a_retry(player, server):
    server.faults[".html"] = "missing"
    player.visit("", "error").says("could not start")
    expect(player.visit("yukon/", "error").page.get_by_role("alert")).to_contain_text(
        "could not start"
    )
    expect(player.button("Settings")).to_be_disabled()
    server.faults.clear()
    player.press("Try again")
    player.wait_for("playing")
    player.choose("Blue")
    expect(player.page.locator("body")).to_have_attribute("data-felt", "blue")


@pytest.mark.offline
@pytest.mark.slow
def test_on_a_return_the_manifest_never_leaves_the_page(player):
    player.visit("yukon/").wait_until_offline_ready()
    player.page.add_init_script(
        """window.removed = [];
        new MutationObserver((changes) => {
            for (const { removedNodes } of changes) for (const { rel } of removedNodes) removed.push(rel);
        }).observe(document, { childList: true, subtree: true });"""
    )
    player.reload()
    assert "manifest" not in player.page.evaluate("removed")
