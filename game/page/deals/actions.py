"""The actions about the next deal: its level and house rules, and finding it ahead of time."""

from typing import TypedDict

from game.deals.daily import daily_deal
from game.deals.dealer import Grade, grade
from game.deals.levels import levels_of
from game.messages import Message, message
from game.page.context import Context
from game.records.settings import choose_variant, next_level, next_variant
from game.rules.catalog import rules_of, same_game_as
from game.rules.house_rules import RIVALS, rules_that_apply, with_rules
from game.rules.position import deal
from game.slices import Sliced


class Level(TypedDict):
    level: str
    chosen: bool


def levels(context: Context, variant: str) -> list[Level]:
    variant = next_variant(context.store, variant)
    chosen = next_level(context.store, variant)
    return [{"level": each, "chosen": each == chosen} for each in levels_of(variant)]


def prepare(context: Context, variant: str) -> Sliced[bool]:
    """Use an idle moment to grade the daily on the table, or else to find the next deal.

    Return whether there is more to do.
    """
    game = context.games(variant).get(context.current_id)
    if game and game.daily and not game.level:
        graded = yield from _grade(context, variant, game.deal)
        context.games(variant).note_grade(game.id, *graded)
        return True
    variant = next_variant(context.store, variant)
    yield from context.memory.next_deals.find(
        variant, next_level(context.store, variant), context.now.seed
    )
    return False


def describe_daily(context: Context, variant: str) -> Sliced[Message | None]:
    """Name the level and the par of today's daily."""
    level, par = yield from _grade(context, variant, str(daily_deal(variant, context.today)))
    return message("daily-rating", level=level, par=par) if par else None


def _grade(context: Context, variant: str, number: str) -> Sliced[Grade]:
    grades = context.memory.grades
    if (variant, number) not in grades:
        grades[variant, number] = yield from grade(deal(variant, number))
    return grades[variant, number]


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
