"""Opening an address, and saying whatever the player should know about it."""

from game.links.address import Address, Daily, FriendsGame, RatedPuzzle
from game.messages import message
from game.page.context import Context
from game.page.protocol import Update
from game.slices import Sliced

from .finding import game_at
from .lookup import NothingToOpen
from .showing import show


def open_address(context: Context, address: Address, shown: str | None = None) -> Sliced[Update]:
    try:
        found = yield from game_at(context, address, shown)
    except NothingToOpen as nothing:
        reply = yield from open_address(context, RatedPuzzle(is_new=True))
        return reply | {"notice": {"text": [nothing.why]}}
    if isinstance(address, FriendsGame):
        from .challenges import show_friends_game  # Other addresses open sooner without it.

        return show_friends_game(context, address, found)
    reply = show(context, found)
    is_untouched = found.game.status == "new" and not found.game.help
    if isinstance(address, Daily) and is_untouched and not reply["view"]["caution"]:
        reply.setdefault("notice", {"text": [message("daily-stakes")], "aside": True})
    return reply
