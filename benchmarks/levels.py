"""How often casual players and the hints win each level, and how long finding a deal takes."""

import statistics
import time
from functools import partial

import click

import game
from game.deals.levels import levels_of
from game.rules.catalog import MAIN_GAMES
from tests.tools.casual import PLAYERS, casual_game
from yukon.census import on_all_cores

from .hints import follow_hints

PLAYS = 4  # By each player, on each deal.


def try_level(slug: str, level: str, seed: int) -> list[float]:
    """Return the seconds to find a deal, whether the hints win it, and each player's share of wins."""
    started = time.process_time()
    number = game.find_deal(slug, level, seed)
    seconds, start = time.process_time() - started, game.deal(slug, number)
    shares = [
        sum(casual_game(start, player, seed * PLAYS + n)[1] for n in range(PLAYS)) / PLAYS
        for player in PLAYERS
    ]
    return [seconds, follow_hints(slug, number)[0], *shares]


@click.command(help=__doc__)
@click.argument("slugs", nargs=-1)
@click.option("--first", default=1, help="The first seed.")
@click.option("--deals", default=100)
@click.option("--level", "only", help="Just this one.")
def main(slugs: tuple[str, ...], first: int, deals: int, only: str | None) -> None:
    click.echo(f"{'':33} find, s   hints " + "".join(f"{player:>8}" for player in PLAYERS))
    for slug in slugs or [rules.slug for rules in MAIN_GAMES]:
        for level in [only] if only else levels_of(slug)[:-1]:
            rows = on_all_cores(partial(try_level, slug, level), range(first, first + deals), 1)
            seconds, *shares = map(statistics.mean, zip(*rows, strict=True))
            figures = "".join(f"{share:8.0%}" for share in shares)
            click.echo(f"{slug:24} {level:8} {seconds:7.2f}{figures}")


if __name__ == "__main__":
    main()
