"""Which language a player gets, changing it, and having it offline."""

import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import game
from tests.browser.player import PHONE, START
from tests.browser.test_puzzles import PUZZLE, open_puzzle, play
from tests.browser.test_updates import CACHED
from tests.samples import sample
from yukon.build.languages import LANGUAGES
from yukon.build.words import words_in

# Reports the language of each page that is ever drawn.
REPORT_FRAMES = """const watch = () => {
    if (document.body?.checkVisibility()) drawn(document.documentElement.lang);
    else requestAnimationFrame(watch);
};
requestAnimationFrame(watch);"""
NO_STORAGE = (
    """Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } });"""
)
KEPT_PATHS = """async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"""


def say(code, id):
    return words_in(LANGUAGES[code]).say(id)


def path_of(player):
    return player.page.url.removeprefix(player.url)


def ask_for(player, code):
    if player.page.locator('[data-do="settings"]:visible').count():
        player.page.locator('[data-do="settings"]').click()
    elif not player.page.locator("#globe[open]").count():
        player.page.locator("#globe summary").click()
    player.page.locator(".language select:visible").select_option(label=LANGUAGES[code].name)


def choose(player, code):
    with player.page.expect_event("load"):
        ask_for(player, code)
    speaks(player, code)


def speaks(player, code):
    expect(player.page.locator("html")).to_have_attribute("lang", LANGUAGES[code].tag)
    player.wait_for("playing")


def languages_among(paths):
    """Find whose words, dialogs or pages these are. English pages have no folder to tell by."""
    found = (re.search(r"(?:words|dialogs)-(\w\w)-|(?:^|/)(\w\w)/", path) for path in paths)
    return {match[1] or match[2] for match in found if match}


def test_a_first_visit_gets_the_browsers_language_and_no_other(seat, server):
    player, drawn = seat(PHONE, locale="pt-PT"), []
    player.page.expose_function("drawn", lambda tag: drawn.append(tag))
    player.page.add_init_script(REPORT_FRAMES)
    player.visit(f"rushdike/?deal=1#{sample('challenge-1.txt').strip()}")
    player.says(say("pt", "beat-that"))
    assert path_of(player).startswith("pt/rushdike/?deal=1")
    assert (drawn, languages_among(path for path, _ in server.sent)) == (["pt-BR"], {"pt"})
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_a_browser_in_none_of_our_languages_gets_english(seat):
    player = seat(locale="fi").visit("credits/", None)
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Credits and licences")


@pytest.mark.slow
def test_a_change_in_mid_game_loses_nothing_and_outlasts_back_and_a_second_tab(player, seat):
    player.visit("").page.get_by_role("link", name="Play Rushdike").click()
    player.wait_for("playing")
    player.follow_table("rushdike")
    player.play_some()
    deal = player.deal_number()
    choose(player, "de")
    assert (path_of(player), player.deal_number()) == ("de/rushdike/", deal)
    player.sees(player.position)
    expect(player.button(say("de", "undo"))).to_be_enabled()
    player.page.go_back()
    expect(player.page.get_by_role("heading", level=1)).to_have_text(say("de", "site-name"))
    assert path_of(player) == "de/"

    other = seat(beside=player).visit("fr/yukon/?deal=1")
    speaks(other, "fr")
    speaks(other.visit("?resume"), "de")
    assert path_of(other).startswith("de/yukon/")
    choose(player, "en")
    assert path_of(player) == ""


@pytest.mark.slow
def test_a_puzzle_goes_on_in_another_language(player):
    play(open_puzzle(player), PUZZLE.solution[:1], player.by_drag)
    choose(player, "ja")
    player.sees(player.position)
    play(player, PUZZLE.solution[1:], player.by_drag)
    player.wait_for("won")


@pytest.mark.slow
def test_with_no_storage_a_language_can_be_chosen_after_a_warning(seat):
    player = seat(locale="es")
    player.page.add_init_script(NO_STORAGE)
    speaks(player.open("yukon", 1), "es")
    ask_for(player, "en")
    with player.page.expect_event("load"):
        player.press(say("es", "language-anyway"))
    speaks(player, "en")
    player.play_some(1)
    player.page.get_by_role("link", name="Home").click()
    expect(player.page.locator(".hero")).to_be_visible()
    ask_for(player, "ru")
    expect(player.page.locator("main .language")).to_contain_text("would lose them")
    expect(player.page.locator("main select")).to_have_value("en")
    with player.page.expect_event("load"):
        player.press("Change anyway")
    speaks(player, "ru")


@pytest.mark.slow
def test_dates_figures_and_search_follow_the_language(seat):
    player = seat(locale="ja")
    page = player.page
    page.clock.set_fixed_time("2027-01-15T12:00:00")
    player.visit("yukon/").press(say("ja", "daily"))
    expect(page.locator("#month")).to_have_text("2027年1月")
    friday = page.locator("#daily .week[aria-hidden] span").nth(5)
    expect(friday).to_have_text("金")
    assert player.centre(page.locator(".day").first)[0] == pytest.approx(
        player.centre(friday)[0], abs=1
    )
    page.keyboard.press("Escape")
    player.press(say("ja", "games"))
    for name in ("moosehide", "ムースハイド"):
        page.locator("#games input").fill(name)
        expect(page.locator("#games li:visible b")).to_have_text(["ムースハイド"])


@pytest.mark.offline
@pytest.mark.slow
@pytest.mark.tolerates("ERR_", "404")
def test_each_language_that_was_chosen_is_kept_and_another_needs_the_network(seat, server):
    player = seat(locale="pl").open("yukon", 1)
    page = player.page
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    assert languages_among(page.evaluate(KEPT_PATHS)) == {"pl"}
    for code in ("en", "ru"):
        choose(player, code)
    assert languages_among(page.evaluate(KEPT_PATHS)) == {"pl", "en", "ru"}

    server.stop()
    speaks(player.open("queenie", 1), "ru")
    play(player, player.solution()[:1], player.by_drag)
    for code in ("pl", "ru"):
        choose(player, code)
    ask_for(player, "fr")
    expect(page.locator("#settings")).to_contain_text(say("ru", "language-needs-network"))
    expect(page.locator("#settings select")).to_have_value("ru")
    player.visit("fr/queenie/?deal=1").says(say("ru", "language-needs-network"))
    player.sees(player.position)
    assert "offline" not in page.url
    expect(player.visit("nowhere/", None).page.get_by_role("heading")).to_have_text(
        say("ru", "not-found-heading")
    )


def test_every_page_is_there_in_every_language_and_names_the_others(site):
    tags = {tag for each in LANGUAGES.values() for tag in (each.tag, each.code)}
    for language in LANGUAGES.values():
        titles = set()
        for path in ["", "puzzles/", "learn/", "credits/", *(f"{slug}/" for slug in game.GAMES)]:
            folder = site / language.folder / path
            page = (folder / "index.html").read_text("utf-8")
            others = dict(re.findall(r'hreflang="(.+?)" href="(.+?)"', page))
            assert f'<html lang="{language.tag}">' in page
            assert {*others} == {*tags, "x-default"}
            assert (folder / others[language.tag]).resolve() == folder.resolve()
            named = re.findall(r'(?:href|src)="(\.[^"?]*)', page)
            assert [each for each in named if not (folder / each).exists()] == []
            titles.add(re.search("<title>(.*)</title>", page)[1])
        assert len(titles) == len(game.GAMES) + 4


def test_the_installed_app_has_its_name_in_each_language_and_is_one_app(site):
    manifest = json.loads((site / "ru" / "manifest.webmanifest").read_bytes())
    assert (manifest["name"], manifest["lang"]) == ("Пасьянс Юкон", "ru")
    assert (manifest["start_url"], manifest["scope"]) == ("../?resume#ru", "../")
    assert all((site / "ru" / each["src"]).exists() for each in manifest["icons"])


@pytest.mark.slow
def test_a_page_in_another_language_leaves_the_choice_alone_until_it_is_kept(seat):
    player = seat(locale="de").visit("fr/credits/", None)
    player.store("language", sample("language-1.json"))
    speaks(player.visit(""), "pl")
    speaks(player.visit("ja/"), "ja")
    assert json.loads(player.stored("language")) == json.loads(sample("language-1.json"))
    player.page.locator("#globe summary").click()
    with player.page.expect_event("load"):
        player.press(say("ja", "language-keep"))
    speaks(player.visit(""), "ja")
    expect(player.button(say("ja", "language-keep"))).to_be_hidden()


@pytest.mark.slow
def test_a_player_from_before_the_languages_keeps_english(seat):
    player = seat(locale="de").visit("fr/credits/", None)
    player.store("cache:last", f"{player.url}yukon/")
    speaks(player.visit("yukon/"), "en")


@pytest.mark.slow
def test_arrow_keys_go_through_the_list_and_enter_chooses(player, server):
    player.visit("").page.locator("#globe summary").press("Enter")
    player.page.keyboard.press("Tab")
    for _ in range(2):
        player.page.keyboard.press("ArrowDown")
    with player.page.expect_event("load"):
        player.page.keyboard.press("Enter")
    speaks(player, "es")
    assert "de/" not in dict(server.sent)


@pytest.mark.offline
@pytest.mark.slow
@pytest.mark.tolerates("ERR_", "integrity")
def test_neither_a_wiped_cache_nor_a_failed_change_leaves_another_language(seat, server):
    player = seat(locale="de").visit("yukon/")
    page = player.page
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    full = page.evaluate(CACHED)
    server.faults["fr/credits/"] = "missing"
    ask_for(player, "fr")
    expect(page.locator("#settings")).to_contain_text(say("de", "language-needs-network"))
    player.reload()
    speaks(player, "de")

    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.goto("about:blank")
    player.visit("de/yukon/")
    player.until(lambda: page.evaluate(CACHED) == full)
    server.stop()
    speaks(player.visit("queenie/"), "de")
    assert languages_among(page.evaluate(KEPT_PATHS)) == {"de"}


@pytest.mark.offline
@pytest.mark.slow
def test_english_can_be_chosen_after_a_hard_reload(seat):
    player = seat(locale="de").visit("yukon/?deal=1")
    player.page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    with player.page.expect_event("load"):
        player.page.context.new_cdp_session(player.page).send("Page.reload", {"ignoreCache": True})
    speaks(player, "de")
    assert player.page.evaluate("navigator.serviceWorker.controller") is None
    choose(player, "en")


@pytest.mark.slow
@pytest.mark.parametrize(("old", "new"), [("de", "en"), ("en", "de")])
def test_back_by_way_of_the_credits_keeps_the_new_language(seat, old, new):
    player = seat(locale=old).visit("")
    for link in ("credits", "home"):
        with player.page.expect_event("load"):
            player.page.get_by_role("link", name=say(old, link), exact=True).click()
    choose(player, new)
    browser = player.page.context.new_cdp_session(player.page)
    for path in ("credits/", ""):
        # The page leaves again at once, which would cut off the reply to a script or to `go_back`.
        history = browser.send("Page.getNavigationHistory")
        earlier = history["entries"][history["currentIndex"] - 1]
        browser.send("Page.navigateToHistoryEntry", {"entryId": earlier["id"]})
        expect(player.page).to_have_url(player.url + LANGUAGES[new].folder + path)
        expect(player.page.locator("html")).to_have_attribute("lang", new)
        player.page.wait_for_load_state()


@pytest.mark.parametrize(("installed_in", "device"), [("ru", "en"), ("en", "de")])
@pytest.mark.slow
def test_an_app_with_empty_storage_starts_in_the_language_that_it_was_installed_in(
    seat, site, server, installed_in, device
):
    folder = LANGUAGES[installed_in].folder
    start = json.loads((site / folder / "manifest.webmanifest").read_bytes())["start_url"]
    player = seat(locale=device)
    player.page.goto(urljoin(server.url + folder, start))
    player.until(lambda: player.page.locator("body.scripted").count())
    assert json.loads(player.stored("language"))["code"] == installed_in


@pytest.mark.slow
def test_a_browser_knows_the_app_as_one_in_every_language(seat, tmp_path):
    player = seat(profile=tmp_path)
    tools = player.page.context.new_cdp_session(player.page)
    for folder in ("", "ru/"):
        player.visit(folder)
        assert tools.send("Page.getAppId")["appId"] == f"{player.url}?resume"


@pytest.mark.offline
@pytest.mark.slow
@pytest.mark.tolerates("ERR_")
def test_a_network_that_hangs_holds_up_neither_a_refusal_nor_a_link(seat, server):
    player = seat(locale="de")
    player.page.clock.install(time=START)
    player.visit("yukon/?deal=1")
    player.page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    server.faults[""] = "silent"
    ask_for(player, "fr")
    expect(player.page.locator("#settings")).to_contain_text(say("de", "language-fetching"))
    player.page.clock.run_for(15_000)
    assert say("de", "language-needs-network") in player.page.locator("#settings").inner_text()
    speaks(player.visit("queenie/?deal=1"), "de")


@pytest.mark.offline
@pytest.mark.slow
def test_a_slow_network_is_waited_for_while_files_keep_arriving(seat, server):
    player = seat(locale="de").visit("yukon/?deal=1")
    player.page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    server.bytes_per_second = 18_000
    choose(player, "fr")


@pytest.mark.offline
@pytest.mark.slow
@pytest.mark.tolerates("ERR_")
@pytest.mark.parametrize(("kept", "chosen"), [("de", "en"), ("en", "de")])
def test_a_language_that_could_not_be_kept_is_played_online_and_gives_way_offline(
    seat, server, kept, chosen
):
    player = seat(locale=kept).visit("yukon/?deal=1")
    player.page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    [worker] = player.page.context.service_workers
    worker.evaluate("() => { Cache.prototype.put = () => Promise.reject(new Error('full')); }")
    choose(player, chosen)
    speaks(player.visit("queenie/?deal=1"), chosen)
    server.stop()
    speaks(player.visit("wasp/?deal=1"), kept)
    player.says(say(kept, "language-needs-network"))


@pytest.mark.slow
def test_search_takes_any_way_of_typing_japanese(seat):
    page = seat(locale="ja").visit("", None).page
    expect(page.locator("body.scripted")).to_be_attached()
    page.wait_for_selector("#games", state="attached")
    for typed in ("ゆーこん", "ﾕｰｺﾝ", "\uff59\uff55\uff4b\uff4f\uff4e"):
        page.locator("main .catalogue input").fill(typed)
        expect(page.locator('main .family [data-variant="yukon"]')).to_be_visible(timeout=2000)
        expect(page.locator('main .family [data-variant="wasp"]')).to_be_hidden()


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        (["zh-TW", "en"], "en"),
        (["zh-Hant", "ja"], "ja"),
        (["zh-HK", "zh", "de"], "de"),
        (["zh-TW"], "zh-Hans"),
        (["zh-Hans-HK", "en"], "zh-Hans"),
    ],
)
def test_a_reader_of_traditional_chinese_gets_their_next_language(seat, asked, shown):
    player = seat()
    player.page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: {asked}}})"
    )
    player.visit("", None).page.wait_for_selector("body.scripted")
    assert player.page.locator("html").get_attribute("lang") == shown


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "initials", "day", "blanks"),
    [
        ("en-US", "SMTWTFS", "Jan 5", 5),
        ("en-GB", "MTWTFSS", "5 Jan", 4),
        ("en", "MTWTFSS", "5 Jan", 4),
    ],
)
def test_the_calendar_follows_the_browsers_region(seat, locale, initials, day, blanks):
    player = seat(locale=locale).open("rushdike", 1)
    player.press("Daily")
    expect(player.page.locator('[data-do="play-today"]')).to_contain_text(day)
    assert "".join(player.page.locator("#daily .week").first.inner_text().split()) == initials
    expect(player.page.locator("#days > span")).to_have_count(blanks)
