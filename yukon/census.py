"""How often a game can be won, measured over a range of deals."""

import math
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing import Pool
from typing import TypeVar

import game
from game.slices import finish
from game.solver import outcome_in_slices

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


@dataclass(frozen=True)
class Census:
    first: int
    max_nodes: int
    winnable: int
    unwinnable: int
    unknown: int

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def share(self) -> float:
        return self.winnable / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, widened so that the undecided deals may fall either way."""
        low, _ = _wilson(self.winnable, self.deals)
        _, high = _wilson(self.winnable + self.unknown, self.deals)
        return low, high


def percent(share: float) -> str:
    """Write a share to one decimal, but never round it up to all or down to none."""
    if 0.999 < share < 1:
        return "over 99.9%"
    return "under 0.1%" if 0 < share < 0.001 else f"{share:.1%}"


def _wilson(successes: int, trials: int) -> tuple[float, float]:
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    spread = (
        _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    )
    return max(0.0, centre - spread), min(1.0, centre + spread)


def outcome_of(slug: str, max_nodes: int, deal: int) -> str:
    return finish(outcome_in_slices(game.deal(slug, deal), max_nodes))


def on_all_cores(
    work: Callable[[Item], Answer], items: Sequence[Item], at_a_time: int = 8
) -> Iterator[Answer]:
    """Yield the answers in order."""
    with Pool(initializer=_leave_stopping_to_the_parent) as pool:
        yield from pool.imap(work, items, chunksize=at_a_time)


def _leave_stopping_to_the_parent() -> None:
    """Ignore Ctrl+C, and end without a word when the parent then sends SIGTERM.

    A signal to the whole group could kill a worker that holds the pool's lock, for which the parent
    would wait for ever. So each worker leaves the group.
    """
    if sys.platform != "win32":
        os.setpgrp()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
