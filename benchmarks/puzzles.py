"""Whether puzzles have their lengths, whether the rating ranks players, and how soon one is found."""

import json
import random
import statistics
import time
from collections import defaultdict
from datetime import date, timedelta
from functools import partial, reduce
from itertools import pairwise

import click

import game
from game.dates import Moment
from game.links.starts import read_start
from game.page.context import Context, Memory
from game.page.exercises.next_puzzles import take_puzzle
from game.puzzles.answers import puzzle_at
from game.puzzles.choices import Choice, choices_of
from game.puzzles.limits import goals_of, longest_of
from game.puzzles.rush import rush_code
from game.records.log.attempts import Attempt
from game.records.log.rating import Rating
from game.records.store import PENDING
from game.rules.catalog import BEST_KNOWN, PUZZLE_GAMES
from game.rules.moves import DEAL
from game.slices import finish
from tests.browser.player import Player
from tests.positions import unpruned
from tests.tools.casual import appeal
from tests.tools.fewest import fewest_moves, hidden, score
from yukon.census import on_all_cores

from .browser import open_bench, report

LENGTHS = (2, 3, 4, 5, 6, 2, 3, 4, 5, 7, 2, 3, 4, 5, 6, 2, 3, 4, 5, 8)
# How many moves ahead each player sees, and how often they fail to look.
PLAYERS = {"weak": (2, 0.4), "middling": (3, 0.25), "strong": (5, 0.1)}
SETTLED_AFTER = 30  # puzzles

# From a press of Next until the new puzzle is announced. Each press comes at once, and the page is
# given no idle moment, so no puzzle is ready.
_TIME_NEXT = """async (count) => {
    const times = [];
    while (times.length < count) {
        const started = performance.now();
        document.querySelector('[data-do="next-exercise"]').click();
        await new Promise((resolve) => new MutationObserver(resolve)
            .observe(document.querySelector("#spoken"), { childList: true }));
        times.push([document.querySelectorAll("#steps i").length, performance.now() - started]);
    }
    return times;
}"""


_TIME_RUSH = """() => {
    addEventListener("pointerup", () => { window.released = performance.now(); }, true);
    new MutationObserver(() => { window.shown = performance.now(); })
        .observe(document.querySelector("#piles"), { childList: true, subtree: true });
}"""


def has_its_length(puzzle: game.Puzzle) -> bool:
    return bool(
        fewest_moves(puzzle.position, len(puzzle.solution), puzzle.goal, puzzle.card)
        == len(puzzle.solution)
    )


def seeded_is_right(seed: int) -> bool:
    rules = PUZZLE_GAMES[seed // len(LENGTHS) % len(PUZZLE_GAMES)]
    return has_its_length(game.puzzle(rules.slug, LENGTHS[seed % len(LENGTHS)], seed))


def daily_is_right(days: int) -> bool:
    return has_its_length(game.daily_puzzle(date(2027, 1, 1) + timedelta(days)))


def solves(player: str, puzzle: game.Puzzle, chance: random.Random) -> bool:
    """Play as one who searches a little way, and otherwise follows the usual advice."""
    (sight, lapses), position = PLAYERS[player], puzzle.position
    goal = puzzle.goal, puzzle.card
    for left in range(len(puzzle.solution), 0, -1):
        if hidden(position) < hidden(puzzle.position):
            return False
        if left <= sight and chance.random() > lapses and fewest_moves(position, left, *goal):
            return True
        moves = [move for move in position.legal_moves() if move != DEAL]
        if not moves:
            return False
        scores = {move: (appeal(position, move, 3) or 0) + 6 * chance.random() for move in moves}
        position = position.play(max(scores, key=scores.__getitem__))
    return bool(score(position, *goal) > score(puzzle.position, *goal))


def career(puzzles: int, seed: int) -> list[tuple[float, list[bool]]]:
    """Give each player's rating after the first puzzles, and which of all they solved."""
    careers = []
    for player in PLAYERS:
        chance, rating, ratings, solved = random.Random(f"{player} {seed}"), Rating(), [], []
        for _ in range(puzzles):
            now = Moment(0, date(2027, 1, 1), f"{chance.getrandbits(64):x}", date(2027, 1, 1))
            puzzle = finish(take_puzzle(Context(Memory(), now, None, True), rating))
            solved.append(solves(player, puzzle, chance))
            rating = rating.after(puzzle.rating, solved[-1])
            ratings.append(rating.value)
        careers.append((ratings[SETTLED_AFTER - 1], solved))
    return careers


def lengths() -> None:
    report(
        "Puzzles whose length a second search confirms",
        f"{sum(on_all_cores(seeded_is_right, range(500), 1))} of 500",
    )
    report(
        "Daily puzzles of 2027 likewise", f"{sum(on_all_cores(daily_is_right, range(365)))} of 365"
    )


def kind_is_right(goal: str, seed: int) -> bool:
    games = [rules for rules in BEST_KNOWN if goal in goals_of(rules)]
    return has_its_length(game.puzzle(games[seed % len(games)].slug, 2 + seed // 5 % 3, seed, goal))


def choice_is_right(choice: Choice) -> tuple[bool, bool]:
    """Say whether the right move wins, and whether a search with no pruning proves the trap lost."""
    start = choice.puzzle().position
    after = start.play(choice.right)
    end = reduce(game.Position.play, game.solve(after, max_nodes=30_000).moves, after)
    return end.won, unpruned(start.play(choice.wrong), 5000) == "unwinnable"


def kinds() -> None:
    for goal in ("space", "home"):
        right = sum(on_all_cores(partial(kind_is_right, goal), range(200), 1))
        report(f"Puzzles of {goal} whose length a second search confirms", f"{right} of 200")
    choices = [each for rules in BEST_KNOWN for each in choices_of(rules.slug)]
    wins, losses = zip(*on_all_cores(choice_is_right, choices), strict=True)
    report("Choices whose right move wins", f"{sum(wins)} of {len(choices)}")
    report("Choices whose trap a second search proves lost", f"{sum(losses)} of {len(choices)}")


def seconds_for_longest(case: tuple[str, str]) -> float | None:
    (slug, goal), started = case, time.process_time()
    try:
        game.puzzle(slug, longest_of(game.GAMES[slug], goal), 1, goal)
    except game.GameError:
        return None
    return time.process_time() - started


def limits() -> None:
    cases = [
        (s, goal) for s, rules in game.GAMES.items() for goal in goals_of(rules) if goal != "choice"
    ]
    for case, seconds in zip(cases, on_all_cores(seconds_for_longest, cases, 1), strict=True):
        report(
            f"The longest puzzle of {case[0]}, {case[1]}",
            "none" if seconds is None else f"{seconds:.1f} s",
        )


def ratings() -> None:
    trials = [*on_all_cores(partial(career, 2 * SETTLED_AFTER), range(20), 1)]
    in_order = sum(all(a[0] < b[0] for a, b in pairwise(trial)) for trial in trials)
    report(
        f"Trials in the right order after {SETTLED_AFTER} puzzles", f"{in_order} of {len(trials)}"
    )
    for player, careers in zip(PLAYERS, zip(*trials, strict=True), strict=True):
        reached = [rating for rating, _ in careers]
        later = statistics.mean(each for _, solved in careers for each in solved[SETTLED_AFTER:])
        spread = f"{statistics.mean(reached):.0f} ({min(reached):.0f} to {max(reached):.0f})"
        report(
            f"The {player} player's rating, and the share solved later", f"{spread}, {later:.0%}"
        )


def speed() -> None:
    """A player who has solved one puzzle of a high rating is given longer ones."""
    times: dict[int, list[float]] = defaultdict(list)
    with open_bench() as bench:
        for beaten in (400, 1100, 1500, 2500):
            day = "2026-01-01"
            solved = Attempt(
                "p1-made-up", "00000001", 1, "puzzle", beaten, None, "solved", day, day
            )
            with bench.page(f"beaten-{beaten}", reduced_motion="reduce") as page:
                bench.visit(page, "puzzles/", (f"{PENDING}1", solved.to_text()))
                for length, milliseconds in page.evaluate(_TIME_NEXT, 41)[1:]:
                    times[length].append(milliseconds)
    for length, each in sorted(times.items()):
        figure = f"median {statistics.median(each):.0f} ms, slowest {max(each):.0f} ms"
        report(f"With none ready, {len(each)} puzzles of {length} moves", figure)


def rush() -> None:
    """Time from the last move of one puzzle until the next is on the table, on a slowed processor too."""
    with open_bench() as bench:
        for slower in (1, 4):
            with bench.page(f"rush-{slower}", reduced_motion="reduce") as page:
                bench.visit(page, "puzzles/?rush=untimed")
                page.context.new_cdp_session(page).send(
                    "Emulation.setCPUThrottlingRate", {"rate": slower}
                )
                player, times = Player(page, ""), []
                run = json.loads(player.stored("rush"))["id"]
                page.evaluate(_TIME_RUSH)
                for count in range(24):
                    puzzle = finish(puzzle_at(read_start(rush_code(run, count))))
                    player.position = puzzle.position
                    for move in puzzle.solution:
                        player.sees(player.position)
                        page.wait_for_timeout(400)  # Nobody solves one faster.
                        player.by_drag(move)
                        player.position = player.position.play(move)
                    player.sees(read_start(rush_code(run, count + 1)).position())
                    times.append(page.evaluate("shown - released"))
            figure = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
            report(f"The next puzzle of a rush, with the page {slower} times slower", figure)


PARTS = {part.__name__: part for part in (lengths, kinds, limits, ratings, speed, rush)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS]))
def main(parts: tuple[str, ...]) -> None:
    for part in parts or PARTS:
        PARTS[part]()


if __name__ == "__main__":
    main()
