"""The player's line beside a better one, a move at a time."""

from itertools import accumulate

from game.coach.review.answers import Answer
from game.coach.review.difference import Difference, find_difference
from game.coach.review.ways import Way
from game.errors import GameError
from game.messages import Message, message
from game.page.table.piles import advice, table_view
from game.rules.history import History, single_turns
from game.rules.narration import command, move_naming, telling_apart
from game.rules.position import Position
from game.slices import Sliced

from .game_review import GameReview
from .view import ReviewStep, scene_at


def better_line(review: GameReview, turn: int) -> Way:
    """After a mistake in a game that was already lost, it goes only as far as the next new card."""
    if answer := _answer_at(review, turn):
        return answer.line or answer.way
    if review.study.better and turn == review.study.timeline.turning_point:
        return review.study.better
    raise GameError(message("not-a-mistake"))


def lines_at(review: GameReview, turn: int, played: int) -> Sliced[ReviewStep]:
    """Show both lines from a turn, after some moves of each."""
    line, mistake = better_line(review, turn), review.study.mistakes.get(turn)
    played = max(0, min(played, len(line)))
    history = History(review.positions[turn], single_turns(line))
    here, wins = history.positions[played], history.positions[-1].won
    own = scene_at(review, min(turn + played, len(review.moves)))
    difference = yield from _difference(review, turn, line)
    cards = mistake.reason.cards if mistake else []
    coming = advice(here, review.keys, line[played], []) if played < len(line) else None
    if not played:
        caption = _why_it_is_better(review, turn, line)
    elif difference and played == difference.played:
        caption, cards = [_in_words(difference, here)], [difference.card]
        coming = own["advice"] = None  # An arrow would draw the eye from that card.
    elif played == len(line):
        caption = [message("better-ends", outcome="winnable" if wins else "lost")]
    else:
        caption = [
            command(here, line[played]),
            _own(review, turn + played),
        ]
    name = message("winning-line") if wins else message("better-line")
    if played:  # The one table of a phone may be showing the other line.
        caption.insert(0, message("line-step", line=name, number=played, count=len(line)))
    own["named"] = [review.keys[card] for card in cards]
    return {
        "table": table_view(history, review.keys, played, played - 1),
        "advice": coming,
        "named": own["named"],
        "wrong": [],
        "caption": caption,
        "has_better": False,
        "lesson": None,
        "lines": {
            "own": own,
            "name": name,
            "wins": wins,
            "steps": len(line),
            "difference": difference.played if difference else None,
        },
    }


def _answer_at(review: GameReview, turn: int) -> Answer | None:
    """The better line starts with the player's own find, if they have made one."""
    mistake = review.study.mistakes.get(turn)
    return review.finds.get(turn, mistake.answer if mistake else None)


def _difference(review: GameReview, turn: int, line: Way) -> Sliced[Difference | None]:
    if turn != review.study.timeline.turning_point:
        return None
    if line not in review.differences:
        winning = [*accumulate(line, Position.play, initial=review.positions[turn])]
        review.differences[line] = yield from find_difference(review.positions[turn + 1 :], winning)
    return review.differences[line]


def _why_it_is_better(review: GameReview, turn: int, line: Way) -> list[Message]:
    naming = move_naming(review.positions[turn], line[0])
    which = telling_apart(review.positions[turn], line[0], review.moves[turn])
    compared = review.study.comparisons[turn]
    if answer := _answer_at(review, turn):
        played = compared.played
        gain = message("better-by", worlds=played.worlds, best=answer.wins, played=played.not_lost)
        return [message("better-move", **naming), *which, gain]
    was_hidden = compared.is_sure and not compared.is_mistake
    return [message("win-began", **naming), *which, *[message("nothing-gave-it-away")] * was_hidden]


def _in_words(difference: Difference, position: Position) -> Message:
    card, proof = position.symbol(difference.card), "proven" if difference.is_proven else "seen"
    if difference.event == "turns-up":
        return message("difference-turns-up", card=card, proof=proof)
    return message("difference-goes-home", card=card, proof=proof)


def _own(review: GameReview, turn: int) -> Message:
    if turn >= len(review.moves):
        return message("own-line-stopped")
    return message("own-line-goes-on", **move_naming(review.positions[turn], review.moves[turn]))
