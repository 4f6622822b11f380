"""Made-up records, far larger than a player's."""

import random
from datetime import date, timedelta

import game
from game.records.play import Moment, Play
from game.records.results import Result
from game.records.slot import Slot


def long_game(moves: int) -> str:
    """A saved game of Yukon in which one card has gone back and forth."""
    now = Moment(1, date(2027, 1, 5), "0123456789abcdef")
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
                    slot = Slot(Play.new("yukon", str(deal), "chosen", now))
                    for move in [first, *[there, back] * moves][:moves]:
                        slot.play([move], now)
                    return slot.to_text()
    raise LookupError("no deal lets a card go back and forth")


def long_log(count: int) -> list[str]:
    chance = random.Random(0)
    entries = []
    for index in range(count):
        day = str(date(2026, 1, 1) + timedelta(index * 350 // count))
        result = Result(
            id=f"{chance.getrandbits(64):016x}",
            stamp=1_767_225_600_000 + index * 600_000,
            game=chance.choice(list(game.GAMES)[:5]),
            deal=str(chance.randrange(1, 10**9)),
            dealt=day,
            daily=day if index % 20 == 0 else None,
            outcome="won" if chance.random() < 0.4 + 0.3 * index / count else "lost",
            moves=chance.randrange(80, 140),
            seconds=round(chance.lognormvariate(6, 0.5)),
            undos=chance.choice((0, 0, 3)),
            hints=chance.choice((0, 0, 1)),
        )
        entries.append(result.to_text())
    return entries
