"""The actions that put a game on the table. Only `new_game` gives one up."""

from collections.abc import Callable
from typing import TypedDict

from ...daily import daily_deal
from ...errors import GameError
from ...levels import first_level, nearest_level
from ...records.game import Game
from ...records.open_game import OpenGame
from ...shuffle import deal_number
from ...slices import Sliced
from ...words import moves_in_words
from ..address import address_of, daily_date, without_punctuation
from ..context import Context
from ..protocol import Update, WayBack
from ..views.game import update
from ..views.labels import LEVELS, full_name_of, name_of, way_back_to


class Unfinished(TypedDict):
    name: str
    detail: str
    back: WayBack


def resume(
    context: Context, variant: str, level: str, prepared: str | None = None
) -> Sliced[Update]:
    """Open the ordinary game where it was left, or else deal one.

    `prepared` is a first deal that the page has already drawn, on a first visit.
    """
    if found := _stored(context, variant, lambda game: not game.daily and game.status != "lost"):
        return _open(context, found)
    if prepared:
        number, level = deal_number(prepared), first_level(variant)
        return start(context, Game(context.now.seed, variant, number, level))
    return start(context, (yield from _deal(context, variant, level)))


def open_deal(context: Context, variant: str, deal: str) -> Update:
    """Follow a link to a deal."""
    number = deal_number(without_punctuation(deal))
    latest = context.games(variant).first(lambda game: not game.daily)
    return _open(context, _game_of(context, variant, number, even_if_finished=latest))


def open_daily(context: Context, variant: str, day: str) -> Update:
    """Open a daily. Once it has been won, the day's deal is practice."""
    daily = daily_date(without_punctuation(day), context.now)
    won = variant in context.log().dailies_won(str(daily))
    latest = context.games(variant).first()

    def will_do(game: Game) -> bool:
        if game.daily != str(daily):
            return False
        if game.finished:
            return game == latest and game.status == "won" and not game.practice
        if game.practice:
            return won and game.status != "lost"
        return not won or game.status == "playing"

    if found := _stored(context, variant, will_do):
        return _open(context, found)
    number, kind = str(daily_deal(variant, daily)), "practice" if won else "daily"
    return start(context, Game(context.now.seed, variant, number, kind, str(daily)))


def new_game(context: Context, variant: str, level: str, deal: str | None = None) -> Sliced[Update]:
    """Give up the game on the table, for a deal of this level or with this number."""
    if deal is None:
        chosen = context.replayed((yield from _deal(context, variant, level)))
    else:
        chosen = _game_of(context, variant, deal_number(deal))
    games = context.games(variant)
    left = games.get(context.table and context.table["id"])
    if left and left.id == chosen.game.id:
        return _open(context, chosen)
    if left:
        games.give_up(left.id)
    reply = _open(context, chosen)
    if left and left.status == "playing":
        text = f"You gave up {name_of(left, context.today)}."
        reply["notice"] = {"text": text, "back": way_back_to(left, context.today)}
    elif deal is None and "notice" not in reply:
        reply["notice"] = {"text": ". ".join(LEVELS[chosen.game.kind]), "back": None}
    return reply


def play_again(context: Context, variant: str, deal: str, daily: str | None) -> Update:
    """Deal the cards of a result afresh. A daily has only one game that counts."""
    if not daily:
        return start(context, Game(context.now.seed, variant, deal_number(deal), "chosen"))
    if variant in context.log().dailies_won(daily):
        return start(context, Game(context.now.seed, variant, deal_number(deal), "practice", daily))
    return open_daily(context, variant, daily)


def go_back(context: Context, variant: str, id: str, line: str | None = None) -> Update:
    """Return to a game that was left, or to a line from before a restart."""
    found = _stored(context, variant, lambda game: game.id == id)
    if not found:
        raise GameError("That game is no longer kept.")
    if line:
        found.return_to(line, context.today)
        context.save(found)
    return _open(context, found)


def revisit(context: Context, variant: str, id: str, address: str) -> Update | None:
    """Show again the game that this entry of the browser's history showed, if it still will do.

    The plain address means "where I left it", so it returns only to a game in progress.
    """

    def will_do(game: Game) -> bool:
        is_link = "?" in address and game.status != "lost"
        return (
            game.id == id and address_of(game) == address and (is_link or game.status == "playing")
        )

    found = _stored(context, variant, will_do)
    return _open(context, found) if found else None


def catch_up(context: Context, variant: str, id: str, level: str) -> Sliced[Update]:
    """Show the table's game as it is now stored. If it has been given up, show what came after."""
    if found := _stored(context, variant, lambda game: game.id == id and game.status != "lost"):
        return update(context, found)
    if found := _stored(context, variant, lambda game: game.status != "lost"):
        reply = update(context, found)
    else:
        reply = start(context, (yield from _deal(context, variant, level)))
    if left := context.games(variant).get(id):
        text = f"{name_of(left, context.today)} was given up in another tab or on another device."
        reply["notice"] = {"text": text, "back": way_back_to(left, context.today)}
    return reply


def list_unfinished(context: Context, variant: str) -> list[Unfinished]:
    """List the lines that a restart left behind, the paused games, and those given up."""
    games, today = context.games(variant), context.today
    current = games.get(context.table and context.table["id"])
    rows: list[Unfinished] = []
    if current and not current.finished:
        rows += [
            {
                "name": name_of(current, today),
                "detail": f"Earlier try · {moves_in_words(line.move_count)}",
                "back": way_back_to(current, today, line),
            }
            for line in current.earlier
        ]
    others = [game for game in games if game != current]
    for status, word in (("playing", "Paused"), ("lost", "Given up")):
        rows += [
            {
                "name": name_of(game, today),
                "detail": f"{word} · {moves_in_words(game.line.move_count)}",
                "back": way_back_to(game, today),
            }
            for game in others
            if game.status == status and not (game.practice and status == "lost")
        ]
    return rows


def start(context: Context, game: Game) -> Update:
    """Put a game on the table that is not in the list yet."""
    return _open(context, context.replayed(game))


def _open(context: Context, open_game: OpenGame) -> Update:
    """Put a game on the table, and offer the way back to the one that this pauses."""
    games, today = context.games(open_game.game.variant), context.today
    was_first = games.first() == open_game.game
    game = open_game.game = games.open(open_game.game)
    reply = update(context, open_game, f"{full_name_of(game, today)}.")
    paused = games.before(game)
    if paused and paused.status == "playing" and (game.status == "new" or not was_first):
        text = f"Your game {name_of(paused, today)} is paused."
        reply["notice"] = {"text": text, "back": way_back_to(paused, today)}
    return reply


def _stored(context: Context, variant: str, wanted: Callable[[Game], bool]) -> OpenGame | None:
    """Replay the latest game that is wanted. One that cannot be replayed is set aside."""
    games = context.games(variant)
    while game := games.first(wanted):
        try:
            return context.replayed(game)
        except GameError as error:
            games.set_aside(game, error)
    return None


def _game_of(
    context: Context, variant: str, deal: str, even_if_finished: Game | None = None
) -> OpenGame:
    """Find the unfinished game of a numbered deal, or else make one."""

    def will_do(game: Game) -> bool:
        ordinary = game.deal == deal and not game.daily and not game.practice
        return ordinary and (not game.finished or game == even_if_finished)

    found = _stored(context, variant, will_do)
    return found or context.replayed(Game(context.now.seed, variant, deal, "chosen"))


def _deal(context: Context, variant: str, level: str) -> Sliced[Game]:
    level = nearest_level(variant, level)
    number = yield from context.memory.next_deals.take(variant, level, context.now.seed)
    return Game(context.now.seed, variant, str(number), level)
