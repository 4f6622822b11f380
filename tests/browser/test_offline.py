"""Starting, installing, and playing with no server."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import game


@pytest.mark.offline
@pytest.mark.tolerates("404", "ERR_CONNECTION_REFUSED")
def test_every_game_opens_with_the_server_stopped(player, server, complaints):
    player.visit("rushdike/").wait_until_offline_ready()
    server.stop()
    assert [
        path for path, times in Counter(path for path, _ in server.sent).items() if times > 1
    ] == []
    player.follow_table("rushdike")
    player.play_some(1)
    player.open("odessa", 12345).sees(player.position)
    for slug, rules in game.GAMES.items():
        player.press("Games")
        player.page.get_by_role("dialog").locator(f'[href$="/{slug}/"]').click()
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


@pytest.mark.tolerates("")  # Pyodide has much to say about a download that is cut
def test_cards_come_before_python_and_a_first_move_waits_for_it(seat, server):
    player = seat()
    server.faults["stdlib.zip"] = "stalled"
    player.visit("queenie/", "loading")
    expect(player.page.locator("[data-card]")).to_have_count(28)
    player.follow_table("queenie")
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    move = player.solution()[0]
    player.by_drag(move)
    player.says("will be played in a moment")
    player.tap(player.pile("stock"))
    expect(player.button("New game")).to_be_disabled()
    server.faults.clear()
    server.stopping.set()  # lets go of the stalled download
    player.made(move)
    player.sees(player.position)
    expect(player.page.locator("#kind")).to_have_text("Easy deal")


@pytest.mark.animated
def test_on_a_return_the_saved_game_is_drawn_before_python_and_nothing_jumps(seat):
    player = seat()
    player.page.route(
        "**/courts-*", lambda route: route.fulfill(json={})
    )  # they come when they come
    player.open("rushdike", 1).play_some(6)
    player.page.add_init_script(
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (window.release) post.call(this, message);
            else window.release = () => post.call(this, message);
        };"""
    )
    player.reload("loading")
    player.sees(player.position)
    player.page.evaluate("document.fonts.ready")
    drawn = player.pixels()
    player.page.evaluate("release()")
    player.wait_for("playing")
    assert player.pixels() == drawn


def test_the_worker_dies_and_the_game_is_intact(player):
    player.open("rushdike", 1).play_some()
    with player.page.expect_worker():
        player.page.workers[0].evaluate("setTimeout(close)")
    player.play_some()
    player.sees(player.position)
    assert player.statistics("played") == ["1"]


@pytest.mark.parametrize(("word", "button"), [("gave up", "New game"), ("win_rate", "Statistics")])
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


@pytest.mark.offline
def test_with_no_service_worker_it_plays_online(player):
    player.page.add_init_script("delete Navigator.prototype.serviceWorker")
    player.open("yukon", 1).play_some()
    expect(player.page.locator("footer").get_by_text("Ready to play offline")).to_be_hidden()


def test_with_no_webassembly_it_says_so(player):
    player.page.add_init_script("delete window.WebAssembly")
    expect(player.visit("yukon/", "error").page.get_by_role("alert")).to_contain_text(
        "needs WebAssembly"
    )


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["cut", "stalled", "missing", "corrupt"])
@pytest.mark.parametrize("file", [".wasm", "stdlib.zip", ".whl", ".asm.mjs"])
@pytest.mark.offline
@pytest.mark.tolerates("")
def test_a_bad_download_gets_a_message_and_a_retry(player, server, file, fault):
    server.faults[file] = fault
    page = player.page
    page.clock.install()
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
