"""Runs inside Pyodide: import all of `game` and use it, as the page will.

With the whole standard library this shows which modules are needed. With the trimmed one, it
fails the build if one is missing.
"""

import importlib
import json
import sys
import traceback
from itertools import count
from pathlib import Path
from typing import Any

import game
from game.page.bridge import Bridge

bridge = Bridge()
current: object = None
seeds = count()


def ask(action: str, **details: object) -> Any:
    global current
    day = "2027-01-15"
    now = {"stamp": 1_800_000_000_000, "today": day, "morning": day, "seed": f"{next(seeds):016x}"}
    request = {"action": action, "details": details, "now": now, "current": current}
    response = json.loads(bridge.call(json.dumps(request | {"changes": {}, "log_is_read": True})))
    while response["status"] == "working":
        response = json.loads(bridge.call(json.dumps({"job": response["job"], "cancel": False})))
    reply = response["value"]
    if response["status"] != "done":
        raise RuntimeError(f"{action}: {response['status']}: {reply}")
    if isinstance(reply, dict) and "view" in reply:
        current = reply["view"]["game"]
    return reply


def rehearse() -> None:
    package = Path(game.__file__).parent
    for file in package.rglob("*.py*"):
        name = ".".join(file.relative_to(package.parent).with_suffix("").parts)
        if "__pycache__" not in name:
            importlib.import_module(name.removesuffix(".__init__"))
    for slug in game.GAMES:
        ask("opening.follow", page=slug, query="daily=today")
    ask("opening.follow", page="yukon", query="")
    for action in ("coach.hint", "coach.is_stuck", "coach.play_for_me", "coach.rewind"):
        ask(action)
    ask("review.begin", replay=None)
    ask("review.analyse")
    ask("deals.choose_house_rule", page="yukon", rule="returns", wanted=True)
    ask("progress.statistics", variant=None)
    ask("storage.spreadsheet")
    ask("progress.calendar", page="yukon", day=None)
    ask("opening.follow", page="puzzles", query="daily=today")
    for action in ("exercises.show_answer", "progress.overview", "exercises.next_one"):
        ask(action)
    backup = ask("storage.export", damaged=[])
    ask("storage.plan_import", text=backup)
    try:
        bridge.call("not a request")
    except ValueError:
        traceback.format_exc()  # Pyodide does this for an error that reaches JavaScript


def library_files() -> str:
    """The files of the standard library's zip that have been imported, one to a line."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin or "" for spec in specs if spec)
    return "\n".join(sorted({file.partition(".zip/")[2] for file in files} - {""}))
