"""Which English each translation was made from, and what has changed since."""

import hashlib
from collections.abc import Collection
from pathlib import Path

from game.rules.catalog import GAMES

from ..build.languages import ENGLISH, Language
from ..build.messages import entries_in, files_of, source_of
from ..errors import CommandError


def texts_of(language: Language) -> dict[str, str]:
    """Give each message by its id, and each article by its file's name."""
    articles = [file for file in map(language.article, GAMES) if file.exists()]
    messages = {id: source_of(entry) for id, entry in entries_in(files_of(language)).items()}
    return messages | {file.name: file.read_text("utf-8-sig") for file in articles}


def missing(language: Language) -> list[str]:
    own = texts_of(language)
    return [id for id in texts_of(ENGLISH) if id not in own]


def outdated(language: Language) -> list[str]:
    """List the translations that were not made from today's English."""
    own, made_from = texts_of(language), _read(language)
    return [id for id, digest in _digests().items() if id in own and made_from.get(id) != digest]


def mark_as_current(language: Language, ids: Collection[str]) -> None:
    own, digests = texts_of(language), _digests()
    for id in ids:
        if id not in own or id not in digests:
            raise CommandError(f"{language.code} has no translation of {id}.")
    made_from = _read(language) | {id: digests[id] for id in ids}
    lines = (f"{id} {made_from[id]}\n" for id in sorted(made_from) if id in own)
    _record(language).write_bytes("".join(lines).encode())


def _digests() -> dict[str, str]:
    english = texts_of(ENGLISH)
    return {id: hashlib.sha256(text.encode()).hexdigest()[:8] for id, text in english.items()}


def _record(language: Language) -> Path:
    return language.words / "made-from.txt"


def _read(language: Language) -> dict[str, str]:
    record = _record(language)
    words = record.read_text("utf-8-sig").split() if record.exists() else []
    return dict(zip(words[::2], words[1::2], strict=False))
