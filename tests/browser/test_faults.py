"""Hosts, browsers and devices that misbehave."""

import json
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from tests.browser.player import START
from tests.programs import YUKON, serving
from yukon.server import HOST, SiteServer, open_server

# Keeps the news that Python is ready from the page, as if the device were still busy starting it.
SLOW_TO_START = """window.workers = 0;
    window.Worker = class extends Worker {
        constructor(...details) {
            super(...details);
            workers++;
            this.addEventListener("message", (event) => {
                if (!event.data.ready || window.finishStarting) return;
                event.stopImmediatePropagation();
                window.finishStarting = () => this.dispatchEvent(new MessageEvent("message", { data: event.data }));
            });
        }
    };"""


@pytest.mark.slow
def test_a_slow_start_is_no_failure(player):
    player.page.clock.install(time=START)
    player.page.add_init_script(SLOW_TO_START)
    player.visit("yukon/?deal=1", "loading").until(
        lambda: player.page.evaluate("'finishStarting' in window")
    )
    player.page.clock.run_for(300_000)
    player.page.evaluate("finishStarting()")
    player.wait_for("playing")
    assert player.page.evaluate("workers") == 1


@pytest.mark.offline
@pytest.mark.slow
def test_a_host_that_knows_few_types_will_do_and_a_wrong_type_in_the_cache_is_healed(
    player, server
):
    server.faults = dict.fromkeys((".mjs", ".wasm", ".whl", ".webmanifest"), "untyped")
    player.visit("yukon/?deal=1").wait_until_offline_ready()
    player.page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            for (const request of await cache.keys()) {
                if (!request.url.includes("/assets/")) continue;
                const body = await (await cache.match(request)).arrayBuffer();
                await cache.put(request, new Response(body, { headers: { "Content-Type": "text/plain" } }));
            }
        }"""
    )
    server.stop()
    player.open("yukon", 1).play_some(1)


@pytest.mark.offline
@pytest.mark.slow
def test_if_the_cache_fails_the_network_answers(player):
    player.visit("yukon/?deal=1").wait_until_offline_ready()
    [worker] = player.page.context.service_workers
    worker.evaluate(
        "() => { caches.match = caches.open = () => Promise.reject(new Error('gone')); }"
    )
    player.open("queenie", 1).play_some(1)


@pytest.mark.offline
@pytest.mark.slow
@pytest.mark.tolerates("404", "integrity")
def test_the_warning_about_the_offline_copy_comes_late_and_goes_once_it_is_whole(player, server):
    server.faults["credits/"] = "missing"
    player.page.clock.install(time=START)
    player.visit("yukon/?deal=1")
    notice = player.page.locator("#notice")

    def warned():
        player.page.clock.fast_forward(61_000)
        return "could not be saved" in notice.inner_text()

    player.until(warned)
    server.faults.clear()
    server.sent.clear()
    player.press("Try again")
    player.wait_until_offline_ready()
    expect(notice).not_to_contain_text("could not be saved")
    assert [path for path, _ in server.sent if path != "sw.js"] == ["credits/"]


@pytest.mark.slow
def test_if_the_database_never_answers_a_win_is_shown_and_kept(seat):
    player = seat()
    player.page.add_init_script(
        "indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } })"
    )
    player.play([player.near_the_end()])
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    player.says("will not open your results")
    expect(player.button("Reload")).to_be_visible()
    player.press("Statistics")
    player.press("Reset…")
    player.press("Save a backup first")
    expect(player.page.locator("#reset")).to_contain_text("The file lacks your results")
    assert seat(beside=player).visit("rushdike/", "won").statistics("won") == ["1"]


# An installed iOS app, whose share sheet refuses a tap that has gone stale, and whose audio wakes
# only inside a gesture.
AN_IPHONE_APP = """
    Object.assign(window, { asked: 0, shared: [], woken: [] });
    Object.defineProperty(navigator, "standalone", { value: true });
    navigator.storage.persist = async () => ++asked > 1;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        if (window.event?.type !== "click") throw new DOMException("stale", "NotAllowedError");
        shared.push(await files[0].text());
    };
    AudioContext.prototype.resume = async () => { woken.push(window.event?.type); };
"""


@pytest.mark.slow
def test_the_installed_app_asks_to_persist_exports_by_the_share_sheet_and_unlocks_sound(seat):
    player = seat(touch=True)
    page = player.page
    page.add_init_script(AN_IPHONE_APP)
    player.open("rushdike", 1).choose("Sounds")
    assert page.evaluate("asked") == 1
    page.evaluate("dispatchEvent(new Event('appinstalled')); woken.length = 0")
    player.tap(player.card("AS"))
    player.made("t7>f")
    assert (page.evaluate("asked"), page.evaluate("woken[0]")) == (2, "pointerup")
    player.press("Statistics")
    player.press("Export")
    player.press("Save the file")
    page.wait_for_function("() => shared.length")
    assert len(json.loads(page.evaluate("shared[0]"))["games"]) == 1


@pytest.mark.slow
@pytest.mark.tolerates(HOST)
def test_yukon_serve_leaves_no_worker_behind_and_keeps_the_records(browser, site, tmp_path):
    def serve(server):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return server

    with browser.new_context() as context:
        page = context.new_page()
        with serve(open_server(shutil.copytree(site, tmp_path / "earlier"), 0)) as earlier:
            port = earlier.server_port
            page.goto(f"http://{HOST}:{port}/rushdike/?deal=1")
            page.locator('.offline-ready[data-state="playing"] [data-card="AS"]').click()
            expect(page.locator("#moves")).to_have_text("1 move")
            earlier.shutdown()
        with serving(YUKON, port) as address:
            page.goto(f"{address}rushdike/")
            # A browser looks for a new worker when it pleases. A return to the tab makes it look.
            page.locator('[data-state="playing"]').dispatch_event("visibilitychange")
            for _ in range(2):
                expect(page.locator("body:not(.offline-ready)")).to_have_attribute(
                    "data-state", "playing"
                )
                expect(page.locator("#moves")).to_have_text("1 move")
                page.reload()
        (tmp_path / "index.html").write_text("<h1>Another project</h1>")
        files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
        with serve(SiteServer((HOST, port), files)) as another:
            page.goto(address)
            expect(page.get_by_role("heading")).to_have_text(re.compile("Another project"))
            another.shutdown()


@pytest.mark.slow
def test_an_app_in_a_macs_dock_downloads_its_backup(player):
    player.page.add_init_script(AN_IPHONE_APP)  # All but the touch screen.
    player.visit("yukon/?deal=1").press("Statistics")
    with player.page.expect_download() as download:
        player.press("Export")
    assert json.loads(download.value.path().read_bytes())["format"]


# Counts the page's watchers of each service worker.
COUNT_WATCHERS = """window.watchers = 0;
    const listen = ServiceWorker.prototype.addEventListener;
    ServiceWorker.prototype.addEventListener = function (...all) { watchers++; listen.apply(this, all); };"""


@pytest.mark.offline
@pytest.mark.slow
def test_the_offline_copy_is_followed_once_and_no_download_waits_on_the_clock(player):
    player.page.add_init_script(COUNT_WATCHERS)
    player.visit("yukon/?deal=1").wait_until_offline_ready()
    assert player.page.evaluate("watchers") == 1
    [worker] = player.page.context.service_workers
    most_at_once = worker.evaluate(
        """async () => {
            let [open, most] = [0, 0];
            const real = fetch;
            self.fetch = (...all) => { most = Math.max(most, ++open); return real(...all).finally(() => open--); };
            await caches.delete(CACHE);
            await fill();
            return most;
        }"""
    )
    assert most_at_once == 3
