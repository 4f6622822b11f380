"""The one module that the page calls: JSON text in, JSON text out.

A request is `{"action": ..., "now": {"stamp", "today", "seed"}, ...arguments}`. The reply is the
action's own, or `{"error": message}`, or `{"job": number, "done": work}` if it needs more time.
The page then sends `{"resume": number}` for each further slice, or `{"cancel": number}`; other
requests may come in between, so a search never delays a move.
"""

import json
import time
from collections.abc import Callable, Generator, Mapping
from itertools import count
from typing import Any

from .errors import GameError
from .page import coaching
from .page.arrival import Wish, sit_down
from .page.ledger import Ledger, Saves
from .page.review import Review, begin_review
from .page.seat import Seat
from .records import fields
from .records.fields import Record
from .records.play import Moment
from .slices import Sliced

SLICE_SECONDS = 0.003

_Action = Callable[..., Record | Sliced[Record]]


def _by_name(*actions: _Action) -> dict[str, _Action]:
    return {action.__name__: action for action in actions}


_AT_THE_SEAT = _by_name(
    Seat.deal,
    Seat.drop,
    Seat.explain,
    Seat.undo,
    Seat.redo,
    Seat.restart,
    Seat.take_back,
    coaching.stuck,
    coaching.hint,
    coaching.outlook,
    coaching.rewind,
    coaching.winning_move,
    coaching.play_for_me,
)
_IN_THE_LEDGER = _by_name(
    Ledger.forget_log,
    Ledger.read_log,
    Ledger.statistics,
    Ledger.calendar,
    Ledger.overview,
    Ledger.standing,
    Ledger.entries_of,
    Ledger.export,
    Ledger.check_backup_size,
    Ledger.merge,
)


class Bridge:
    def __init__(self) -> None:
        self._seat: Seat | None = None
        self._review: Review | None = None
        self._ledger = Ledger()
        self._jobs: dict[int, Sliced[Record]] = {}
        self._job_numbers = count(1)

    def call(self, text: str) -> str:
        request = json.loads(text)
        try:
            reply = self._answer(request)
        except GameError as error:
            reply = {"error": str(error)}
        return fields.to_text(reply)

    def _answer(self, request: Record) -> Record:
        if "cancel" in request:
            self._jobs.pop(request["cancel"], None)
            return {}
        if "resume" in request:
            return self._work(request["resume"], self._jobs.pop(request["resume"]))
        name, moment = request.pop("action"), request.pop("now")
        now = Moment(moment["stamp"], fields.read_day(moment["today"]), moment["seed"])
        if "milliseconds" in request:
            self.seat.slot.current.read_clock(request.pop("milliseconds"))
        if name in _AT_THE_SEAT:
            reply = _AT_THE_SEAT[name](self.seat, now, **request)
        elif name in _IN_THE_LEDGER:
            reply = _IN_THE_LEDGER[name](self._ledger, now, **request)
        else:
            reply = getattr(self, f"_do_{name}")(now, **request)
        return self._work(next(self._job_numbers), reply) if isinstance(reply, Generator) else reply

    def _work(self, number: int, job: Sliced[Record]) -> Record:
        deadline = time.monotonic() + SLICE_SECONDS
        try:
            done = next(job)
            while time.monotonic() < deadline:
                done = next(job)
        except StopIteration as finished:
            reply: Record = finished.value
            return reply
        self._jobs[number] = job
        return {"job": number, "done": done, "review": self._review and self._review.progress()}

    @property
    def seat(self) -> Seat:
        if not self._seat:
            raise GameError("No game is open.")
        return self._seat

    @property
    def review(self) -> Review:
        if not self._review:
            raise GameError("No game is under review.")
        return self._review

    def _do_open(
        self, now: Moment, saves: Saves, clocks: Mapping[str, int] | None = None, **wish: Any
    ) -> Sliced[Record]:
        has_won = self._ledger.has_won
        self._seat, reply = yield from sit_down(now, Wish(**wish), saves, clocks or {}, has_won)
        return reply

    def _do_review(self, now: Moment, replay: object = None) -> Record:
        self._review, reply = begin_review(self.seat, now, replay)
        return reply

    def _do_analyse(self, now: Moment) -> Sliced[Record]:
        return self.review.analyse()

    def _do_show(self, now: Moment, turn: int) -> Record:
        return self.review.show(turn)

    def _do_play_on(self, now: Moment, turn: int) -> Record:
        self._seat = self.review.play_on(self.seat, turn, now)
        return self._seat.reply("Playing on.")
