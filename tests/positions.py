"""Positions to test with, and slow, obvious versions of what the package does quickly."""

import itertools
import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import strategies as st

import game
from game.rules.catalog import rules_of
from tests.tools.casual import casual_game

RANKS = "A23456789TJQK"
SUITS = {4: "CSHD", 2: "SH", 1: "S"}
DECK = [rank + suit for suit in "CSHD" for rank in RANKS]

slugs = st.sampled_from(list(game.GAMES))


def random_walk(slug, seed, length):
    """The positions of a game played at random, and its moves."""
    chance = random.Random(seed)
    positions, moves = [game.deal(slug, seed + 1)], []
    while len(moves) < length and (legal := positions[-1].legal_moves()):
        moves.append(chance.choice(legal))
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


def each_game(*always, values=()):
    """Every game, with all but these and one of each mechanism left to the full run."""
    usual = {"rushdike", "yukon", "alaska", "wasp", "russian-cell", "canberra", "double-yukon"}
    return [
        pytest.param(slug, *values, marks=() if slug in {*usual, *always} else pytest.mark.slow)
        for slug in game.GAMES
    ]


walks = st.builds(random_walk, slugs, st.integers(0, 10**6), st.integers(0, 60))


def table(slug, *columns, stock="", waste="", cells=(), redeals=0):
    """A position from columns such as "7h KS"; the cards that are not named are home."""
    rules = rules_of(slug)
    named = " ".join([*columns, stock, waste, *cells]).upper().split()
    homes = [
        [card for card in DECK if card[1] == suit and named.count(card) < rules.copies - copy]
        for suit in SUITS[rules.suits]
        for copy in range(rules.copies)
    ]

    def piles(texts, count):
        return [text.split() for text in texts] + [[]] * (count - len(texts))

    return game.Position.from_dict(
        slug,
        {
            "tableau": piles(columns, rules.column_count),
            "foundations": [pile[::-1] if rules.takes_runs else pile for pile in homes],
            "stock": stock.split(),
            "waste": waste.split(),
            "cells": piles(cells, rules.cells.count),
            "redeals": redeals,
        },
    )


def ending(slug, seed, cards):
    """A random position with few cards left, heaped so that some cannot be won."""
    chance, rules = random.Random(seed), rules_of(slug)
    suits = SUITS[rules.suits] * rules.copies
    left = Counter(chance.randrange(len(suits)) for _ in range(cards + rules.column_count - 7))
    if rules.takes_runs:
        left = dict.fromkeys(range(1 + (cards > 13)), 13)
    deck = [rank + suits[home] for home in sorted(left) for rank in RANKS[13 - left[home] :]]
    chance.shuffle(deck)
    stock = [deck.pop() for _ in range(min(rules.stock_size, chance.choice((0, 0, 2, 3))))]
    waste = [deck.pop() for _ in range(seed % 4 * rules.has_waste)]
    redeals = min(seed % 2, rules.stock.most_redeals) if rules.has_waste else 0
    cells = [deck.pop() for _ in range(min(seed % 3, rules.cells.count))]
    used = min(len(deck), rules.column_count - chance.choice((0, 0, 0, 1)))
    columns = [[deck.pop()] for _ in range(used)]
    for card in deck:
        chance.choice(columns[:3]).append(card)
    for column in columns:
        hidden = chance.randrange(len(column))
        column[:hidden] = [card.lower() for card in column[:hidden]]
    beside = {"stock": " ".join(stock), "waste": " ".join(waste), "cells": cells}
    return table(slug, *map(" ".join, columns), **beside, redeals=redeals)


def played_endings(slug, seed):
    """Late positions of a game, the last first. Casual play mostly wins, and random play loses."""
    if seed % 4:
        positions = random_walk(slug, seed, 250)[0]
    else:
        start = game.deal(slug, seed + 1)
        moves = casual_game(start, "erratic", seed)[0]
        positions = [*itertools.accumulate(moves, game.Position.play, initial=start)]
    return [position for position in positions[::-6][:5] if not position.won]


def unpruned(position, most_positions):
    """Try every legal move. None if there are too many positions."""
    seen, pending = set(), [position]
    while pending:
        position = pending.pop()
        if position.won:
            return "winnable"
        if len(seen) > most_positions:
            return None
        for move in sorted(position.legal_moves(), key=lambda move: move.goes_home):
            after = position.play(move)
            in_order = after.stock and after.rules.deals_rows
            columns = after.columns if in_order else tuple(sorted(after.columns))
            key = (columns, after.stock, after.waste, after.redeals, *sorted(after.cells))
            if key not in seen:
                seen.add(key)
                pending.append(after)
    return "unwinnable"


def reshuffled(position, seed):
    """The same table to the eye, with the hidden cards lying otherwise."""
    data = position.to_dict()
    hidden = [c.upper() for column in data["tableau"] for c in column if c[1].islower()]
    hidden += [] if position.redeals else data["stock"]
    random.Random(seed).shuffle(hidden)
    data["tableau"] = [
        [hidden.pop().lower() if c[1].islower() else c for c in column]
        for column in data["tableau"]
    ]
    return game.Position.from_dict(position.rules.slug, data | {"stock": hidden or data["stock"]})


@cache
def winnable_deals(slug, count=1):
    """The first winnable deals, each as its number and its solution."""
    lines = ((n, game.solve(game.deal(slug, n), max_nodes=3000).moves) for n in range(1, 10**4))
    found = (line for line in lines if line[1])
    return [next(found) for _ in range(count)]


def first_position(slug, wanted):
    """The first deal, and moves of its solution, that lead to a position of the kind wanted."""
    for deal, line in winnable_deals(slug, 20):
        position = game.deal(slug, deal)
        for count, move in enumerate(line[:30]):
            if wanted(position):
                return deal, line[:count]
            position = position.play(move)
    raise LookupError(slug)


@cache
def slow_deal(nodes):
    """A deal of Yukon that the solver has not decided after this many nodes."""
    outcomes = (
        (n, game.solve(game.deal("yukon", n), max_nodes=nodes).outcome) for n in itertools.count(1)
    )
    return next(number for number, outcome in outcomes if outcome == "unknown")
