"""What was better than a mistake: the player's own try, and the line that follows."""

from functools import reduce
from typing import TypedDict

from game.coach.review.rivals import Comparison
from game.coach.review.tries import Try, judge_try
from game.errors import GameError
from game.messages import Message, message
from game.page.table.piles import advice, table_view
from game.rules.history import History
from game.rules.moves import Move
from game.rules.narration import move_naming
from game.rules.position import Position
from game.slices import Sliced

from .game_review import GameReview
from .view import ReviewStep


class TryReply(TypedDict):
    found: bool
    text: Message


def judge_better(review: GameReview, turn: int, move: Move) -> Sliced[TryReply]:
    """Judge the player's try. The better line then starts with their own find."""
    compared = _mistake(review, turn)
    position, worlds = review.positions[turn], review.study.worlds_at(turn)
    tried = yield from judge_try(position, review.moves[turn], compared, move, worlds)
    if tried.outcome == "found":
        review.finds[turn] = tried
    return {"found": tried.outcome == "found", "text": message("tried", outcome=tried.outcome)}


def better_line(review: GameReview, turn: int, played: int) -> Sliced[ReviewStep]:
    """Show the better line from a mistake, after some of its moves have been played."""
    compared, position = _mistake(review, turn), review.positions[turn]
    _, way, won = review.finds.get(turn) or Try("found", compared.better, compared.best)
    end = reduce(Position.play, way, position)
    outcome = yield from review.verdicts.judge(end)
    line = [*way, *(review.verdicts.line(end) if outcome == "winnable" else ())]
    played = max(0, min(played, len(line)))
    history = History(position)
    for each in line[:played]:
        history.play([each])
    here, is_over = history.position, played == len(line)
    if is_over:
        caption = [message("better-ends", outcome=outcome)]
    elif played:
        caption = [message("then-move", **move_naming(here, line[played]))]
    else:
        own, _, worlds = compared.played
        caption = [
            message("better-move", **move_naming(position, line[0])),
            message("better-by", worlds=worlds, best=won, played=own),
        ]
    return {
        "table": table_view(history, review.keys, played, played - 1),
        "caption": caption,
        "advice": None if is_over else advice(here, review.keys, line[played], []),
        "named": [],
        "kind": "better",
        "lesson": None,
        "steps": len(line),
    }


def _mistake(review: GameReview, turn: int) -> Comparison:
    if turn not in review.study.mistakes:
        raise GameError(message("not-a-mistake"))
    return review.study.comparisons[turn]
