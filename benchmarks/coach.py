"""“Can I still win?” in the browser, on positions from played games, and the memory it takes."""

import random
import re
import statistics
from collections.abc import Iterator

import click
from playwright.sync_api import Page

import game
from tests.tools.made_up import saved_game

from .browser import Bench, open_bench, page_megabytes, report
from .play import UNDECIDED_DEAL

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
    await changed("#notice", /be won|Not sure/);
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
    share = sum(decided and time <= 1000 for decided, time in asked) / len(asked)
    median = statistics.median(time for _, time in asked)
    report(f"{slug}, {len(asked)} positions", f"{share:.1%} within 1 s, median {median:.0f} ms")


def longest_look(bench: Bench, page: Page) -> None:
    bench.visit(page, f"yukon/?deal={UNDECIDED_DEAL}")
    before = page_megabytes(page.context)
    page.get_by_role("button", name="Coach").click()
    page.get_by_role("button", name="Can I still win?").click()
    prompt = page.locator("#notice")
    answer, longer = (
        prompt.get_by_text(re.compile("be won|Not sure")),
        prompt.get_by_text("Look longer"),
    )
    answer.wait_for()
    while longer.count():
        longer.click()
        prompt.get_by_text("Searching").wait_for()
        answer.wait_for(timeout=0)
    report("Memory that the longest search adds", f"{page_megabytes(page.context) - before:.0f} MB")


@click.command(help=__doc__)
@click.argument("slugs", nargs=-1)
@click.option("--deals", default=100)
def main(slugs: tuple[str, ...], deals: int) -> None:
    with open_bench() as bench:
        with bench.page("answers", reduced_motion="reduce") as page:
            for slug in slugs or game.GAMES:
                answers(bench, page, slug, deals)
        with bench.page("memory") as page:
            longest_look(bench, page)


if __name__ == "__main__":
    main()
