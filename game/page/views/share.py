"""What a player sends to a friend: a few words, the game's story in emoji, and a link."""

from collections.abc import Sequence
from typing import TypedDict

from ...challenge import Challenge, Kind, write_challenge
from ...coach.dead_ends import turns_a_card
from ...history import History
from ...messages import Message, message
from ...moves import DEAL, Move, parse_move
from ...position import Position
from ...records.game import Game
from ..address import Address
from .labels import game_naming

SQUARES = 10
DISCOVERING, SENDING_HOME, SORTING = "🟦", "🟩", "🟨"


class Share(TypedDict):
    text: list[Message]
    strip: str  # The emoji, for a line of their own.
    link: str


def share_win(game: Game, history: History) -> Share:
    moves, seconds, is_rescue = (
        history.move_count,
        game.milliseconds // 1000,
        game.origin == "rescue",
    )
    if is_rescue:
        said = [message("share-saved", count=moves, **game_naming(game))]
    else:
        said = [message("share-won", count=moves, seconds=seconds, **game_naming(game))]
    if game.par:
        said.append(message("share-par", par=game.par))
    counts = (("↩️", game.undos), ("🔄", game.restarts), ("💡", game.hints))
    strip = [f"{story(history, history.cursor)}🏆", *(f"{sign}{n}" for sign, n in counts if n)]
    kind: Kind = "saved" if is_rescue else "won" if game.counts else "practice"
    return _share(game, kind, history, history.cursor, said, " ".join(strip))


def share_loss(game: Game, history: History, turn: int) -> Share | None:
    """Send the position after `turn` turns, unless a link cannot hold so many."""
    text = [message("share-lost", **game_naming(game))]
    share = _share(game, "lost", history, turn, text, f"{story(history, turn)}❓")
    return share if "#" in share["link"] else None


def story(history: History, turns: int) -> str:
    """Give each tenth of the turns the colour of what most of them did. It names no card."""
    deeds = [_deed(history.positions[turn], history.moves_of(turn)[0]) for turn in range(turns)]
    count = min(SQUARES, turns)
    return "".join(
        _commonest(deeds[turns * part // count : turns * (part + 1) // count])
        for part in range(count)
    )


def _commonest(deeds: Sequence[str]) -> str:
    return max((DISCOVERING, SENDING_HOME, SORTING), key=deeds.count)


def _deed(position: Position, move: Move) -> str:
    if move == DEAL or turns_a_card(position, move):
        return DISCOVERING
    return SENDING_HOME if move.goes_home else SORTING


def _share(
    game: Game, kind: Kind, history: History, turns: int, text: list[Message], strip: str
) -> Share:
    own = (move for turn in range(turns) for move in history.moves_of(turn))
    moves = (*map(parse_move, game.setup.split()), *own)
    seconds = game.milliseconds // 1000
    challenge = Challenge(kind, moves, seconds, game.undos, game.restarts, game.hints)
    fragment = write_challenge(game.variant, game.deal, challenge)
    # A lost game opens as practice, which is no part of a daily.
    link = Address(game.variant, game.deal, None if kind == "lost" else game.daily).path
    return {"text": text, "strip": strip, "link": f"{link}#{fragment}" if fragment else link}
