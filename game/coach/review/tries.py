"""A player's second try at a move that was a mistake."""

from typing import Literal, NamedTuple

from game.coach.unseen import unseen_cards
from game.coach.worlds import Tally, Worlds
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced
from game.solver.board import step_of

from .rivals import RISK, Comparison, winnable_worlds
from .ways import Way, as_move, followed_up, only_slides


class Try(NamedTuple):
    outcome: Literal["same", "idle", "postpones", "missed", "found"]
    way: Way = ()  # How a move that was found goes on.
    won: int = 0  # The worlds that this way wins.


def judge_try(
    position: Position, mistake: Move, compared: Comparison, move: Move, worlds: Worlds
) -> Sliced[Try]:
    after = position.play(move)
    if after == position.play(mistake):
        return Try("same")
    if after == position.play(compared.better[0]):
        return Try("found", compared.better, compared.best)
    if only_slides(position, move):
        return Try("idle")
    live = yield from winnable_worlds(position, worlds)
    margin = min(RISK * len(live), (compared.best - compared.played.not_lost) / 2)

    def wins(way: Way) -> Sliced[int]:
        return Tally.of((yield from worlds.outcomes(live, way))).won

    way = yield from followed_up(position, (move,))
    is_news = unseen_cards(after) != unseen_cards(position)
    again = None if is_news else as_move(after, step_of(position, mistake))
    if again and (yield from wins((move, again))) < compared.best - margin:
        is_harmless = (yield from wins((move,))) >= compared.best - margin
        return Try("postpones" if is_harmless else "missed")
    won = yield from wins(way)
    return Try("found", way, won) if live and won >= compared.best - margin else Try("missed")
