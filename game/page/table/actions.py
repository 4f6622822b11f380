"""The actions that move the cards of the game on the table."""

from game.errors import GameError
from game.messages import message
from game.page.context import Context
from game.page.opening.actions import go_back
from game.page.opening.showing import start
from game.page.protocol import Update
from game.rules.moves import FOUNDATION, FOUNDATIONS, PILES, Move, parse_move
from game.rules.narration import narrate
from game.slices import Sliced

from .labels import way_back_to
from .moving import make_move
from .relatives import Relatives, find_card, relatives_of
from .view import left_for, update


def move(context: Context, text: str, safe_home: bool) -> Sliced[Update]:
    wanted = parse_move(text)
    context.open_game().goal.note_move(context.now.stamp)
    objection = yield from context.open_game().goal.objection_to(wanted)
    current = context.open_game()
    if objection and not current.is_met:
        if objection.is_a_miss:
            context.list_of(current).note_attempt(current, "missed")
        raise GameError(objection.text)
    return make_move(context, current, wanted, safe_home)


def undo(context: Context) -> Update:
    """Undo a move. With none to undo, take back the restart or the new deal that led here."""
    current = context.open_game()
    game = current.game
    if game.just_restarted:
        return go_back(context, game.variant, game.id, game.earlier[0].id)
    if left := left_for(context.list_of(current), game):
        reply = go_back(context, game.variant, left.id)
        context.games(game.variant).give_up(game.id)  # It is untouched, so it just goes.
        return reply
    context.list_of(current).go_to(current, current.history.cursor - 1)
    return update(context, current, [message("undone")], undone=True)


def redo(context: Context) -> Update:
    current = context.open_game()
    history = current.history
    before = history.position
    context.list_of(current).go_to(current, history.cursor + 1)
    move = history.turns[history.cursor - 1].move
    return update(context, current, [message("redone"), *narrate(before, move)])


def restart(context: Context) -> Update:
    """Go back to the start. A finished game keeps its result, so it starts again as practice."""
    current = context.open_game()
    game = current.game
    if not game.line.cursor:
        raise GameError(message("already-at-start"))
    if game.finished:
        return start(context, game.again(context.now))
    if not current.goal.has_way_back:
        context.list_of(current).go_to(current, 0)
        return update(context, current, [message("back-at-start")])
    context.list_of(current).restart(current)
    reply = update(context, current)
    back = way_back_to(game, game.line)
    reply["notice"] = {"text": [message("back-at-start")], "back": back}
    return reply


def explain_drop(context: Context, card: int, pile: str) -> None:
    """Have the rules say why a card cannot move to a pile. The page gets that as a refusal."""
    current = context.open_game()
    position = current.history.position
    lifted, source = find_card(current, card)
    cards = position.pile(source)
    target = PILES[pile]
    if target in FOUNDATIONS:  # Any foundation stands for the card's own.
        home = source not in FOUNDATIONS and position.move_home(source)
        target = home.target if home else FOUNDATION
    position.play(Move(source, target, len(cards) - cards.index(lifted)))


def relatives(context: Context, card: int) -> Relatives:
    return relatives_of(context.open_game(), card)
