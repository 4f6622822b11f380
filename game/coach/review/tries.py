"""A player's second try at a move that was a mistake."""

from typing import Literal, NamedTuple

from game.coach.unseen import unseen_cards
from game.coach.worlds import Tally, Worlds
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver.board import step_of

from .answers import Answer
from .rivals import RISK, winnable_worlds
from .ways import Way, as_move, followed_up, is_same, only_slides, win_by


class Try(NamedTuple):
    # An "unlucky" move is as good as the answer from what can be seen, but only the answer wins.
    outcome: Literal["same", "idle", "postpones", "missed", "unlucky", "found"]
    answer: Answer | None = None  # For a move that was found.


def judge_try(
    position: Position, mistake: Move, kept: int, answer: Answer, move: Move, worlds: Worlds
) -> Sliced[Try]:
    """`kept` counts the worlds that the mistake did not lose."""
    after = position.play(move)
    if is_same(position, move, mistake):
        return Try("same")
    if is_same(position, move, answer.way[0]):
        return Try("found", answer)
    if only_slides(position, move):
        return Try("idle")
    live = yield from winnable_worlds(position, worlds)
    enough = answer.wins - min(RISK * len(live), (answer.wins - kept) / 2)

    def wins(way: Way) -> Sliced[int]:
        return Tally.of((yield from worlds.outcomes(live, way))).won

    way = yield from followed_up(position, (move,))
    is_news = unseen_cards(after) != unseen_cards(position)
    again = None if is_news else as_move(after, step_of(position, mistake))
    if again and (yield from wins((move, again))) < enough:
        return Try("postpones" if (yield from wins((move,))) >= enough else "missed")
    won = yield from wins(way)
    if not live or won < enough:
        return Try("missed")
    line = yield from win_by(position, way)
    if not line and (answer.line or (yield from win_by(position, answer.way))):
        return Try("unlucky")
    return Try("found", Answer(way, won, line))
