"""Drives `game.bridge` as the page does, with dictionaries for the browser's storage."""

import base64
import json
from datetime import UTC, datetime, timedelta
from itertools import count

import game
from game.bridge import Bridge
from game.cards import TEXT
from game.moves import DEAL
from game.page.view import target_pile
from game.records.play import Play

_seeds = count(1)


class Page:
    def __init__(self):
        self.saves, self.log, self.replays, self.settings = {}, [], [], {}
        self.now = datetime(2027, 1, 5, 12, tzinfo=UTC)
        self.bridge, self.view = Bridge(), None

    def call(self, action, **arguments):
        """The reply, error or not."""
        self.now += timedelta(seconds=1)
        now = {
            "stamp": int(self.now.timestamp() * 1000),
            "today": str(self.now.date()),
            "seed": f"{next(_seeds):016x}",
        }
        reply = json.loads(
            self.bridge.call(json.dumps({"action": action, "now": now, **arguments}))
        )
        while "job" in reply:
            reply = json.loads(self.bridge.call(json.dumps({"resume": reply["job"]})))
        if "view" in reply:
            self.view = reply["view"]
            self.log += reply["results"]
            self.replays += reply["replays"]
            if reply["save"]:
                self.saves[self.view["slot"]] = reply["save"]
        return reply

    def ask(self, action, **arguments):
        reply = self.call(action, **arguments)
        assert "error" not in reply
        return reply

    def open(self, slug="rushdike", **wish):
        return self.ask("open", game=slug, saves=self.saves, **wish)

    def reload(self):
        self.bridge = Bridge()
        return self.open(self.view["game"], slot=self.view["slot"])

    @property
    def position(self):
        return Play.from_record(
            json.loads(self.saves[self.view["slot"]])["current"]
        ).history.position

    def play(self, move, **arguments):
        if move == DEAL:
            return self.ask("deal", **arguments)
        position = self.position
        return self.ask(
            "drop",
            card=TEXT[position.lifted(move)[0]],
            pile=target_pile(position, move),
            **arguments,
        )

    def move(self, **arguments):
        return self.play(self.position.legal_moves()[0], **arguments)

    def win(self, **arguments):
        for move in game.solve(self.position, max_nodes=50_000).moves:
            if not self.view["won"]:
                self.play(move, **arguments)
        assert self.view["won"]

    def from_log(self, action, **arguments):
        self.ask("forget_log")
        self.ask("read_log", keys=list(range(len(self.log))), entries=self.log)
        return self.call(action, **arguments)

    def statistics(self, slug=None):
        return self.from_log("statistics", game=slug, saves=self.saves)

    def tally(self):
        """Played, won and lost."""
        figures = self.statistics()
        won = figures["wins"]["won"]
        return figures["played"], won, figures["played"] - won - figures["in_progress"]

    def export(self):
        return self.from_log("export", saves=self.saves, settings=self.settings, unreadable=[])[
            "text"
        ]

    def merge(self, data):
        data = base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
        reply = self.from_log("merge", data=data, saves=self.saves, settings=self.settings)
        if "error" not in reply:
            self.log += reply["results"]
            self.saves |= reply["saves"]
            self.settings |= reply["settings"]
        return reply
