"""A variant with house rules works wherever a slug does."""

import io

import pytest

import game
from game import GameError
from game.coach.hints.advice import hints_win
from game.deals.levels import levels_of
from game.rules.catalog import rules_of, same_game_as
from game.rules.house_rules import choices_for, with_rules
from game.slices import finish
from tests.positions import random_walk, reshuffled, table
from tests.programs import yukon
from tests.tools.casual import casual_game
from yukon.boards import read_board

EVERY = [with_rules(g, each) for g in game.GAMES.values() for each in choices_for(g)[1:]]
SOME = (
    *("yukon+returns", "rushdike+returns+two-suits", "scorpion+two-suits", "scorpion+one-suit"),
    *("yukon+open-spaces", "canberra+turn-three", "australian-patience+one-suit+free-passes"),
)


def test_every_variant_keeps_the_layout_of_its_deal_and_reads_back():
    assert len(game.GAMES) == 32 < len(EVERY)
    for rules in EVERY:
        own, standard = (game.deal(slug, 7).to_dict() for slug in (rules.slug, rules.game))
        suits = str.maketrans(
            "CSHDcshd", {4: "CSHDcshd", 2: "SSHHsshh", 1: "SSSSssss"}[rules.suits]
        )
        assert own["tableau"] == [
            [card.translate(suits) for card in each] for each in standard["tableau"]
        ]
        end = random_walk(rules.slug, 7, 30)[0][-1]
        again = game.Position.from_dict(rules.slug, end.to_dict())
        assert (again, {*again.legal_moves()}) == (end, {*end.legal_moves()})


def test_each_rule_allows_its_move():
    def allows(slug, move, *columns, **piles):
        return move in map(str, table(slug, *columns, **piles).legal_moves())

    assert (allows("yukon+returns", "f3>t1", "KS"), allows("yukon", "f3>t1", "KS")) == (
        False,
        False,
    )
    assert (allows("yukon+returns", "f3>t1", "KH KS"), allows("yukon", "f3>t1", "KH KS")) == (
        True,
        False,
    )
    assert (allows("yukon+open-spaces", "t1>t2", "KH QH"), allows("yukon", "t1>t2", "KH QH")) == (
        True,
        False,
    )
    assert allows("russian-solitaire+two-suits", "t2>t1", "KS", "KS QS")
    assert not allows("russian-solitaire+two-suits", "t2>t1", "KH", "KS QS")
    assert allows("australian-patience+free-passes", "deal", "KS", waste="QS")
    assert len(game.deal("canberra+turn-three", 1).waste) == 3
    assert len(game.deal("tasmanian-patience+turn-one", 1).waste) == 1


def test_a_variant_that_is_a_game_of_ours_is_known_and_plays_alike():
    same = {r.slug: same_game_as(r).slug for r in EVERY if same_game_as(r)}
    assert (same["scorpion+open-spaces"], same["australian-patience+open-spaces"]) == (
        "wasp",
        "raw-prawn",
    )
    assert same["canberra+turn-three+free-passes"] == "tasmanian-patience"
    for slug, other in same.items():
        position, (positions, moves) = game.deal(slug, 4), random_walk(other, 3, 60)
        for theirs, move in zip(positions, moves, strict=False):
            assert (position.to_dict(), position.legal_moves()) == (
                theirs.to_dict(),
                theirs.legal_moves(),
            )
            position = position.play(move)


def test_the_rules_may_come_in_any_order():
    assert rules_of("yukon+open-spaces+returns") is rules_of("yukon+returns+open-spaces")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (
            lambda: game.deal("yukon+jokers", 1),
            "no house rule “jokers”. Those of Yukon are: returns, open-spaces",
        ),
        (
            lambda: game.deal("scorpion+returns", 1),
            "does not apply to Scorpion.*two-suits, one-suit",
        ),
        (lambda: game.deal("yukon+", 1), "no house rule “”"),
        (lambda: game.deal("scorpion+two-suits+one-suit", 1), "not both"),
        (lambda: game.deal("klondike+returns", 1), "klondike"),
        (lambda: game.daily_deal("yukon+returns", None), "standard rules only"),
        (lambda: game.puzzle("yukon+returns", 3), "standard rules only"),
        (
            lambda: game.Position.from_dict("wasp+one-suit", game.deal("wasp", 1).to_dict()),
            "has no",
        ),
    ],
)
def test_what_does_not_apply_is_refused_with_what_does(call, cause):
    with pytest.raises(GameError, match=cause):
        call()


@pytest.mark.parametrize("slug", sorted(SOME))
@pytest.mark.sampled(7)
def test_the_coach_works(slug):
    assert levels_of(slug) == ["medium", "winnable", "any"]
    start = game.deal(slug, game.find_deal(slug, "medium", seed=1))
    position, earlier = start, []
    while hint := game.hint(position, earlier):
        if len(earlier) in (0, 9):
            assert game.hint(reshuffled(position, 1)).reason == game.hint(position).reason
        assert not any(
            suit in hint.reason for suit in {4: "", 2: "♣♦", 1: "♣♥♦"}[start.rules.suits]
        )
        earlier.append(position)
        position = position.play(hint.move)
    assert position.won == finish(hints_win(start)) is True
    assert 0 <= game.review(start, casual_game(start, "hasty", 1)[0][:6]).accuracy <= 100


def test_the_command_takes_a_variant():
    assert "Yukon (returns) deal 1 is winnable" in yukon("solve", "yukon+returns", "1").stdout
    assert "deals 1 to 5" in yukon("census", "scorpion+one-suit", "--deals", "5").stdout
    board = b"KS\nKS QS\n-\n-\n-\n-\n-\nFoundations: KS KS QS JS"
    assert game.solve(read_board("russian-solitaire+one-suit", io.BytesIO(board))).moves
