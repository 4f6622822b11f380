"""Where the sources are, and where finished work is kept between builds."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import platformdirs

import game

from ..errors import CommandError

BUILD = Path(__file__).parent
GAME = Path(game.__file__).parent
WORDS = GAME / "words"
# All of the package that runs in the browser. What is made from it holds no language.
GAME_CODE = [
    path for path in sorted(GAME.iterdir()) if path.name not in (WORDS.name, "__pycache__")
]
_PACKAGED = BUILD.parent / "sources"  # an installed wheel carries the top-level sources here
SOURCES = _PACKAGED if _PACKAGED.is_dir() else BUILD.parent.parent
WEB = SOURCES / "web"


def cache_folder() -> Path:
    return Path(os.environ.get("YUKON_CACHE") or platformdirs.user_cache_dir("yukon-solitaire"))


def files_in(path: Path) -> Iterator[Path]:
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_file() and "__pycache__" not in file.parts:
            yield file


def fingerprint(*paths: Path) -> str:
    """A short hash of the names and contents of some files and folders."""
    digest = hashlib.sha256()
    for path in paths:
        for file in files_in(path):
            digest.update(file.relative_to(path).as_posix().encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:12]


def cached(name: str, inputs: list[Path], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills once for these inputs. It appears whole or not at all."""
    folder = cache_folder() / f"{name}-{fingerprint(*inputs)}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    except OSError as error:
        raise CommandError(
            f"Cannot write to the cache in {folder.parent}: {error.strerror}. "
            "Set YUKON_CACHE to another folder."
        ) from None
    try:
        make(draft)
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # else another build got there first
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder
