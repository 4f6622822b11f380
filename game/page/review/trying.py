"""Why not this move? The player tries one on a table of the review, and is told how it compares."""

from functools import reduce
from typing import TypedDict

from game.coach.review.tries import judge_try
from game.coach.review.ways import is_same, only_slides
from game.coach.unseen import unseen_cards
from game.coach.worlds import Tally
from game.messages import Message, message
from game.rules.moves import Move
from game.rules.narration import command
from game.rules.position import Position
from game.slices import Sliced

from .game_review import GameReview
from .lines import better_line


class TryReply(TypedDict):
    found: bool  # It answers a mistake, so the better line now starts with it.
    text: list[Message]
    named: list[int]


def try_in_game(review: GameReview, turn: int, move: Move) -> Sliced[TryReply]:
    turn = max(0, min(turn, len(review.moves)))
    study, position = review.study, review.positions[turn]
    own = review.moves[turn] if turn < len(review.moves) else None
    mistake = study.mistakes.get(turn)
    if not (own and mistake and mistake.answer):
        return (yield from _compare(review, position, move, own))
    kept, worlds = study.comparisons[turn].played.not_lost, study.worlds_at(turn)
    outcome, found = yield from judge_try(position, own, kept, mistake.answer, move, worlds)
    if found:
        review.finds[turn] = found
    elif outcome == "missed" and (yield from study.notes.compare(position, move)).is_mistake:
        return (yield from _compare(review, position, move, own))
    return {"found": bool(found), "text": [message("tried", outcome=outcome)], "named": []}


def try_in_line(review: GameReview, turn: int, played: int, move: Move) -> Sliced[TryReply]:
    position = reduce(Position.play, better_line(review, turn)[:played], review.positions[turn])
    return _compare(review, position, move, None)


def _compare(
    review: GameReview, position: Position, move: Move, own: Move | None
) -> Sliced[TryReply]:
    after, notes = position.play(move), review.study.notes
    reply: TryReply = {"found": False, "text": [command(position, move)], "named": []}
    if own and is_same(position, move, own):
        return reply | {"text": [message("tried", outcome="same")]}
    if only_slides(position, move):
        return reply | {"text": [message("tried", outcome="idle")]}
    compared = yield from notes.compare(position, move)
    if compared.is_mistake:
        reason = (yield from notes.examine(position, move)).reason
        reply["text"] += [message("why-not", verdict="mistake"), *reason.text]
        reply["named"] = [review.keys[card] for card in reason.cards]
    else:
        verdict = "risky" if compared.kept < 1 else "fine" if compared.is_sure else "unsure"
        reply["text"].append(message("why-not", verdict=verdict))
    # A move that only puts off a guess seems to keep every win, so its figure would mislead.
    is_telling = compared.kept < 1 or unseen_cards(after) != unseen_cards(position)
    if own and is_telling and compared.has_enough_worlds and len(compared.live) > 1:
        owns = Tally.of((yield from notes.worlds().outcomes(compared.live, [own])))
        kept = compared.played.not_lost if compared.kept < 1 else compared.played.won
        reply["text"].append(
            message("why-not-figures", worlds=owns.worlds, kept=kept, played=owns.not_lost)
        )
    before = yield from review.verdicts.judge(position)
    if before == "unwinnable":
        reply["text"].append(message("already-lost"))
    elif before == "winnable":
        outcome = yield from review.verdicts.judge(after)
        reply["text"] += [message("why-not-hindsight", outcome=outcome)] * (outcome != "unknown")
    return reply
