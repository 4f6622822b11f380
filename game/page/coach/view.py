"""A hint in its two steps: what to aim for, and then the move."""

from game.coach.hints.advice import Suggestion
from game.coach.hints.purposes import Clue
from game.messages import Message
from game.page.protocol import Advice
from game.page.table.piles import Keys, advice
from game.rules.cards import TURN_UP, face_down_in
from game.rules.position import Position


class HintView(Advice):
    clue: Message | None
    aim: list[int | str]  # The cards or the pile that the clue is about.


def hint_view(position: Position, keys: Keys, found: Suggestion) -> HintView:
    shown = advice(position, keys, found.move, found.reason)
    if not found.clue:
        return {**shown, "clue": None, "aim": []}
    return {**shown, "clue": found.clue.text, "aim": _aim(position, keys, found.clue)}


def _aim(position: Position, keys: Keys, clue: Clue) -> list[int | str]:
    if clue.column is not None:
        # A hidden card shows only its edge, so the card that lies on it is marked with it.
        column = position.columns[clue.column]
        last = len(face_down_in(column)) - 1
        return [keys[card] for card in column[last : last + 2].translate(TURN_UP)]
    if clue.card is None:
        return ["stock"]
    # The hints do not tell twins apart.
    shown = b"".join((*position.columns, *position.cells, position.waste[-1:]))
    faces = position.rules.faces
    return [keys[card] for card in shown if card in keys and faces[card] == faces[clue.card]]
