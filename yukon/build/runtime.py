"""Python for the browser: our wheel as bytecode, its lock file, and a trimmed standard library."""

import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from .paths import BUILD, GAME, GAME_CODE, SOURCES, WORDS, cached
from .tools import run_script

RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def compiled_python(modules: Path, tools: Path) -> Path:
    """A folder with the wheel, pyodide-lock.json and python_stdlib.zip."""

    def compile_into(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            run_script(
                "compile the rules inside Pyodide",
                "compile.mjs",
                modules,
                wheel=plain_wheel(Path(scratch)),
                tools=tools,
                out=folder,
            )

    scripts = [BUILD / "node" / "compile.mjs", BUILD / "in_pyodide", Path(__file__)]
    return cached(
        "python", [*GAME_CODE, SOURCES / "package-lock.json", tools, *scripts], compile_into
    )


def plain_wheel(scratch: Path) -> Path:
    """Make a wheel of `game` alone, without its catalogue of sentences."""
    shutil.copytree(
        GAME, scratch / "game", ignore=shutil.ignore_patterns("__pycache__", WORDS.name)
    )
    project = {"project": {"name": "game", "version": version("yukon-solitaire")}}
    builder = WheelBuilder(str(scratch), config=project)
    return Path(next(builder.build(directory=str(scratch / "dist"), versions=["standard"])))
