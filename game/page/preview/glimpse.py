"""What is on show at the start of a link, so that a friend can read it before Python is up.

docs/formats.md defines it, and `web/play/preview/glimpse.js` draws it. It is never trusted.
"""

import re
from datetime import date
from string import ascii_letters, digits

from game.page.protocol import PileView
from game.page.table.piles import piles_of
from game.records.games.open_game import OpenGame
from game.rules.cards import parse_card
from game.rules.position import Position

_PLACES = digits + ascii_letters
_WHOLE = re.compile(r"v1-[a-z-]+\.[0-9A-Za-z-]+\.[0-9A-Za-z]*\.[0-9]+-[0-9]")


def write_glimpse(position: Position, task: int = 0) -> str:
    """`task` is the length of a puzzle."""
    piles = piles_of(position, {card: card for card in position.rules.deck})
    ids = [pile["id"] for pile in piles]
    moves = [
        (source, above, ids.index(move["to"]))
        for source, pile in enumerate(piles)
        for above, card in enumerate(reversed(pile["cards"][-len(_PLACES) :]))
        for move in card.get("moves", [])
    ]
    written = "".join(_PLACES[number] for move in sorted(moves) for number in move)
    cards = "-".join(map(_cards_of, piles))
    return f"v1-{position.rules.game}.{cards}.{written}.{position.deals_left}-{task}"


def find_glimpse(text: str) -> str | None:
    found = _WHOLE.search(text)
    return found[0] if found else None


def _cards_of(pile: PileView) -> str:
    """Count the cards that cannot be seen, and give a letter to each of the others."""
    faces = [card["face"] for card in pile["cards"] if "face" in card]
    shown = faces if pile["kind"] == "column" else faces[-pile.get("shows", 1) :]
    letters = "".join(ascii_letters[parse_card(face)] for face in shown)
    return f"{len(pile['cards']) - len(shown)}{letters}"


def glimpse_of(current: OpenGame, today: date) -> str:
    """A glimpse can word only the task of turning up a card."""
    task = current.goal.task(current.game, current.history, today)
    length = task.length if task and current.game.goal == "turn" else None
    return write_glimpse(current.history.positions[0], length or 0)
