"""From an address to the game that it opens."""

from collections.abc import Callable

from game.errors import GameError
from game.links.address import Address, Daily, Deal, FriendsGame, Resume
from game.links.challenge import Challenge, write_challenge
from game.page.context import Context
from game.page.deals.dealing import deal_at_level, rated_if_first_try
from game.records.games.game import Game
from game.records.games.open_game import OpenGame
from game.records.log.results import Origin
from game.records.settings import next_variant
from game.rules.catalog import GAMES
from game.slices import Sliced, at_once

from .lookup import Lookup


def game_at(context: Context, address: Address, shown: str | None = None) -> Sliced[OpenGame]:
    """Find or make the game. `shown` is the id of the one that this history entry last showed."""
    page, returns_to, opens, make = _lookup(context, address)
    return (
        find_stored(context, page, lambda game: game.id == shown and returns_to(game))
        or find_stored(context, page, opens)
        or context.replayed((yield from make()))
    )


def find_stored(context: Context, page: str, wanted: Callable[[Game], bool]) -> OpenGame | None:
    """Replay the latest game that is wanted. One that cannot be replayed is set aside."""
    games = context.games(page)
    while game := games.first(wanted):
        try:
            return context.replayed(game)
        except GameError as error:
            games.set_aside(game, error)
    return None


def fresh_game(context: Context, address: Deal | Daily, origin: Origin = "chosen") -> Game:
    """Make a game of cards that were asked for. Once a daily has been won, it is practice."""
    variant, deal, log = address.variant, address.number, context.log()
    game = Game(context.now.seed, variant, deal, origin)
    if isinstance(address, Daily):
        is_won = variant in log.dailies_won(address.day)
        game = game._replace(origin="daily", daily=address.day, counts=not is_won)
        game = rated_if_first_try(context, game)
    return game.following(log)


def _lookup(context: Context, address: Address) -> Lookup:
    match address:
        case Resume():
            return _last_game(context, address)
        case Deal():
            return _numbered(context, address, "chosen")
        case Daily():
            return _daily(context, address)
        case FriendsGame(cards, challenge) if challenge and not challenge.is_from_the_deal:
            return _friends_position(context, cards, challenge)
        case FriendsGame(Deal() as cards):
            return _numbered(context, cards, "challenge")._replace(returns_to=_never)
        case FriendsGame(cards):
            return _lookup(context, cards)._replace(returns_to=_never)
    from game.page.exercises.finding import exercise_lookup  # A game opens sooner without it.

    return exercise_lookup(context, address)


def _last_game(context: Context, address: Resume) -> Lookup:
    """The plain address means "where I left it", so Back returns only to a game in progress."""
    variant = address.variant

    def opens(game: Game) -> bool:
        is_open = game.status != "lost" and not (address.skips_won and game.finished)
        return is_open and not game.daily and variant in (game.page, game.variant)

    def make() -> Sliced[Game]:
        names_no_rules = variant in GAMES
        return deal_at_level(
            context, next_variant(context.store, variant) if names_no_rules else variant
        )

    return Lookup(
        variant,
        lambda game: game.address.path == address.path and game.status == "playing",
        opens,
        make,
    )


def _numbered(context: Context, address: Deal, origin: Origin) -> Lookup:
    """A deal that has been won starts again, unless it is the last game that was shown."""
    latest = context.games(address.variant).first(lambda game: not game.daily)

    def opens(game: Game) -> bool:
        is_open = not game.finished or (game == latest and not address.skips_won)
        return game.link.path == address.path and game.counts and is_open

    return Lookup(
        address.variant,
        _is_at(address),
        opens,
        lambda: at_once(fresh_game(context, address, origin)),
    )


def _daily(context: Context, address: Daily) -> Lookup:
    is_won = address.variant in context.log().dailies_won(address.day)
    games = context.games(address.variant)

    def opens(game: Game) -> bool:
        if game.daily != address.day:
            return False
        if game.finished:
            return game == games.first() and game.status == "won" and game.counts
        if not game.counts:
            return is_won and game.status != "lost"
        return not is_won or game.status == "playing"

    return Lookup(
        address.variant, _is_at(address), opens, lambda: at_once(fresh_game(context, address))
    )


def _friends_position(context: Context, cards: Deal | Daily, challenge: Challenge) -> Lookup:
    """A friend's lost game, or the win that saved it, opens as practice."""
    variant, fragment = cards.variant, write_challenge(cards.variant, cards.number, challenge)
    practice = Game(
        context.now.seed, variant, cards.number, "challenge", counts=False, challenge=fragment
    )
    if challenge.kind == "lost":
        practice = practice._replace(origin="rescue", setup=challenge.moves)

    def opens(game: Game) -> bool:
        return game.challenge == fragment and game.status in ("new", "playing")

    return Lookup(variant, _never, opens, lambda: at_once(practice))


def _is_at(address: Deal | Daily) -> Callable[[Game], bool]:
    return lambda game: game.address.path == address.path and game.status != "lost"


def _never(game: Game) -> bool:
    return False
