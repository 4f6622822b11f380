"""In a made-up language, no English is left anywhere."""

import json
import re

import pytest
from playwright.sync_api import expect

import game
from tests.browser.player import PHONE
from tests.browser.test_screen import OUT_OF_REACH
from tests.coach.test_chances import MISTAKEN, played
from tests.samples import sample
from tests.tools.made_up import fill_log
from tests.tools.stretched import build_stretched
from yukon.build.articles import read_page

pytestmark = pytest.mark.slow

NAMES = [
    name
    for slug, rules in game.GAMES.items()
    for name in (rules.name, *read_page(slug).other_names)
]
NAMES += ["Pyodide", "Emscripten", "Roboto Slab", "Lucide", "Fluent", "idb"]
NOT_WORDS = re.compile("|".join([r"http\S+", *sorted(NAMES, key=len, reverse=True)]))

# Reports all that is ever put into the page, drawn on the canvas or copied.
LISTEN = """
    const seen = new Set();
    const hear = (text) => text && !seen.has(text) && seen.add(text) && heard(text);
    const read = () => {
        for (const each of document.querySelectorAll(":not(script, style, noscript, pre, code)")) {
            for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
                hear(each.getAttribute(name));
            if (each.matches("[name=description], [property$=title], [property$=name]")) hear(each.content);
            for (const node of each.childNodes) if (node instanceof Text) hear(node.data);
        }
    };
    new MutationObserver(read).observe(document, { subtree: true, childList: true, attributes: true });
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
        hear(text);
        fillText.call(this, text, ...where);
    };
    navigator.clipboard.writeText = async (text) => { window.copied = text; hear(text); };
"""


@pytest.fixture(scope="module")
def site(site, tmp_path_factory):
    return build_stretched(tmp_path_factory.mktemp("stretched"))


def english_in(texts):
    return sorted(text for text in texts if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", text)))


def test_the_manifest_has_no_english(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    texts = [manifest[name] for name in ("name", "short_name", "description")]
    assert english_in(texts + [each["label"] for each in manifest["screenshots"]]) == []


@pytest.mark.tolerates("404")
def test_a_tour_of_the_site_meets_no_english(seat):
    player, heard = seat(PHONE), set()
    page = player.page
    page.expose_function("heard", lambda text: heard.add(text))
    page.add_init_script(LISTEN)
    notice = page.locator("#notice p")

    def do(command):
        page.locator(f'[data-do="{command}"]:visible').last.click()

    def is_answered(act):
        before = notice.all_inner_texts()
        act()
        player.until(lambda: notice.all_inner_texts() not in ([], before))

    def look_at(dialog, command=None):
        do(command or dialog)
        expect(page.locator(f"#{dialog}")).to_be_visible()
        assert page.evaluate(OUT_OF_REACH, f"#{dialog}") == []

    def share(command):
        page.evaluate("window.copied = ''")
        do(command)
        return page.wait_for_function("() => window.copied").json_value().split()[-1]

    for address in ("credits/", "no/such/page"):
        player.visit(address, None)
    player.visit("").stays = True
    for slug in game.GAMES:
        player.visit(f"{slug}/?deal=1", None)
        expect(page.locator("#number")).to_have_text("#1")
        player.until(lambda: page.locator("body:not([data-state=loading])").count())

    player.open("rushdike", 1)
    is_answered(lambda: player.tap(player.card("QH")))
    is_answered(lambda: player.drag_between(*(player.centre(player.card(c)) for c in ("3C", "QH"))))
    is_answered(lambda: player.tap(player.pile("f4")))
    player.tap(player.pile("f3"))
    for _ in range(2):
        is_answered(lambda: do("hint"))
    for question in ("outlook", "winning-move", "play-out"):
        do("coach")
        is_answered(lambda question=question: do(question))
    player.until(lambda: page.locator('[data-do="restart"]:enabled').count())
    for command in ("restart", "new"):
        is_answered(lambda command=command: do(command))
    look_at("deal", "choose-deal")
    page.locator("#deal input").fill("1.5")
    page.keyboard.press("Enter")
    expect(page.locator("#deal-problem")).not_to_be_empty()
    share("share-deal")

    player.visit("rushdike/?daily=2999-01-01")
    player.visit(f"rushdike/?deal=1#{sample('challenge-1.txt').strip()}")
    do("coach")
    is_answered(lambda: do("watch"))
    player.visit("queenie/").by_drag(player.near_the_end("queenie"))
    expect(page.locator("#win")).to_be_visible()
    assert page.evaluate(OUT_OF_REACH, "#table") == []
    share("share-win")

    player.resume("rushdike", MISTAKEN, played("rushdike", MISTAKEN)[1])
    do("coach")
    page.locator('#coach [data-do="review"]').click()
    for command in ("review-better", "review-on", "review-own"):
        do(command)
    player.visit(share("ask-friend").removeprefix(player.url))

    fill_log(page, 300)
    player.visit("yukon/?daily=today")
    for dialog in ("games", "rules", "settings", "daily", "coach"):
        look_at(dialog)
        page.keyboard.press("Escape")
    look_at("statistics")
    for text in (sample("backup-3.json"), sample("backup-3.json")[:-9]):
        note = page.locator("#backup-note").inner_text()
        page.locator("[type=file]").set_input_files(
            {"name": "1", "mimeType": "", "buffer": text.encode()}
        )
        player.until(lambda note=note: page.locator("#backup-note").inner_text() != note)
        expect(page.locator("[type=file]")).to_have_value("")
    look_at("reset", "ask-reset")
    player.visit("")
    expect(page.locator(".hero .dailies small").first).not_to_be_empty()

    assert len(heard) > 1000
    assert english_in(heard) == []
