"""The action that teaches a new player the first move."""

from ...slices import Sliced
from ..context import Context
from ..protocol import Advice
from ..views.lesson import lesson_for


def find(context: Context) -> Sliced[Advice | None]:
    """Find a move to teach. It does not count as a hint."""
    current = context.open_game()
    return lesson_for(current.history.position, current.keys, not current.history.move_count)
