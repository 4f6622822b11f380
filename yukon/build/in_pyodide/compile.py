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
        repack(wheel, wheel, edit=without_types)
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


class _TypeRemover(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if "TypedDict" in map(ast.unparse, node.bases):
            return ast.parse(f"{node.name} = dict").body[0]
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """A class's fields are still declared, since a NamedTuple or a dataclass is made of them."""
        if not ast.unparse(node.annotation).startswith("ClassVar"):
            node.annotation = ast.Constant(None)
        return node


def without_types(source: bytes) -> bytes:
    """Drop the annotations, and the imports that only they used. The browser never reads them."""
    tree = _TypeRemover().visit(ast.parse(source))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if "__all__" not in used:
        for node in tree.body:
            if isinstance(node, ast.ImportFrom) and node.module != "__future__":
                node.names = [each for each in node.names if (each.asname or each.name) in used]
        tree.body = [node for node in tree.body if getattr(node, "names", True)]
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
            if name.endswith("/RECORD"):  # Its hashes take 8 KB, and the whole wheel has one.
                undated = b""
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, undated, ZIP_DEFLATED, 9)
