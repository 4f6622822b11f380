"""What a hint says comes true when the hints are followed, in good play and after careless play."""

import random
import re
from functools import partial, reduce

import pytest

import game
from game.coach.dead_ends import turns_a_card
from game.coach.hints.advice import hint_in_slices, hints_win
from game.page.table.turn import following_moves
from game.rules.cards import count_face_down, symbol
from game.rules.moves import CELLS, DEAL, WASTE
from game.slices import finish
from game.words import english
from tests.positions import each_game

CARD = r"(\w+[♣♠♥♦])"


def follow_hints(positions, following):
    """Play on by hints. Give each as the table before it, its move, its clue and its reason."""
    hints = []
    while found := finish(hint_in_slices(positions[-1], positions[:-1], True, (), following)):
        position, clue = positions[-1], english(found.clue.text) if found.clue else ""
        hints.append((position, found.move, clue, english(found.reason[1:])))
        turn = [found.move, *following(position, found.move)]
        positions.append(reduce(game.Position.play, turn, position))
        if len(hints) == 150:
            break
    return hints, positions[-len(hints) - 1 :]


def hidden(position):
    return [*map(count_face_down, position.columns)]


def at_home(position, card):
    return sum(symbol(each) == card for pile in position.homes for each in pile)


def check_count(text, tables, moves):
    """`tables[n]` is the table after n moves."""
    found = re.search(r"(?:in|are|is) (\d+) (more )?move", text)
    count = int(found[1]) + bool(found[2]) if found else 1
    if longer := re.search(r"The hint takes (\d+)", text):
        assert count < int(longer[1])
        count = int(longer[1])
        if count < len(tables) and "sends a card home" in text:
            assert sum(tables[count].foundations) > sum(tables[0].foundations)
        if count < len(tables) and "empties a column" in text:
            assert b"" in tables[count].columns
    elif column := re.match(r"Column (\d+) can turn", text):
        at_once = (each for each in tables[0].legal_moves() if turns_a_card(tables[0], each))
        assert count == 1 or int(column[1]) - 1 not in {each.source for each in at_once}
    if count >= len(tables):
        return  # The game was cut short.
    if "before the next draw" in text and found:
        assert moves.index(DEAL) == count
    elif re.search("turns? up a card", text):
        assert hidden(tables[count - 1]) == hidden(tables[0]) != hidden(tables[count])
        if column := re.search(r"Column (\d+)", text):
            assert hidden(tables[count])[int(column[1]) - 1] < hidden(tables[0])[int(column[1]) - 1]
    elif card := re.search(rf"{CARD} (?:can go|goes) home", text):
        counts = [at_home(tables[n], card[1]) for n in (0, count - 1, count)]
        assert counts[0] == counts[1] < counts[2]
    elif "more card home" in text or "whole suit home" in text:
        assert sum(tables[1].foundations) > sum(tables[0].foundations)


def check_reason(text, tables, moves):
    position, move = tables[0], moves[0]
    later = [
        (symbol(table.lifted(each)[0]), table, each)
        for table, each in zip(tables[1:], moves[1:], strict=False)
        if each != DEAL
    ]
    left = [] if move == DEAL else [*map(symbol, position.pile(move.source)[: -move.count][-1:])]
    reached = range(len(position.lifted(DEAL)))

    def is_made(card, onto):
        """Whether the card is later moved onto these cards, which are none for a space."""
        ends = (
            table.columns[m.target][-1:] for c, table, m in later if c == card and m.target >= 0
        )
        return onto in ([*map(symbol, end)] for end in ends)

    if found := re.match(rf"It frees {CARD} for {CARD}", text):
        assert left == [found[1]]
        assert is_made(found[2], left)
    elif found := re.match(rf"It empties a column for {CARD}", text):
        assert not tables[1].columns[move.source]
        assert is_made(found[1], [])
    elif found := re.match(rf"It takes {CARD} to another column, where {CARD}", text):
        assert {*found.groups()} <= {*map(symbol, position.pile(move.source))}
        assert is_made(found[2], [symbol(tables[1].columns[move.target][-1])])
    elif found := re.match(rf"It gives {CARD} a place", text):
        assert is_made(found[1], [symbol(position.lifted(move)[0])])
    elif found := re.match(rf"It (frees|lets) {CARD} (to go|follow it) home", text):
        assert left == [found[2]] if found[1] == "frees" else move.goes_home
        assert any(card == found[2] and each.goes_home for card, _, each in later)
    elif found := re.match(rf"That leads to {CARD}", text):
        assert (move, later[0][0], later[0][2].source) == (DEAL, found[1], WASTE)
    elif text.startswith("Then"):
        named = re.findall(CARD, text.partition(".")[0])
        assert named[:1] == ([] if moves[1] == DEAL else [later[0][0]])
        assert not named[1:] or is_made(named[0], named[1:])
        assert ("foundation" in text, "a cell" in text) == (
            moves[1].goes_home,
            moves[1].target in CELLS,
        )
    elif found := re.match(rf"It uncovers {CARD}", text):
        assert left == [found[1]]
        if "still in the stock" in text:  # These games build down in suit.
            assert tables[1].columns[move.source][-1] - 1 in position.stock
    elif text.startswith("It empties"):
        assert not tables[1].pile(move.source)
    elif "buries it" in text:
        assert move.source == WASTE if position.rules.has_waste else move.source in reached
    elif "draw would" in text:
        assert (move.target in reached, position.rules.deals_rows) == (True, True)
    elif "come round again" in text:
        assert position.rules.stock.passes is None
    elif "leads to a win" in text:
        assert game.solve(tables[1], max_nodes=30_000).outcome == "winnable"
    elif "Nothing else" in text:
        assert move == DEAL
    else:
        assert re.fullmatch(r"It turns up a card\.|That is .* home\.|It puts a card back.*", text)


@pytest.mark.parametrize(
    ("slug", "deal", "careless", "safe_home"),
    [
        ("scorpion", 271012041, 0, False),  # A whole suit goes home by itself in mid-plan.
        ("yukon", 12, 0, True),
        ("australian-patience", 4, 0, False),
        ("russian-solitaire", 292487323, 2, True),
        *(("queenie", n, 3 * (n % 3), n > 2) for n in range(1, 5)),
        *(
            pytest.param(*each.values, 6, 4, True, marks=each.marks)
            for each in each_game("tasmanian-patience")
        ),
    ],
)
def test_every_word_holds_when_the_hints_are_followed(slug, deal, careless, safe_home):
    positions, chance = [game.deal(slug, deal)], random.Random(deal)
    while len(positions) <= careless and (legal := positions[-1].legal_moves()):
        positions.append(positions[-1].play(chance.choice(legal)))
    hints, tables = follow_hints(positions, partial(following_moves, safe_home=safe_home))
    moves = [move for _, move, _, _ in hints]
    for index, (_, _, clue, reason) in enumerate(hints[:120]):
        check_count(clue, tables[index:], moves[index:])
        check_count(reason, tables[index:], moves[index:])
        check_reason(reason, tables[index:], moves[index:])
    assert hints or not game.hint(tables[0], positions[:-1])


@pytest.mark.parametrize(
    ("slug", "deal"), [("queenie", 1), ("australian-patience", 4), ("yukon", 12)]
)
def test_python_callers_and_the_dealer_get_the_same_hints_as_the_page(slug, deal):
    hints, tables = follow_hints([game.deal(slug, deal)], lambda position, move: [])
    for index, (position, move, _, reason) in enumerate(hints):
        hint = game.hint(position, tables[:index])
        assert (hint.move, hint.reason.endswith(reason)) == (move, True)
    assert finish(hints_win(tables[0])) == tables[-1].won
