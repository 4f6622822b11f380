"""How many deals the solver decides within a second, how fast, and how long its lines are."""

import gzip
import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

import game
from yukon.census import on_all_cores

Case = tuple[game.Position, str]  # and what another solver said of it
_KPATIENCE = {"won": "winnable", "lost": "unwinnable"}


def timed(case: Case) -> tuple[str, int, float]:
    started = time.perf_counter()
    verdict = game.solve(case[0], seconds=1.0)
    return verdict.outcome, len(verdict.moves), time.perf_counter() - started


def measure(title: str, cases: list[Case]) -> int:
    """Print one row, and return the number of contradictions."""
    times, lengths, decided, contradictions = [], [], 0, 0
    for (outcome, length, seconds), (_, expected) in zip(
        on_all_cores(timed, cases, 2), cases, strict=True
    ):
        times.append(seconds)
        decided += outcome != "unknown"
        contradictions += {outcome, expected} == {"winnable", "unwinnable"}
        lengths += [length] if length else []
    click.echo(
        f"{title:25} decided {decided / len(cases):6.1%}   won {len(lengths) / len(cases):6.1%}   "
        f"median {1000 * statistics.median(times):4.1f} ms   "
        f"median line {statistics.median(lengths or [0]):3.0f}   contradictions {contradictions}"
    )
    return contradictions


def false_alarms(slug: str, rows: list[dict[str, Any]]) -> int:
    """Positions on known winning lines that are called lost, or a dead end."""
    alarms = positions = 0
    for row in rows:
        position = game.deal(slug, row["deal"])
        for move in row.get("solution", []):
            lost = game.solve(position, max_nodes=20).outcome == "unwinnable"
            alarms += lost or game.dead_end(position)
            positions += 1
            position = position.play(move)
    click.echo(f"{'':20} {alarms} false alarms in {positions} positions on winning lines")
    return alarms


def read(file: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(file, "rt") as lines:
        yield from map(json.loads, lines)


@click.command(help=__doc__)
@click.argument("slugs", nargs=-1)
@click.option("--first", default=1)
@click.option("--deals", default=500)
@click.option(
    "--reference",
    type=click.Path(exists=True, path_type=Path),
    help="Another solver's answers: verdicts/GAME.jsonl.gz, wins/GAME.jsonl.gz and kpat-yukon.jsonl.gz.",
)
@click.option("--lines", is_flag=True, help="Also check each position of the reference's lines.")
def main(
    slugs: tuple[str, ...], first: int, deals: int, reference: Path | None, lines: bool
) -> None:
    faults = 0
    for slug in slugs or game.GAMES:
        file = reference and reference / "verdicts" / f"{slug}.jsonl.gz"
        rows = list(read(file)) if file and file.exists() else []
        known = {int(row["deal"]): row["verdict"] for row in rows}
        numbers = range(first, first + deals)
        faults += measure(slug, [(game.deal(slug, n), known.get(n, "unknown")) for n in numbers])
        wins = reference and reference / "wins" / f"{slug}.jsonl.gz"
        rows += read(wins) if wins and wins.exists() else []
        faults += false_alarms(slug, rows) if lines and rows else 0
    if reference:
        cases = [
            (game.Position.from_dict("yukon", row["start"]), _KPATIENCE.get(row["kpat"], "unknown"))
            for row in read(reference / "kpat-yukon.jsonl.gz")
        ]
        faults += measure("KPatience's Yukon", cases)
    raise SystemExit(faults > 0)


if __name__ == "__main__":
    main()
