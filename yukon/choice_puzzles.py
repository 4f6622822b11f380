"""Finding the puzzles in which a few moves tempt: traps on fair deals that no table deals."""

from collections.abc import Iterator

import game
from game.coach.review.notes import Notes
from game.coach.review.ways import is_same
from game.coach.worlds import Worlds
from game.deals.fair_tables import fair_deals
from game.deals.fairness import NODES, QUICK_NODES, losing_turn, rate
from game.deals.panel import Panel
from game.deals.ratings import WEAK
from game.links.starts import Start
from game.puzzles.choices import tempting_moves
from game.puzzles.difficulty import rating_of_choice
from game.puzzles.finder import is_too_crowded
from game.rules.moves import Move
from game.slices import finish
from game.solver import outcome_in_slices
from game.solver.board import Step, step_of

MOST_TEMPTING = 3


def table_lines(slug: str, number: int) -> list[str]:
    opening = game.deal(slug, number)
    if number in fair_deals(slug) or finish(outcome_in_slices(opening, QUICK_NODES)) != "winnable":
        return []
    notes, by_trap = Notes(), dict[Step, str]()
    for start, trap in _traps(slug, number):
        # The same trap often lies open in several positions, and one puzzle of it is enough.
        step = step_of(start.position(), trap)
        if step not in by_trap and (line := _judged(start, trap, notes)):
            by_trap[step] = line
    rating = finish(rate(opening)) if by_trap else None
    return [*by_trap.values()] if rating else []


def _traps(slug: str, number: int) -> Iterator[tuple[Start, Move]]:
    """Find where weak players lost with a few tempting moves, of which one wins on the true cards."""
    true_cards, seen = Worlds(NODES), set()
    for play in finish(Panel(game.deal(slug, number)).plays_by(WEAK)):
        turn = finish(losing_turn(play, true_cards))
        if turn is None or turn == len(play.moves) or play.positions[turn] in seen:
            continue
        position = play.positions[turn]
        seen.add(position)
        moves = tempting_moves(position)
        if 1 < len(moves) <= MOST_TEMPTING and play.moves[turn] in moves:
            outcomes = [finish(true_cards.judge(position.play(move))) for move in moves]
            if outcomes.count("unwinnable") == len(moves) - 1 and "winnable" in outcomes:
                yield Start(slug, str(number), tuple(play.moves[:turn]), "choice"), play.moves[turn]


def _judged(start: Start, trap: Move, notes: Notes) -> str:
    """The review must answer the trap with one of the tempting moves, and blame every other."""
    position = start.position()
    compared = finish(notes.compare(position, trap))
    if not compared.is_mistake or not (answer := finish(notes.examine(position, trap)).answer):
        return ""
    moves, right = tempting_moves(position), answer.way[0]
    wrong = [move for move in moves if not is_same(position, move, right)]
    if len(wrong) == len(moves):
        return ""
    rating = rating_of_choice(position, right, wrong, len(answer.way))
    blamed = [move for move in moves if finish(notes.compare(position, move)).is_mistake]
    if blamed != wrong or is_too_crowded(position, rating):
        return ""
    judged = f"{right} {answer.wins} {trap} {compared.played.not_lost}"
    return f"{start.variant} {start.code()} {rating} {judged}\n"
