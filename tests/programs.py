"""Running the command, and finding the programs that only some checks need."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
YUKON = (sys.executable, "-m", "yukon")


def program(*names):
    """A missing one is a visible skip here, and a failure in CI."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


def yukon(*arguments, **environment):
    command = [*YUKON, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def refusal(*arguments, **environment):
    """The message of a command that must fail."""
    done = yukon(*arguments, **environment)
    assert done.returncode
    assert "Traceback" not in done.stderr
    return done.stderr


@contextmanager
def serving(command, port=0, **options):
    """The address at which `yukon serve` is running."""
    arguments = [*command, "serve", "--no-open", "--port", str(port)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield next(word for word in server.stdout.readline().split() if "://" in word)
        finally:
            server.terminate()
