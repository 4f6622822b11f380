"""The boards that a move leads to, where cards may come back from the foundations.

Two rules keep the search complete but small. Each loses no win:

- A return can wait until it is used, since a card that has come back is only in the way until a card
  lands on it or is dealt on it. So returns are made in one *burst*, which ends with that move.
- A card that could come straight back from its foundation may as well go there, since a burst can
  fetch it whenever it is wanted.
"""

from collections.abc import Iterator
from typing import TypeAlias

from game.rules.automatic import is_safe_to_send_home
from game.rules.cards import ACE, KING, TURN_UP, Card, rank
from game.rules.moves import FOUNDATION

from .board import CELL, DEAL_STEP, EDGE, GAP, GAP_BYTE, SPACE, Board, Step, pack_cells
from .side_piles import has_free_cell
from .successors import HARMLESS, Successor, Successors, is_forced

MOST_BURSTS = 200  # From one board. Past it, running out of boards proves nothing.
RETURNING = 6  # The cost of each return, beyond that of having its card in play again.

# A successor whose step may be several, one after another.
Leap: TypeAlias = tuple[Board, tuple[int, ...], float, int, int]


def steps_in(leap: tuple[int, ...]) -> list[Step]:
    return [*zip(leap[::2], leap[1::2], strict=True)]


class WithReturns:
    def __init__(self, plain: Successors) -> None:
        self.plain, self.rules = plain, plain.rules
        self.is_complete = True
        self._aces = [face for face in self.rules.showing if rank(face) == ACE]

    def __call__(self, board: Board) -> list[Leap]:
        found = self.plain(board)
        if is_forced(board, found):
            return [*found]
        for after, step, cost, shape, _ in found:
            if step[1] == FOUNDATION and self._could_come_back(board, step[0]):
                return [(after, step, cost, shape, HARMLESS)]
        return [*found, *self.bursts(board)]

    def bursts(self, board: Board) -> Iterator[Leap]:
        rules, in_play = self.rules, board.translate(self.rules.faces)
        rows_remain = rules.deals_rows and board[-1] != EDGE
        seen = {board}
        pending: list[tuple[Board, tuple[int, ...], float, int]] = [(board, (), 0, 0)]
        for here, steps, cost, shape in pending:  # The list grows as it is read.
            returned = steps[::2]
            is_wanted = any(child in board for card in returned for child in rules.children[card])
            for after, step, more, change, covered in (
                self.plain(here) if is_wanted or (returned and rows_remain) else ()
            ):
                if step == DEAL_STEP or (step[1] in returned and step[0] not in returned):
                    yield after, steps + step, cost + more, shape + change, covered
            if len(pending) > MOST_BURSTS:
                self.is_complete = False
                continue
            for card in self._on_the_foundations(here):
                if is_safe_to_send_home(rules, card, in_play, rows_remain):
                    continue  # No card in play has any use for it.
                for after, step, more, change, _ in self._places_for(here, card):
                    if after not in seen:
                        seen.add(after)
                        pending.append(
                            (after, steps + step, cost + more + RETURNING, shape + change)
                        )

    def _could_come_back(self, board: Board, card: Card) -> bool:
        place = board.index(card)
        if place > board.rfind(EDGE):
            return False
        under = board[place - 1]
        return (
            card in self.rules.fills_space if under == EDGE else under in self.rules.parents[card]
        )

    def _on_the_foundations(self, board: Board) -> Iterator[Card]:
        """Yield the top card of each. A face is on top if more of it are home than of the next."""
        rules, in_play = self.rules, board.translate(self.rules.faces)
        for ace in self._aces:
            face, count = ace, in_play.count(ace)
            while count < rules.copies:
                following = rules.copies if face == ace + KING else in_play.count(face + 1)
                if count < following:
                    yield rules.showing[face].translate(None, board.translate(TURN_UP))[0]
                face, count = face + 1, following

    def _places_for(self, board: Board, card: Card) -> Iterator[Successor]:
        rules, plain, end = self.rules, self.plain, board.rfind(EDGE) + 1
        costs, shapes, byte = plain.costs[card], plain.shapes[card], bytes((card,))
        edges = [place for place in range(1, end) if board[place] == EDGE]
        for column, edge in enumerate(edges):
            top = board[edge - 1]
            if card in rules.fills_space if top == EDGE else top in rules.parents[card]:
                after = plain.tidy(board[:edge] + byte + board[edge:])
                step = card, SPACE + column if top == EDGE else top
                yield after, step, costs[top], shapes[top] - shapes[card], HARMLESS
        if has_free_cell(rules, board[end:]):
            after = board[:end] + pack_cells([*board[end:].split(GAP_BYTE), byte])
            yield after, (card, CELL), costs[GAP], shapes[GAP] - shapes[card], HARMLESS
