"""“Can I still win?” and the review in the browser, on played games, and the memory they take."""

import random
import statistics
import time
from collections.abc import Iterator

import click
from playwright.sync_api import Page

import game
from game.rules.catalog import MAIN_GAMES
from tests.play.driver import Browser
from tests.positions import slow_deal
from tests.tools.casual import casual_game, game_by
from tests.tools.made_up import saved_game

from .browser import Bench, open_bench, report

CARELESS = 0.2  # the share of moves made at random; the rest follow the hints
POSITIONS_PER_GAME = 4

# Opens a stored game as Back would, and times the coach's answer.
ASK = """async ([key, text]) => {
    const changed = (selector, wanted) => new Promise((resolve) => {
        const watched = document.querySelector(selector);
        const watcher = new MutationObserver(() =>
            wanted.test(watched.textContent) && resolve(watcher.disconnect()));
        watcher.observe(watched, { childList: true, subtree: true });
    });
    localStorage.setItem(`yukon-solitaire:${key}`, text);
    history.replaceState(null, "", `?deal=${JSON.parse(text).deal}`);
    dispatchEvent(new PopStateEvent("popstate"));
    await changed("#moves", /move/);
    const started = performance.now();
    document.querySelector('[data-do="outlook"]').click();
    await changed("#notice", /still be won|cannot be won from|Not sure/);
    const decided = !document.querySelector("#notice").textContent.includes("Not sure");
    return [decided, performance.now() - started];
}"""


def played_positions(slug: str, deals: int) -> Iterator[tuple[str, str]]:
    """Saves from along games that a good but careless player made."""
    for deal in range(1, deals + 1):
        chance, positions = random.Random(deal), [game.deal(slug, deal)]
        line: list[game.Move] = []
        while len(line) < 80 and (hint := game.hint(positions[-1], positions[:-1])):
            careless = chance.random() < CARELESS
            line.append(chance.choice(positions[-1].legal_moves()) if careless else hint.move)
            positions.append(positions[-1].play(line[-1]))
        for count in chance.sample(range(len(line)), min(len(line), POSITIONS_PER_GAME)):
            yield saved_game(slug, deal, line[:count])


def answers(bench: Bench, page: Page, slug: str, deals: int) -> None:
    saves = list(played_positions(slug, deals))
    bench.visit(page, f"{slug}/")
    asked = [page.evaluate(ASK, save) for save in saves]
    share = sum(decided and spent <= 1000 for decided, spent in asked) / len(asked)
    median = statistics.median(spent for _, spent in asked)
    report(f"{slug}, {len(asked)} positions", f"{share:.1%} within 1 s, median {median:.0f} ms")


def reviews(bench: Bench, page: Page, slug: str, games: int) -> None:
    """Time the review of casual games of winnable deals, won and lost."""
    verdicts, lines, wholes = [], [], []
    for seed in range(games):
        deal = game.find_deal(slug, "winnable", seed)
        moves, is_won = casual_game(game.deal(slug, deal), "hasty", seed)
        bench.visit(page, f"{slug}/", saved_game(slug, deal, moves))
        started = time.perf_counter()
        page.locator('#coach [data-do="review"]').dispatch_event("click")
        page.wait_for_function("() => !/^(Reviewing|$)/.test(verdict.textContent.trim())")
        verdicts.append(time.perf_counter() - started)
        if not is_won:
            show = page.locator('[data-do="review-better"]')
            page.wait_for_function("() => !/^Was it/.test(caption.textContent)")
            if show.is_visible():
                show.dispatch_event("click")
                page.wait_for_function("() => table.classList.contains('comparing')")
                lines.append(time.perf_counter() - started)
        page.wait_for_function("() => !/^Working/.test(summary.textContent)", timeout=0)
        wholes.append(time.perf_counter() - started)
    for title, times in (("verdict", verdicts), ("two lines", lines), ("whole", wholes)):
        figure = f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s"
        report(f"{slug}, {games} reviews: the {title}", figure)


def key_moments(bench: Bench, slug: str, games: int) -> None:
    """Time the work that is done while a player thinks, and what is left for the win, under Node."""
    browser, thinking, waits = Browser(bench.server.site, bench.scratch), [], []
    for seed in range(games):
        deal = game.find_deal(slug, "medium", seed)
        tab, spent = browser.start().device().open(deal, slug), 0.0
        for move in game_by("hints", game.deal(slug, deal), seed):
            if tab.play(move).view["won"]:
                break
            started = time.perf_counter()
            tab.ask("review.look_ahead")
            spent += time.perf_counter() - started
        started = time.perf_counter()
        tab.measure()
        waits.append(time.perf_counter() - started)
        thinking.append(spent)
    for title, times in (("work during the game", thinking), ("wait after the win", waits)):
        figure = f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s"
        report(f"{slug}, key moments of {games} wins: {title}", figure)
    browser.close()


def longest_look(bench: Bench) -> None:
    """Read Python's own heap, which a browser does not report, under Node."""
    browser = Browser(bench.server.site, bench.scratch)
    tab = browser.start().device().open(slow_deal(200_000), "yukon")
    before, effort = tab.run("browser.heapBytes()"), 1
    while effort:
        effort = tab.act("coach.outlook", effort=effort)["next_effort"]
    after = tab.run("browser.heapBytes()")
    report(
        "Python's heap, before and after the longest look",
        f"{before / 1e6:.0f}, {after / 1e6:.0f} MB",
    )
    browser.close()


@click.command(help=__doc__)
@click.argument("slugs", nargs=-1)
@click.option("--deals", default=50, help="For Can I still win?")
@click.option("--games", default=12, help="For the review.")
def main(slugs: tuple[str, ...], deals: int, games: int) -> None:
    with open_bench() as bench:
        with bench.page("answers", reduced_motion="reduce") as page:
            for slug in slugs or [rules.slug for rules in MAIN_GAMES]:
                answers(bench, page, slug, deals)
                reviews(bench, page, slug, games)
                key_moments(bench, slug, games)
        longest_look(bench)


if __name__ == "__main__":
    main()
