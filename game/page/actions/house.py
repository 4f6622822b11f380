"""The actions that list a game's house rules, and choose those of its next deal."""

from typing import TypedDict

from game.messages import Message, message
from game.page.context import Context
from game.records.settings import choose_variant, next_variant
from game.rules.catalog import rules_of, same_game_as
from game.rules.house_rules import RIVALS, rules_that_apply, with_rules


class HouseRules(TypedDict):
    chosen: dict[str, bool]  # For each rule that applies.
    note: list[Message]
    waits: bool  # The game on the table has other rules.


def options(context: Context, page: str) -> HouseRules:
    wanted = rules_of(next_variant(context.store, page))
    waits = bool(context.current and context.current["variant"] != wanted.slug)
    note = [message("house-rules-wait")] if waits else []
    if same := same_game_as(wanted):
        note.append(message("same-game", variant=same.slug))
    chosen = {rule: rule in wanted.house_rules for rule in rules_that_apply(rules_of(page))}
    return {"chosen": chosen, "note": note, "waits": waits}


def choose(context: Context, page: str, rule: str, wanted: bool) -> HouseRules:
    others = {*rules_of(next_variant(context.store, page)).house_rules}
    others -= RIVALS if rule in RIVALS else {rule}
    choose_variant(context.store, with_rules(rules_of(page), others | {rule} if wanted else others))
    return options(context, page)
