"""The boards that one move leads to, each with a guess at how much nearer the win it is."""

import random
from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from game.rules.automatic import is_run_safe_to_send_home, is_safe_from_waste, is_safe_to_send_home
from game.rules.cards import ACE, FACE_DOWN, KING, TURN_UP, Card, rank
from game.rules.moves import FOUNDATION
from game.rules.piles import RUNS_OF_SUITS
from game.rules.variants import Rules

from .board import (
    CELL,
    DEAL_STEP,
    EDGE,
    GAP,
    GAP_BYTE,
    SPACE,
    Board,
    Step,
    deal,
    pack_cells,
    sort_columns,
    tidy,
)
from .side_piles import after_a_draw, has_free_cell, offers

# A board costs the sum of its links, each card on the one beneath it, so a move is priced in
# constant time. The weights only order the search.
IN_PLAY = 2
LOOSE = 10  # on a card where it does not belong
LOOSE_AT_BASE = 5
BUILT_UPWARD = 6  # legal in some games, but it must move again
ON_FACE_DOWN = 14
IN_A_CELL, IN_A_RESERVE, IN_THE_STOCK = 16, 24, 10
PASSED_OVER, BURIED = 0.3, 2  # for each draw: with a pass to spare, and in the last

# The board; the step to it; the change in cost; the change in shape; and what to give
# `is_deadlocked` as the covered card, or HARMLESS to skip that check.
Successor: TypeAlias = tuple[Board, Step, float, int, int]
NOTHING_COVERED = -1
HARMLESS = -2

_TURNED_UP = tuple(bytes((card,)) for card in TURN_UP)


class Successors:
    """One game's rules as tables over boards.

    A board's shape is a hash of its loose links alone. Boards of one shape differ only in which
    parent a card sits on, and the search is in no hurry to see them all.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tidy = sort_columns if rules.has_side_piles else tidy
        self.deals_rows, self.has_twins, self.faces = rules.deals_rows, rules.has_twins, rules.faces
        self.homeward = self._runs_home if rules.takes_runs else self._cards_home
        cards, unders = range(rules.deck[-1] + 1), range(128 * rules.decks)
        self.costs = [[_link_cost(rules, card, under) for under in unders] for card in cards]
        draw = random.Random(0).random
        self.shapes = [
            [0 if cost == IN_PLAY else int(draw() * 2**24) for cost in costs]
            for costs in self.costs
        ]
        if self.has_twins:  # Twins are alike here too.
            self.shapes = [
                [self.shapes[self.faces[card]][rules.alike[under]] for under in unders]
                for card in cards
            ]
        # 255 is on no board, so an ace never waits.
        self.waits_for = [255 if rank(card) == ACE else self.faces[card] - 1 for card in cards]

    def __call__(self, board: Board) -> list[Successor]:
        """Every legal move, but for those that cannot matter and rivals of a safe move home.

        Moves back from a foundation are left to `returns.py`.
        """
        edges = []
        edge = board.find(EDGE, 1)
        while edge > 0:
            edges.append(edge)
            edge = board.find(EDGE, edge + 1)
        rows_remain = self.deals_rows and board[-1] != EDGE
        found = self.homeward(board, edges, rows_remain)
        if found and found[0][4] == HARMLESS:
            return found
        self._add_landings(found, board, edges, rows_remain)
        if rows_remain:
            found.append(self._dealt(board, edges))
        return found

    def _must_wait(self, card: Card, in_play: bytes) -> bool:
        """Say whether no foundation takes a card yet. With twins, any of several may."""
        before = self.waits_for[card]
        return in_play.count(before) >= in_play.count(self.faces[card])

    def _cards_home(self, board: Board, edges: list[int], rows_remain: bool) -> list[Successor]:
        in_play = board.translate(self.faces)
        found: list[Successor] = []
        for edge in edges:
            card = board[edge - 1]
            if card == EDGE:
                continue
            if self.waits_for[card] in in_play and (
                not self.has_twins or self._must_wait(card, in_play)
            ):
                continue
            under = board[edge - 2]
            after = board[: edge - 2] + _TURNED_UP[under] + board[edge:]
            if under >= EDGE:
                after = self.tidy(after)
            step, cost = (card, FOUNDATION), -self.costs[card][under]
            shape = self.shapes[card][card] - self.shapes[card][under]  # at home: on itself
            if is_safe_to_send_home(self.rules, card, in_play, rows_remain):
                return [(after, step, cost, shape, HARMLESS)]
            found.append((after, step, cost, shape, NOTHING_COVERED))
        return found

    def _runs_home(self, board: Board, edges: list[int], rows_remain: bool) -> list[Successor]:
        found: list[Successor] = []
        alike = board.translate(self.rules.alike)
        for edge in edges:
            start = edge - KING - 1
            if alike[start:edge] not in RUNS_OF_SUITS:
                continue
            under, king = board[start - 1 : start + 1]
            after = self.tidy(board[: start - 1] + _TURNED_UP[under] + board[edge:])
            cost = -self.costs[king][under] - IN_PLAY * KING
            shape = self.shapes[king][king] - self.shapes[king][under]
            if is_run_safe_to_send_home(self.rules, rows_remain):
                return [(after, (king, FOUNDATION), cost, shape, HARMLESS)]
            found.append((after, (king, FOUNDATION), cost, shape, NOTHING_COVERED))
        return found

    def _add_landings(
        self, found: list[Successor], board: Board, edges: list[int], rows_remain: bool
    ) -> None:
        rules, find, end = self.rules, board.find, edges[-1]
        space_tried = False
        for column, edge in enumerate(edges):
            onto = top = board[edge - 1]
            if top != EDGE:
                fitting = rules.children[top]
            elif space_tried and not rows_remain:
                continue  # with no deal to come, one space is as good as another
            else:
                fitting, onto, space_tried = rules.fills_space, SPACE + column, True
            for card in fitting:
                start = find(card, 0, end)
                if start < 0:
                    continue
                stop, under = find(EDGE, start), board[start - 1]
                if stop == edge or (under == top and not rows_remain):
                    continue  # its own column, or a whole column to a space
                tail, left = board[start:stop], _TURNED_UP[under]
                if start < edge:
                    after = board[: start - 1] + left + board[stop:edge] + tail + board[edge:]
                else:
                    after = board[:edge] + tail + board[edge : start - 1] + left + board[stop:]
                if under >= EDGE or top == EDGE:
                    after = self.tidy(after)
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
        cost, shape = 0.0, 0
        for edge, card in zip(edges, board[edges[-1] + 1 :], strict=False):
            cost += self.costs[card][board[edge - 1]] - LOOSE - IN_PLAY
            shape += self.shapes[card][board[edge - 1]] + 1
        return deal(board), DEAL_STEP, cost, shape, NOTHING_COVERED


class WithSidePiles(Successors):
    """Adds the moves of cells, reserves and a waste.

    One that `sees_stock` draws straight to any card that it wants. Otherwise a draw is a step.
    """

    def __init__(self, rules: Rules, sees_stock: bool) -> None:
        super().__init__(rules)
        self.sees_stock = sees_stock

    def __call__(self, board: Board) -> list[Successor]:
        found = super().__call__(board)
        if is_forced(board, found):
            return found
        rules, end = self.rules, board.rfind(EDGE) + 1
        columns, rest, in_play = board[:end], board[end:], board.translate(self.faces)
        edges = [place for place in range(1, end) if board[place] == EDGE]
        tops = {board[edge - 1]: edge for edge in edges}
        for card, left, draws, is_last_pass in offers(rules, rest):
            if draws and not self.sees_stock:
                break
            costs, shapes = self.costs[card], self.shapes[card]
            cost = draws * (BURIED if is_last_pass else PASSED_OVER) - costs[GAP]
            if not rules.takes_runs and not self._must_wait(card, in_play):
                home = columns + left, (card, FOUNDATION), cost, shapes[card] - shapes[GAP]
                at_hand = not draws and is_safe_from_waste(rules)
                if at_hand and is_safe_to_send_home(rules, card, in_play, False):
                    return [(*home, HARMLESS)]
                found.append((*home, NOTHING_COVERED))
            for top in (*rules.parents[card], *([EDGE] if card in rules.fills_space else [])):
                if edge := tops.get(top):
                    after = sort_columns(columns[:edge] + bytes((card,)) + columns[edge:] + left)
                    step = card, SPACE if top == EDGE else top
                    shape = shapes[top] - shapes[GAP]
                    found.append((after, step, cost + costs[top], shape, NOTHING_COVERED))
        if has_free_cell(rules, rest):
            found += [
                self._into_a_cell(columns, rest, edge) for top, edge in tops.items() if top != EDGE
            ]
        if not self.sees_stock and (drawn := after_a_draw(rules, rest)):
            found.append((columns + drawn, DEAL_STEP, 0, 0, NOTHING_COVERED))
        return found

    def _into_a_cell(self, columns: bytes, rest: bytes, edge: int) -> Successor:
        card, under = columns[edge - 1], columns[edge - 2]
        cells = pack_cells([*rest.split(GAP_BYTE), bytes((card,))])
        after = sort_columns(columns[: edge - 2] + _TURNED_UP[under] + columns[edge:] + cells)
        costs, shapes = self.costs[card], self.shapes[card]
        cost, shape = costs[GAP] - costs[under], shapes[GAP] - shapes[under]
        return after, (card, CELL), cost, shape, NOTHING_COVERED


def is_forced(board: Board, found: Sequence[tuple[Board, object, float, int, int]]) -> bool:
    """Say whether a board's successors are just one safe move home."""
    return len(found) == 1 and found[0][4] == HARMLESS and len(found[0][0]) < len(board)


def successors_for(rules: Rules, sees_stock: bool = True) -> Successors:
    """Give the tables for these rules. Only with a waste does `sees_stock` change them."""
    return _successors_for(rules, sees_stock or not rules.has_waste)


@cache
def _successors_for(rules: Rules, sees_stock: bool) -> Successors:
    return WithSidePiles(rules, sees_stock) if rules.has_side_piles else Successors(rules)


def _link_cost(rules: Rules, card: Card, under: int) -> int:
    if under == EDGE:
        return IN_PLAY + (0 if rank(card) == KING else LOOSE_AT_BASE)
    if under == GAP:
        in_cells = IN_A_CELL if rules.cells.take_cards else IN_A_RESERVE
        return IN_PLAY + (IN_THE_STOCK if rules.has_waste else in_cells)
    if under & FACE_DOWN:
        return IN_PLAY + LOOSE + ON_FACE_DOWN
    if under in rules.parents[card]:
        return IN_PLAY + (0 if rank(under) > rank(card) else BUILT_UPWARD)
    return IN_PLAY + LOOSE
