"""Playing for real the moves that the page has made from a recording."""

from game.dates import read_day
from game.deals.fair_tables import fair_deals
from game.deals.levels import first_level
from game.errors import GameError
from game.links.address import PUZZLES
from game.messages import message
from game.page.context import Context
from game.page.deals.dealing import at_stake
from game.page.table.turn import take_turn
from game.records import fields
from game.records.dealt import note_dealt
from game.records.fields import Record
from game.records.games.game import Game
from game.records.games.game_list import GameList
from game.records.games.line import Line
from game.records.games.open_game import OpenGame
from game.records.json_text import read_json
from game.records.store import EARLY
from game.rules.history import History
from game.rules.moves import Move, parse_move
from game.rules.variants import game_of

UNDO = "undo"
MOST_MOVES = 5000
_FIELDS: fields.Readers = {
    "id": fields.game_id,
    "variant": fields.variant,
    "deal": fields.deal,
    "line": fields.or_null(fields.matching("[0-9a-f-]{1,30}")),
    "day": fields.day,
    "safe_home": fields.flag,
    "milliseconds": fields.count,
    "moves": fields.spaced(lambda text: None if text == UNDO else parse_move(text), MOST_MOVES),
}


def adopt(context: Context) -> None:
    """Play the moves that the page has stored while it waited, each on its own game alone."""
    store = context.store
    for key in store.keys_under(EARLY):
        early = store.read(
            key, _read, lambda error: message("early-moves-damaged", cause=error.message)
        )
        if not early:
            continue
        try:
            _play(
                context,
                early,
                PUZZLES if key.startswith(EARLY + PUZZLES) else game_of(early["variant"]),
            )
        except GameError as error:
            store.set_aside(key, message("early-moves-refused", cause=error.message))
        else:
            store.write(key, None)


def _play(context: Context, early: Record, page: str) -> None:
    variant, then = early["variant"], context.now._replace(today=read_day(early["day"]))
    games = GameList(context.store, page, then)
    game = games.get(early["id"])
    if not game and early["line"] is None:
        game = Game(early["id"], variant, early["deal"], "dealt", first_level(variant))
        if game.deal.isdigit() and (rating := fair_deals(variant).get(int(game.deal))):
            note_dealt(context.store, variant, int(game.deal))
            game = at_stake(context, game, rating)
    elif not game or game.line.id != (early["line"] or Line().id):
        return  # Another tab has played on, and its moves stand.
    current = OpenGame(game, context.goal_of(game))
    turns = _checked_turns(current, early)
    games.note_time(current, early["milliseconds"])
    for moves in turns:
        if moves:
            games.play(current, moves)
        else:
            games.go_to(current, current.history.cursor - 1)


def _checked_turns(current: OpenGame, early: Record) -> list[list[Move]]:
    """Check them all before any is played. A turn of no moves stands for an undo."""
    history, turns = History(current.history.position), list[list[Move]]()
    for move in early["moves"]:
        if move is None:
            turns.append([])
            history.go_to(history.cursor - 1)
        else:
            turn = take_turn(current, history.position, move, early["safe_home"])
            turns.append(turn.moves)
            history.play(turn.moves)
    return turns


def _read(text: str) -> Record:
    return fields.read_fields(fields.versioned(read_json(text), 1), _FIELDS)
