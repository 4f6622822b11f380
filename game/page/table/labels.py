"""What the page calls a game."""

from datetime import date
from typing import Literal, TypedDict

from game.dates import read_day
from game.deals.daily import is_proven
from game.messages import Message, message
from game.page.protocol import WayBack
from game.records.games.game import Game
from game.records.games.line import Line
from game.records.log.results import Result


class GameNaming(TypedDict):
    """The arguments by which a message names a game."""

    kind: Literal["deal", "daily", "practice"]
    variant: str
    deal: str
    day: str


def game_naming(game: Game | Result) -> GameNaming:
    return {
        "kind": "practice" if not game.counts else "daily" if game.daily else "deal",
        "variant": game.variant,
        "deal": game.deal,
        "day": game.daily or "",
    }


def group_of(game: Game | Result) -> str:
    """Sort a game under the level that it was dealt at, or else under "daily" or "chosen"."""
    if game.origin == "dealt" and game.level:
        return game.level
    return "daily" if game.daily else "chosen"


def title_of(game: Game, today: date) -> Message:
    if game.origin == "rescue":
        return message("title-rescue")
    if not game.counts:
        return message("title-practice")
    if game.stake and not game.daily and not game.challenge:  # Its rating needs the room.
        return message("level-name", level=game.level or "")
    if not game.daily:
        return (
            message("title-challenge") if game.challenge else message("title", group=group_of(game))
        )
    if game.level and game.level != "any":
        # A phone has no room for both the date and the level, and today's date can be spared.
        if game.daily == str(today):
            return message("title-rated-today", level=game.level)
        return message("title-rated-daily", day=game.daily, level=game.level)
    if is_proven(read_day(game.daily)):
        return message("game-name", **game_naming(game))
    return message("title-unproven-daily", day=game.daily)


def way_back_to(game: Game, line: Line | None = None) -> WayBack:
    if line:
        label = message("go-back-to-move", number=game.moves_to(line))
        return {"id": game.id, "line": line.id, "label": label}
    return {"id": game.id, "line": None, "label": message("go-back-to", **game_naming(game))}
