"""Runs inside Pyodide: import all of `game` and use it, as the page will.

With the whole standard library this shows which modules are needed. With the trimmed one, it
fails the build if one is missing.
"""

import base64
import importlib
import json
import sys
import traceback
from pathlib import Path
from typing import Any

import game
from game.bridge import Bridge

bridge = Bridge()


def ask(action: str, **arguments: object) -> dict[str, Any]:
    now = {"stamp": 1_800_000_000_000, "today": "2027-01-15", "seed": "0123456789abcdef"}
    reply: dict[str, Any] = json.loads(
        bridge.call(json.dumps({"action": action, "now": now, **arguments}))
    )
    while "job" in reply:
        reply = json.loads(bridge.call(json.dumps({"resume": reply["job"]})))
    if "error" in reply:
        raise RuntimeError(f"{action}: {reply['error']}")
    return reply


def rehearse() -> None:
    package = Path(game.__file__).parent
    for file in package.rglob("*.py*"):
        name = ".".join(file.relative_to(package.parent).with_suffix("").parts)
        if "__pycache__" not in name:
            importlib.import_module(name.removesuffix(".__init__"))
    for slug in game.GAMES:
        ask("open", game=slug, saves={}, daily="today")
    opened = ask("open", game="yukon", saves={})
    for action in ("hint", "stuck", "play_for_me", "rewind", "review", "analyse"):
        ask(action)
    stored: dict[str, object] = {"saves": {"game:yukon": opened["save"]}}
    ask("statistics", game=None, **stored)
    backup = ask("export", settings={}, unreadable=[], **stored)["text"]
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        ask("merge", data=base64.b64encode(backup.encode(encoding)).decode(), settings={}, **stored)
    try:
        game.deal("yukon", "no such deal")
    except game.GameError:
        traceback.format_exc()  # Pyodide does this for an error that reaches JavaScript


def library_files() -> str:
    """The files of the standard library's zip that have been imported, one to a line."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin or "" for spec in specs if spec)
    return "\n".join(sorted({file.partition(".zip/")[2] for file in files} - {""}))
