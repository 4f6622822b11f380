"""Long work is a generator that yields between slices, so that it can be paused or dropped."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

# Yields a count of the work done so far.
Sliced: TypeAlias = Generator[int, None, Result]


def finish(work: Sliced[Result]) -> Result:
    """Run all the slices at once."""
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: Result = finished.value
            return result


def at_once(result: Result) -> Sliced[Result]:
    """Give a result that takes no work, where work is expected."""
    yield from ()
    return result


def reporting(work: Sliced[Result], progress: int) -> Sliced[Result]:
    """Run one part of a larger job, and yield the larger job's progress in place of its own."""
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: Result = finished.value
            return result
        yield progress


def within(work: Sliced[Result], slices: int) -> Sliced[Result | None]:
    """Run some work, but drop it and give None if it needs more slices than these."""
    for _ in range(slices):
        try:
            yield next(work)
        except StopIteration as finished:
            result: Result = finished.value
            return result
    return None
