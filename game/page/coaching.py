"""The coach's actions. Each that helps with a game in progress is counted with its result."""

from ..cards import TEXT, name
from ..coach.dead_ends import dead_end_in_slices
from ..coach.hints import hint_in_slices
from ..coach.verdicts import MOST_EFFORT, Timeline
from ..errors import GameError
from ..moves import DEAL, Move
from ..position import Position
from ..records.fields import Record
from ..records.play import Moment
from ..slices import Sliced
from ..words import counted, describe, sentence
from .seat import Seat
from .view import target_pile

OUTLOOKS = {
    "winnable": "Yes, this can still be won.",
    "unwinnable": "No. It is proven that this position cannot be won.",
    "unknown": "Not sure: the search found neither a win nor a proof that there is none.",
}


def stuck(seat: Seat, now: Moment) -> Sliced[Record]:
    return {"stuck": (yield from dead_end_in_slices(seat.slot.current.history.position))}


def hint(seat: Seat, now: Moment) -> Sliced[Record]:
    history = seat.slot.current.history
    position = history.position
    found = yield from hint_in_slices(position, history.earlier)
    seat.slot.count_hint(now)
    return seat.reply() | {"advice": found and advice(position, found.move, found.reason)}


def outlook(seat: Seat, now: Moment, look: int = 1) -> Sliced[Record]:
    outcome = yield from seat.verdicts.judge(_unfinished(seat), look)
    seat.slot.count_hint(now)
    return seat.reply() | _outlook(outcome, look)


def winning_move(seat: Seat, now: Moment, look: int = 1) -> Sliced[Record]:
    position = _unfinished(seat)
    reply = yield from outlook(seat, now, look)
    if reply["outcome"] == "winnable":
        line = seat.verdicts.line(position)
        promise = f"It starts a win in {counted(len(line), 'move')}."
        reason = f"{sentence(describe(position, line[0]))} {promise}"
        reply["advice"] = advice(position, line[0], reason)
    return reply


def play_for_me(seat: Seat, now: Moment, look: int = 1) -> Sliced[Record]:
    position = _unfinished(seat)
    outcome = yield from seat.verdicts.judge(position, look)
    seat.slot.count_hint(now)
    if outcome != "winnable":
        return seat.reply() | _outlook(outcome, look)
    return seat.make(seat.verdicts.line(position)[0], now, False, by_solver=True) | _outlook(
        outcome, look
    )


def rewind(seat: Seat, now: Moment) -> Sliced[Record]:
    """Undo back to the last position that is proven winnable."""
    _unfinished(seat)
    history = seat.slot.current.history
    timeline = Timeline(history.positions[: history.cursor + 1], seat.verdicts)
    yield from timeline.analyse()
    seat.slot.count_hint(now)
    steps = history.cursor - timeline.last_winnable
    if timeline.last_winnable < 0:
        hopeless = timeline.first_lost == 0
        note = (
            "This deal could never be won."
            if hopeless
            else "No earlier position could be proven winnable."
        )
        return seat.reply() | {"note": note}
    if not steps:
        return seat.reply() | {"note": "No need: this position can still be won."}
    seat.slot.go_to(timeline.last_winnable, now)
    move = describe(history.position, history.moves_of(history.cursor)[0])
    verdict = "may or may not lose" if timeline.turning_point is None else "is proven to lose"
    note = f"Back {counted(steps, 'move')}, where it can be won. Your next move, {move}, {verdict}."
    return seat.after_going_back("") | {"note": note}


def advice(position: Position, move: Move, reason: str) -> Record:
    """A move to draw on the table, and the words for each step of revealing it."""
    card = None if move == DEAL else position.lifted(move)[0]
    return {
        "card": None if card is None else TEXT[card],
        "pile": target_pile(position, move),
        "clue": "Look at the stock." if card is None else f"Look at the {name(card)}.",
        "reason": reason,
    }


def _outlook(outcome: str, look: int) -> Record:
    longer = outcome == "unknown" and look < MOST_EFFORT
    return {"outcome": outcome, "note": OUTLOOKS[outcome], "canLookLonger": longer}


def _unfinished(seat: Seat) -> Position:
    position = seat.slot.current.history.position
    if position.won:
        raise GameError("This game is already won.")
    return position
