"""Writes the module that the page imports as "#protocol": Python's types, keys and settings."""

import inspect
import json
import pkgutil
from collections.abc import Generator, Iterator
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from game import page
from game.deals.daily import FIRST_DAY
from game.links.address import PUZZLES
from game.messages import Message
from game.page.progress import summary
from game.page.protocol import EarlyMoves, JobRequest, Request, Response
from game.records import settings, store
from game.records.legacy.slots import SLOTS
from game.rules.catalog import GAMES

from .. import featured
from .first_deals import LEVELS_MET
from .languages import LANGUAGES, first_weekdays

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


def protocol_module() -> str:
    types = _Types()
    for envelope in (Message, Request, JobRequest, Response, EarlyMoves):
        types.spell(envelope)
    types.named["Actions"] = _record(
        {json.dumps(name): types.action(each) for name, each in _actions()}
    )
    types.named["Settings"] = _record(
        {json.dumps(name): _either(each.values) for name, each in settings.KNOWN.items()}
    )
    constants = {
        "KEYS": {
            "settings": store.SETTINGS,
            "pending": store.PENDING,
            "dealt": store.DEALT,
            "cache": store.CACHE,
            "cachedViews": store.CACHED_VIEWS,
            "summary": store.SUMMARY,
        },
        "PUZZLES": PUZZLES,
        "FEATURED": {
            "from": str(FIRST_DAY),
            "games": [rules.slug for rules in featured.ALL_FEATURED],
            "days": featured.digits(),
        },
        "PREPARED_LEVELS": LEVELS_MET,
        "SUMMARY_VERSION": summary.VERSION,
        "SETTINGS_VERSION": settings.VERSION,
        "SETTINGS": {name: each._asdict() for name, each in settings.KNOWN.items()},
    }
    saves = {
        slug: [f"{store.SAVES}{slug}:", *(key for key in SLOTS if SLOTS[key] == slug)]
        for slug in GAMES
    }
    folders = {code: language.folder for code, language in LANGUAGES.items()}
    return "\n".join(
        [
            *(f"/** @typedef {{{spelling}}} {name} */" for name, spelling in types.named.items()),
            *(f"export const {name} = {json.dumps(value)};" for name, value in constants.items()),
            "/** Those that are not Monday, which is 0, by region. @type {Record<string, number>} */",
            f"export const FIRST_WEEKDAYS = {json.dumps(first_weekdays())};",
            "/** The folder of each language's pages, by its code. @type {Record<string, string>} */",
            f"export const LANGUAGES = {json.dumps(folders)};",
            "/** How the keys of each variant's games start. @type {Record<string, string[]>} */",
            f"export const SAVES = {json.dumps(saves)};\n",
        ]
    )


def _actions() -> Iterator[tuple[str, object]]:
    for found in pkgutil.iter_modules(page.__path__):
        if not found.ispkg:
            continue
        module = import_module(f"game.page.{found.name}.actions")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and not name.startswith("_"):
                yield f"{found.name}.{name}", function


class _Types:
    """Spells Python's annotations in TypeScript, and collects the TypedDicts that it meets."""

    def __init__(self) -> None:
        self.named: dict[str, str] = {}

    def action(self, function: Any) -> str:
        hints = get_type_hints(function)
        _, *parameters = inspect.signature(function).parameters.values()
        details = {
            each.name + ("" if each.default is each.empty else "?"): self.spell(hints[each.name])
            for each in parameters
        }
        progress, reply = NoneType, hints["return"]
        if get_origin(reply) is Generator:
            progress, _, reply = get_args(reply)
        return _record(
            {
                "details": _record(details) if details else "Record<string, never>",
                "progress": self.spell(progress),
                "reply": self.spell(reply),
            }
        )

    def spell(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            if hint.__name__ in self.named:
                return str(hint.__name__)
            self.named[hint.__name__] = ""  # A message can hold another.
            fields = get_type_hints(hint).items()
            self.named[hint.__name__] = _record(
                {
                    name + ("?" if name in hint.__optional_keys__ else ""): self.spell(field)
                    for name, field in fields
                }
            )
            return str(hint.__name__)
        if origin is Literal:
            return _either(arguments)
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, arguments))
        if origin is list:
            return f"Array<{self.spell(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, arguments))}]"
        if origin is dict:
            return f"Record<string, {self.spell(arguments[1])}>"
        return _PLAIN[hint]


def _record(fields: dict[str, str]) -> str:
    return "{" + ", ".join(f"{name}: {spelling}" for name, spelling in fields.items()) + "}"


def _either(values: tuple[object, ...]) -> str:
    return " | ".join(map(json.dumps, values))
