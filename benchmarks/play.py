"""How quickly the table answers and draws, and whether it stays that way."""

import random
import statistics
from collections.abc import Callable
from itertools import compress

import click
from playwright.sync_api import Page

import game
from game.deals.levels import levels_of
from game.page.table.piles import target_pile
from game.rules.cards import TEXT
from game.rules.catalog import MAIN_GAMES
from game.rules.moves import DEAL
from tests.tools.made_up import fill_log, long_column, long_game, saved_game

from .browser import PHONE, Bench, open_bench, page_megabytes, report, spread

AT_REST = 300  # milliseconds: the last move has landed
UNDECIDED_DEAL = 173  # of Yukon: the solver works at it for as long as it is allowed

# Clicks as a screen reader makes them, which need no frame each. Each waits for what it changes.
PRESS = """async ([presses, watched]) => {
    const times = [];
    for (const selector of presses) {
        const started = performance.now();
        await new Promise((resolve) => {
            const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
            watcher.observe(document.querySelector(watched), { childList: true, attributes: true });
            document.querySelector(selector).click();
        });
        times.push(performance.now() - started);
    }
    return times;
}"""


def press(page: Page, commands: list[str], watched: str = "#moves") -> list[float]:
    selectors = [f'.controls [data-do="{command}"]' for command in commands]
    times: list[float] = page.evaluate(PRESS, [selectors, watched])
    return times


def point_at(page: Page, selector: str) -> None:
    box = page.locator(selector).bounding_box()
    if not box:
        raise click.ClickException(f"{selector} is not on the table.")
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=2)


def drag(
    page: Page, position: game.Position, move: game.Move, pause: int, wait: bool = True
) -> None:
    """`pause` is how long the hand rests before it lets go, which it does at any point of a frame."""
    replies = page.evaluate("stopwatch.replies.length")
    pile = f'[data-pile="{target_pile(position, move)}"]'
    point_at(page, pile if move == DEAL else f'[data-card="{TEXT[position.lifted(move)[0]]}"]')
    page.mouse.down()
    point_at(page, pile)
    page.wait_for_timeout(pause + random.uniform(0, 17))
    page.mouse.up()
    if wait:
        page.wait_for_function("(replies) => stopwatch.replies.length > replies", arg=replies)


def moves(bench: Bench, page: Page) -> None:
    for deal, pause, title in ((1, AT_REST, "table at rest"), (2, 0, "in mid-animation")):
        replies, responses = [], []
        for slug in ("yukon", "moosehide", "queenie", "brisbane"):
            position = game.deal(slug, deal)
            bench.visit(page, f"{slug}/?deal={deal}")
            for move in game.solve(position, max_nodes=100_000).moves[:50]:
                drag(page, position, move, pause)
                position = position.play(move)
                if page.locator('body[data-state="won"]').count():
                    break
            replies += page.evaluate("stopwatch.replies")
            responses += page.evaluate("stopwatch.responses")
        report(f"{len(replies)} releases, {title}: the cards move", spread(responses))
        report(f"{len(replies)} releases, {title}: Python's reply shows", spread(replies))


def moves_while_searching(bench: Bench, page: Page) -> None:
    position = game.deal("yukon", UNDECIDED_DEAL)
    bench.visit(page, f"yukon/?deal={UNDECIDED_DEAL}")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Always show if I can still win").click()
    page.keyboard.press("Escape")
    page.evaluate("Object.assign(stopwatch, { replies: [], responses: [], interrupted: [] })")
    for _ in range(150):
        drag(page, position, position.legal_moves()[0], AT_REST)
        press(page, ["undo"])
    watch = page.evaluate("stopwatch")
    times = list(compress(watch["replies"], watch["interrupted"]))
    report(f"{len(times)} releases during a search: Python's reply shows", spread(times))


def frames(bench: Bench, page: Page) -> None:
    deal, line = long_column(36)
    save = saved_game("queenie", deal, line)
    bench.visit(page, "queenie/", save)
    cards = page.locator('[data-pile^="t"]:has(> :nth-child(30)) > *')
    point_at(page, f'[data-card="{cards.nth(cards.count() - 30).get_attribute("data-card")}"]')
    page.mouse.down()
    for rasterize, title in ((False, "the script"), (True, "and its pixels, with no GPU")):
        page.evaluate(
            "(rasterize) => Object.assign(stopwatch, { rasterize, frames: [] })", rasterize
        )
        for x, y in [(60, 100), (300, 200)] * 3:
            page.mouse.move(x, y, steps=40)
        report(f"A frame dragging 30 cards: {title}", spread(page.evaluate("stopwatch.frames")))
    page.mouse.up()
    page.wait_for_timeout(1500)
    page.evaluate("Object.assign(stopwatch, { messages: 0, frames: [] })")
    page.wait_for_timeout(5000)
    idle = page.evaluate("stopwatch")
    report("Five idle seconds", f"{len(idle['frames'])} frames, {idle['messages']} calls to Python")


def new_games(bench: Bench, page: Page) -> None:
    """Press New game again at once, so that no deal is ready."""
    for rules in game.GAMES.values():
        bench.visit(page, f"{rules.slug}/")
        means = []
        for level in levels_of(rules.slug)[:-1]:
            choice = page.locator(f'#settings [name="difficulty"][value="{level}"]')
            choice.dispatch_event("click")
            times = press(page, ["new"] * (20 if rules in MAIN_GAMES else 10), "#number")
            means.append(f"{level} {statistics.mean(times) / 1000:.2f}")
        page.wait_for_timeout(3000)
        [ready] = press(page, ["new"], "#number")
        report(f"New game, mean seconds: {rules.name}", f"{', '.join(means)}; ready {ready:.0f} ms")


def memory(bench: Bench, page: Page) -> None:
    bench.visit(page, "queenie/")
    tools, readings = page.context.new_cdp_session(page), []
    for _ in range(5):
        for _ in range(50):
            page.evaluate(PRESS, [['[data-pile="stock"]'], "#moves"])
            press(page, ["undo", "redo"] * 12 + ["new"])
        page.evaluate("Object.assign(stopwatch, { frames: [] })")
        tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        readings.append(f"{page_megabytes(page.context):.0f} ({heap:.1f})")
    report("MB (script heap) after each 1,250 moves and 50 games", ", ".join(readings))


def long_records(bench: Bench, page: Page) -> None:
    bench.visit(page, "yukon/", long_game(10_000))
    bench.visit(page, "yukon/")  # a return, with nothing left to download
    report("10,000 moves: Python answers after", f"{page.evaluate('stopwatch.python'):.0f} ms")
    report("10,000 moves: undo or redo, and save", spread(press(page, ["undo", "redo"] * 50)))
    page.evaluate("localStorage.clear()")
    for results, more in ((5_000, 5_000), (50_000, 45_000)):
        fill_log(page, more)
        for pause, title in ((0, "at once after the start"), (5000, "in play")):
            bench.visit(page, "yukon/")
            page.wait_for_timeout(pause)
            [time] = press(page, ["statistics"], "#statistics")
            report(f"Statistics with {results:,} results, {title}", f"{time:.0f} ms")


PARTS: dict[str, Callable[[Bench, Page], None]] = {
    part.__name__: part
    for part in (moves, moves_while_searching, frames, new_games, memory, long_records)
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    with open_bench() as bench:
        for part in parts or PARTS:
            with bench.page(part, **PHONE) as page:
                PARTS[part](bench, page)


if __name__ == "__main__":
    main()
