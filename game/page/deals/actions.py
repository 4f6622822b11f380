"""The actions about the next deal: its level and house rules, and finding it ahead of time."""

from typing import TypedDict

from game.dates import read_day
from game.deals.daily import daily_deal
from game.deals.dealer import MOST_DEALS, Grade, grade, random_deals
from game.deals.fair_tables import daily_rating
from game.deals.fairness import rate_if_promising
from game.deals.levels import MATCHED, levels_offered
from game.deals.ratings import BANDS, level_at
from game.messages import Message, message
from game.page.context import Context
from game.records.dealt import note_found
from game.records.settings import choose_variant, next_level, next_variant
from game.rules.catalog import rules_of, same_game_as
from game.rules.house_rules import RIVALS, rules_that_apply, with_rules
from game.rules.position import deal
from game.slices import Sliced

from .dealing import is_fair, level_that_has_run_out
from .words import promise_of


class Level(TypedDict):
    level: str
    promise: Message
    chosen: bool
    is_main: bool  # The others are kept out of the way.


def levels(context: Context, variant: str) -> list[Level]:
    variant = next_variant(context.store, variant)
    chosen, choices = next_level(context.store, variant), levels_offered(variant)
    main = {MATCHED, *BANDS} if "medium" in choices else {*choices}
    return [
        {
            "level": each,
            "promise": promise_of(each, is_fair(variant, each)),
            "chosen": each == chosen,
            "is_main": each in main,
        }
        for each in choices
    ]


def prepare(context: Context, variant: str) -> Sliced[bool]:
    """Use an idle moment to grade the daily on the table, or else to find a next deal that has no table.

    Return whether there is more to do.
    """
    game = context.games(variant).get(context.current_id)
    if game and game.daily and not (game.par or game.level == "any"):
        graded = yield from _grade(context, variant, game.daily)
        context.games(variant).note_grade(game.id, *graded)
        return True
    variant = next_variant(context.store, variant)
    if not is_fair(variant, level := next_level(context.store, variant)):
        yield from context.memory.next_deals.find(variant, level, context.now.seed)
    return False


def find_fair_deal(context: Context, variant: str) -> Sliced[None]:
    """Search for a fair deal, if the table has run out. It is slow, so the page sets a limit."""
    variant = next_variant(context.store, variant)
    if not (level := level_that_has_run_out(context, variant)):
        return
    for number in random_deals(f"{variant} {level}", context.now.seed, MOST_DEALS):
        if rating := (yield from rate_if_promising(deal(variant, number), [level])):
            note_found(context.store, variant, number, rating)
            if level_at(rating) == level:
                return


def describe_daily(context: Context, variant: str) -> Sliced[Message | None]:
    """Name the level and the par of today's daily."""
    level, par = yield from _grade(context, variant, str(context.today))
    return message("daily-rating", level=level, par=par) if par else None


def _grade(context: Context, variant: str, day: str) -> Sliced[Grade]:
    grades = context.memory.grades
    if (variant, day) not in grades:
        found = yield from grade(deal(variant, daily_deal(variant, read_day(day))))
        rating = daily_rating(variant, day)
        grades[variant, day] = found._replace(level=level_at(rating)) if rating else found
    return grades[variant, day]


class HouseRules(TypedDict):
    chosen: dict[str, bool]  # For each rule that applies.
    note: list[Message]
    waits: bool  # The game on the table has other rules.


def house_rules(context: Context, page: str) -> HouseRules:
    wanted = rules_of(next_variant(context.store, page))
    waits = bool(context.current and context.current["variant"] != wanted.slug)
    note = [message("house-rules-wait")] if waits else []
    if same := same_game_as(wanted):
        note.append(message("same-game", variant=same.slug))
    chosen = {rule: rule in wanted.house_rules for rule in rules_that_apply(rules_of(page))}
    return {"chosen": chosen, "note": note, "waits": waits}


def choose_house_rule(context: Context, page: str, rule: str, wanted: bool) -> HouseRules:
    others = {*rules_of(next_variant(context.store, page)).house_rules}
    others -= RIVALS if rule in RIVALS else {rule}
    choose_variant(context.store, with_rules(rules_of(page), others | {rule} if wanted else others))
    return house_rules(context, page)
