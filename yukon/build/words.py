"""The catalogue as the build uses it: sentences for the templates, and a module for the page."""

import json
import re
from functools import cache
from typing import Any, cast

from markupsafe import Markup, escape

from game.messages import Argument, Message
from game.words import IN_PLAY, IN_TEMPLATES, LOCALE, Catalogue

_PLACES = "\ue000\ue001\ue002"  # Private characters, which stand in for elements.


@cache
def catalogue() -> Catalogue:
    return Catalogue([*IN_PLAY, *IN_TEMPLATES])


def say(said: str | Message | list[Message], /, **args: Argument) -> str:
    """Write a message, or the sentence with this id. Only an argument can bring markup into it."""
    if not isinstance(said, str):
        return catalogue().say(said)
    elements = [name for name, value in args.items() if isinstance(value, Markup)]
    places = dict(zip(elements, _PLACES, strict=False))
    text = catalogue().say({"id": said, "args": {**args, **places}})
    if not places:
        return text
    return Markup(escape(text).translate({ord(places[name]): str(args[name]) for name in places}))


def in_words(data: Any) -> Any:
    """Copy some data, with each message in it written out."""
    if isinstance(data, dict):
        is_message = data.keys() == Message.__required_keys__
        return say(cast(Message, data)) if is_message else {k: in_words(v) for k, v in data.items()}
    return [*map(in_words, data)] if isinstance(data, list | tuple) else data


def words_module() -> str:
    """Write the module that the page imports as "#words", without the notes for translators."""
    met = (file for file in IN_PLAY if file.stem != "callers")  # No player meets those.
    source = "\n".join(file.read_text("utf-8") for file in met)
    bare = re.sub(r"^#.*\n|^\n", "", source, flags=re.MULTILINE)
    constants = {"LOCALE": LOCALE, "CATALOGUE": bare}
    return "".join(f"export const {name} = {json.dumps(v)};\n" for name, v in constants.items())
