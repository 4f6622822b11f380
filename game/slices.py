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
