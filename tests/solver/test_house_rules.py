"""With house rules, apart and together, "unwinnable" is still a proof and no safe move loses."""

import random
from collections import Counter
from functools import reduce
from itertools import islice

import pytest

import game
from game.coach.unseen import unseen_cards
from game.rules.automatic import followers
from game.rules.catalog import rules_of
from game.rules.house_rules import choices_for, with_rules
from game.rules.moves import FOUNDATIONS
from game.solver.board import pack
from game.solver.deadlock import is_deadlocked
from tests.positions import ending, unpruned, winnable_deals
from tests.solver.test_soundness import strays

# Each rule alone, and each pair that one game can have.
USUAL = (
    *("yukon+returns", "rushdike+returns", "alaska+returns", "yukon-cells+returns"),
    *("yukon+open-spaces", "scorpion+two-suits", "scorpion+one-suit", "rushdike+two-suits"),
    *("russian-solitaire+one-suit", "australian-patience+turn-three", "canberra+turn-three"),
    *("tasmanian-patience+turn-one", "australian-patience+free-passes"),
    *("yukon+returns+open-spaces", "russian-solitaire+returns+two-suits"),
    *("russian-solitaire+returns+one-suit", "scorpion+open-spaces+two-suits"),
    *("odessa+open-spaces+one-suit", "australian-patience+open-spaces+turn-three"),
    *("tasmanian-patience+open-spaces+turn-one", "australian-patience+open-spaces+free-passes"),
    *("australian-patience+two-suits+turn-three", "tasmanian-patience+two-suits+turn-one"),
    *("australian-patience+two-suits+free-passes", "canberra+one-suit+turn-three"),
    *("tasmanian-patience+one-suit+turn-one", "australian-patience+one-suit+free-passes"),
    "australian-patience+turn-three+free-passes",
)
SINGLE = [
    with_rules(g, each).slug
    for g in game.GAMES.values()
    for each in choices_for(g)
    if len(each) == 1
]
SINGLE.remove("ten-across+open-spaces")  # None of its endings is small enough to search unpruned.
VARIANTS = [*USUAL, *(pytest.param(s, marks=pytest.mark.slow) for s in SINGLE if s not in USUAL)]


def buried(position, seed):
    """Lay the columns' cards out again with nearly all of them hidden, which mostly loses."""
    data, chance = position.to_dict(), random.Random(seed)
    cards = [card.lower() for column in data["tableau"] for card in column]
    chance.shuffle(cards)
    if seed % 2:  # None of these lands on another, whatever the suits.
        cards.sort(key=lambda card: card[0] in "kj9")
    count = len(data["tableau"])
    columns = [cards[index::count] for index in range(count)]
    tableau = [[*column[:-1], *map(str.upper, column[-1:])] for column in columns]
    return game.Position.from_dict(position.rules.slug, data | {"tableau": tableau})


def small_positions(slug):
    for seed in range(60):
        yield ending(slug, seed, 11 + seed % 9)
        yield buried(ending(slug, seed, 22 + seed % 9), seed)


@pytest.mark.parametrize("slug", VARIANTS)
@pytest.mark.sampled(6)
def test_verdicts_match_an_unpruned_search(slug):
    found = Counter()
    for position in small_positions(slug):
        if truth := unpruned(position, 200):
            found[truth] += 1
            assert game.solve(position, max_nodes=50_000).outcome == truth, position.to_dict()
        if truth == "winnable":
            after = reduce(game.Position.play, followers(position, True), position)
            assert game.solve(after, max_nodes=50_000).outcome == "winnable"
        if min(found["winnable"], found["unwinnable"]) >= 3:
            break
    assert found["winnable"] >= 1
    assert found["unwinnable"] >= 1 or slug not in USUAL


@pytest.mark.parametrize("slug", ["yukon", "russian-solitaire+two-suits"])
def test_returns_win_what_is_otherwise_lost_and_a_loss_has_no_way_out(slug):
    rescued, kinder = (
        0,
        with_rules(rules_of(rules_of(slug).game), ["returns", *rules_of(slug).house_rules]),
    )
    for seed in range(3000):
        position = ending(slug, seed, 18 + seed % 8)
        if game.solve(position, max_nodes=300).outcome != "unwinnable":
            continue
        position = game.Position.from_dict(kinder.slug, position.to_dict())
        verdict = game.solve(position, max_nodes=300)
        if verdict.moves:
            assert any(move.source in FOUNDATIONS for move in verdict.moves)
            assert not game.dead_end(position) or not unseen_cards(position)
            rescued += 1
        elif verdict.outcome == "unwinnable":
            assert unpruned(position, 300) != "winnable", position.to_dict()
        if rescued == 3:
            break
    assert rescued == 3


@pytest.mark.parametrize(
    "slug", ["yukon+returns", "rushdike+returns", "scorpion+two-suits", "rushdike+one-suit"]
)
@pytest.mark.sampled(6)
def test_no_position_on_a_winning_line_is_called_lost_and_none_is_lost_with_a_win_next(slug):
    for number, line in winnable_deals(slug, 4):
        position = game.deal(slug, number)
        for move in line:
            assert not is_deadlocked(position.rules, pack(position))
            position = position.play(move)
    for position in islice(strays(slug), 40):
        if game.solve(position, max_nodes=300).outcome == "unwinnable":
            assert not any(
                game.solve(position.play(m), max_nodes=60).moves for m in position.legal_moves()
            )


@pytest.mark.parametrize(
    "slug",
    [
        *(
            "yukon+returns",
            "rushdike+returns",
            "russian-solitaire+open-spaces",
            "scorpion+two-suits",
        ),
        *("rushdike+one-suit", "australian-patience+free-passes", "odessa+returns+two-suits"),
    ],
)
def test_a_kinder_rule_never_loses_a_deal_that_could_be_won(slug):
    for number, _ in winnable_deals(rules_of(slug).game, 8):
        assert game.solve(game.deal(slug, number), max_nodes=20_000).outcome == "winnable"
