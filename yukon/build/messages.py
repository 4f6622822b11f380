"""A language's Fluent files as data."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fluent.syntax import FluentSerializer, ast, parse

from .languages import Language

Entry = ast.Message | ast.Term


def files_of(language: Language, folders: str = "**") -> list[Path]:
    """List the files whose words a player can meet. Python's callers alone meet the other one."""
    return sorted(
        file for file in language.words.glob(f"{folders}/*.ftl") if file.stem != "callers"
    )


def parsed(files: list[Path]) -> Iterator[Entry | ast.Junk]:
    for file in files:
        yield from _parse(file.read_text("utf-8-sig"))


@cache  # Every language falls back on the English files.
def _parse(text: str) -> list[Entry | ast.Junk]:
    body = parse(text, with_spans=False).body
    return [each for each in body if isinstance(each, Entry | ast.Junk)]


def entries_in(files: list[Path]) -> dict[str, Entry]:
    return {id_of(each): each for each in parsed(files) if not isinstance(each, ast.Junk)}


def id_of(entry: Entry) -> str:
    return f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name


def source_of(entry: Entry) -> str:
    """Write an entry without its note for translators."""
    bare = type(entry)(entry.id, entry.value or ast.Pattern([]))
    return FluentSerializer().serialize_entry(bare)
