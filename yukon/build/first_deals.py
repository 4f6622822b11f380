"""Easy deals with their views, so that a first visit can be played before Python is up."""

import gzip
import json
from datetime import date
from pathlib import Path

from game.deals.levels import first_level
from game.page.preview.recording import record
from game.page.protocol import View
from game.page.table.view import view_of
from game.page.table.win_goal import WinGoal
from game.records.games.game import Game
from game.records.games.open_game import OpenGame
from game.records.json_text import to_text
from game.rules.catalog import GAMES, MAIN_GAMES
from game.slices import finish

MAIN_TABLES, OTHER_TABLES, TUTORIALS = 1500, 400, 12
LARGEST_RECORDING = 57_000  # Bytes, as a host compresses it.
# A first deal keeps the promise of each of these, where its game offers it.
LEVELS_MET = ("easy", "medium", "winnable")
# Finding them takes minutes, so they are kept. A test grades each again.
FIRST_DEALS: dict[str, list[int]] = json.loads(
    Path(__file__).with_name("first_deals.json").read_bytes()
)


def first_views(slug: str) -> list[View]:
    games = (
        Game("", slug, str(number), "dealt", first_level(slug)) for number in FIRST_DEALS[slug]
    )
    return [view_of(OpenGame(each, WinGoal()), date.min) for each in games]


def recording_of(deal: tuple[str, int]) -> str:
    """Record as many tables as fit in a download that a slow connection can spare."""
    slug, number = deal
    size = MAIN_TABLES if GAMES[slug] in MAIN_GAMES else OTHER_TABLES
    while True:
        current = OpenGame(Game("", slug, str(number), "dealt", first_level(slug)), WinGoal())
        text = to_text(finish(record(current, False, size, TUTORIALS)))
        packed = len(gzip.compress(text.encode(), 6))
        if packed <= LARGEST_RECORDING:
            return text
        size = size * LARGEST_RECORDING // packed * 97 // 100
