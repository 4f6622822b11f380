"""A walk through every screen and dialog that names no control, and so serves any language."""

import re

from playwright.sync_api import expect

import game
from tests.browser.test_puzzles import PUZZLE, open_puzzle, play
from tests.browser.test_screen import CLIPPED, OUT_OF_REACH
from tests.coach.test_chances import MISTAKEN, played
from tests.samples import sample
from tests.tools.made_up import fill_log
from yukon.build.articles import read_page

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

# Lists the words that are split over two lines. Chinese and Japanese may break anywhere.
SPLIT = r"""(selector) => {
    const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
    const [split, word] = [[], new Range()];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        if (text.parentElement.closest(".unseen, .about .control, #piles")) continue;
        for (const { 0: letters, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)) {
            word.setStart(text, index);
            word.setEnd(text, index + letters.length);
            if (new Set([...word.getClientRects()].map(({ top }) => top)).size > 1) split.push(letters);
        }
    }
    return [...new Set(split)];
}"""


class Tour:
    def __init__(self, player, folder="", pictures=None):
        """`folder` is the language's. A screenshot of each stop goes into the folder `pictures`."""
        self.player, self.page, self.pictures = player, player.page, pictures
        self.root, player.url = player.url, player.url + folder
        self.heard, self.faults, self.stops = set(), {}, 0
        self.page.expose_function("heard", lambda text: self.heard.add(text))
        self.page.add_init_script(LISTEN)
        self.page.clock.set_system_time("2027-01-05T12:00:00")  # The day chooses some of the words.

    def look(self, name, selector="#table"):
        expect(self.page.locator(selector)).to_be_visible()
        self.stops += 1
        if self.pictures:
            self.player.pixels()
            self.page.screenshot(path=self.pictures / f"{self.stops:02}-{name}.png")
        faults = self.page.evaluate(CLIPPED, selector) + self.page.evaluate(SPLIT, selector)
        if selector != "main":  # A page is longer than the screen.
            faults += self.page.evaluate(OUT_OF_REACH, selector)
        if (
            selector == "#table"
            and self.page.locator(".controls.play").bounding_box()["height"] > 80
        ):
            faults += ["The buttons take two rows."] if self.is_upright() else []
        if faults:
            self.faults[name] = faults
        content = self.page.locator(f"{selector} > .content")
        if self.pictures and content.count() and content.evaluate("(box) => box.scrollTop"):
            self.page.screenshot(path=self.pictures / f"{self.stops:02}-{name}-end.png")

    def is_upright(self):
        return self.page.viewport_size["height"] > self.page.viewport_size["width"]

    def do(self, command):
        self.page.locator(f'[data-do="{command}"]:visible').last.click()

    def is_answered(self, act):
        notice = self.page.locator("#notice p")
        before = notice.all_inner_texts()
        act()
        self.player.until(lambda: notice.all_inner_texts() not in ([], before))

    def open(self, dialog, command=None):
        self.do(command or dialog)
        self.look(dialog, f"#{dialog}")

    def close(self):
        while self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")

    def share(self, command):
        """Give the path of the link that is shared."""
        self.page.evaluate("window.copied = ''")
        self.do(command)
        link = self.page.wait_for_function("() => window.copied").json_value().split()[-1]
        return link.removeprefix(self.root)

    def everywhere(self):
        self.pages()
        self.coach()
        self.win()
        self.puzzle()
        self.review()
        self.dialogs()
        return self

    def pages(self):
        for address in ("no/such/page", "credits/"):
            self.player.visit(address, None)
        self.player.visit("").stays = True
        self.look("home", "main")
        self.player.visit("learn/")
        self.look("course", "main")

    def every_game(self):
        for slug in game.GAMES:
            self.player.visit(f"{slug}/?deal=1", None)
            expect(self.page.locator("#number")).to_have_text("#1")
            expect(self.page.locator("body")).not_to_have_attribute("data-state", "loading")
            self.look(slug)

    def coach(self):
        player, page = self.player.open("rushdike", 1), self.page
        self.is_answered(lambda: player.tap(player.card("QH")))
        ends = [player.centre(player.card(card)) for card in ("3C", "QH")]
        self.is_answered(lambda: player.drag_between(*ends))
        self.look("refusal")
        self.is_answered(lambda: player.tap(player.pile("f4")))
        player.tap(player.pile("f3"))
        for step in ("clue", "hint"):
            self.is_answered(lambda: self.do("hint"))
            self.look(step)
        for choice in (0, 1):  # Show me, and Play it out.
            self.do("coach")
            self.is_answered(lambda: self.do("outlook"))
            self.look("outlook")
            self.is_answered(page.locator("#notice .choices button").nth(choice).click)
        player.until(lambda: page.locator('[data-do="restart"]:enabled').count())
        for command in ("restart", "new"):
            self.is_answered(lambda command=command: self.do(command))
        self.look("new-game")
        self.open("deal", "choose-deal")
        page.locator("#deal input").fill("1.5")
        page.keyboard.press("Enter")
        expect(page.locator("#deal-problem")).not_to_be_empty()
        self.share("share-deal")
        player.visit("rushdike/?daily=2999-01-01")
        player.visit(f"rushdike/?deal=1#{sample('challenge-1.txt').strip()}")
        self.look("challenge")
        self.do("coach")
        self.is_answered(lambda: self.do("watch"))

    def win(self):
        self.player.visit("queenie/").by_drag(self.player.near_the_end("queenie"))
        expect(self.page.locator("#win")).to_be_visible()
        self.look("win")
        assert self.share("share-win").startswith("queenie/?deal=1")

    def puzzle(self):
        open_puzzle(self.player)
        self.look("puzzle")
        play(self.player, PUZZLE.solution, self.player.by_drag)
        self.player.wait_for("won")
        self.look("solved")
        self.open("puzzles", "standing")
        self.close()
        for name, query in (("rush", "rush"), ("lesson", "lesson=order")):
            self.player.visit(f"puzzles/?{query}")
            expect(self.page.locator("#notice p")).to_be_visible()
            self.look(name)

    def review(self):
        self.player.resume("rushdike", MISTAKEN, played("rushdike", MISTAKEN)[1])
        self.do("coach")
        self.page.locator('#coach [data-do="review"]').click()
        expect(self.page.locator('[data-do="review-better"]')).to_be_visible()
        self.look("review", "#review")
        for command in ("review-better", "review-on"):
            self.do(command)
        self.look("better", "#review")
        self.do("review-own")
        self.player.visit(self.share("ask-friend"))

    def dialogs(self):
        player, page = self.player, self.page
        fill_log(page, 300)
        player.visit("yukon/?daily=today")
        expect(page.locator("#target")).not_to_be_empty()
        self.look("daily-game")
        for dialogs in (["games", "install"], ["settings"], ["daily"], ["coach"]):
            for dialog in dialogs:
                self.open(dialog)
            self.close()
        self.do("rules")
        page.locator("#house-rules summary").click()
        self.look("rules", "#rules")
        self.open("keys")
        self.close()
        self.open("statistics")
        page.locator("#statistics select").select_option("")
        page.locator("#by-game").scroll_into_view_if_needed()
        self.look("all-games", "#statistics")
        note = page.locator("#backup-note")
        for text in (sample("backup-3.json"), sample("backup-3.json")[:-9]):
            before = note.inner_text()
            file = {"name": "1", "mimeType": "", "buffer": text.encode()}
            page.locator("[type=file]").set_input_files(file)
            player.until(lambda before=before: note.inner_text() != before)
            expect(page.locator("[type=file]")).to_have_value("")
        self.open("reset", "ask-reset")
        player.visit("")
        expect(page.locator("#continue small").first).not_to_be_empty()
        self.look("return", "main")
        player.visit("progress/")
        expect(page.locator("#overview")).to_be_visible()
        self.look("progress", "main")
