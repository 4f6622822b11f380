"""How near `game.chances` comes to a count over 200 other worlds, and how long it takes."""

import statistics
import time
from functools import partial

import click

import game
from tests.positions import reshuffled
from tests.tools.casual import casual_game
from yukon.census import on_all_cores

WORLDS, NODES = 200, 5000


def error_at(slug: str, seed: int) -> tuple[float, float]:
    """Return the mean error over the moves of a position from a casual game, and the seconds taken."""
    position = game.deal(slug, game.find_deal(slug, "winnable", seed))
    moves = casual_game(position, "hasty", seed)[0]
    for move in moves[: min(3 + seed % 20, len(moves) - 1)]:
        position = position.play(move)
    started = time.process_time()
    chances = game.chances(position)
    seconds, errors = time.process_time() - started, []
    for move, chance in chances.items():
        worlds = (reshuffled(position, world).play(move) for world in range(WORLDS))
        outcomes = [game.solve(world, max_nodes=NODES).outcome for world in worlds]
        decided = WORLDS - outcomes.count("unknown")
        errors.append(abs(chance - outcomes.count("winnable") / max(1, decided)))
    return statistics.mean(errors), seconds


@click.command(help=__doc__)
@click.argument("slugs", nargs=-1, required=True)
@click.option("--positions", default=16)
def main(slugs: tuple[str, ...], positions: int) -> None:
    for slug in slugs:
        errors, seconds = zip(*on_all_cores(partial(error_at, slug), range(positions)), strict=True)
        click.echo(
            f"{slug:20} mean error {statistics.mean(errors):.3f}   worst {max(errors):.3f}   "
            f"{statistics.mean(seconds):.1f} s a position"
        )


if __name__ == "__main__":
    main()
