"""How often following the hints alone wins, with no undo, and how long a hint takes."""

import time
from functools import partial
from pathlib import Path

import click

import game
from game.rules.catalog import MAIN_GAMES
from yukon.census import on_all_cores

from .solver import read


def follow_hints(slug: str, deal: int) -> tuple[bool, int, float]:
    """Whether the game was won, the hints asked for, and their seconds of CPU."""
    position = game.deal(slug, deal)
    earlier: list[game.Position] = []
    started = time.process_time()
    while hint := game.hint(position, earlier):
        earlier.append(position)
        position = position.play(hint.move)
    return position.won, len(earlier) + 1, time.process_time() - started


@click.command(help=__doc__)
@click.argument("slugs", nargs=-1)
@click.option("--first", default=1)
@click.option("--deals", default=500)
@click.option(
    "--reference",
    type=click.Path(exists=True, path_type=Path),
    help="A folder whose verdicts/GAME.jsonl.gz says which deals PySolFC's hints win.",
)
def main(slugs: tuple[str, ...], first: int, deals: int, reference: Path | None) -> None:
    for slug in slugs or [rules.slug for rules in MAIN_GAMES]:
        games = on_all_cores(partial(follow_hints, slug), range(first, first + deals))
        won, hints, seconds = zip(*games, strict=True)
        click.echo(
            f"{slug:20} wins {sum(won) / deals:6.1%}   {1000 * sum(seconds) / sum(hints):.1f} ms "
            f"a hint   longest game {max(hints) - 1} moves"
        )
        if reference:
            rows = read(reference / "verdicts" / f"{slug}.jsonl.gz")
            theirs = [r["pysolfc_hints_win"] for r in rows if 0 <= int(r["deal"]) - first < deals]
            click.echo(f"{'':20} PySolFC's win {sum(theirs) / len(theirs):.1%} of {len(theirs)}")


if __name__ == "__main__":
    main()
