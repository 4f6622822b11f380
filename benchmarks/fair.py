"""Whether fair deals keep their promise to players who had no part in grading them."""

import random
from collections import Counter
from functools import partial
from itertools import accumulate

import click

import game
from game.coach.review.notes import Notes
from game.coach.review.study import Study
from game.deals.fair_tables import fair_deals
from game.deals.levels import MATCHED
from game.deals.ratings import BANDS, level_at, nearest_deal
from game.records.log.rating import Rating
from game.slices import finish
from tests.tools.casual import PLAYERS, casual_game
from yukon.census import on_all_cores

CAREFUL = 5 / 6  # The share of moves that the careful player takes from the hints.
SKILLS = (0, 0.5, CAREFUL)
GAMES_TO_SETTLE = 20


def verdict(start: game.Position, player: str, seed: int, care: float, notes: Notes) -> str:
    moves, _ = casual_game(start, player, seed, care)
    study = Study([*accumulate(moves, game.Position.play, initial=start)], moves, notes=notes)
    finish(study.judge())
    return str(study.verdict)


def try_deal(slug: str, number: int) -> tuple[list[str], str]:
    """Give the verdicts on a game by each casual player, and on one by the careful player."""
    start, notes = game.deal(slug, number), Notes()
    casual = [verdict(start, player, number + n, 0, notes) for n, player in enumerate(PLAYERS)]
    return casual, verdict(start, "hasty", number, CAREFUL, notes)


def career(slug: str, player: tuple[int, float]) -> tuple[float, float, float]:
    """Give the rating after the first matched games, and the wins and mean deal in as many more."""
    (trial, care), ratings, rating = player, dict(fair_deals(slug)), Rating()
    chance, played = random.Random(f"{trial} {care}"), []
    for _ in range(2 * GAMES_TO_SETTLE):
        number = nearest_deal(ratings, MATCHED, rating.match, str(chance.random()))
        found = verdict(game.deal(slug, number), "hasty", chance.getrandbits(32), care, Notes())
        task = ratings.pop(number)
        if found in ("won", "mistake", "not lost"):
            rating = rating.after(task, found == "won")
        played.append((rating.value, found == "won", task))
    _, wins, tasks = zip(*played[GAMES_TO_SETTLE:], strict=True)
    return played[GAMES_TO_SETTLE - 1][0], sum(wins) / len(wins), sum(tasks) / len(tasks)


@click.group(help=__doc__)
def main() -> None: ...


@main.command()
@click.argument("slugs", nargs=-1, required=True)
@click.option("--deals", default=100, help="The most for each level.")
def losses(slugs: tuple[str, ...], deals: int) -> None:
    """How often each level is won, and how many of its losses are the player's own mistake."""
    for slug in slugs:
        for level in BANDS:
            numbers = [n for n, rating in fair_deals(slug).items() if level_at(rating) == level]
            if rows := [*on_all_cores(partial(try_deal, slug), numbers[:deals], 1)]:
                casual = Counter(each for verdicts, _ in rows for each in verdicts)
                careful = Counter(each for _, each in rows)
                both = casual + careful
                click.echo(
                    f"{slug:20} {level:6} {len(rows):3} deals: "
                    f"casual {casual['won'] / casual.total():4.0%}, "
                    f"careful {careful['won'] / careful.total():4.0%}; {both['mistake']} mistakes, "
                    f"{both['luck']} luck, {both['unsure']} unsure, {both['not lost']} stalled"
                )


@main.command()
@click.argument("slug")
@click.option("--trials", default=20)
@click.option(
    "--care", "skills", nargs=3, type=float, default=SKILLS, help="Of each player, from 0 to 1."
)
def ratings(slug: str, trials: int, skills: tuple[float, ...]) -> None:
    """Whether the rating puts three players in order, and how often each then wins."""
    players = [(trial, care) for trial in range(trials) for care in skills]
    rows = [*on_all_cores(partial(career, slug), players, 1)]
    by_skill = [rows[index :: len(skills)] for index in range(len(skills))]
    in_order = sum(a[0] < b[0] < c[0] for a, b, c in zip(*by_skill, strict=True))
    click.echo(f"{slug}: in the right order in {in_order} trials of {trials}")
    for care, careers in zip(skills, by_skill, strict=True):
        rating, wins, task = (sum(each) / trials for each in zip(*careers, strict=True))
        click.echo(
            f"care {care:.2f}: rated {rating:.0f}, then won {wins:.0%} of deals at {task:.0f}"
        )


if __name__ == "__main__":
    main()
