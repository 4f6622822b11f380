"""Whether a deal is fair: the hints win it, and each loss of the panel is a mistake."""

from collections.abc import Collection, Iterable

from game.coach.hints.advice import hints_win
from game.coach.review.answers import has_answer
from game.coach.review.notes import Notes
from game.coach.review.ways import win_by
from game.coach.worlds import Worlds
from game.rules.moves import Move
from game.rules.position import Position, deal
from game.slices import Sliced, finish
from game.solver import outcome_in_slices

from .panel import Panel, Play
from .ratings import MIDDLING, RATINGS, STRONG, WEAK, level_at

NODES = 3000  # For each position of a lost game. A deal that needs more is not called fair.
QUICK_NODES = 200  # The hints seldom win a deal that the solver cannot win this soon.
USUAL_OTHER_WINS = (10, 11, 12)  # Of a fair deal, by the players who are not weak.


def deal_rating(slug: str, number: int | str) -> int | None:
    """Rate a deal on the scale of the puzzles, or give None if it is not fair.

    It is the same on every machine, and can take several seconds.
    """
    return finish(rate(deal(slug, number)))


def rate(start: Position, extra_players: int = 0) -> Sliced[int | None]:
    if start.rules.house_rules or not (yield from hints_win(start)):
        return None
    panel, true_cards, notes, wins = Panel(start), Worlds(NODES), Notes(), 0
    for kind in (WEAK, MIDDLING, STRONG):  # The weak are quickest to play, and to be unlucky.
        plays = yield from panel.plays_by(kind)
        if not (yield from _losses_are_mistakes(plays, true_cards, notes)):
            return None
        wins += sum(play.won for play in plays)
    plays = yield from panel.extra_plays(extra_players)
    return RATINGS[wins] if (yield from _losses_are_mistakes(plays, true_cards, notes)) else None


def rate_if_promising(
    start: Position, levels: Collection[str], extra_players: int = 0
) -> Sliced[int | None]:
    """Pass over a deal at once if it is unlikely to be fair and of one of these levels."""
    if (yield from outcome_in_slices(start, QUICK_NODES)) != "winnable":
        return None
    wins = sum(play.won for play in (yield from Panel(start).plays_by(WEAK)))
    if all(level_at(RATINGS[wins + others]) not in levels for others in USUAL_OTHER_WINS):
        return None
    return (yield from rate(start, extra_players))


def _losses_are_mistakes(plays: Iterable[Play], true_cards: Worlds, notes: Notes) -> Sliced[bool]:
    """Judge each move that lost as the review would. A player who only stalled made none."""
    losses: dict[tuple[Position, Move], int] = {}
    for play in plays:
        turn = yield from losing_turn(play, true_cards)
        if turn is None:
            return False
        if turn < len(play.moves):
            losses[play.positions[turn], play.moves[turn]] = turn
    # An early loss is the likeliest to be luck, and one of those settles it.
    for position, move in sorted(losses, key=losses.__getitem__):
        if not (yield from _is_mistake(position, move, notes)):
            return False
    return True


def losing_turn(play: Play, true_cards: Worlds) -> Sliced[int | None]:
    """Find it by halving. It is past the last turn if none lost, and None if that is undecided."""
    low, high = 0, len(play.moves)
    turn = high - 1  # The last settles most games at once.
    while low < high and not play.won:
        outcome = yield from true_cards.judge(play.positions[turn + 1])
        if outcome == "unknown":
            return None
        low, high = (turn + 1, high) if outcome == "winnable" else (low, turn)
        turn = (low + high) // 2
    return high


def _is_mistake(position: Position, move: Move, notes: Notes) -> Sliced[bool]:
    compared = yield from notes.compare(position, move)
    if not compared.is_mistake or not (true_win := (yield from win_by(position, ()))):
        return False
    return (yield from has_answer(position, move, compared, notes.worlds(), true_win))
