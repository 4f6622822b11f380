"""The boards that one move leads to, each with a guess at how much nearer the win it is."""

import random
from functools import cache
from typing import TypeAlias

from ..automatic import is_safe_to_send_home
from ..cards import ACE, DECK, FACE_DOWN, KING, TURN_UP, Card, rank
from ..moves import FOUNDATION
from ..rules import Rules
from .board import DEAL_STEP, EDGE, SPACE, Board, Step, deal, tidy

# A board costs the sum of its links, each card on the one beneath it, so a move is priced in
# constant time. The weights only order the search.
IN_PLAY = 2
LOOSE = 10  # on a card where it does not belong
LOOSE_AT_BASE = 5
BUILT_UPWARD = 6  # legal in some games, but it must move again
ON_FACE_DOWN = 14

# The board; the step to it; the change in cost; the change in shape; and what to give
# `is_deadlocked` as the covered card, or HARMLESS to skip that check.
Successor: TypeAlias = tuple[Board, Step, int, int, int]
NOTHING_COVERED = -1
HARMLESS = -2

_TURNED_UP = tuple(bytes((card % FACE_DOWN,)) for card in range(128))


class Successors:
    """One game's rules as tables over boards.

    A board's shape is a hash of its loose links alone. Boards of one shape differ only in which
    parent a card sits on, and the search is in no hurry to see them all.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.costs = [[_link_cost(rules, card, under) for under in range(128)] for card in DECK]
        draw = random.Random(0).random
        self.shapes = [
            [0 if cost == IN_PLAY else int(draw() * 2**24) for cost in costs]
            for costs in self.costs
        ]
        # 255 is on no board, so an ace never waits.
        self.waits_for = [255 if rank(card) == ACE else card - 1 for card in DECK]

    def __call__(self, board: Board) -> list[Successor]:
        """Every legal move, but for those that cannot matter and rivals of a safe move home."""
        edges = []
        edge = board.find(EDGE, 1)
        while edge > 0:
            edges.append(edge)
            edge = board.find(EDGE, edge + 1)
        stock_remains = board[-1] != EDGE
        found = self._homeward(board, edges, stock_remains)
        if found and found[0][4] == HARMLESS:
            return found
        self._add_landings(found, board, edges, stock_remains)
        if stock_remains:
            found.append(self._dealt(board, edges))
        return found

    def _homeward(self, board: Board, edges: list[int], stock_remains: bool) -> list[Successor]:
        in_play = board.translate(TURN_UP)
        found: list[Successor] = []
        for edge in edges:
            card = board[edge - 1]
            if card == EDGE or self.waits_for[card] in in_play:
                continue
            under = board[edge - 2]
            after = board[: edge - 2] + _TURNED_UP[under] + board[edge:]
            if under >= EDGE:
                after = tidy(after)
            step, cost = (card, FOUNDATION), -self.costs[card][under]
            shape = self.shapes[card][card] - self.shapes[card][under]  # at home: on itself
            if is_safe_to_send_home(self.rules, card, in_play, stock_remains):
                return [(after, step, cost, shape, HARMLESS)]
            found.append((after, step, cost, shape, NOTHING_COVERED))
        return found

    def _add_landings(
        self, found: list[Successor], board: Board, edges: list[int], stock_remains: bool
    ) -> None:
        rules, find, end = self.rules, board.find, edges[-1]
        space_tried = False
        for column, edge in enumerate(edges):
            onto = top = board[edge - 1]
            if top != EDGE:
                fitting = rules.children[top]
            elif space_tried and not stock_remains:
                continue  # with no deal to come, one space is as good as another
            else:
                fitting, onto, space_tried = rules.space.cards, SPACE + column, True
            for card in fitting:
                start = find(card, 0, end)
                if start < 0:
                    continue
                stop, under = find(EDGE, start), board[start - 1]
                if stop == edge or (under == top and not stock_remains):
                    continue  # its own column, or a whole column to a space
                tail, left = board[start:stop], _TURNED_UP[under]
                if start < edge:
                    after = board[: start - 1] + left + board[stop:edge] + tail + board[edge:]
                else:
                    after = board[:edge] + tail + board[edge : start - 1] + left + board[stop:]
                if under >= EDGE or top == EDGE:
                    after = tidy(after)
                costs, shapes = self.costs[card], self.shapes[card]
                covered = HARMLESS if under in rules.parents[card] else top  # it can go back
                found.append(
                    (
                        after,
                        (card, onto),
                        costs[top] - costs[under],
                        shapes[top] - shapes[under],
                        covered,
                    )
                )

    def _dealt(self, board: Board, edges: list[int]) -> Successor:
        cost = shape = 0
        for edge, card in zip(edges, board[edges[-1] + 1 :], strict=False):
            cost += self.costs[card][board[edge - 1]] - LOOSE - IN_PLAY
            shape += self.shapes[card][board[edge - 1]] + 1
        return deal(board), DEAL_STEP, cost, shape, NOTHING_COVERED


def is_forced(board: Board, found: list[Successor]) -> bool:
    """Say whether a board's successors are just one safe move home."""
    return len(found) == 1 and found[0][4] == HARMLESS and len(found[0][0]) < len(board)


@cache
def successors_for(rules: Rules) -> Successors:
    return Successors(rules)


def _link_cost(rules: Rules, card: Card, under: int) -> int:
    if under == EDGE:
        return IN_PLAY + (0 if rank(card) == KING else LOOSE_AT_BASE)
    if under >= FACE_DOWN:
        return IN_PLAY + LOOSE + ON_FACE_DOWN
    if under in rules.parents[card]:
        return IN_PLAY + (0 if rank(under) > rank(card) else BUILT_UPWARD)
    return IN_PLAY + LOOSE
