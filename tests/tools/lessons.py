"""What each lesson of the course claims of its positions, in terms of the rules alone."""

from itertools import accumulate, pairwise

from game import Position
from game.puzzles.shortest import moves_without_a_draw, shortest_ways
from game.rules.cards import KING, rank
from game.rules.moves import DEAL
from game.slices import finish


class Example:
    def __init__(self, position, answer, ways):
        self.position, self.answer = position, answer
        tables = accumulate(answer, Position.play, initial=position)
        self.steps = [Step(*each) for each in zip(tables, answer, strict=False)]
        moves = moves_without_a_draw(position)
        self.wrong = [Step(position, move) for move in moves if move not in ways.right[position]]


class Step:
    """A move's card, the card that it lands on, and the one that it uncovers."""

    def __init__(self, position, move):
        self.move, self.lifted = move, position.lifted(move)
        self.card, self.parents = self.lifted[0], position.rules.parents[self.lifted[0]]
        self.onto = position.columns[move.target][-1:] if move.target >= 0 else None
        self.uncovers = position.pile(move.source)[: -move.count][-1:]


def buried(example):
    [step] = example.steps
    parents = example.position.rules.parents
    return any(under not in parents[over] for under, over in pairwise(step.lifted))


def chain(example):
    return all(one.uncovers and one.uncovers == two.onto for one, two in pairwise(example.steps))


def across(example):
    first = example.steps[0]
    return chain(example) and first.onto and first.uncovers in first.parents


def space(example):
    *_, emptying, filling = example.steps
    return emptying.uncovers == filling.onto == b"" and rank(filling.card) == KING


def king(example):
    is_one_space = example.position.columns.count(b"") == 1
    rivals = [step for step in example.wrong if step.onto == b"" and step.uncovers]
    return is_one_space and example.steps[0].onto == b"" and bool(rivals)


def covered(example):
    return any(
        wrong.onto and wrong.onto == step.onto and wrong.card != step.card
        for wrong in example.wrong
        for step in example.steps[1:]
    )


def order(example):
    right = example.steps[0]
    return any(
        right.card in column and right.onto and right.onto in column
        for wrong in example.wrong
        if wrong.card != right.card and wrong.onto != right.onto
        for column in example.position.play(wrong.move).columns
    )


def home(example):
    hasty = [bytes([wrong.card]) for wrong in example.wrong if wrong.move.goes_home]
    return any(step.onto in hasty for step in example.steps)


def draw(example):
    position = example.position
    if len(position.stock) < 3:
        return False
    later = finish(shortest_ways(position.play(DEAL), 6000))
    return not later or later.length > len(example.answer) + 1


def knot(example):
    last = example.steps[-1]
    column = example.position.columns[last.move.source]
    return (
        bool(last.onto) and last.card in column and last.onto in column[column.index(last.card) :]
    )


CLAIMS = {
    each.__name__: each for each in (buried, across, space, king, covered, order, home, draw, knot)
}
CLAIMS["parent"] = lambda example: chain(example) and len(example.steps) == 2
CLAIMS["chain"] = lambda example: chain(example) and len(example.steps) > 2
