"""The coach's actions. Each that helps with an unfinished game counts as a hint."""

from functools import partial
from typing import Literal, TypedDict

from game.coach.dead_ends import dead_end_in_slices
from game.coach.hints.advice import LONGEST_MEMORY, Suggestion, hint_in_slices
from game.coach.verdicts import Timeline
from game.errors import GameError
from game.messages import Message, message
from game.page.context import Context
from game.page.protocol import Advice, NoticeButton, Update
from game.page.table.moving import make_move
from game.page.table.piles import advice
from game.page.table.turn import following_moves
from game.page.table.view import update
from game.records.fields import Record
from game.records.games.open_game import OpenGame
from game.records.log.results import WINNING_MOVES, Help
from game.rules.narration import command, move_naming
from game.rules.position import Position
from game.slices import Sliced
from game.solver import Outcome

from .costs import costs_of
from .tutorial import tutorial_for
from .view import HintView, hint_view


class Outlook(TypedDict):
    outcome: Outcome
    note: list[Message]
    next_effort: int | None  # None if looking longer would not help.
    advice: Advice | None


def cost(context: Context, kind: Help, replay: Record | None = None) -> list[Message]:
    """Say what help would cost in a stored game, or else in the one on the table."""
    return costs_of(context, context.game_meant(replay), kind)


def is_stuck(context: Context) -> Sliced[bool]:
    current = context.open_game()
    game, position = current.game, current.history.position
    if is_dead_end := (yield from dead_end_in_slices(position)):
        context.games(game.page).note_lost(game.id, position)
    return is_dead_end


def hint(context: Context, safe_home: bool = False) -> Sliced[HintView | Literal["lost", "none"]]:
    """Give a hint from the cards on show, and from what the coach has already told the player."""
    current = context.open_game()
    game, earlier, position = current.game, current.history.earlier, current.history.position
    if own := (yield from current.goal.hint(current.history)):
        current = context.open_game()
        context.list_of(current).note_attempt(current, "hint")
        return hint_view(position, current.keys, own)
    if any(map(game.is_known_lost, [*earlier[-LONGEST_MEMORY:], position])):
        return "lost"
    if move := current.shown_moves.get(position):
        reason = [command(position, move), message("hint-was-shown")]
        return hint_view(position, current.keys, Suggestion(move, reason, None))
    barred = [move for move in position.legal_moves() if game.is_known_lost(position.play(move))]
    following = partial(following_moves, safe_home=safe_home)
    found = yield from hint_in_slices(position, earlier, True, barred, following)
    _count_hint(context, "hint")
    if found:
        context.games(game.page).note_advice(game.id, position, found.move)
    return hint_view(position, current.keys, found) if found else "none"


def outlook(context: Context, effort: int) -> Sliced[Outlook]:
    """Say whether the game can still be won, with every card known."""
    return _outlook(context, effort, "outlook")


def winning_move(context: Context, effort: int) -> Sliced[Outlook]:
    current = _not_won(context)
    reply = yield from _outlook(context, effort, "shown")
    if reply["outcome"] == "winnable":
        position = current.history.position
        line = current.verdicts.line(position)
        current.shown_moves[position] = line[0]
        context.list_of(current).note_advice(current.game.id, position, line[0])
        reply["note"] = [command(position, line[0]), message("starts-a-win", count=len(line))]
        reply["advice"] = advice(position, current.keys, line[0], reply["note"])
    return reply


def play_for_me(context: Context) -> Sliced[Update]:
    """Make the next move of a winning line. The page asks for the outlook first."""
    current = _not_won(context)
    position = current.history.position
    if (outcome := (yield from current.verdicts.judge(position))) != "winnable":
        raise GameError(message("outlook", outcome=outcome))
    move = current.verdicts.line(position)[0]
    context.list_of(current).note_advice(current.game.id, position, move)
    return make_move(context, context.open_game(), move, safe_home=False, by_solver=True)


def rewind(context: Context) -> Sliced[Update]:
    """Undo back to the last position that is proven winnable."""
    current = _not_won(context)
    history = current.history
    timeline = Timeline(history.positions[: history.cursor + 1], current.verdicts)
    yield from timeline.analyse()
    is_lost = timeline.first_lost < len(timeline.positions)
    _count_hint(context, "rewind", timeline.positions[timeline.first_lost] if is_lost else None)
    current, steps = context.open_game(), history.cursor - timeline.last_winnable
    if timeline.first_lost == 0:
        return _with_note(update(context, current), [message("never-winnable")], "new")
    if timeline.last_winnable < 0:
        return _with_note(update(context, current), [message("no-earlier-win")], "new")
    if not steps:
        return _with_note(update(context, current), [message("still-winnable")])
    context.list_of(current).go_to(current, timeline.last_winnable)
    note = [message("went-back", count=steps)]
    if timeline.turning_point is not None:
        move = history.turns[history.cursor].move
        note.append(message("move-that-lost", **move_naming(history.position, move)))
    return _with_note(update(context, current, undone=True), note)


def _outlook(context: Context, effort: int, kind: Help) -> Sliced[Outlook]:
    """`kind` is the help that the player has had if there is a win."""
    current = _not_won(context)
    position = current.history.position
    outcome = yield from current.verdicts.judge(position, effort)
    _count_hint(
        context,
        kind if outcome == "winnable" else "outlook",
        position if outcome == "unwinnable" else None,
    )
    note = message("outlook", outcome=outcome)
    next_effort = current.verdicts.next_effort(position) if outcome == "unknown" else None
    if outcome == "unknown" and not next_effort:
        note = message("outlook-exhausted")
    would_cost = (
        outcome == "winnable" and current.game.counts and not current.game.help & WINNING_MOVES
    )
    said = [note, message("solver-costs")] if would_cost else [note]
    return {"outcome": outcome, "note": said, "next_effort": next_effort, "advice": None}


def _with_note(reply: Update, text: list[Message], offer: NoticeButton = "winning-move") -> Update:
    reply["notice"] = {"text": text, "offer": offer}
    return reply


def _count_hint(context: Context, kind: Help, lost: Position | None = None) -> None:
    game = context.open_game().game
    games = context.games(game.variant)
    games.count_hint(game, kind)
    if lost:
        games.note_lost(game.id, lost)


def _not_won(context: Context) -> OpenGame:
    current = context.open_game()
    if current.is_met:
        raise GameError(message("already-won"))
    return current


def tutorial(context: Context) -> Sliced[Advice | None]:
    """Find a move to teach. It does not count as a hint."""
    current = context.open_game()
    return tutorial_for(current.history.position, current.keys, not current.history.move_count)
