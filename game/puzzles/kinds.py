"""The kinds of puzzle that are solved in the fewest moves. Each says which move ends it, and has its own words."""

from typing import NamedTuple, Protocol

from game.coach.dead_ends import turns_a_card
from game.coach.hints.plans import Aim
from game.messages import Message, message
from game.rules.cards import TEXT, TURN_UP, Card
from game.rules.moves import Move
from game.rules.narration import move_naming
from game.rules.position import Position


class PuzzleKind(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def aim(self) -> Aim: ...

    def is_done_by(self, position: Position, move: Move) -> bool: ...

    def task(self, start: Position, length: int) -> Message: ...

    def cards(self, position: Position) -> list[Card]:
        """List the cards to mark while the puzzle is open."""

    def solved(self, before: Position, move: Move) -> Message: ...

    def missed(self, before: Position, move: Move, moves_left: int) -> Message: ...


class TurnUpACard:
    name = "turn"
    aim: Aim = "turn"
    is_done_by = staticmethod(turns_a_card)

    def task(self, start: Position, length: int) -> Message:
        return message("puzzle-task", count=length)

    def cards(self, position: Position) -> list[Card]:
        return []

    def solved(self, before: Position, move: Move) -> Message:
        turned = before.columns[move.source].translate(TURN_UP)[-move.count - 1]
        return message("puzzle-turned", card=before.symbol(turned))

    def missed(self, before: Position, move: Move, moves_left: int) -> Message:
        return message("puzzle-missed", count=moves_left, **move_naming(before, move))


class EmptyAColumn:
    name = "space"
    aim: Aim = "space"

    def is_done_by(self, position: Position, move: Move) -> bool:
        """To slide a whole column into another space gains none."""
        if move.source < 0 or move.count != len(position.columns[move.source]):
            return False
        return move.target < 0 or bool(position.columns[move.target])

    def task(self, start: Position, length: int) -> Message:
        return message("space-task", count=length)

    def cards(self, position: Position) -> list[Card]:
        return []

    def solved(self, before: Position, move: Move) -> Message:
        return message("hint-empties", **before.pile_naming(move.source))

    def missed(self, before: Position, move: Move, moves_left: int) -> Message:
        return message("space-missed", count=moves_left, **move_naming(before, move))


class SendACardHome(NamedTuple):
    face: Card  # Either of two twins will do.

    @property
    def name(self) -> str:
        return "home"

    @property
    def aim(self) -> Aim:
        return "home"

    def is_done_by(self, position: Position, move: Move) -> bool:
        return move.goes_home and position.rules.faces[position.lifted(move)[-1]] == self.face

    def task(self, start: Position, length: int) -> Message:
        return message("home-task", count=length, card=start.symbol(self.face))

    def cards(self, position: Position) -> list[Card]:
        return [
            card
            for card in position.rules.deck
            if position.rules.faces[card] == self.face and not position.is_home(card)
        ]

    def solved(self, before: Position, move: Move) -> Message:
        return message("home-solved", card=before.symbol(self.face))

    def missed(self, before: Position, move: Move, moves_left: int) -> Message:
        wanted = before.symbol(self.face)
        return message("home-missed", count=moves_left, wanted=wanted, **move_naming(before, move))


def home_goal(face: Card) -> str:
    return f"home{TEXT[face]}"


# By the name that a saved game has for its goal.
KINDS: dict[str, PuzzleKind] = {
    "turn": TurnUpACard(),
    "space": EmptyAColumn(),
    **{home_goal(face): SendACardHome(face) for face in range(52)},
}


def kind_of(goal: str) -> str:
    """Give "home" for any card's goal, and any other as it is."""
    return KINDS[goal].name if goal in KINDS else goal
