"""The `yukon` command."""

import json
import re
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from datetime import date, datetime
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import click
from rich.console import Console
from rich.progress import track

import game
from game.deals.daily import LAST_DAY, TABLES
from game.deals.dealer import random_deals
from game.deals.fair_tables import RATED_DAYS
from game.deals.ratings import BANDS
from game.puzzles.choices import TABLE as CHOICE_TABLE
from game.puzzles.daily import TABLE as PUZZLE_TABLE
from game.puzzles.rush import TABLE as RUSH_TABLE
from game.rules.catalog import rules_of, standard_rules_of
from game.rules.narration import describe
from game.rules.shuffle import deal_number
from game.words import english

from . import (
    choice_puzzles,
    daily_puzzles,
    daily_tables,
    fair_tables,
    featured,
    rated_days,
    rush_puzzles,
)
from .boards import read_board
from .build import build_site, is_current
from .build.languages import LANGUAGES, TRANSLATED
from .build.paths import cache_folder
from .census import Answer, Census, Item, on_all_cores, outcome_of, percent
from .errors import CommandError
from .server import HOST, open_browser, open_server
from .translations import changes
from .translations.faults import faults_of

progress = Console(stderr=True, highlight=False)


class Commands(click.Group):
    """Ends every command with a message, never a traceback, when the cause lies outside it."""

    def invoke(self, ctx: click.Context) -> Any:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as after Ctrl+C.
        try:
            return super().invoke(ctx)
        except (CommandError, game.GameError) as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise  # Click ends quietly when a reader such as `head` has had enough.
        except OSError as error:
            place = error.filename2 or error.filename or "a file"
            raise click.ClickException(f"Cannot use {place}: {error.strerror or error}.") from None


@click.group(cls=Commands)
@click.version_option(package_name="yukon-solitaire")
def main() -> None:
    """Yukon Solitaire: build and serve the site, and solve deals."""


@main.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="site",
    show_default=True,
    help="A new or empty folder, or an earlier build.",
)
@click.option(
    "--url", default="", help="The site's public address, for link previews and the sitemap."
)
def build(out: Path, url: str) -> None:
    """Make the complete static site."""
    if url and not re.fullmatch(r"https?://[^\s?#]+", url):
        raise CommandError(
            f"--url must be an address such as https://example.org/yukon/, not {url}."
        )
    _build(out, url and url.rstrip("/") + "/")
    click.echo(f"Built the site in {out}")


@main.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--open/--no-open", "browse", default=True, help="Open the site in a browser.")
def serve(port: int, browse: bool) -> None:
    """Build if anything changed, and serve the site on this computer."""
    site = cache_folder() / "site"
    with open_server(site, port) as server:
        if not is_current(site):
            _build(site, "", works_offline=False)
        address = f"http://{HOST}:{server.server_port}/"
        click.echo(f"Yukon Solitaire is at {address} (Ctrl+C stops it)")
        if browse:
            open_browser(address)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            click.echo()


@main.command(context_settings={"ignore_unknown_options": True})  # so that -5 reaches our message
@click.argument("slug", metavar="GAME")
@click.argument("deal", required=False)
@click.option(
    "--board", type=click.File("rb"), help="Solve the layout in this file, or - for the input."
)
@click.option("--seconds", type=click.FloatRange(0), help="Give up after this long.  [default: 10]")
@click.option("--max-nodes", type=click.IntRange(0), help="Give up after this many nodes instead.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def solve(
    slug: str,
    deal: str | None,
    board: BinaryIO | None,
    seconds: float | None,
    max_nodes: int | None,
    as_json: bool,
) -> None:
    """Say whether a deal or a board can be won with every card known, and how."""
    name = rules_of(slug).name
    if board and deal is None:
        position, subject = read_board(slug, board), f"This {name} board"
    elif deal is not None and not board:
        deal = deal_number(deal)
        position, subject = game.deal(slug, deal), f"{name} deal {deal}"
    else:
        raise click.UsageError("Give either a deal or --board.")
    if seconds is None and max_nodes is None:
        seconds = 10
    verdict = game.solve(position, seconds, max_nodes)
    if as_json:
        moves = [str(move) for move in verdict.moves]
        answer = {"outcome": verdict.outcome, "moves": moves, "nodes": verdict.nodes}
        click.echo(json.dumps({"game": slug, "deal": deal, **answer}))
        return
    told = {
        "winnable": f"winnable, in {_counted(len(verdict.moves), 'move')}",
        "unwinnable": "unwinnable: it is proven that no line wins",
        "unknown": "unknown: the search reached its limit",
    }[verdict.outcome]
    nodes = _counted(verdict.nodes, "node")
    click.echo(f"{subject} is {told} ({nodes}).")
    for number, move in enumerate(verdict.moves, 1):
        click.echo(f"{number:4}. {move!s:9} {english(describe(position, move))}")
        position = position.play(move)


@main.command()
@click.argument("slug", metavar="GAME")
@click.option(
    "--first", type=click.IntRange(1, 10**18), default=1, show_default=True, help="The first deal."
)
@click.option(
    "--deals",
    type=click.IntRange(1, 10**8),
    default=1000,
    show_default=True,
    help="How many deals.",
)
@click.option(
    "--max-nodes", type=click.IntRange(1), default=50_000, show_default=True, help="For each deal."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def census(slug: str, first: int, deals: int, max_nodes: int, as_json: bool) -> None:
    """Measure how often a game can be won, on all cores."""
    name = rules_of(slug).name
    tally = Counter(
        _tracked(name, partial(outcome_of, slug, max_nodes), range(first, first + deals))
    )
    result = Census(first, max_nodes, tally["winnable"], tally["unwinnable"], tally["unknown"])
    low, high = result.interval
    click.echo(
        json.dumps({slug: asdict(result)})
        if as_json
        else f"{name}, deals {first} to {first + deals - 1}: {percent(result.share)} winnable "
        f"(95% interval {low:.1%} to {high:.1%}).\n"
        f"{result.winnable} winnable, {result.unwinnable} unwinnable, {result.unknown} undecided."
    )


@main.command()
@click.argument("slugs", metavar="[GAME]...", nargs=-1)
def dailies(slugs: tuple[str, ...]) -> None:
    """Solve every daily deal again. A game that has no table yet is given one."""
    for slug in slugs or game.GAMES:
        name, table, days = standard_rules_of(slug).name, TABLES / f"{slug}.txt", daily_tables.DAYS
        if not table.exists():
            attempts = _tracked(name, partial(daily_tables.first_proven_attempt, slug), days)
            table.write_bytes(daily_tables.table_text(attempts).encode())
            click.echo(f"{name}: wrote {table}")
            continue
        verified = _tracked(name, partial(daily_tables.is_verified, slug), days)
        if failed := [str(day) for day, won in zip(days, verified, strict=True) if not won]:
            raise CommandError(f"{name}: no win was found for {', '.join(failed)}.")
        click.echo(f"{name}: all {len(days):,} dailies are winnable.")


@main.command()
@click.argument("slugs", metavar="[GAME]...", nargs=-1)
@click.option(
    "--deals", type=click.IntRange(1), default=100, show_default=True, help="For each level."
)
@click.option(
    "--minutes", type=click.FloatRange(0), default=10, show_default=True, help="For each game."
)
@click.option(
    "--extra-players",
    type=click.IntRange(0, 1000),
    default=0,
    help="Keep only the deals that are fair to so many more weak players.",
)
def fair(slugs: tuple[str, ...], deals: int, minutes: float, extra_players: int) -> None:
    """Add to the tables of fair deals, on all cores. It goes on from where it last stopped."""
    for rules in [*map(standard_rules_of, slugs or game.GAMES)]:
        with progress.status(rules.name) as status:
            for counts in fair_tables.fill(rules.slug, deals, 60 * minutes, extra_players):
                found = ", ".join(f"{counts[level]} {level}" for level in BANDS)
                status.update(f"{rules.name}: {found}")
        click.echo(f"{rules.name}: {found}")


@main.command()
def puzzles() -> None:
    """Solve every daily puzzle again. If they have no table yet, make one."""
    if PUZZLE_TABLE.exists():
        _verify("Daily puzzles", daily_puzzles.is_verified, "have their length, and can be won")
    else:
        lines = _tracked("Daily puzzles", daily_puzzles.table_line, daily_tables.DAYS)
        _write_table(PUZZLE_TABLE, "".join(lines))


@main.command()
@click.argument("slug", metavar="GAME")
@click.option("--seed", default=0, show_default=True, help="Another seed tries other deals.")
@click.option(
    "--deals", type=click.IntRange(1), default=2000, show_default=True, help="How many to try."
)
def choices(slug: str, seed: int, deals: int) -> None:
    """Add to the table of puzzles in which a few moves tempt, on all cores."""
    name, numbers = standard_rules_of(slug).name, [*random_deals(f"{slug} choices", seed, deals)]
    added = 0
    for line in chain.from_iterable(
        _tracked(name, partial(choice_puzzles.table_lines, slug), numbers)
    ):
        if line not in (table := CHOICE_TABLE.read_text("utf-8")):
            fair_tables.save(CHOICE_TABLE, table + line)
            added += 1
    click.echo(f"{name}: added {_counted(added, 'puzzle')}.")


@main.command()
def rush() -> None:
    """Make the table of the rush's puzzles afresh, on all cores."""
    lines = _tracked("Rush", rush_puzzles.table_line, rush_puzzles.PLACES)
    _write_table(RUSH_TABLE, "".join(lines))


@main.command("featured")
@click.option(
    "--fair-until",
    type=click.DateTime(["%Y-%m-%d"]),
    help="Instead, choose fair ones up to this date, going on from the last that was chosen.",
)
def games_of_the_day(fair_until: datetime | None) -> None:
    """Have the hints win every game of the day again. If they have no table yet, make one."""
    if fair_until:
        if fair_until.date() > LAST_DAY:
            raise CommandError(f"The tables of dailies end on {LAST_DAY}.")
        days = rated_days.days_to_choose(fair_until.date())
        for line in _tracked("Games of the day", rated_days.table_line, days):
            fair_tables.save(RATED_DAYS, RATED_DAYS.read_text("utf-8") + line)
        click.echo(f"Chose {_counted(len(days), 'day')}.")
    elif featured.TABLE.exists():
        _verify("Games of the day", featured.is_verified, "are won by the hints")
    else:
        places = _tracked("Games of the day", featured.choose, daily_tables.DAYS)
        _write_table(featured.TABLE, featured.table_text(places))


@main.command()
@click.argument("codes", metavar="[LANGUAGE]...", nargs=-1, type=click.Choice(TRANSLATED))
@click.option(
    "--done",
    multiple=True,
    metavar="ID",
    help="Note that this translation now follows the English; `all` for every one.",
)
def translations(codes: tuple[str, ...], done: tuple[str, ...]) -> None:
    """List the translations that are faulty or missing, or whose English has changed."""
    if done and not codes:
        raise click.UsageError("Name the languages that --done is for.")
    for code in codes or TRANSLATED:
        language = LANGUAGES[code]
        if done:
            changes.mark_as_current(language, changes.outdated(language) if "all" in done else done)
        lines = [
            *faults_of(language),
            *(f"{id} is missing" for id in changes.missing(language)),
            *(f"{id} has changed in English" for id in changes.outdated(language)),
        ]
        for line in lines or ["up to date"]:
            click.echo(f"{code}: {line}")


def _verify(name: str, check: Callable[[date], bool], claim: str) -> None:
    days = daily_tables.DAYS
    verified = _tracked(name, check, days)
    if failed := [str(day) for day, holds in zip(days, verified, strict=True) if not holds]:
        raise CommandError(f"{name}: the check fails for {', '.join(failed)}.")
    click.echo(f"{name}: all {len(days):,} {claim}.")


def _write_table(table: Path, text: str) -> None:
    table.write_bytes(text.encode())
    click.echo(f"Wrote {table}")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _build(out: Path, url: str, works_offline: bool = True) -> None:
    with progress.status("Building"):
        build_site(out, url, lambda step: progress.print(f"{step}…"), works_offline)


def _tracked(name: str, work: Callable[[Item], Answer], items: Sequence[Item]) -> Iterable[Answer]:
    return track(on_all_cores(work, items), name, total=len(items), console=progress)
