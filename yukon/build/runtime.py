"""Python for the browser: our wheel as bytecode, its lock file, and a trimmed standard library."""

import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from game.deals import daily, fair_tables

from .paths import BUILD, GAME, GAME_CODE, SOURCES, WORDS, cached
from .tools import run_script

RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
TABLES = (daily.TABLES, fair_tables.TABLES)


def compiled_python(modules: Path, tools: Path) -> Path:
    """A folder with both wheels, pyodide-lock.json and python_stdlib.zip."""

    def compile_into(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            run_script(
                "compile the rules inside Pyodide",
                "compile.mjs",
                modules,
                wheel=plain_wheel(Path(scratch)),
                tables=_tables_wheel(Path(scratch) / "tables", folder),
                tools=tools,
                out=folder,
            )

    scripts = [BUILD / "node" / "compile.mjs", BUILD / "in_pyodide", Path(__file__)]
    return cached(
        "python", [*GAME_CODE, SOURCES / "package-lock.json", tools, *scripts], compile_into
    )


def plain_wheel(scratch: Path) -> Path:
    """Make a wheel of `game` alone, without its sentences and its tables of deals."""
    left_out = shutil.ignore_patterns("__pycache__", WORDS.name, *(each.name for each in TABLES))
    shutil.copytree(GAME, scratch / "game", ignore=left_out)
    return _wheel(scratch, scratch / "dist", name="game", version=version("yukon-solitaire"))


def _tables_wheel(scratch: Path, out: Path) -> Path:
    """The tables seldom change, so a wheel of their own spares most updates their download."""
    for folder in TABLES:
        shutil.copytree(folder, scratch / folder.relative_to(GAME.parent))
    return _wheel(scratch, out, name="tables", version="1")


def _wheel(root: Path, out: Path, **project: str) -> Path:
    config = {"project": project, "tool": {"hatch": {"build": {"packages": ["game"]}}}}
    builder = WheelBuilder(str(root), config=config)
    return Path(next(builder.build(directory=str(out), versions=["standard"])))
