"""Playing for real the moves that the page has made from a recording."""

from typing import Any

from ..errors import GameError
from ..levels import first_level
from ..moves import parse_move
from ..records import fields
from ..records.game import Game
from ..records.open_game import OpenGame
from ..records.store import EARLY
from .context import Context
from .protocol import EarlyMoves
from .views.turn import take_turn

UNDO = "undo"
_FIELDS = {
    "id": fields.ID,
    "variant": fields.SLUG,
    "deal": fields.DEAL,
    "line": '"[0-9a-f-]{1,30}"|null',
    "day": fields.DAY,
    "safe_home": fields.FLAG,
    "milliseconds": fields.COUNT,
    "moves": '"[^"]{0,20000}"',
}


def adopt(context: Context) -> None:
    """Play the moves that the page has stored while it waited, each on its own game alone."""
    store = context.store
    for key in store.keys_under(EARLY):
        early = store.read(key, _read, "Your last few moves were damaged, and are lost. {cause}")
        if not early:
            continue
        game = context.games(early["variant"]).get(early["id"])
        if not game and early["line"] is None:
            game = Game(early["id"], early["variant"], early["deal"], first_level(early["variant"]))
        elif not game or game.line.id != early["line"] or game.status == "lost":
            store.write(key, None)  # Another tab has played on, and its moves stand.
            continue
        try:
            current, day = OpenGame(game), fields.read_day(early["day"])
            for text in early["moves"].split():
                if text == UNDO:
                    current.go_to(current.history.cursor - 1, day)
                else:
                    position, move = current.history.position, parse_move(text)
                    current.play(
                        take_turn(position, move, current.keys, early["safe_home"]).moves, day
                    )
        except GameError as error:
            store.set_aside(key, f"Your last few moves could not be played. {error}")
            continue
        if not game.finished:
            spent = max(game.milliseconds, early["milliseconds"])
            current.game = current.game._replace(milliseconds=spent)
        context.save(current)
        store.write(key, None)


def _read(text: str) -> EarlyMoves:
    early: Any = fields.read_fields(fields.versioned(fields.read_json(text), 1), _FIELDS)
    fields.check_deal(early["variant"], early["deal"], early["day"])
    return early  # type: ignore[no-any-return]
