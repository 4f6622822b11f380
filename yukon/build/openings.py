"""Easy deals with their views, so that a first visit shows cards before Python is up."""

import json
from datetime import date
from pathlib import Path

from game.page.messages import View
from game.page.open_game import OpenGame
from game.page.view import view_of
from game.records.game import Game

LEVELS_MET = ("easy", "medium", "winnable")  # An easy deal keeps the promise of each.
# Finding them takes minutes, so they are kept. A test grades each again.
FIRST_DEALS: dict[str, list[int]] = json.loads(
    Path(__file__).with_name("openings.json").read_bytes()
)


def prepared_openings(slug: str) -> list[View]:
    games = (Game("", slug, str(number), "easy") for number in FIRST_DEALS[slug])
    return [view_of(OpenGame(each), date.min) for each in games]
