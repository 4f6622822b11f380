"""The actions about levels: listing them, finding the next deal ahead, and rating a daily."""

from typing import TypedDict

from game.deals.daily import daily_deal
from game.deals.dealer import Rating, rate
from game.deals.levels import levels_of, nearest_level
from game.messages import Message, message
from game.page.context import Context
from game.records.settings import next_variant
from game.rules.position import deal
from game.slices import Sliced


class Level(TypedDict):
    level: str
    chosen: bool


def levels(context: Context, variant: str, level: str) -> list[Level]:
    variant = next_variant(context.store, variant)
    chosen = nearest_level(variant, level)
    return [{"level": each, "chosen": each == chosen} for each in levels_of(variant)]


def prepare(context: Context, variant: str, level: str) -> Sliced[bool]:
    """Use an idle moment to rate the daily on the table, or else to find the next deal.

    Return whether there is more to do.
    """
    game = context.games(variant).get(context.current_id)
    if game and game.daily and not game.level:
        rating = yield from _rating(context, variant, game.deal)
        context.games(variant).note_rating(game.id, *rating)
        return True
    variant = next_variant(context.store, variant)
    yield from context.memory.next_deals.find(
        variant, nearest_level(variant, level), context.now.seed
    )
    return False


def describe_daily(context: Context, variant: str) -> Sliced[Message | None]:
    """Name the level and the par of today's daily."""
    level, par = yield from _rating(context, variant, str(daily_deal(variant, context.today)))
    return message("daily-rating", level=level, par=par) if par else None


def _rating(context: Context, variant: str, number: str) -> Sliced[Rating]:
    ratings = context.memory.ratings
    if (variant, number) not in ratings:
        ratings[variant, number] = yield from rate(deal(variant, number))
    return ratings[variant, number]
