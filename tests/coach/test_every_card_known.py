import json

import pytest

import game
from tests.positions import reshuffled, winnable_deals


def lose(tab, slug="rushdike"):
    """Play well for a while, then make a losing move and two more. Returns the good moves."""
    for number, line in winnable_deals(slug, 10):
        tab.open(slug, deal=str(number), reuse="none")
        for good, move in enumerate(line[:25]):
            for other in tab.position.legal_moves() if good > 2 else []:
                after = tab.position.play(other)
                if after.stock and game.solve(after, max_nodes=5000).outcome == "unwinnable":
                    tab.play(other)
                    tab.move()
                    return good
            tab.play(move)
    raise AssertionError("no losing move was found")


def test_can_i_still_win(tab):
    lose(tab)
    assert tab.ask("outlook")["outcome"] == "unwinnable"
    tab.ask("restart")
    assert tab.ask("outlook")["outcome"] == "winnable"


def test_not_sure_offers_to_look_longer(tab):
    tab.open("yukon", deal="173")
    reply = tab.ask("outlook")
    assert (reply["outcome"], reply["canLookLonger"]) == ("unknown", True)


def test_rewind_lands_on_the_last_proven_win_and_can_be_redone(tab):
    good = lose(tab)
    lost = tab.position
    assert "is proven to lose" in tab.ask("rewind")["note"]
    assert tab.view["moves"] == good
    assert game.solve(tab.position).outcome == "winnable"
    tab.ask("redo")
    tab.ask("redo")
    assert tab.position == lost


def test_rewind_says_when_the_deal_was_hopeless(tab):
    tab.open(deal="2")
    tab.move()
    assert tab.ask("rewind")["note"] == "This deal could never be won."
    assert tab.view["moves"] == 1


@pytest.mark.parametrize("safe_home", [False, True])
@pytest.mark.parametrize("slug", ["yukon", "moosehide", "roslin", "queenie"])
def test_following_the_shown_moves_wins_but_not_cleanly(tab, slug, safe_home):
    tab.open(slug, deal="1")
    for _ in range(200):
        advice = tab.ask("winning_move")["advice"]
        move = {"card": advice["card"], "pile": advice["pile"]} if advice["card"] else {}
        if tab.ask("drop" if move else "deal", safe_home=safe_home, **move)["view"]["won"]:
            break
    figures = tab.statistics()
    assert (figures["wins"]["won"], figures["clean"]["won"]) == (1, 0)


def test_a_line_played_out_is_no_win(tab):
    tab.open(deal="1")
    while not tab.ask("play_for_me")["view"]["won"]:
        tab.reload()
    assert tab.tally() == (1, 0, 1)


def test_review_finds_the_losing_move_without_blame_for_hidden_cards(tab):
    good = lose(tab)
    tab.open(reuse="none")
    tab.ask("review", replay=tab.replays[-1])
    found = tab.ask("analyse")
    assert (found["turningPoint"], found["firstLost"]) == (good, good + 1)
    assert f"Move {good + 1} lost the game" in found["story"]
    assert "no way to know" in found["story"] or "could not have known" in found["story"]
    assert tab.ask("show", turn=good)["advice"]

    before = tab.tally()
    tab.ask("play_on", turn=good)
    tab.win()
    assert tab.tally() == before


def test_review_of_a_win_sets_the_solvers_count_beside_the_players(tab):
    tab.open(deal="1")
    tab.win()
    tab.ask("review")
    solver = len(game.solve(game.deal("rushdike", 1)).moves)
    story = tab.ask("analyse")["story"]
    assert story.startswith(f"You won in {tab.view['moves']} moves.")
    assert story.endswith(f"takes {solver}.")


def test_the_view_names_no_hidden_card(tab):
    reply = tab.open("rushdike", deal="1")
    told = json.dumps(
        [reply["view"], tab.ask("hint")["advice"], tab.ask("explain", card="QH")["parents"]]
    )
    data = reshuffled(tab.position, 0).to_dict()
    hidden = [card.upper() for column in data["tableau"] for card in column[:-1]] + data["stock"]
    assert [card for card in hidden if f'"{card}"' in told] == []


def test_a_search_yields_to_a_move_and_can_be_cancelled(tab):
    tab.open("yukon", deal="173")
    now = {"stamp": 1, "today": "2027-01-05", "seed": "0123456789abcdef"}
    job = json.loads(tab.bridge.call(json.dumps({"action": "outlook", "now": now})))["job"]
    assert tab.move()["view"]["moves"] == 1
    tab.bridge.call(json.dumps({"cancel": job}))
    assert json.loads(tab.saves["game:yukon"])["current"]["hints"] == 0


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_the_solvers_move_is_only_a_hint_once_it_is_taken_back(tab, back):
    tab.open(deal="1")
    tab.ask("play_for_me")
    tab.ask(back)
    tab.win()
    assert (tab.tally(), tab.statistics()["clean"]["won"]) == ((1, 1, 0), 0)


def test_redoing_the_solvers_line_is_no_win(tab):
    tab.open(deal="1")
    first = game.solve(tab.position).moves[0]
    for _ in range(5):
        tab.ask("play_for_me")
    tab.ask("restart")
    tab.play(first)
    for _ in range(4):
        tab.ask("redo")
    tab.win()
    assert tab.tally() == (1, 0, 1)


def test_reviewing_a_game_that_is_then_taken_back_is_help(tab):
    tab.open(deal="1")
    tab.play(game.solve(tab.position).moves[0])
    tab.open(reuse="none")
    tab.ask("review", replay=tab.replays[-1])
    tab.ask("take_back", index=0)
    tab.win()
    assert (tab.tally(), tab.statistics()["clean"]["won"]) == ((1, 1, 0), 0)


def test_a_restarted_game_is_reviewed_as_far_as_it_went(tab):
    lose(tab)
    moves = tab.view["moves"]
    tab.ask("restart")
    assert tab.ask("review")["turns"] == moves


@pytest.mark.parametrize("question", ["outlook", "rewind", "winning_move", "play_for_me"])
def test_a_game_that_is_won_needs_no_coach(tab, question):
    tab.open(deal="1")
    tab.win()
    assert tab.call(question) == {"error": "This game is already won."}
