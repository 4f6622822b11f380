"""What each level promises."""

from game.deals.levels import MATCHED
from game.messages import Message, message
from game.page.context import Context
from game.records.games.game import Game
from game.records.settings import next_level

from .dealing import is_fair


def promise_of(level: str, is_screened: bool) -> Message:
    """Only a deal that has been screened for fairness promises anything about losses."""
    return (
        message("fair-promise", level=level)
        if is_screened
        else message("level-promise", level=level)
    )


def shortfall(context: Context, dealt: Game, chosen: str | None) -> list[Message]:
    """Own up if a deal is not of the level that was asked for."""
    wanted = chosen or next_level(context.store, dealt.variant)
    is_other = is_fair(dealt.variant, wanted) and wanted not in (MATCHED, dealt.level)
    return [message("level-ran-out")] if is_other else []
