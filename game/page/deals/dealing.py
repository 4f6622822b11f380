"""Choosing the next deal: a fair one that the player has not met, wherever the game has such."""

from game.deals.fair_tables import daily_rating, fair_deals, fair_levels
from game.deals.levels import MATCHED, nearest_level
from game.deals.ratings import level_at, nearest_deal
from game.page.context import Context
from game.records.dealt import note_dealt, read_dealt
from game.records.games.game import Game
from game.records.games.stake import Stake
from game.records.log.rating import Rating, game_history, latest
from game.records.settings import next_level, setting
from game.rules.variants import game_of
from game.slices import Sliced, within

SPARE_SLICES = 600  # Under a second in the browser.


def deal_at_level(context: Context, variant: str, level: str | None = None) -> Sliced[Game]:
    level = nearest_level(variant, level or next_level(context.store, variant))
    seed, next_deals = context.now.seed, context.memory.next_deals
    if is_fair(variant, level):
        if ratings := unmet_deals(context, variant):
            number = nearest_deal(ratings, level, players_rating(context).match, seed)
            note_dealt(context.store, variant, number)
            game = Game(seed, variant, str(number), "dealt")
            return at_stake(context, game, ratings[number])
        # With no fair deal left, one that the hints win will do, if it comes soon.
        is_soon = yield from within(next_deals.find(variant, "medium", seed), SPARE_SLICES)
        level = "medium" if is_soon else "winnable"
    number = yield from next_deals.take(variant, level, seed)
    return Game(seed, variant, str(number), "dealt", level)


def is_fair(variant: str, level: str) -> bool:
    return level == MATCHED or level in fair_levels(variant)


def at_stake(context: Context, game: Game, rating: int) -> Game:
    """Rate a fair deal, unless the player has asked for help at every move."""
    stake = None if setting(context.store, "outlook") else Stake(rating)
    return game._replace(level=level_at(rating), stake=stake)


def rated_if_first_try(context: Context, daily: Game) -> Game:
    rating = daily_rating(daily.variant, daily.daily or "")
    if not rating or not daily.counts or daily.deal in _deals_met(context, daily.variant):
        return daily
    return at_stake(context, daily, rating)


def unmet_deals(context: Context, slug: str) -> dict[int, int]:
    """Map each fair deal that can still be dealt to its rating."""
    met, (dealt, found) = _deals_met(context, slug), read_dealt(context.store, slug)
    met |= {*map(str, dealt)}
    ratings = {**fair_deals(slug), **dict(found)}
    return {number: rating for number, rating in ratings.items() if str(number) not in met}


def level_that_has_run_out(context: Context, variant: str) -> str | None:
    """Name the fair level that the next deal should have, if no deal of it is left."""
    level = next_level(context.store, variant)
    if not is_fair(variant, level):
        return None
    if level == MATCHED:
        match = players_rating(context).match
        level = level_at(min(fair_deals(variant).values(), key=lambda each: abs(each - match)))
    return None if level in map(level_at, unmet_deals(context, variant).values()) else level


def players_rating(context: Context) -> Rating:
    return latest(game_history(context.log().by_id.values()))


def _deals_met(context: Context, slug: str) -> set[str]:
    log = context.log()
    played = {each.deal for each in log.by_id.values() if game_of(each.variant) == slug}
    helped = {each.deal for each in log.help if each.game == slug}
    return played | helped | {game.deal for game in context.games(slug) if game.status != "new"}
