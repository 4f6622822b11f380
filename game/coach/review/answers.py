"""The answer to a mistake: one move, which its reason names, the review shows and a try accepts."""

from typing import NamedTuple

from game.coach.unseen import unseen_cards
from game.coach.worlds import Worlds
from game.messages import message
from game.rules.moves import Move
from game.rules.position import Position
from game.slices import Sliced, at_once

from .reasons import Reason, clearest_obstacle, explain
from .rivals import Comparison, obstacles_to, wins_more
from .ways import (
    Way,
    as_move,
    followed_up,
    is_same,
    only_slides,
    starting_with,
    to_next_card,
    win_by,
)


class Answer(NamedTuple):
    way: Way
    wins: int  # How many of the worlds.
    line: Way = ()  # It starts with the way and wins on the true cards, if they can still be won.


class Mistake(NamedTuple):
    reason: Reason
    answer: Answer | None  # None if each move that was clearly better loses on the true cards too.


def examine(
    position: Position, move: Move, compared: Comparison, worlds: Worlds, true_win: Way
) -> Sliced[Mistake]:
    """Explain a mistake. If `true_win` shows that the true cards can be won, the answer must win."""
    rivals = _Rivals(position, move, compared, worlds, true_win)
    answer = yield from rivals.first_sound()
    way = answer.way if answer else compared.rivals[0]
    obstacles = yield from obstacles_to(way, move, compared, worlds)
    if not answer:
        kind = explain(position, move, way[0], obstacles).kind
        return Mistake(Reason(kind, [message("reason-no-answer")], []), None)
    # A player will try the move that the reason names, so it must be the answer or go unnamed.
    while key := clearest_obstacle(position, obstacles):
        is_on_show = set(key.step).isdisjoint(unseen_cards(position))
        named = as_move(position, key.step) if is_on_show else None
        if not named or is_same(position, named, way[0]):
            break
        reordered = starting_with(position, way, key.step)
        if not is_same(position, named, reordered[0]):
            reordered = yield from followed_up(position, (named,))
        if found := (yield from rivals.if_sound(reordered)):
            answer = found
            break
        obstacles = [each for each in obstacles if each.step[0] != key.step[0]]
    return Mistake(explain(position, move, answer.way[0], obstacles), answer)


def has_answer(
    position: Position, move: Move, compared: Comparison, worlds: Worlds, true_win: Way
) -> Sliced[bool]:
    """Say whether `examine` would find an answer, and save the work of explaining it."""
    return bool((yield from _Rivals(position, move, compared, worlds, true_win).first_sound()))


class _Rivals(NamedTuple):
    position: Position
    move: Move
    compared: Comparison
    worlds: Worlds
    true_win: Way

    def first_sound(self) -> Sliced[Answer | None]:
        position = self.position
        known = (*self.compared.rivals, to_next_card(position, self.true_win))
        others = (followed_up(position, (move,)) for move in position.legal_moves())
        for way in (*map(at_once, known), *others):
            if answer := (yield from self.if_sound((yield from way))):
                return answer
        return None

    def if_sound(self, way: Way) -> Sliced[Answer | None]:
        """Take a way if it is clearly better than the move, and wins wherever anything does."""
        position, move, compared, worlds, true_win = self
        if not way or is_same(position, way[0], move) or only_slides(position, way[0]):
            return None
        wins = yield from wins_more(way, compared.live, compared.played.not_lost, worlds)
        if not wins or not compared._replace(best=wins).is_mistake:
            return None
        if not true_win or true_win[: len(way)] == way:
            return Answer(way, wins, true_win)
        line = yield from win_by(position, way)
        return Answer(way, wins, line) if line else None
