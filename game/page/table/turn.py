"""One turn, and what the page is told about it. Live moves and recorded ones both come from here."""

from typing import NamedTuple

from game.messages import Message, message
from game.records.games.open_game import OpenGame
from game.rules.automatic import followers
from game.rules.moves import DEAL, FOUNDATIONS, Move
from game.rules.narration import narrate
from game.rules.position import Position


class PlayedTurn(NamedTuple):
    moves: list[Move]  # The player's, and those that follow by themselves.
    after: Position
    spoken: list[Message]
    following: list[int]
    carried: bool


def take_turn(current: OpenGame, before: Position, move: Move, safe_home: bool) -> PlayedTurn:
    after, following = before.play(move), []
    automatic = following_moves(before, move, safe_home) if current.goal.has_automatic_moves else []
    for follower in automatic:
        if follower.goes_home:
            following += [current.keys[card] for card in after.lifted(follower)]
        after = after.play(follower)
    said = narrate(before, move)
    if automatic:
        said.append(message("went-home", count=len(following)))
    return PlayedTurn([move, *automatic], after, said, following, carries_loose_cards(before, move))


def following_moves(before: Position, move: Move, safe_home: bool) -> list[Move]:
    # A card that the player has taken back must not go straight home again.
    return [] if move.source in FOUNDATIONS else followers(before.play(move), safe_home)


def carries_loose_cards(position: Position, move: Move) -> bool:
    """Say whether a move lifts cards that are out of order, which most solitaires forbid."""
    lifted = b"" if move == DEAL else position.lifted(move)
    parents = position.rules.parents
    return any(lifted[index - 1] not in parents[lifted[index]] for index in range(1, len(lifted)))
