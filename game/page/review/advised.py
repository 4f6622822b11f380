"""Finding the moves that the coach suggested, which a review never counts as mistakes."""

from game.coach.hints.advice import hint_in_slices
from game.coach.verdicts import Timeline
from game.records.games.game import Game
from game.rules.moves import Move
from game.slices import Sliced


def was_advised(game: Game, timeline: Timeline, turn: int, move: Move) -> Sliced[bool]:
    """A game does not record when it had help, so any move that the help would give counts."""
    kept_the_win = turn < timeline.last_winnable or timeline.positions[-1].won
    if kept_the_win and game.saw_solver_moves:
        return True
    if {"hint", "unknown"}.isdisjoint(game.help):
        return False
    position, earlier = timeline.positions[turn], timeline.positions[:turn]
    barred = [each for each in position.legal_moves() if game.is_known_lost(position.play(each))]
    # The coach may have learnt of a lost position before the hint, or only afterwards.
    for known in ([], barred) if barred else ([],):
        found = yield from hint_in_slices(position, earlier, may_lead_back=True, barred=known)
        if found and position.play(found.move) == position.play(move):
            return True
    return False
