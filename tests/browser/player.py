"""Plays the built site as a person would, through the accessible elements alone."""

import json
import re
import time
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

import game
from game.page.table.piles import target_pile
from game.rules.automatic import followers
from game.rules.cards import TEXT
from game.rules.moves import DEAL, FOUNDATIONS, parse_move, pile_name
from tests.tools.made_up import saved_game

PREFIX = "yukon-solitaire:"
DESK, PHONE, SIDEWAYS = (1280, 800), (360, 640), (640, 360)
START = datetime(2027, 1, 5, 12, tzinfo=UTC)  # What a page takes the time to be when it is opened.
_REPEATABLE = Path(__file__).with_name("repeatable.js").read_text("utf-8")
# Any wait may include the search for a deal, on a busy machine. Only a failure lasts this long.
PATIENCE = 120_000  # milliseconds

_GO_TO = """(address) => { history.pushState(null, "", address); dispatchEvent(new PopStateEvent("popstate")); }"""
_ERASE = """async () => {
    const request = indexedDB.deleteDatabase("yukon-solitaire");
    await new Promise((resolve) => { request.onsuccess = resolve; });
    localStorage.clear();
    dispatchEvent(new StorageEvent("storage", { key: "yukon-solitaire:settings" }));
    document.documentElement.style.fontSize = "";
}"""

_BOXES = """(selectors) => selectors.map((each) => document.querySelector(each).getBoundingClientRect().toJSON())"""


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def viewport(size):
    return {"width": size[0], "height": size[1]}


class Player:
    def __init__(self, page, url, touch=False, stays=False):
        """One who `stays` goes from address to address within the page, as Back does."""
        self.page, self.url, self.touch, self.stays = page, url, touch, stays
        page.set_default_timeout(PATIENCE)
        shift = (START.timestamp() - time.time()) * 1000
        wanted = {"seed": len(page.context.pages), "shift": round(shift)}
        page.add_init_script(f"{_REPEATABLE}; makeRepeatable({json.dumps(wanted)})")
        self.position = None  # What the table should hold, by the rules on this side.
        self.moves = self.taps = 0

    def start_over(self, size, motion):
        self.page.mouse.up()
        self.visit("")
        expect(self.page.locator(".hero")).to_be_visible()
        self.page.evaluate(_ERASE)
        # The page remembers the last test's progress until it arrives somewhere again.
        expect(self.visit("").page.locator(".hero:not(.returning)")).to_be_visible()
        self.store("cache:safeguarded", "1")
        while self.button("Dismiss").count():
            self.press("Dismiss")
        self.page.emulate_media(reduced_motion=motion, color_scheme="light", forced_colors="none")
        return self.resize(size).skip_the_tutorial()

    def resize(self, size):
        self.page.set_viewport_size(viewport(size))
        self.pixels()
        return self

    def skip_the_tutorial(self):
        self.store("cache:taught", "1")
        return self

    def visit(self, address, state="playing"):
        if self.stays and self.page.url.startswith(self.url):
            self.page.evaluate(_GO_TO, self.url + address)
        else:
            self.page.goto(self.url + address)
        if state:
            self.wait_for(state)
        return self

    def open(self, slug, deal):
        self.position, self.moves = game.deal(slug, deal), 0
        return self.visit(f"{slug}/?deal={deal}")

    def reload(self, state="playing"):
        self.page.reload()
        self.wait_for(state)

    def kill(self):
        """End the page with no chance to save."""
        self.page.evaluate(
            """["pagehide", "visibilitychange"].forEach((name) =>
                addEventListener(name, (event) => event.stopImmediatePropagation(), true))"""
        )
        self.page.close()

    def wait_for(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-state", state)

    def wait_until_offline_ready(self):
        expect(self.page.locator("footer").get_by_text("Ready to play offline")).to_be_visible()
        self.page.wait_for_function("() => navigator.serviceWorker.controller !== null")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def answer(self, name):
        """Press a button of the notice, where the table has another of the same name."""
        self.page.locator("#notice").get_by_role("button", name=name, exact=True).click()

    def says(self, text):
        expect(self.page.locator("#notices")).to_contain_text(text)

    def review_says(self, text):
        expect(self.page.locator("#review:visible")).to_contain_text(text)

    def card(self, text):
        return self.page.locator(f'[data-card="{text}"]')

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def centre(self, locator):
        return middle(locator.bounding_box())

    def deal_number(self):
        return self.page.locator("#number").inner_text().removeprefix("#")

    def follow_table(self, slug):
        """Take up the fresh deal that the table shows."""
        self.position, self.moves = game.deal(slug, self.deal_number()), 0
        self.sees(self.position)

    def face_up(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll('[data-pile^="t"]')].map(
                (pile) => [...pile.children].map((card) => card.dataset.card))"""
        )

    def sees(self, position):
        tableau = position.to_dict()["tableau"]
        wanted = [[card for card in column if card[1].isupper()] for column in tableau]
        try:
            self.page.wait_for_function(
                """(wanted) => JSON.stringify(wanted) === JSON.stringify(
                    [...document.querySelectorAll('[data-pile^="t"]')].map(
                        (pile) => [...pile.children].map((card) => card.dataset.card)))""",
                arg=wanted,
            )
        finally:
            assert self.face_up() == wanted

    def parts(self, move):
        """The card and the pile that a move names."""
        cards = self.position.lifted(move)
        return TEXT[cards[0]] if cards else None, target_pile(self.position, move)

    def boxes(self, move):
        """Where a move's pile and its card lie. A card's place tells it from its twin.

        A whole game asks this hundreds of times, so it is one call to the browser.
        """
        pile = f'[data-pile="{self.parts(move)[1]}"]'
        card = f'[data-pile="{pile_name(move.source)}"] > :nth-last-child({move.count})'
        return self.page.evaluate(_BOXES, [pile, pile if move == DEAL else card])

    def made(self, move):
        move = parse_move(str(move))
        self.position = self.position.play(move)
        self.moves += 1
        for follower in [] if move.source in FOUNDATIONS else followers(self.position, False):
            self.position = self.position.play(follower)
            self.moves += 1
        expect(self.page.locator("#moves")).to_have_text(re.compile(rf"^{self.moves} move"))

    def tap_at(self, x, y):
        """Never twice on one spot, which would be a double click."""
        self.taps += 1
        x += 12 * (self.taps % 3 - 1)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap(self, locator):
        self.tap_at(*self.centre(locator))

    def fingers(self, kind, *points):
        """One real touch event. A point is a finger's number and its place."""
        if not hasattr(self, "_screen"):
            self._screen = self.page.context.new_cdp_session(self.page)
        touches = [{"id": number, "x": x, "y": y} for number, (x, y) in points]
        self._screen.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )

    def slide(self, start, across, down):
        end = (start[0] + across, start[1] + down)
        self.fingers("Start", (1, start))
        self.fingers("Move", (1, end))
        self.fingers("End")

    def settle(self):
        """Wait until Python has answered all that has been asked, by asking one thing more."""
        self.page.locator('#status [data-do="choose-deal"]').dispatch_event("click")
        expect(self.page.locator("#deal")).to_be_visible()
        self.page.keyboard.press("Escape")

    def has_made(self, *moves):
        """Check that these moves, and no others, have been made since the last check."""
        for move in moves:
            self.position, self.moves = self.position.play(move), self.moves + 1
        self.settle()
        self.sees(self.position)
        expect(self.page.locator("#moves")).to_have_text(re.compile(rf"^{self.moves} move"))

    def drag_between(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def by_drag(self, move):
        pile, card = self.boxes(move)
        if move == DEAL:
            self.tap_at(*middle(pile))
        else:
            self.drag_between(middle(card), middle(pile))

    def by_taps(self, move):
        """The destination, then the card: the way that can make every legal move."""
        pile, card = self.boxes(move)
        if move.target in FOUNDATIONS:  # A tap there may be for its own top card.
            self.tap_at(*middle(card))
            if self.is_choosing():
                self.tap_at(*middle(pile))
            return
        x, y = middle(pile)
        self.tap_at(x, pile["bottom"] - 3 if move.target >= 0 else y)
        if move != DEAL:
            _, card = self.boxes(move)
            if card["height"] < 16:
                self.tap_at(*middle(card))
                _, card = self.boxes(move)
            self.tap_at(*middle(card))

    def is_choosing(self):
        return self.page.locator('[data-card][aria-pressed="true"]').count()

    def play(self, moves, by=None):
        start = self.moves
        for count, move in enumerate(moves):
            if self.position.won:
                break
            if start + count < self.moves:  # It has followed by itself.
                continue
            move = parse_move(move) if isinstance(move, str) else move
            (by or self.by_drag)(move)
            self.made(move)

    def solution(self):
        return game.solve(self.position, max_nodes=100_000).moves

    def play_some(self, count=3):
        self.play(self.solution()[:count])

    def win(self, by=None):
        self.play(self.solution(), by)
        self.wait_for("won")

    def statistics(self, *names):
        self.press("Statistics")
        expect(self.page.get_by_role("dialog", name="Statistics", exact=True)).to_be_visible()
        figures = [self.page.locator(f'[data-stat="{name}"]').inner_text() for name in names]
        self.page.keyboard.press("Escape")
        return figures

    def choose(self, *labels):
        self.press("Settings")
        for label in labels:
            self.page.get_by_role("dialog").get_by_label(label).click()
        self.page.keyboard.press("Escape")

    def stored(self, key):
        return self.page.evaluate("(key) => localStorage.getItem(key)", PREFIX + key)

    def store(self, key, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + key, text])

    def resume(self, slug, deal, moves):
        """Open a stored game in which these moves have been made."""
        self.position, self.moves = game.deal(slug, deal), len(moves)
        for move in moves:
            self.position = self.position.play(move)
        if not self.page.url.startswith(self.url):
            self.page.goto(self.url + "credits/")
        self.store(*saved_game(slug, deal, moves))
        return self.visit(f"{slug}/", "stuck" if game.dead_end(self.position) else "playing")

    def near_the_end(self, slug="rushdike", deal=1):
        """One move from the automatic finish."""
        position, line = game.deal(slug, deal), []
        for move in game.solve(position, max_nodes=100_000).moves:
            position = position.play(move)
            if followers(position, False):
                self.resume(slug, deal, line)
                return move
            line.append(move)
        raise LookupError(deal)

    def pixels(self):
        """The canvas, once it has stopped changing."""
        return self.page.evaluate(
            """async () => {
                const frame = () => new Promise(requestAnimationFrame);
                const read = () => document.querySelector("#cards").toDataURL();
                for (let before; before !== read(); await frame(), await frame(), await frame()) {
                    before = read();
                }
                return read();
            }"""
        )

    def is_lit(self, locator):
        """Whether a card's paper is tinted, just above its index."""
        self.pixels()
        box, canvas = locator.bounding_box(), self.page.locator("#cards").bounding_box()
        colour = self.page.evaluate(
            """([x, y]) => [...document.querySelector("#cards").getContext("2d")
                .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data]""",
            [box["x"] - canvas["x"] + box["width"] * 0.58, box["y"] - canvas["y"] + 6],
        )
        return max(abs(a - b) for a, b in zip(colour, (255, 253, 247), strict=False)) > 12

    def set_hidden(self, hidden):
        """A headless page is never hidden, so the browser's own signal is stood in for."""
        self.page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def until(self, condition):
        """For what Playwright cannot wait on itself."""
        for _ in range(PATIENCE // 100):
            if condition():
                return
            self.page.wait_for_timeout(100)
        raise TimeoutError(condition.__name__)
