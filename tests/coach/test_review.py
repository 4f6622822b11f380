"""The review knows a blunder, says why, and blames nobody for bad luck."""

import re
from functools import reduce
from itertools import accumulate, islice

import pytest

import game
from game.coach.review import notes
from game.coach.review.answers import Answer
from game.coach.review.difference import find_difference
from game.coach.review.rivals import Comparison
from game.coach.review.study import Study
from game.coach.review.tries import judge_try
from game.coach.worlds import Tally, worlds_of
from game.rules.cards import FACE_DOWN, symbol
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
    assert found.reason.endswith("7♣ had to go onto 8♣ instead.")


def test_the_wrong_king_is_named_and_the_right_one_is_the_better_move():
    study = studied(*russian(*WRONG_KING))
    reason, better = study.mistakes[4].reason, study.better[0]
    assert (study.verdict, reason.kind) == ("mistake", "king")
    assert english(reason.text) == "K♠ needed that space. Moving it there uncovers 4♣."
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
    better = study.better[0]
    assert count(positions[turn], better, 60) > count(positions[turn], moves[turn], 60) + 0.1
    other = studied(reshuffled(positions[turn], 1), [moves[turn]])
    assert other.comparisons[0] == study.comparisons[turn]


def test_looking_longer_settles_what_was_unsure(monkeypatch):
    monkeypatch.setattr(notes, "NODES", 1)
    positions, moves = played("rushdike", 1)
    study = studied(positions[0], moves)
    assert study.verdict == "unsure"
    while study.can_look_longer:
        finish(study.look_longer())
    assert study.verdict == "luck"


def test_a_try_is_found_only_if_it_settles_the_choice():
    study = studied(*russian(*WRONG_KING))
    position, mistake, answer = study.positions[4], study.moves[4], study.mistakes[4].answer
    judged = position, mistake, study.comparisons[4].played.not_lost, answer
    outcomes = {
        str(move): finish(judge_try(*judged, move, study.worlds_at(4))).outcome
        for move in position.legal_moves()
    }
    assert outcomes.pop(str(mistake)) == "same"
    assert outcomes.pop(str(answer.way[0])) == "found"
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
    text, _, purpose = text.partition(" Moving it there ")
    if purpose:
        under = position.pile(better[0].source)[: -better[0].count][-1]
        is_down = under & FACE_DOWN
        assert purpose.endswith(
            f"column {better[0].source + 1}." if is_down else f"{symbol(under)}."
        )
    if found := re.fullmatch(
        rf"{CARD} had to go (?:onto {CARD}|(home)|to an? (\w+)).* instead\.", text
    ):
        return [(found[1], found[2] or found[3] or {"empty": "space", "cell": "cell"}[found[4]])]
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
        for turn, (reason, answer) in study.mistakes.items():
            if not answer:
                continue
            position, move, text = study.positions[turn], study.moves[turn], english(reason.text)
            better, data = answer.way, position.to_dict()
            lines, own = lines_that_it_lost(position, move, better), step_in(position, move)
            for needed in check_reason(position, move, better, text):
                assert needed != own
                if needed in [step_in(position, each) for each in position.legal_moves()]:
                    assert needed == step_in(position, better[0]), text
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
    assert (
        finish(judge_try(position, mistake, 0, Answer((better,), 1), slide, None)).outcome == "idle"
    )


ONCE_AT_ODDS = [
    (466402253, "t6>f t5>t1:4 t3>t5:4 t1>t6 t1>t6:4 t2>t1:3"),
    (
        71614588,
        "t3>t7 t3>f t7>t1:3 t5>t7:2 t3>t5 t7>t2:4 t7>f t7>f t6>t5:5 "
        "t4>t6:5 t5>t2:9 t1>t5:4 t4>t6 t2>t1:17",
    ),
    (948684476, "t1>f t6>t1"),
]


@pytest.mark.parametrize(("deal", "moves"), ONCE_AT_ODDS)
def test_what_is_named_shown_and_accepted_is_one_move_and_it_wins(deal, moves):
    study = studied(*russian(deal, moves))
    turn = study.timeline.turning_point
    position, (reason, answer) = study.positions[turn], study.mistakes[turn]
    assert reduce(game.Position.play, study.better, position).won
    judged = position, study.moves[turn], study.comparisons[turn].played.not_lost, answer
    assert finish(judge_try(*judged, study.better[0], study.worlds_at(turn))).outcome == "found"
    if king := re.match("(K.) needed that space", english(reason.text)):
        assert step_in(position, study.better[0]) == (king[1], "space")
    else:
        assert "still hidden" in english(reason.text)


def test_a_rival_that_loses_on_the_true_cards_is_never_the_answer():
    study = studied(*russian(*ONCE_AT_ODDS[2]))
    move, best = study.moves[1], study.better[0]
    # Here the cards lie so that the king which is nearly always right loses.
    odd = next(w for w in study.comparisons[1].live if not game.solve(w.play(best)).moves)
    [(reason, answer)] = studied(odd, [move]).mistakes.values()
    assert reduce(game.Position.play, answer.line, odd).won
    assert (answer.way[0] != best, "K♦" in english(reason.text)) == (True, False)


def test_a_mistake_with_no_rival_that_wins_is_only_marked():
    study = studied(*russian(357110348, "t4>t2:3 t7>t3:5 t6>t1:2 t6>t5:2 t7>t4 t6>t3"))
    reason, answer = study.mistakes[5]
    assert (answer, reason.cards, "no win was found" in english(reason.text)) == (None, [], True)


def test_the_better_line_wins_after_luck_too_and_is_empty_if_no_move_lost():
    positions, moves = played("rushdike", 1)
    found = game.review(positions[0], moves)
    assert (found.verdict, found.better[0] != moves[found.turn]) == ("luck", True)
    assert reduce(game.Position.play, found.better, positions[found.turn]).won
    assert game.review(positions[0], moves[: found.turn]).better == ()


def test_a_card_that_is_called_buried_for_good_never_turns_up():
    study = studied(*russian(*ONCE_AT_ODDS[1]))
    winning = [*accumulate(study.better, game.Position.play, initial=study.positions[-2])]
    found = finish(find_difference(study.positions[-1:], winning))

    def is_hidden(position):
        return found.card | FACE_DOWN in b"".join(position.columns)

    assert (found.event, found.is_proven) == ("turns-up", True)
    assert [*map(is_hidden, winning[found.played - 1 : found.played + 1])] == [True, False]
    for seed in range(20):
        line = game_by("random", study.positions[-1], seed)
        assert is_hidden(reduce(game.Position.play, line, study.positions[-1]))


def test_a_key_moment_is_one_whether_the_trap_is_avoided_or_not():
    start, moves = russian(*WRONG_KING)
    assert game.review(start, moves).moments == (4,)
    study = studied(start, [*moves[:-1], "t2>t1:5"])
    assert (study.key_moves, str(study.traps[4].move), study.is_telling) == ([4], moves[-1], True)


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["rushdike", "russian-solitaire"])
def test_each_trap_would_have_been_called_a_mistake(slug):
    traps = 0
    for deal, _ in winnable_deals(slug, 4):
        start = game.deal(slug, deal)
        study = studied(start, game_by("hints", start, 0))
        for turn, trap in study.traps.items():
            assert finish(study.notes.compare(study.positions[turn], trap.move)).is_mistake
            assert count(study.positions[turn], trap.move, 300) < count(
                study.positions[turn], study.moves[turn], 300
            )
            traps += 1
    assert traps


def test_moves_that_go_nowhere_earn_no_accuracy():
    study = studied(game.deal("yukon", 4), ["t4>t6:3", "t6>t4:3"] * 6)
    assert (study.moments, study.is_telling) == ([], False)


def test_a_reason_tells_equal_cards_apart():
    start = game.deal("scorpion+two-suits", 26)
    position = reduce(game.Position.play, game_by("casual", start, 26)[:35], start)
    reason = studied(position, ["t7>t5:22"]).mistakes[0].reason
    assert english(reason.text) == "It covered 6♥, which the other 5♥ needed."


@pytest.mark.slow
def test_no_move_is_a_key_move_once_the_game_is_lost():
    moves = "t5>t3:3 t3>t2:6 t4>t2:4 t7>t1 t6>t5:3 t3>f t5>t2:2 t2>t3 t2>t3:6 t7>t2:3 t2>t7"
    study = studied(game.deal("alaska", 972253761), moves.split())
    assert (study.verdict, study.key_moves, len(study.mistakes)) == ("luck", [], 2)
