"""Easy deals with their views, so that a first visit can be played before Python is up."""

import gzip
import json
from datetime import date
from pathlib import Path

from game.deals.fair_tables import fair_deals
from game.deals.levels import MATCHED, first_level
from game.page.preview.recording import record
from game.page.protocol import View
from game.page.table.view import view_of
from game.page.table.win_goal import WinGoal
from game.records.games.game import Game
from game.records.games.open_game import OpenGame
from game.records.games.stake import Stake
from game.records.json_text import to_text
from game.rules.catalog import GAMES, MAIN_GAMES
from game.slices import finish

MAIN_TABLES, OTHER_TABLES, TUTORIALS = 1500, 400, 12
LARGEST_RECORDING = 57_000  # Bytes, as a host compresses it.
# A first deal keeps the promise of each of these, where its game offers it.
LEVELS_MET = (MATCHED, "easy", "medium", "winnable")
# Finding them takes minutes, so they are kept. A test grades each again.
FIRST_DEALS: dict[str, list[int]] = json.loads(
    Path(__file__).with_name("first_deals.json").read_bytes()
)


def first_views(slug: str) -> list[View]:
    return [view_of(_first_game(slug, number), date.min) for number in FIRST_DEALS[slug]]


def _first_game(slug: str, number: int) -> OpenGame:
    rating = fair_deals(slug).get(number)
    game = Game("", slug, str(number), "dealt", first_level(slug))
    return OpenGame(game._replace(stake=Stake(rating) if rating else None), WinGoal())


def recording_of(deal: tuple[str, int]) -> str:
    """Record as many tables as fit in a download that a slow connection can spare."""
    slug, number = deal
    size = MAIN_TABLES if GAMES[slug] in MAIN_GAMES else OTHER_TABLES
    while True:
        text = to_text(finish(record(_first_game(slug, number), False, size, TUTORIALS)))
        packed = len(gzip.compress(text.encode(), 6))
        if packed <= LARGEST_RECORDING:
            return text
        size = size * LARGEST_RECORDING // packed * 97 // 100
