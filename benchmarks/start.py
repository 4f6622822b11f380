"""How soon the table starts, beside a stock Pyodide page, and how much is downloaded."""

import shutil
import statistics
from pathlib import Path

import click
from playwright.sync_api import Page

import game
from tests.samples import sample
from tests.tools.casual import PLAYERS, casual_game
from tests.tools.made_up import fill_log, long_game
from tests.tools.pages_server import PagesServer, as_sent, offline_bytes
from tests.tools.releases import build_next_release
from yukon.build.languages import LANGUAGES
from yukon.build.runtime import RUNTIME_FILES, plain_wheel
from yukon.build.tools import compiler_wheels, node_modules

from .browser import PHONE, Bench, open_bench, report
from .play import drag

STOCK_PAGE = """<!doctype html><body><script type="module">
import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage("./{micropip}");
await pyodide.pyimport("micropip").install(new URL("{wheel}", location).href);
pyodide.runPython("import game; game.deal('yukon', 1)");
document.body.dataset.state = "playing";
</script>"""
MOVING = "return and a move at once"
# Makes a move as soon as there is a card to move, as a screen reader would, and notes its answer.
FIRST_MOVE = """new MutationObserver((_, watcher) => {
    const card = document.querySelector("[data-card].movable");
    if (!card) return;
    watcher.disconnect();
    const moves = document.querySelector("#moves");
    const before = moves.textContent;
    new MutationObserver(() => {
        if (moves.textContent !== before) stopwatch.moved ||= performance.now();
    }).observe(moves, { childList: true });
    setTimeout(() => {
        card.click();
        document.querySelector('[aria-label$="can take it"]')?.click();
    });
}).observe(document, { subtree: true, childList: true });"""
# All that has arrived by the first frame, and the fonts that it will be drawn with.
ARRIVED = """() => performance.getEntries()
    .filter(({ name, responseEnd }) => responseEnd <= stopwatch.cards || name.endsWith(".woff2"))
    .reduce((sum, { encodedBodySize }) => sum + (encodedBodySize ?? 0), 0)"""


def stock_site(folder: Path) -> Path:
    """The same runtime as it comes, with micropip installing our plain wheel at each start."""
    wheel = plain_wheel(folder)
    [micropip] = compiler_wheels().glob("micropip*")
    names = (*RUNTIME_FILES, "python_stdlib.zip", "pyodide-lock.json")
    for file in (wheel, micropip, *(node_modules() / "pyodide" / name for name in names)):
        shutil.copy(file, folder)
    (folder / "index.html").write_text(STOCK_PAGE.format(micropip=micropip.name, wheel=wheel.name))
    (folder / "404.html").touch()
    return folder


def downloads(bench: Bench) -> None:
    server, site = bench.server, bench.server.site
    server.sent = []
    with bench.page("downloads", **PHONE) as page:
        bench.visit(page, "yukon/")
        report("First visit: before the cards show", f"{page.evaluate(ARRIVED) / 1000:.0f} KB")
        report("Cached for offline use", f"{offline_bytes(site) / 1e6:.2f} MB")
        report("Files downloaded twice", str(len(server.sent) - len(dict(server.sent))))
        (bench.scratch / "next").mkdir()
        server.site, server.sent = build_next_release(bench.scratch / "next"), []
        page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
        page.get_by_text("A new version is ready").wait_for()
        size = sum(size for _, size in server.sent)
        report("A release that changes only our code", f"{size / 1000:.0f} KB")
    server.site = site


def languages(bench: Bench) -> None:
    """Visit an address with no language on a slow line, where the size matters."""
    server = bench.server
    server.bytes_per_second = 1_600_000 / 8
    for code, language in LANGUAGES.items():
        with bench.page(f"first visit in {code}", locale=language.locale, **PHONE) as page:
            page.goto(f"{server.url}yukon/", wait_until="commit")
            page.wait_for_selector("[data-card]")
            page.wait_for_function("() => stopwatch.cards")
            size = page.evaluate(ARRIVED)
        # The page knows nothing of the English one that forwarded to it.
        size += len(as_sent(server.site / "yukon" / "index.html")) if language.folder else 0
        kept = offline_bytes(server.site, language)
        report(f"In {code}: before the cards; kept", f"{size / 1000:.0f} KB; {kept / 1e6:.2f} MB")
    server.bytes_per_second = None


def returns(bench: Bench, samples: int) -> None:
    stock = PagesServer(stock_site(bench.scratch / "stock"))
    ours = f"{bench.server.url}yukon/"
    visits = {"stock": stock.url, "return": ours, "return with 50,000 results": ours, MOVING: ours}
    for profile, results in zip(list(visits)[1:], (0, 50_000, 0), strict=True):
        with bench.page(profile, **PHONE) as page:
            bench.visit(page, "yukon/", long_game(40))
            page.wait_for_timeout(1000)  # The next moves are recorded meanwhile.
            fill_log(page, results)

    times: dict[str, list[dict[str, float]]] = {profile: [] for profile in visits}
    for _ in range(1 + samples):  # in turns, so that a busy spell slows them all alike
        for profile, address in visits.items():
            with bench.page(profile, **PHONE) as page:
                if profile == MOVING:
                    page.add_init_script(FIRST_MOVE)
                page.goto(address)
                times[profile].append(_started(page))
                page.wait_for_timeout(1000)
    stock.stop()

    def median(profile: str, moment: str) -> float:
        return statistics.median(sample[moment] for sample in times[profile][1:])

    base = median("stock", "python")
    report("Stock page: Python answers", f"{base:.0f} ms")
    for profile in list(visits)[1:]:
        for moment, title in (
            ("cards", "cards show"),
            ("moved", "a move is answered"),
            ("python", "Python answers"),
        ):
            if moment == "moved" and profile != MOVING:
                continue
            time = median(profile, moment)
            report(f"On a {profile}: {title}", f"{time:.0f} ms, {time / base:.3f} of stock")


def slow_first_visits(bench: Bench, games: int) -> None:
    """Play as a casual newcomer would while the runtime downloads at 1.6 Mbit/s."""
    bench.server.bytes_per_second = 1_600_000 / 8
    for slug, wanted in (("rushdike", 12), ("yukon", 5)):
        shown, prompt, slowest = [], 0, 0.0
        for seed in range(games):
            with bench.page(f"slow-{slug}-{seed}", **PHONE) as page:
                page.goto(f"{bench.server.url}{slug}/", wait_until="commit")
                page.locator("[data-card]").first.wait_for()
                page.wait_for_timeout(1000)  # The time to look at the cards.
                deal = page.locator("#number").inner_text().removeprefix("#")
                moves = casual_game(
                    game.deal(slug, deal), list(PLAYERS)[seed % len(PLAYERS)], seed
                )[0]
                times = _answer_times(page, game.deal(slug, deal), moves[:wanted])
                shown.append(page.evaluate("stopwatch.cards"))
                prompt += len(times) == wanted and max(times) <= 100
                slowest = max([slowest, *times])
                if not seed:
                    report(
                        f"1.6 Mbit/s, {slug}: Python answers", f"{_started(page)['python']:.0f} ms"
                    )
        report(f"1.6 Mbit/s, {slug}: cards show", f"{statistics.median(shown):.0f} ms")
        figure = f"{prompt} of {games} games; slowest answer {slowest:.0f} ms"
        report(f"1.6 Mbit/s, {slug}: first {wanted} moves within 100 ms", figure)
    with bench.page("slow-link", **PHONE) as page:
        page.goto(bench.server.url + sample("link-3.txt").strip(), wait_until="commit")
        page.locator("[data-card]").first.wait_for()
        report(
            "1.6 Mbit/s, a friend's link: cards show", f"{page.evaluate('stopwatch.cards'):.0f} ms"
        )
    bench.server.bytes_per_second = None


def _answer_times(page: Page, position: game.Position, moves: list[game.Move]) -> list[float]:
    """Drag each move until one has to wait, and time each from its release to the table's change."""
    for count, move in enumerate(moves):
        drag(page, position, move, 0, wait=False)
        if page.evaluate("stopwatch.answers.length") == count:
            break
        position = position.play(move)
    times: list[float] = page.evaluate("stopwatch.answers")
    return times


def another_game(bench: Bench) -> None:
    with bench.page("return", **PHONE) as page:
        bench.visit(page, "yukon/")
        page.get_by_role("button", name="Games").click()
        page.get_by_role("dialog").get_by_role("link", name="Queenie").click()
        page.wait_for_function("() => stopwatch.replies.length")
        report("Going to another game", f"{page.evaluate('stopwatch.replies[0]'):.0f} ms")


def _started(page: Page) -> dict[str, float]:
    page.wait_for_function("() => stopwatch.python", polling=200)
    moments: dict[str, float] = page.evaluate("stopwatch")
    return moments


@click.command(help=__doc__)
@click.option("--samples", default=7, help="Each in a browser that has just started.")
@click.option("--games", default=10, help="Of each variant, on a slow first visit.")
def main(samples: int, games: int) -> None:
    with open_bench() as bench:
        returns(bench, samples)
        another_game(bench)
        downloads(bench)
        languages(bench)
        if games:
            slow_first_visits(bench, games)


if __name__ == "__main__":
    main()
