"""A language's catalogue as the build uses it: sentences for the templates, and a script for the page."""

import json
import re
from functools import cache
from typing import Any, cast

from markupsafe import Markup, escape

from game.messages import Argument, Message
from game.words import Catalogue

from .languages import ENGLISH, Language
from .messages import entries_in, files_of, source_of

_PLACES = "\ue000\ue001\ue002"  # Private characters, which stand in for elements.


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._in_play = _source(language, ".")
        whole = self._in_play + _source(language, "templates")
        self._catalogue = Catalogue(whole, language.locale, language.gap)

    def say(self, said: str | Message | list[Message], /, **args: Argument) -> str:
        """Write a message, or the sentence with this id. Only an argument can bring markup into it."""
        if not isinstance(said, str):
            return self._catalogue.say(said)
        elements = [name for name, value in args.items() if isinstance(value, Markup)]
        places = dict(zip(elements, _PLACES, strict=False))
        text = self._catalogue.say({"id": said, "args": {**args, **places}})
        if not places:
            return text
        markup = {ord(places[name]): str(args[name]) for name in places}
        return Markup(escape(text).translate(markup))

    def script(self) -> str:
        """Write the module that `web/base/catalogue.js` fetches."""
        constants = {
            "LOCALE": self.language.locale,
            "GAP": self.language.gap,
            "CATALOGUE": re.sub(r"(?m)^ +", " ", self._in_play),
        }
        return "".join(
            f"export const {name} = {json.dumps(value, ensure_ascii=False)};\n"
            for name, value in constants.items()
        )


@cache
def words_in(language: Language) -> Words:
    return Words(language)


def _source(language: Language, folder: str) -> str:
    """Join a folder's messages, with the English for each that the language lacks."""
    english, own = (entries_in(files_of(each, folder)) for each in (ENGLISH, language))
    # The English singular is for 1 alone, whatever the plurals of the language that borrows it.
    borrowed = {id: source_of(each).replace("[one]", "[1]") for id, each in english.items()}
    return "".join((borrowed | {id: source_of(each) for id, each in own.items()}).values())


def without_words(data: Any) -> Any:
    """Copy a view for a picture that serves every language. Only a rank is left printed on it."""
    if not isinstance(data, dict):
        return [*map(without_words, data)] if isinstance(data, list | tuple) else data
    if data.keys() != Message.__required_keys__:
        return {name: without_words(value) for name, value in data.items()}
    text = words_in(ENGLISH).say(cast(Message, data))
    return text if text.isupper() else ""
