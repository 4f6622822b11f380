"""Running Node, npm and pip, and fetching the pinned packages."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ..errors import CommandError
from .paths import BUILD, SOURCES, cached

OLDEST_NODE = 20
_NEEDS_NETWORK = ", for which the first build needs the network"


def run(task: str, command: list[str | Path], folder: Path | None = None, stdin: str = "") -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        output = (done.stdout + done.stderr).strip()
        last_lines = "\n".join(line[:300] for line in output.splitlines()[-15:])
        raise CommandError(f"Could not {task}:\n{last_lines}")


def find_program(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise CommandError(
            f"The build needs Node.js {OLDEST_NODE} or newer, and `{name}` is not on the PATH. "
            "Get it from https://nodejs.org."
        )
    return path


def check_node() -> None:
    command = [find_program("node"), "--version"]
    version = subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise CommandError(
            f"The build needs Node.js {OLDEST_NODE} or newer; this is {version or 'not working'}."
        )


def run_script(task: str, script: str, modules: Path, **arguments: object) -> None:
    """Run one of our Node scripts. It reads its arguments from standard input."""
    request = json.dumps({"modules": modules, **arguments}, default=str)
    run(task, [find_program("node"), BUILD / "node" / script], stdin=request)


def node_modules() -> Path:
    """The runtime, art, font and bundler; npm checks each against the lock file's hash."""
    manifests = [SOURCES / "package.json", SOURCES / "package-lock.json"]

    def install(folder: Path) -> None:
        for manifest in manifests:
            shutil.copy(manifest, folder)
        flags = ["--omit=dev", "--legacy-peer-deps", "--ignore-scripts", "--no-audit", "--no-fund"]
        retries = ["--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
        run(
            f"download the runtime and art{_NEEDS_NETWORK}",
            [find_program("npm"), "ci", *flags, *retries],
            folder,
        )

    return cached("npm", manifests, install) / "node_modules"


def compiler_wheels() -> Path:
    pins = BUILD / "tools.txt"

    def download(folder: Path) -> None:
        flags = ["--no-deps", "--require-hashes", "--only-binary=:all:", "--python-version=3.14"]
        pip = [sys.executable, "-m", "pip", "download", "--retries=1", *flags]
        run(
            f"download pyodide-build and micropip{_NEEDS_NETWORK}", [*pip, "-r", pins, "-d", folder]
        )

    return cached("tools", [pins], download)
