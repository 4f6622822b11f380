"""The coach's questions that look at every card, and the review."""

import json

import pytest

import game
from tests.positions import slow_deal, winnable_deals


def losing_line():
    """A deal, some good moves, and then one that loses."""
    for number, line in winnable_deals("rushdike", 10):
        position = game.deal("rushdike", number)
        for good, move in enumerate(line[:25]):
            for other in position.legal_moves() if good > 2 else []:
                after = position.play(other)
                if after.stock and game.solve(after, max_nodes=5000).outcome == "unwinnable":
                    return number, [*line[:good], other]
            position = position.play(move)
    raise AssertionError("no losing move was found")


def lose(tab):
    """Play well for a while, then make a losing move and one more. Returns the good moves."""
    deal, line = losing_line()
    tab.open(deal).play(*line, "deal")
    return len(line) - 1


def test_can_i_still_win(tab):
    lose(tab)
    assert tab.act("outlook", effort=1)["outcome"] == "unwinnable"
    tab.act("restart")
    assert tab.act("outlook", effort=1)["outcome"] == "winnable"


def test_rewind_lands_on_the_last_proven_win_and_can_be_redone(tab):
    good = lose(tab)
    lost = tab.position
    assert "The move that lost was" in tab.act("rewind")["notice"]["text"]
    assert tab.view["moves"] == good
    assert game.solve(tab.position).outcome == "winnable"
    tab.act("redo")
    tab.act("redo")
    assert tab.position == lost


def test_rewind_says_when_the_deal_was_hopeless(tab):
    tab.open(2).move().act("rewind")
    assert (tab.notice["text"], tab.table) == ("This deal could never be won.", ("2", 1))


@pytest.mark.parametrize(
    ("slug", "safe_home"),
    [("yukon", False), ("moosehide", True), ("roslin", True), ("queenie", False)],
)
def test_following_the_shown_moves_wins_but_not_cleanly(tab, slug, safe_home):
    tab.open(1, slug).choose(safeHome=safe_home)
    for _ in range(200):
        advice = tab.act("winning_move", effort=1)["advice"]
        if tab.run("page.session.move(...values)", advice["card"], advice["pile"])["view"]["won"]:
            break
    figures = tab.statistics()
    assert (figures["won"], figures["clean-wins"]) == (1, 0)


def test_a_line_played_out_is_no_win(tab):
    tab.open(1).act("play_for_me")
    tab.reload()
    assert tab.win().tally() == (1, 0, 1)


def test_review_finds_the_losing_move_without_blame_for_hidden_cards(tab):
    good = lose(tab)
    tab.new_game()
    tab.review()
    found = tab.ask("analyse")
    assert (found["turning_point"], found["first_lost"]) == (good, good + 1)
    assert f"Move {good + 1} lost the game" in found["story"]
    assert "no way to know" in found["story"] or "could not have known" in found["story"]
    assert tab.ask("review_step", turn=good)["advice"]
    tab.act("play_from", turn=good)
    assert tab.win().tally() == (1, 0, 1)


def test_review_of_a_win_sets_the_solvers_count_beside_the_players(tab):
    tab.open(1).win().act("begin_review", replay=None)
    solver = len(game.solve(game.deal("rushdike", 1)).moves)
    story = tab.ask("analyse")["story"]
    assert story.startswith(f"You won in {tab.view['moves']} moves.")
    assert story.endswith(f"takes {solver}.")


def test_the_view_names_no_hidden_card_and_its_keys_say_nothing_of_one(tab):
    view = tab.open(1).view
    queen = view["piles"][5]["cards"][0]["key"]
    told = json.dumps([view, tab.act("hint"), tab.ask("explain_card", card=queen)["parents"]])
    data = tab.position.to_dict()
    hidden = [card.upper() for column in data["tableau"] for card in column[:-1]] + data["stock"]
    assert [card for card in hidden if f'"{card}"' in told] == []
    first, second = (
        [[card["key"] for card in pile["cards"]] for pile in each["piles"]]
        for each in (view, tab.open(2).view)
    )
    assert first == second


def test_a_move_cancels_a_search_which_then_counts_for_nothing(tab):
    tab.open(slow_deal(1000), "yukon")
    tab.play(tab.position.legal_moves()[0])
    search = "page.session.search('outlook', { effort: 1 }, () => page.session.act('undo', {}))"
    assert (tab.do(search), tab.table[1], tab.game.hints) == (None, 0, 0)
    assert tab.act("outlook", effort=1)["outcome"]
    assert tab.game.hints == 1


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_the_solvers_move_is_only_help_once_it_is_taken_back(tab, back):
    tab.open(1).act("play_for_me")
    tab.act(back)
    assert (tab.win().tally(), tab.statistics()["clean-wins"]) == ((1, 1, 0), 0)


def test_redoing_the_solvers_line_is_no_win(tab):
    tab.open(1)
    for _ in range(5):
        tab.act("play_for_me")
    tab.act("restart")
    tab.play(tab.game.line.turns.split()[0])
    for _ in range(4):
        tab.act("redo")
    assert tab.win().tally() == (1, 0, 1)


@pytest.mark.parametrize("address", ["rushdike/?deal=1", "rushdike/?daily=today"])
def test_reviewing_a_game_that_is_then_taken_back_is_help(tab, address):
    tab.visit(address).move().new_game()
    tab.review()
    tab.act("undo")
    assert (tab.win().tally(), tab.statistics()["clean-wins"]) == ((1, 1, 0), 0)


def test_a_restarted_game_is_reviewed_as_far_as_it_went(tab):
    moves = lose(tab) + 2
    tab.act("restart")
    assert tab.act("begin_review", replay=None)["turns"] == moves


def test_a_game_that_is_won_needs_no_coach(tab):
    tab.open(1).win()
    for question in ("outlook", "winning_move", "rewind", "play_for_me"):
        tab.act(question, **({"effort": 1} if question in ("outlook", "winning_move") else {}))
        assert tab.said("refusal") == ["This game is already won."]
