"""The action that lets the next visit be played before Python is up."""

from game.page.context import Context
from game.slices import Sliced

from .recording import Recording, record

TABLES_ON_RETURN = 16


def record_ahead(context: Context, safe_home: bool) -> Sliced[Recording]:
    """Record the next move or two, for the page to keep with its cached view."""
    return record(context.open_game(), safe_home, TABLES_ON_RETURN)
