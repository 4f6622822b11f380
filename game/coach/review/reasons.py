"""Why a mistake was one, in words that name the cards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.coach.unseen import unseen_cards
from game.messages import Message, message
from game.rules.cards import FACE_DOWN, KING, Card, rank
from game.rules.moves import DEAL, FOUNDATION, Move
from game.rules.narration import move_naming
from game.rules.position import Position
from game.solver.board import Step, step_of

from .mistakes import MistakeKind
from .obstacles import Obstacle
from .ways import as_move

# Each of these names just one card, so it makes sense even if that card is hidden.
_ONE_CARD_CAUSES = ("space", "cell", "parent", "home", "handle")


class Reason(NamedTuple):
    kind: MistakeKind
    text: list[Message]
    cards: list[Card]  # Those that it names, if they are on show.


def clearest_obstacle(position: Position, obstacles: Sequence[Obstacle]) -> Obstacle | None:
    """Choose the commonest obstacle that a player could have seen, or else could have feared."""
    unseen = set(unseen_cards(position))
    seen = [each for each in obstacles if unseen.isdisjoint(each.step)]
    feared = [each for each in obstacles if each.cause in _ONE_CARD_CAUSES]
    choices = [each for each in seen if each.cause != "order"] or feared or seen
    counts = Counter((each.cause, each.step[0]) for each in choices)
    return max(choices, key=lambda each: counts[each.cause, each.step[0]], default=None)


def explain(
    position: Position, played: Move, better: Move, obstacles: Sequence[Obstacle]
) -> Reason:
    obstacle = clearest_obstacle(position, obstacles)
    if obstacle:
        kind, cause = _words(position, played, obstacle, obstacles)
        text = _telling_twins_apart(position, played, obstacle, cause)
        named = [*obstacle.step, *_landing_on_it(position, obstacle, obstacles)]
        if obstacle.cause == "space" and better != DEAL and position.lifted(better)[0] == named[0]:
            text += _what_it_uncovers(position, better)
            named += position.pile(better.source)[: -better.count][-1:]
    else:
        kind = "draw" if played == DEAL else "order"
        text = [message("reason-safer", **move_naming(position, better))]
        named = [*step_of(position, better)]
    on_show = {*position.rules.deck} - {*unseen_cards(position)}
    return Reason(kind, text, sorted(on_show.intersection(named)))


def _words(
    position: Position, played: Move, obstacle: Obstacle, all_found: Sequence[Obstacle]
) -> tuple[MistakeKind, Message]:
    needy, onto = obstacle.step
    naming = move_naming(obstacle.at, obstacle.move)
    card, seen = position.symbol(needy), "hidden" if needy in unseen_cards(position) else "shown"
    match obstacle.cause:
        case "space":
            is_kings = rank(needy) == rank(position.lifted(played)[0]) == KING
            return "king" if is_kings else "space", message("reason-space", card=card, seen=seen)
        case "cell":
            return "space", message("reason-cell", card=card, seen=seen)
        case "parent":
            return "covered", message(
                "reason-parent", card=card, onto=position.symbol(onto), seen=seen
            )
        case "cover":
            how = "home" if onto == FOUNDATION else "cell"
            return "covered", message("reason-cover", card=card, how=how)
        case "home":
            cards = [*map(position.symbol, _landing_on_it(position, obstacle, all_found))] or [card]
            return "home", message(
                "reason-home", card=position.symbol(onto), cards=cards, seen=seen
            )
        case "handle":
            return "home", message("reason-handle", card=card)
        case "draw":
            return "draw", message("reason-draw", first=message("had-to-go", **naming))
        case _ if not as_move(position, obstacle.step):
            return "order", message("reason-blocked", **naming)
        case _ if _rules_out(position, obstacle.step, played):
            return "order", message("reason-instead", **naming)
        case _:
            return "order", message("reason-order", first=message("had-to-go", **naming))


def _rules_out(position: Position, needed: Step, played: Move) -> bool:
    """Say whether the player's move cannot follow the needed one, so that it was no matter of order."""
    first, own = as_move(position, needed), step_of(position, played)
    return not first or needed[0] == own[0] or not as_move(position.play(first), own)


def _telling_twins_apart(
    position: Position, played: Move, obstacle: Obstacle, cause: Message
) -> list[Message]:
    needy, moved = obstacle.step[0], position.lifted(played)[:1]
    card = position.symbol(needy)
    if played == DEAL or needy == moved[0] or card != position.symbol(moved[0]):
        return [cause]
    if obstacle.cause == "parent" and needy not in unseen_cards(position):
        return [message("reason-twins-parent", card=card, onto=position.symbol(obstacle.step[1]))]
    return [cause, message("reason-other-twin", card=card)]


def _what_it_uncovers(position: Position, move: Move) -> list[Message]:
    left = position.pile(move.source)[: -move.count]
    if not left:
        return []
    if left[-1] & FACE_DOWN:
        return [message("reason-turns-up", column=move.source + 1)]
    return [message("reason-uncovers", card=position.symbol(left[-1]))]


def _landing_on_it(position: Position, chosen: Obstacle, found: Sequence[Obstacle]) -> list[Card]:
    """List the cards on show that needed a card which has gone home."""
    needy = {each.step[0] for each in found if each.cause == chosen.cause == "home"}
    return sorted(needy - set(unseen_cards(position)))
