"""The memory and time that Python takes in Pyodide to import backups at the limits."""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click

from tests.play.driver import Browser
from tests.samples import sample
from tests.tools.made_up import long_game, long_log
from yukon.build import build_site

from .browser import report


def backup_of(**lists: list[str]) -> str:
    head = json.loads(sample("backup-3.json")) | {"games": [], "dailies": [], "results": []}
    parts = {name: json.dumps(value) for name, value in head.items()}
    parts |= {name: f"[{','.join(items)}]" for name, items in lists.items()}
    return "{" + ",".join(f'"{name}":{part}' for name, part in parts.items()) + "}"


def long_games() -> str:
    record = json.loads(long_game(100_000)[1])
    return backup_of(games=[json.dumps(record | {"id": f"{n:08}"}) for n in range(10)])


def many_names() -> str:
    """Nothing costs more for its size than one record with millions of different names."""
    names = ",".join(f'"{n:x}":"a"' for n in range(3_700_000))
    return backup_of(unreadable=['"\U0001f0a1"', f"{{{names}}}"])


FILES: dict[str, Callable[[], str]] = {
    "Ten games of 100,000 moves": long_games,
    "150,000 results": lambda: backup_of(results=long_log(150_000)),
    "A file made to waste memory": many_names,
}


@click.command(help=__doc__)
def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        build_site(scratch / "site", announce=len)
        for title, make in FILES.items():
            browser, text = Browser(scratch / "site", scratch), make()
            tab, started = browser.start().device().visit("yukon/"), time.perf_counter()
            note = tab.merge(text)
            seconds, heap = time.perf_counter() - started, tab.run("browser.heapBytes()")
            report(
                f"{title}, {len(text) / 1e6:.0f} MB",
                f"{heap / 1e6:.0f} MB, {seconds:.0f} s. {note}",
            )
            browser.close()


if __name__ == "__main__":
    main()
