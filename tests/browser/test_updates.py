"""A deploy under a running page, and neighbours on the same origin."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.tools.pages_server import PagesServer
from tests.tools.releases import build_next_release
from yukon.build.languages import LANGUAGES
from yukon.build.words import words_in
from yukon.server import HOST

pytestmark = [pytest.mark.slow, pytest.mark.offline]

CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
    async (name) => [name, (await (await caches.open(name)).keys()).length])))"""
KEPT = "async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    return build_next_release(tmp_path_factory.mktemp("next"))


def script_of(player):
    return player.page.locator("script[type=module]").get_attribute("src").rpartition("/")[2]


def test_an_update_is_offered_never_forced_and_the_games_survive(seat, server, next_release):
    first = seat().open("rushdike", 1)
    first.wait_until_offline_ready()
    second = seat(beside=first).open("yukon", 1)
    old = script_of(first)
    server.site, server.sent = next_release, []
    first.set_hidden(False)
    for player in (first, second):
        player.says("A new version is ready")
        player.play_some()
    assert sum(size for _, size in server.sent) < 540_000

    second.reload()
    assert script_of(second) == old
    with first.page.expect_event("load"), second.page.expect_event("load"):
        second.press("Update")
    for player in (first, second):
        player.wait_for("playing")
        player.sees(player.position)
        assert script_of(player) != old
    server.stop()
    first.open("queenie", 1).play_some(1)
    assert len(first.page.evaluate(CACHED)) == 1


def test_an_update_keeps_the_language(seat, server, next_release):
    player = seat(locale="de").open("rushdike", 1)
    page, say = player.page, words_in(LANGUAGES["de"]).say
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    server.site, server.sent = next_release, []
    player.set_hidden(False)
    with page.expect_event("load"):
        player.answer(say("update"))
    assert [path for path, _ in server.sent if path.startswith("de/")] == ["de/credits/"]
    server.stop()
    expect(player.open("queenie", 1).button(say("hint"))).to_be_enabled()


@pytest.mark.tolerates("integrity", "ERR_")
@pytest.mark.parametrize("update", ["unknown", "waiting", "dismissed"])
def test_no_update_blocks_or_undoes_a_change_of_language(seat, server, next_release, update):
    player = seat(locale="de").open("rushdike", 1)
    page, say = player.page, words_in(LANGUAGES["de"]).say
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    old, server.site = script_of(player), next_release
    if update != "unknown":
        player.set_hidden(False)
        player.says(say("update-ready"))
    if update == "dismissed":
        player.press(say("dismiss"))
    player.press(say("settings"))
    page.locator("#settings select").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr", timeout=30_000)
    player.wait_for("playing")
    server.stop()
    player.open("queenie", 1)
    assert (page.url, script_of(player) != old) == (f"{player.url}fr/queenie/?deal=1", True)


def test_a_stale_copy_never_enters_the_new_cache(player, server, site, next_release, tmp_path):
    player.visit("rushdike/").wait_until_offline_ready()
    before = player.page.evaluate(CACHED)
    server.site = shutil.copytree(next_release, tmp_path / "half deployed")
    [script] = server.site.glob("assets/app-*")
    shutil.copy(next(site.glob("assets/app-*")), script)
    ended = player.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => { installing.onstatechange = resolve; });
            return installing.state;
        }"""
    )
    after = player.page.evaluate(CACHED)
    [(name, whole)], [partial] = before.items(), after.keys() - before.keys()
    assert (ended, after[name]) == ("redundant", whole)
    kept = player.page.evaluate(KEPT, partial)
    assert (any("/style-" in url for url in kept), any("/app-" in url for url in kept)) == (
        True,
        False,
    )
    server.site = next_release
    player.set_hidden(False)
    player.says("A new version is ready")


def test_a_wiped_cache_is_refilled(player, server):
    player.visit("rushdike/").wait_until_offline_ready()
    full = player.page.evaluate(CACHED)
    player.page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )
    player.reload()
    player.until(lambda: player.page.evaluate(CACHED) == full)
    server.stop()
    player.open("moosehide", 1).play_some(1)


def test_a_sibling_sites_caches_and_storage_are_left_alone(player):
    siblings = ["notes", "yukon-solitaire /fork/ 1"]
    player.visit("credits/", None).page.evaluate(
        """async (names) => {
            for (const name of names) await (await caches.open(name)).put("/x", new Response("x"));
            localStorage.setItem("settings", "theirs");
        }""",
        siblings,
    )
    player.open("rushdike", 1).wait_until_offline_ready()
    player.choose("Blue")
    player.press("Statistics")
    player.press("Reset…")
    player.press("Erase")
    expect(player.page.locator("#backup-note")).to_contain_text("erased")
    assert player.page.evaluate(CACHED).items() >= dict.fromkeys(siblings, 1).items()
    stored = player.page.evaluate("({ ...localStorage })")
    assert {
        key: text for key, text in stored.items() if not key.startswith("yukon-solitaire:")
    } == {"settings": "theirs"}


@pytest.mark.tolerates("404", "ERR_")
def test_try_again_takes_a_release_that_landed_during_a_first_visit(player, server, next_release):
    server.faults = {".whl": "missing"}
    player.visit("rushdike/?deal=1", "error")
    server.site, server.faults = next_release, {}
    player.press("Try again")
    player.wait_for("playing")


@pytest.fixture
def new_host(site):
    server = PagesServer(site)
    yield server
    server.stop()


@pytest.mark.tolerates(f"http://{HOST}")  # The requests to the new address.
def test_a_site_that_has_moved_says_so_and_offers_the_records_and_the_way(player, server, new_host):
    player.open("rushdike", 1).wait_until_offline_ready()
    player.play_some(1)
    server.moved_to = new_host.url
    player.reload()
    player.says("has moved")
    with player.page.expect_download() as saved:
        player.answer("Save a backup")
    assert '"status":"playing"' in saved.value.path().read_text("utf-8")
    player.answer("Go to the new address")
    player.page.wait_for_url(f"{new_host.url}?moved")
    player.wait_for("playing")
