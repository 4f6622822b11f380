"""The coach's actions. Each that helps with an unfinished game counts as a hint."""

from typing import TypedDict

from ..coach.dead_ends import dead_end_in_slices
from ..coach.hints import hint_in_slices
from ..coach.verdicts import MOST_EFFORT, Timeline
from ..errors import GameError
from ..slices import Sliced
from ..solver import Outcome
from ..words import briefly, plural, sentence
from .context import Context
from .messages import Advice, Update
from .open_game import OpenGame
from .piles import advice
from .playing import make_move
from .view import update

_OUTLOOKS = {
    "winnable": ("Can be won", "Yes, this can still be won."),
    "unwinnable": ("Cannot be won", "No. This game cannot be won from here."),
    "unknown": ("Not sure", "Not sure. The search found no win, but there may be one."),
}


class Outlook(TypedDict):
    outcome: Outcome
    label: str
    note: str
    can_look_longer: bool
    advice: Advice | None


def is_stuck(context: Context) -> Sliced[bool]:
    return (yield from dead_end_in_slices(context.on_table().history.position))


def hint(context: Context) -> Sliced[Advice | None]:
    table = context.on_table()
    position = table.history.position
    found = yield from hint_in_slices(position, table.history.earlier)
    _count_hint(context)
    return advice(position, table.keys, found.move, found.reason) if found else None


def outlook(context: Context, effort: int) -> Sliced[Outlook]:
    """Say whether the game can still be won, with every card known."""
    table = _not_won(context)
    outcome = yield from table.verdicts.judge(table.history.position, effort)
    _count_hint(context)
    label, note = _OUTLOOKS[outcome]
    longer = outcome == "unknown" and effort < MOST_EFFORT
    return {
        "outcome": outcome,
        "label": label,
        "note": note,
        "can_look_longer": longer,
        "advice": None,
    }


def winning_move(context: Context, effort: int) -> Sliced[Outlook]:
    table = _not_won(context)
    reply = yield from outlook(context, effort)
    if reply["outcome"] == "winnable":
        position = table.history.position
        line = table.verdicts.line(position)
        promise = plural(len(line), "It wins the game.", "It starts a win in {} moves.")
        reply["note"] = f"{sentence(briefly(position, line[0]))} {promise}"
        reply["advice"] = advice(position, table.keys, line[0], reply["note"])
    return reply


def play_for_me(context: Context) -> Sliced[Update]:
    """Make the next move of a winning line. The page asks for the outlook first."""
    table = _not_won(context)
    position = table.history.position
    if (outcome := (yield from table.verdicts.judge(position))) != "winnable":
        raise GameError(_OUTLOOKS[outcome][1])
    move = table.verdicts.line(position)[0]
    return make_move(context, context.on_table(), move, safe_home=False, by_solver=True)


def rewind(context: Context) -> Sliced[Update]:
    """Undo back to the last position that is proven winnable."""
    table = _not_won(context)
    history = table.history
    timeline = Timeline(history.positions[: history.cursor + 1], table.verdicts)
    yield from timeline.analyse()
    _count_hint(context)
    table, steps = context.on_table(), history.cursor - timeline.last_winnable
    if timeline.first_lost == 0:
        return _with_note(update(context, table), "This deal could never be won.", True)
    if timeline.last_winnable < 0:
        return _with_note(update(context, table), "No win was found from any earlier move.", True)
    if not steps:
        return _with_note(update(context, table), "You can still win from here.")
    table.go_to(timeline.last_winnable, context.today)
    context.save(table)
    went = plural(steps, "Went back 1 move.", "Went back {} moves.")
    move = briefly(table.history.position, table.history.moves_of(table.history.cursor)[0])
    note = f"{went} You can win from here."
    if timeline.turning_point is not None:
        note = f"{note} The move that lost was {move}."
    return _with_note(update(context, table, undone=True), note)


def _with_note(reply: Update, text: str, hopeless: bool = False) -> Update:
    reply["notice"] = {"text": text, "back": None, "hopeless": hopeless}
    return reply


def _count_hint(context: Context) -> None:
    game = context.on_table().game
    context.games(game.variant).count_hint(game.id)


def _not_won(context: Context) -> OpenGame:
    table = context.on_table()
    if table.history.position.won:
        raise GameError("This game is already won.")
    return table
