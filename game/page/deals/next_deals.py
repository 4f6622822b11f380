"""Finding the next deal, ahead of time where the page has had a moment to spare."""

from game.errors import GameError
from game.slices import Sliced


class NextDeals:
    """Holds one search for each variant and level. Any job may advance it, and leave it."""

    def __init__(self) -> None:
        self._searches: dict[tuple[str, str], Sliced[int]] = {}
        self._found: dict[tuple[str, str], int] = {}

    def find(self, variant: str, level: str, seed: str) -> Sliced[int]:
        from game.deals.dealer import search_for_deal

        key = variant, level
        while key not in self._found:
            if key not in self._searches:
                self._searches[key] = search_for_deal(variant, level, seed)
            try:
                tried = next(self._searches[key])
            except StopIteration as finished:
                del self._searches[key]
                self._found[key] = finished.value
            except GameError:
                del self._searches[key]
                raise
            else:
                yield tried
        return self._found[key]

    def take(self, variant: str, level: str, seed: str) -> Sliced[int]:
        yield from self.find(variant, level, seed)
        return self._found.pop((variant, level))
