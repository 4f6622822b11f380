"""The review knows a blunder, says why, and blames nobody for bad luck."""

import re
from functools import reduce
from itertools import accumulate, islice

import pytest

import game
from game.coach.review import study as study_module
from game.coach.review.rivals import Comparison
from game.coach.review.study import Study
from game.coach.review.tries import judge_try
from game.coach.worlds import Tally, worlds_of
from game.rules.cards import symbol
from game.rules.moves import CELLS, DEAL, parse_move
from game.slices import finish
from game.words import english
from tests.coach.test_chances import MISTAKEN, count, played
from tests.positions import reshuffled, table, winnable_deals
from tests.tools.casual import game_by

DEAD_END = 470078014, "t3>t2 t3>t2 t5>t3:2 t1>t3 t7>t1:5 t3>t4:6 t6>t5:2"
WRONG_KING = 292487323, "t1>f t4>t6:3 t6>t2:8 t6>t2 t3>t1"


def studied(start, moves):
    moves = [parse_move(str(move)) for move in moves]
    study = Study([*accumulate(moves, game.Position.play, initial=start)], moves)
    finish(study.run())
    return study


def russian(deal, moves):
    return game.deal("russian-solitaire", deal), moves.split()


def test_a_move_that_loses_however_the_cards_lie_is_a_mistake():
    found = game.review(*russian(*DEAD_END))
    assert (found.verdict, found.turn, found.accuracy) == ("mistake", 6, 0)
    assert found.reason.endswith("7♣ had to go onto 8♣ first.")


def test_the_wrong_king_is_named_and_the_right_one_is_the_better_move():
    study = studied(*russian(*WRONG_KING))
    reason, better = study.mistakes[4], study.comparisons[4].better[0]
    assert (study.verdict, reason.kind) == ("mistake", "king")
    assert english(reason.text) == "K♠ needed that space."
    assert (symbol(study.positions[4].lifted(better)[0]), better.target) == ("K♠", 0)


def test_the_other_verdicts():
    [(deal, line)] = winnable_deals("russian-solitaire")
    start = game.deal("russian-solitaire", deal)
    assert [
        (each.verdict, each.turn)
        for each in (
            game.review(start, line),
            game.review(start, " ".join(map(str, line[:2]))),
            game.review(start, []),
            game.review(game.deal("rushdike", 2), []),
        )
    ] == [("won", None), ("not lost", None), ("not lost", None), ("luck", None)]
    positions, moves = played("rushdike", 1)
    unlucky = game.review(positions[0], iter(moves))
    assert unlucky.verdict == "luck"
    assert game.solve(positions[unlucky.turn]).outcome == "winnable"
    assert game.solve(positions[unlucky.turn + 1]).outcome == "unwinnable"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["t7>f", "t1>t2"], "Move 2, at index 1, is not legal. .*queen of hearts"),
        (["t7>f", "deal", 7], "Move 3, at index 2"),
        (["sideways"], "Move 1, at index 0"),
        (None, "must be a list"),
    ],
)
def test_a_move_that_is_not_legal_is_refused_by_its_place(moves, cause):
    with pytest.raises(game.GameError, match=cause):
        game.review(game.deal("rushdike", 1), moves)


@pytest.mark.parametrize(
    ("won", "undecided", "best", "is_mistake", "is_sure"),
    [
        (10, 0, 30, True, False),
        (20, 0, 26, False, True),
        (10, 15, 30, False, False),  # The gap is not proven, so it is no luck either.
        (0, 0, 3, True, True),  # It was hopeless, and another move was not.
        (34, 0, 40, True, True),  # Another move ran no risk at all.
        (37, 0, 40, False, True),
    ],
)
def test_what_makes_a_mistake(won, undecided, best, is_mistake, is_sure):
    compared = Comparison(Tally(won, undecided, 40), best)
    assert (compared.is_mistake, compared.is_sure) == (is_mistake, is_sure)


def test_a_mistake_is_judged_by_what_could_be_seen_and_holds_up_in_other_worlds():
    positions, moves = played("rushdike", MISTAKEN)
    study = studied(positions[0], moves)
    turn = study.timeline.turning_point
    better = study.comparisons[turn].better[0]
    assert count(positions[turn], better, 60) > count(positions[turn], moves[turn], 60) + 0.1
    other = studied(reshuffled(positions[turn], 1), [moves[turn]])
    assert other.comparisons[0] == study.comparisons[turn]


def test_looking_longer_settles_what_was_unsure(monkeypatch):
    monkeypatch.setattr(study_module, "NODES", 1)
    positions, moves = played("rushdike", 1)
    study = studied(positions[0], moves)
    assert study.verdict == "unsure"
    while study.can_look_longer:
        finish(study.look_longer())
    assert study.verdict == "luck"


def test_a_try_is_found_only_if_it_settles_the_choice():
    study = studied(*russian(*WRONG_KING))
    position, mistake, compared = study.positions[4], study.moves[4], study.comparisons[4]
    outcomes = {
        str(move): finish(judge_try(position, mistake, compared, move, study.worlds_at(4))).outcome
        for move in position.legal_moves()
    }
    assert outcomes.pop(str(mistake)) == "same"
    assert outcomes.pop(str(compared.better[0])) == "found"
    assert set(outcomes.values()) <= {"postpones", "missed"}
    assert outcomes


# The reasons are checked from their English, against the table and against winning lines.

CARD = r"(\w+[♣♠♥♦])"


def step_in(position, move):
    """A move as its card and where that goes."""
    if move == DEAL:
        return "draw", None
    card = symbol(position.lifted(move)[0])
    if move.goes_home or move.target in CELLS:
        return card, "home" if move.goes_home else "cell"
    landing = position.columns[move.target]
    return card, symbol(landing[-1]) if landing else "space"


def lines_that_it_lost(position, move, better):
    """Winning lines that start the better way, in worlds which the move loses."""
    lines = []
    for world in islice(worlds_of(position), 5000):
        after = reduce(game.Position.play, better, world)
        verdict = game.solve(after, max_nodes=1600)
        if verdict.outcome == "winnable" and not game.solve(world.play(move), max_nodes=400).moves:
            moves = [*better, *verdict.moves]
            lines.append(
                [*map(step_in, accumulate(moves, game.Position.play, initial=world), moves)]
            )
            if len(lines) == 16:
                break
    return lines


def check_reason(position, move, better, text):
    """Return the steps that the words say were needed, once what they say of the table is checked."""
    own = step_in(position, move)
    if found := re.fullmatch(
        rf"{CARD} (?:was still hidden, and might have )?needed that (\w+)\.", text
    ):
        assert own[1] == found[2]
        return [(found[1], found[2])]
    if found := re.fullmatch(rf"It covered {CARD}, which had to go (home|to a cell) first\.", text):
        assert own[1] == found[1]
        return [(found[1], found[2].split()[-1])]
    if found := re.fullmatch(rf"It covered {CARD}(?:, which|\.) {CARD} .*needed(?: it)?\.", text):
        assert own[1] == found[1]
        return [(found[2], found[1])]
    if found := re.fullmatch(rf"{CARD} went home too soon: (.*)\.", text):
        assert own == (found[1], "home")
        return [(card, found[1]) for card in re.findall(CARD, found[2])] or [(found[1], "a column")]
    if found := re.fullmatch(rf"It shut off .*: {CARD} (?:onto {CARD}|.* (\w+))\.", text):
        places = {"foundation": "home", "column": "space", "cell": "cell"}
        return [(found[1], found[2] or places[found[3]])]
    if text.startswith("It was safer"):
        card, *onto = re.findall(CARD, text) or ["draw"]
        first = step_in(position, better[0])
        assert first[0] == card
        assert onto in ([], [first[1]])
        return [first]
    found = re.fullmatch(
        rf"The (draw came too soon|order was wrong)\. {CARD} had to go (?:onto {CARD}|(home)|to an? (\w+)).* first\.",
        text,
    )
    assert (move == DEAL) == found[1].startswith("draw")
    needed = found[2], found[3] or found[4] or {"empty": "space", "cell": "cell"}[found[5]]
    assert move == DEAL or needed in [step_in(position, each) for each in position.legal_moves()]
    return [needed]


def comes_in(line, needed, own, is_first):
    card, place = needed
    for step in line:
        if step == needed or (place == "a column" and step[0] == card and step[1] != "home"):
            return True
        if is_first and step == own:
            break
    return False


@pytest.mark.parametrize(
    ("slug", "player", "games"),
    [
        ("russian-solitaire", "random", 5),
        *(
            pytest.param(slug, player, 4, marks=pytest.mark.slow)
            for slug, player in (
                ("australian-patience", "random"),
                ("rushdike", "random"),
                ("scorpion", "random"),
                ("yukon", "casual"),
                ("russian-cell", "random"),
                ("russian-solitaire", "casual"),
            )
        ),
    ],
)
@pytest.mark.sampled(3)
def test_each_reason_is_true_of_the_table_and_of_a_win_that_was_lost(slug, player, games):
    checked = 0
    for deal, _ in winnable_deals(slug, games):
        start = game.deal(slug, deal)
        study = studied(start, game_by(player, start, deal))
        for turn, reason in study.mistakes.items():
            position, move, text = study.positions[turn], study.moves[turn], english(reason.text)
            better, data = study.comparisons[turn].better, position.to_dict()
            lines, own = lines_that_it_lost(position, move, better), step_in(position, move)
            for needed in check_reason(position, move, better, text):
                assert needed != own
                assert any(comes_in(line, needed, own, "first" in text) for line in lines), text
            hidden = {
                card.upper() for column in data["tableau"] for card in column if card[1].islower()
            }
            hidden |= set() if position.redeals else set(data["stock"])
            named = set(re.findall(CARD, text))
            shown = {card for card in named if written(card) not in hidden}
            assert ("still hidden" in text) == (shown != named), text
            assert set(map(symbol, reason.cards)) == shown
            # The better move is a real change, and never a whole column that slides along.
            sorted_columns = [sorted(each.columns) for each in (position, position.play(better[0]))]
            assert (
                better[0] == DEAL or better[0].source < 0 or sorted_columns[0] != sorted_columns[1]
            )
            checked += 1
    assert checked >= games / 2


def written(card):
    return card.replace("10", "T").translate(str.maketrans("♣♠♥♦", "CSHD"))


def test_a_whole_column_that_slides_along_is_never_well_found():
    position = table("russian-solitaire", "KC", "", "jh KH", "QS KS", "QH")
    mistake, better, slide = map(parse_move, ("t4>t2", "t3>t2", "t1>t2"))
    compared = Comparison(Tally(0, 0, 1), 1, better=(better,))
    assert finish(judge_try(position, mistake, compared, slide, None)).outcome == "idle"
