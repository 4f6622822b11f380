"""Made-up records, far larger than a player's."""

import itertools
import random
from collections.abc import Iterable
from datetime import date, timedelta

from playwright.sync_api import Page

import game
from game.records.games.game import Game
from game.records.games.line import Line
from game.records.json_text import to_text
from game.records.log.results import Result
from game.rules.history import read_turns
from game.rules.moves import FOUNDATION

_opened = itertools.count(4 * 10**12, 10**6)  # Each game is later than any before it.

# Adds entries to a store of the site's database, and returns all that it then holds.
WITH_RESULTS = """async ([store, add]) => {
    const request = indexedDB.open("yukon-solitaire");
    await new Promise((resolve) => { request.onsuccess = resolve; });
    const transaction = request.result.transaction(store, "readwrite");
    for (const entry of add) transaction.objectStore(store).add(entry);
    const all = transaction.objectStore(store).getAll();
    await new Promise((resolve) => { transaction.oncomplete = resolve; });
    request.result.close();
    return all.result;
}"""


def saved_game(slug: str, deal: int, moves: Iterable[game.Move | str]) -> tuple[str, str]:
    """The key and the text of a game in which these moves have been made."""
    turns = list(map(str, moves))
    line = Line(read_turns(" ".join(turns)), len(turns))
    saved = Game(f"{deal:016x}", slug, str(deal), "chosen", line=line, opened=next(_opened))
    if turns:
        saved = saved._replace(status="playing", started="2027-01-05")
    return saved.key, to_text(saved.to_record())


def long_column(length: int) -> tuple[int, list[game.Move]]:
    """A deal of Queenie, and moves that heap at least this many cards into one column."""
    for deal in range(1, 100):
        position = game.deal("queenie", deal)
        moves: list[game.Move] = []
        while len(moves) < 80 and (
            legal := [m for m in position.legal_moves() if m.target != FOUNDATION]
        ):
            longest = max(map(len, position.columns))
            if longest >= length:
                return deal, moves
            best = max(legal, key=lambda move: max(map(len, position.play(move).columns)))
            grows = max(map(len, position.play(best).columns)) > longest
            moves.append(best if grows else random.Random(len(moves)).choice(legal))
            position = position.play(moves[-1])
    raise LookupError(length)


def long_game(moves: int) -> tuple[str, str]:
    """A saved game of Yukon in which one card has gone back and forth."""
    for deal in range(1, 1000):
        start = game.deal("yukon", deal)
        for first in start.legal_moves():
            position = start.play(first)
            for there in position.legal_moves():
                back = game.Move(there.target, there.source, there.count)
                if (
                    back in position.play(there).legal_moves()
                    and position.play(there).play(back) == position
                ):
                    return saved_game("yukon", deal, [first, *[there, back] * moves][:moves])
    raise LookupError("no deal lets a card go back and forth")


def long_log(count: int) -> list[str]:
    chance = random.Random(count)
    entries = []
    for index in range(count):
        day = str(date(2026, 1, 1) + timedelta(index * 350 // count))
        result = Result(
            id=f"{chance.getrandbits(64):016x}",
            stamp=1_767_225_600_000 + index * 600_000,
            variant=chance.choice(list(game.GAMES)[:5]),
            deal=str(chance.randrange(1, 10**9)),
            origin="daily" if index % 20 == 0 else "dealt",
            level="winnable",
            counts=True,
            started=day,
            ended=day,
            restarts=0,
            daily=day if index % 20 == 0 else None,
            outcome="won" if chance.random() < 0.4 + 0.3 * index / count else "lost",
            moves=chance.randrange(80, 140),
            seconds=round(chance.lognormvariate(6, 0.5)),
            undos=chance.choice((0, 0, 3)),
            hints=(hints := chance.choice((0, 0, 1))),
            help=frozenset(["hint"] * hints),
            accuracy=(accuracy := chance.randrange(30 + 40 * index // count, 101)),
            mistakes=(chance.choice(("king", "king", "home", "order")),) * (accuracy < 70),
        )
        entries.append(result.to_text())
    return entries


def fill_log(page: Page, count: int) -> None:
    page.evaluate_handle(WITH_RESULTS, ["results", long_log(count)]).dispose()
