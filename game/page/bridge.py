"""The one module that the page calls: JSON text in, JSON text out.

A request names an action. If that is a generator, it runs for a few milliseconds at a time, and
other requests may come in between, so a search never delays a move.
"""

import json
import time
from collections.abc import Callable, Generator
from importlib import import_module
from itertools import count

from game.dates import Moment, read_day
from game.errors import GameError
from game.records.json_text import to_text
from game.records.legacy.slots import upgrade_slots
from game.records.settings import stored_settings
from game.records.store import EARLY

from .context import WANTS_LOG, Context, Memory, NeedsLog, Stale
from .protocol import JobRequest, Request, Response, ResponseStatus

SLICE_SECONDS = 0.003


def function_for(action: str) -> Callable[..., object]:
    """Find an action by its place: `table.move` is `move` in `table/actions.py`.

    A module is imported only when it is needed, so that the first answer comes sooner.
    """
    folder, name = action.split(".")
    function: Callable[..., object] = getattr(import_module(f"game.page.{folder}.actions"), name)
    return function


class Bridge:
    def __init__(self) -> None:
        self._memory = Memory()
        self._jobs: dict[int, Generator[object, None, object]] = {}
        self._job_numbers = count(1)

    def call(self, text: str) -> str:
        request = json.loads(text)
        try:
            response = self._continue(request) if "job" in request else self._begin(request)
        except GameError as error:
            response = self._respond("refused", error.message)
        except Stale:
            response = self._respond("stale")
        except NeedsLog:
            response = self._respond("needs_log")
        return to_text(response)

    def _begin(self, request: Request) -> Response:
        self._memory.store.update(request["changes"])
        stored_settings(self._memory.store)  # This sets damaged settings aside.
        now = request["now"]
        moment = Moment(now["stamp"], read_day(now["today"]), now["seed"], read_day(now["morning"]))
        upgrade_slots(self._memory.store, moment)
        context = Context(self._memory, moment, request["current"], request["log_is_read"])
        if context.store.keys_under(EARLY):
            import_module("game.page.preview.early_moves").adopt(context)
        reply = function_for(request["action"])(context, **request["details"])
        if isinstance(reply, Generator):
            return self._work(next(self._job_numbers), reply)
        return self._respond("done", reply)

    def _continue(self, request: JobRequest) -> Response:
        job = self._jobs.pop(request["job"])
        return self._respond("done") if request["cancel"] else self._work(request["job"], job)

    def _work(self, number: int, job: Generator[object, None, object]) -> Response:
        deadline = time.monotonic() + SLICE_SECONDS
        try:
            progress = next(job)
            while progress != WANTS_LOG and time.monotonic() < deadline:
                progress = next(job)
        except StopIteration as finished:
            return self._respond("done", finished.value)
        self._jobs[number] = job
        response = self._respond("needs_log" if progress == WANTS_LOG else "working", progress)
        response["job"] = number
        return response

    def _respond(self, status: ResponseStatus, value: object = None) -> Response:
        """Hand over whatever has been written since the last response."""
        store = self._memory.store
        response: Response = {
            "status": status,
            "value": value,
            "writes": store.writes,
            "replays": [
                {"key": (game["stamp"], game["id"]), "game": game} for game in store.replays
            ],
            "warnings": store.warnings,
        }
        store.writes, store.replays, store.warnings = {}, [], []
        return response
