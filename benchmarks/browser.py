"""What the browser benchmarks share: a built site on a server like Pages, and a page to time."""

import statistics
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

from tests.tools.chromium import launch_options
from tests.tools.pages_server import PagesServer
from yukon.build import build_site

PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 3}
_STOPWATCH = Path(__file__).with_name("stopwatch.js")


class Bench:
    def __init__(self, chromium: BrowserType, server: PagesServer, scratch: Path) -> None:
        self.chromium, self.server, self.scratch = chromium, server, scratch

    @contextmanager
    def page(self, profile: str, **options: Any) -> Iterator[Page]:
        """A page in a browser that has just started. A profile keeps its storage and caches."""
        with self.chromium.launch_persistent_context(
            self.scratch / "profiles" / profile, **launch_options(), **options
        ) as context:
            context.add_init_script(path=_STOPWATCH)
            context.set_default_timeout(120_000)
            yield context.pages[0]

    def visit(self, page: Page, address: str, save: tuple[str, str] | None = None) -> None:
        """Open a game, with this save if there is one, and wait until all is loaded."""
        if save:
            page.goto(f"{self.server.url}credits/")
            page.evaluate(
                "([key, text]) => localStorage.setItem(`yukon-solitaire:${key}`, text)", save
            )
        page.goto(self.server.url + address)
        page.wait_for_selector('body.offline-ready:not([data-state="loading"])')


@contextmanager
def open_bench() -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        build_site(scratch / "site", announce=len)
        server = PagesServer(scratch / "site")
        try:
            yield Bench(playwright.chromium, server, scratch)
        finally:
            server.stop()


def report(title: str, figure: str) -> None:
    click.echo(f"{title:62} {figure}")


def spread(milliseconds: Sequence[float]) -> str:
    slowest = statistics.quantiles(milliseconds, n=100, method="inclusive")[-1]
    return f"median {statistics.median(milliseconds):.1f} ms, 99th percentile {slowest:.1f} ms"


def page_megabytes(context: BrowserContext) -> float:
    """The resident memory of the largest renderer, which holds the page and its worker."""
    if not context.browser:
        raise click.ClickException("This Playwright is too old to reach the browser's processes.")
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = [str(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer"]
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)]).split()
    return max(map(int, sizes)) * 1024 / 1e6
