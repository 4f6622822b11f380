"""The action that teaches a new player the first move."""

from game.page.context import Context
from game.page.protocol import Advice
from game.page.views.lesson import lesson_for
from game.slices import Sliced


def find(context: Context) -> Sliced[Advice | None]:
    """Find a move to teach. It does not count as a hint."""
    current = context.open_game()
    return lesson_for(current.history.position, current.keys, not current.history.move_count)
