"""Drives the tabs of browser.mjs, in which the page's own session and storage run."""

import json
import subprocess
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import game
from game.records.games.game import Game
from yukon.build.protocol import protocol_module

PREFIX = "yukon-solitaire:"
START = datetime(2027, 1, 5, 12, tzinfo=UTC)

_PLAY = """(async () => {
    for (const text of values) {
        const { piles, state } = page.session.view;
        if (state === "met") return;
        const card = piles.flatMap(({ cards }) => cards).find(({ moves }) => moves?.some((move) => move.text === text));
        const pile = card ? card.moves.find((move) => move.text === text).to : piles.find(({ tap }) => tap === text).id;
        await page.session.move(card?.key ?? null, pile);
    }
})()"""


class Refused(Exception):
    """Python's words for the player."""


class Browser:
    def __init__(self, site, scratch):
        protocol, [words] = scratch / "protocol.js", site.glob("assets/words-en-*")
        protocol.write_text(protocol_module(), "utf-8")
        command = ["node", Path(__file__).with_name("browser.mjs"), site, protocol, words]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.node = subprocess.Popen(command, encoding="utf-8", **pipes)
        self.names = count(1)

    def send(self, code, values=(), tab=None):
        print(
            json.dumps({"tab": tab, "code": code, "values": values}),
            file=self.node.stdin,
            flush=True,
        )
        answer = json.loads(self.node.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer

    def start(self):
        """Forget every profile, and set the clock back."""
        self.now = START
        self.send("browser.start(...values)", [START.timestamp() * 1000])
        return self

    def set_time(self, moment, zone="UTC"):
        self.now = moment
        self.send("browser.setTime(...values)", [int(moment.timestamp() * 1000), zone])

    def wait(self, **duration):
        self.set_time(self.now + timedelta(**duration))

    def device(self):
        """A tab in a profile of its own."""
        return Tab(self, next(self.names))

    def close(self):
        self.node.communicate()


class Tab:
    def __init__(self, browser, profile):
        self.browser, self.profile, self.name = browser, profile, next(browser.names)
        self.told = []
        browser.send("browser.open(...values)", [self.name, profile])

    def beside(self):
        """Another tab in the same profile."""
        return Tab(self.browser, self.profile)

    def run(self, code, *values):
        answer = self.browser.send(code, values, self.name)
        self.told += answer["told"]
        if "refusal" in answer:
            raise Refused(answer["refusal"])
        return answer.get("value")

    def do(self, code, *values):
        """One thing that the player does, a second after the last. `told` then holds its news."""
        self.browser.wait(seconds=1)
        self.told = []
        return self.run(code, *values)

    def said(self, kind):
        return [each[kind] for each in self.told if kind in each]

    @property
    def notice(self):
        return self.said("notice")[-1]

    # Getting about.

    def visit(self, path, python=True):
        """Load an address afresh, as from a link outside the site."""
        self.do("(tab.push(values[0]), tab.load(values[1]))", path, python)
        return self

    def open(self, deal, slug="rushdike"):
        return self.visit(f"{slug}/?deal={deal}")

    def follow(self, path):
        """Go to another page of the site, with Python still running."""
        self.do("(tab.push(values[0]), page.arrive())", path)

    def back(self, steps=1, reloading=False):
        """Negative steps go forward."""
        self.do(
            f"(tab.index -= values[0], {'tab.load()' if reloading else 'page.arrive()'})", steps
        )

    def reload(self, python=True):
        self.do("tab.load(values[0])", python)

    def set_hidden(self, hidden):
        self.run("tab.setHidden(values[0])", hidden)

    @property
    def address(self):
        return self.run("page.location.href").partition("/solitaire/")[2]

    # The table.

    @property
    def view(self):
        return self.run("page.session.view")

    @property
    def standing(self):
        """The deal, and how many moves have been made."""
        return tuple(self.run("[page.session.view.deal, page.session.view.moves]"))

    @property
    def id(self):
        return self.run("page.session.view.game.id")

    @property
    def game(self):
        saved = self.run("tab.profile.stored.get(values[0] + page.session.view.keys.save)", PREFIX)
        return Game.from_record(json.loads(saved))

    @property
    def position(self):
        return self.game.replay().position

    def act(self, action, **details):
        return self.do("page.session.act(...values)", action, details)

    def ask(self, action, **details):
        return self.run("page.session.ask(...values)", action, details)

    def play(self, *moves):
        self.do(_PLAY, *map(str, moves))
        assert not self.said("refusal")
        return self

    def move(self, times=1):
        """Follow a winning line if there is one."""
        for _ in range(times):
            position = self.position
            self.play((game.solve(position, max_nodes=300).moves or position.legal_moves())[0])
        return self

    def win(self):
        self.play(*game.solve(self.position, max_nodes=50_000).moves)
        assert self.view["won"]
        return self

    def new_game(self, deal=None):
        self.do("page.session.newGame({ deal: values[0] })", deal and str(deal))

    def go_back(self, way):
        self.do("page.session.goBack(values[0])", way)

    def open_daily(self, day="today"):
        """As the calendar does."""
        self.do("page.session.open(values[0])", f"daily={day}")
        return self

    def unfinished(self):
        return self.ask("opening.unfinished", variant=self.run("page.session.variant"))

    def listed(self):
        return [f"{row['name']} · {row['detail']}" for row in self.unfinished()]

    def describe_win(self):
        return self.ask("progress.win")

    def analyse(self):
        self.ask("review.analyse")
        return self.ask("review.analysis")

    def measure(self):
        """Finish the reviews as an idle page does, and count them."""
        reviews = 0
        while self.ask("review.catch_up"):
            reviews += 1
        return reviews

    def follow_hint(self):
        hint = self.act("coach.hint")
        self.run("page.session.move(...values)", hint["card"], hint["pile"])
        return hint["reason"]

    def review(self, index=0):
        """Review one of the recent games."""
        key = self.statistics()["recent"][index]["replay_key"]
        return self.act("review.begin", replay=self.run("page.replayAt(values[0])", key))

    # The records.

    def statistics(self, slug=None):
        figures = self.ask("progress.statistics", variant=slug)
        return figures | figures["counts"] | figures["seconds"]

    def streak(self):
        return (self.ask("progress.summary")["streak"] or {"days": 0})["days"]

    def overview(self):
        return self.ask("progress.overview")

    def tally(self):
        """Played, won and lost."""
        figures = self.statistics()
        playing = figures["in-progress"]
        return figures["played"], figures["won"], figures["played"] - figures["won"] - playing

    def export(self):
        return self.do("page.records.exportRecords(page.session)")

    def merge(self, text):
        return self.do("page.records.importRecords(page.session, values[0])", text)

    def choose(self, **settings):
        self.do("page.settings.set(values[0])", settings)

    def setting(self, name):
        return self.run("page.settings.get(values[0])", name)

    @property
    def stored(self):
        stored = self.run("Object.fromEntries(tab.profile.stored)")
        return {key.removeprefix(PREFIX): text for key, text in stored.items()}

    def store(self, key, text):
        self.run("void tab.profile.stored.set(...values)", PREFIX + key, text)

    def add_to_log(self, *entries):
        self.run("page.entries.add(values)", *entries)
