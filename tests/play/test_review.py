"""The review tells luck from a mistake, and teaches the better move."""

import re

import game
from tests.coach.test_chances import MISTAKEN, played


def review(tab, deal):
    tab.open(deal).play(*played("rushdike", deal)[1]).new_game(2)
    tab.review()
    return tab.analyse()


def test_a_loss_that_could_not_be_seen_coming_is_bad_luck(tab):
    found = review(tab, 1)
    turn = found["turning_point"]
    assert (found["heading"], found["opens_at"]) == ("Bad luck", turn)
    assert turn not in found["mistakes"]
    assert (found["chances"][0][0] > 0.3, found["chances"][-1]) == (True, [0, 0])
    step = tab.ask("review.step", turn=turn)
    assert "In hindsight it lost" in step["caption"]
    tab.act("review.play_from", turn=turn)
    assert tab.win().tally() == (1, 0, 1)


def test_a_mistake_can_be_tried_again_and_its_better_line_wins(tab):
    found = review(tab, MISTAKEN)
    turn, own = found["turning_point"], played("rushdike", MISTAKEN)[1]
    low, high = map(int, re.findall(r"(\d+)%", found["verdict"]))
    assert (found["heading"], turn in found["mistakes"], high - low >= 25) == (
        "A mistake",
        True,
        True,
    )
    step = tab.ask("review.step", turn=turn)
    assert (step["kind"], step["advice"]) == ("mistake", None)
    assert not tab.ask("review.try_better", turn=turn, text=str(own[turn]))["found"]
    better = tab.ask("review.show_better", turn=turn, played=0)
    cards = [card for pile in step["table"]["piles"] for card in pile["cards"]]
    [lifted] = [card for card in cards if card["key"] == better["advice"]["card"]]
    [move] = [move for move in lifted["moves"] if move["to"] == better["advice"]["pile"]]
    assert tab.ask("review.try_better", turn=turn, text=move["text"])["found"]
    assert tab.ask("review.show_better", turn=turn, played=better["steps"])["table"]["won"]


def test_a_win_has_a_graph_too(tab):
    tab.open(1).win().act("review.begin", replay=None)
    found = tab.analyse()
    assert found["heading"] == f"You won in {tab.view['moves']} moves"
    assert found["verdict"].endswith(f"takes {len(game.solve(game.deal('rushdike', 1)).moves)}.")
    assert (found["chances"][0][1] < 1, found["chances"][-1]) == (True, [1, 1])
