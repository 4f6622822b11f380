"""Runs inside Pyodide, since bytecode suits only the Python that made it."""

import ast
import json
from collections.abc import Callable, Container
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import micropip

SCRATCH = Path("/scratch")
OUT = Path("/out")


async def compile_all(needed: str) -> None:
    tools = list(SCRATCH.glob("tools/*.whl"))
    await micropip.install([f"emfs:{wheel}" for wheel in tools], deps=False)
    from pyodide_build.cli import py_compile  # it has only now been installed

    archives = SCRATCH / "archives"
    repack(archives / "python_stdlib.zip", archives / "python_stdlib.zip", needed.split())
    for wheel in archives.glob("*.whl"):
        repack(wheel, wheel, edit=without_signatures)
    for archive in list(archives.iterdir()):
        py_compile.main(["--silent", str(archive)], standalone_mode=False)
    for archive in archives.iterdir():
        repack(archive, OUT / archive.name)


async def resolve() -> str:
    """The site's lock file. Run it where no tool is installed, or theirs would be resolved too."""
    [wheel] = OUT.glob("game-*.whl")
    await micropip.install(f"emfs:{wheel}")
    lock = json.loads(micropip.freeze())
    lock["packages"] = {"game": lock["packages"]["game"] | {"file_name": wheel.name}}
    return json.dumps(lock, sort_keys=True)


def without_signatures(source: bytes) -> bytes:
    """Drop the types of functions. The browser never reads them, and each compiles to a function."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree).encode()


def repack(
    source: Path,
    target: Path,
    keep: Container[str] | None = None,
    edit: Callable[[bytes], bytes] = bytes,
) -> None:
    """Copy a zip without its dates, so that unchanged code is never downloaded again."""
    with ZipFile(source) as archive:
        names = [name for name in sorted(archive.namelist()) if keep is None or name in keep]
        contents = {name: archive.read(name) for name in names}
    with ZipFile(target, "w") as archive:
        for name, data in contents.items():
            undated = data[:8] + bytes(4) + data[12:] if name.endswith(".pyc") else data
            entry = ZipInfo(name)
            undated = edit(undated) if name.endswith(".py") else undated
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, undated, ZIP_DEFLATED, 9)
