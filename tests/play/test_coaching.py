"""The coach's questions that look at every card, and the review."""

import json

import pytest

import game
from game.coach import verdicts
from game.coach.hints.advice import hints_win
from game.rules.cards import parse_card
from game.slices import finish
from game.solver import best_first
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
    assert tab.act("coach.outlook", effort=1)["outcome"] == "unwinnable"
    tab.act("table.restart")
    assert tab.act("coach.outlook", effort=1)["outcome"] == "winnable"


def test_rewind_lands_on_the_last_proven_win_and_can_be_redone(tab):
    good = lose(tab)
    lost = tab.position
    assert "The move that lost was" in tab.act("coach.rewind")["notice"]["text"]
    assert tab.view["moves"] == good
    assert game.solve(tab.position).outcome == "winnable"
    tab.act("table.redo")
    tab.act("table.redo")
    assert tab.position == lost


def test_the_hints_know_what_the_coach_has_told_the_player(tab):
    deals = (deal for deal, _ in winnable_deals("rushdike", 10))
    tab.open(next(deal for deal in deals if not finish(hints_win(game.deal("rushdike", deal)))))
    while not tab.ask("coach.is_stuck") and isinstance(tab.act("coach.hint"), dict):
        tab.follow_hint()
    assert tab.ask("progress.summary")["last"]["lost_on"] == tab.view["game"]["line"]
    tab.act("coach.rewind")
    assert tab.ask("progress.summary")["last"]["lost_on"] is None
    losing = tab.notice["text"].partition("The move that lost was ")[2]
    tab.reload()
    hint = tab.act("coach.hint")
    assert losing
    assert hint == "none" or not hint["reason"].lower().startswith(losing.lower())
    shown = tab.act("coach.winning_move", effort=1)["advice"]
    assert tab.act("coach.hint")["card"] == shown["card"]
    tab.act("table.redo")
    assert tab.act("coach.hint") == "lost"


def test_a_hint_may_lead_back_after_the_player_has_shuffled_to_and_fro(tab):
    position = tab.open(44, "alaska").position
    for move in ["TD3", "2S1", "JS3", "9C4", "2S4", "2S1", "2S4", "2D6", "2S1", "2S4"]:
        wanted = parse_card(move[:2]), int(move[2]) - 1
        [move] = [m for m in position.legal_moves() if (position.lifted(m)[0], m.target) == wanted]
        position = tab.play(move).position
    assert tab.act("coach.hint")["reason"].startswith("2♠ onto 3♠.")


def test_looking_longer_carries_on_and_ends_at_the_cap(monkeypatch):
    position, cache = game.deal("yukon", slow_deal(2000)), verdicts.VerdictCache()
    monkeypatch.setattr(verdicts, "BASE_NODES", 50)
    monkeypatch.setattr(best_first, "MOST_BOARDS", 1500)
    effort, nodes = 1, []
    while effort:
        nodes += cache.judge(position, effort)
        effort = cache.next_effort(position)
    assert nodes == sorted(set(nodes))
    assert 200 < nodes[-1] < verdicts.nodes_for(verdicts.MOST_EFFORT)
    assert list(cache.judge(position, verdicts.MOST_EFFORT)) == []


def test_rewind_says_when_the_deal_was_hopeless(tab):
    tab.open(2).move().act("coach.rewind")
    assert (tab.notice["text"], tab.standing) == ("This deal could never be won.", ("2", 1))


@pytest.mark.parametrize(
    ("slug", "safe_home"),
    [("yukon", False), ("moosehide", True), ("roslin", True), ("queenie", False)],
)
def test_following_the_shown_moves_wins_but_not_cleanly(tab, slug, safe_home):
    tab.open(1, slug).choose(safeHome=safe_home)
    for _ in range(200):
        advice = tab.act("coach.winning_move", effort=1)["advice"]
        if tab.run("page.session.move(...values)", advice["card"], advice["pile"])["view"]["won"]:
            break
    figures = tab.statistics()
    assert (figures["won"], figures["clean-wins"]) == (1, 0)


def test_a_line_played_out_is_no_win(tab):
    tab.open(1).act("coach.play_for_me")
    tab.reload()
    assert tab.win().tally() == (1, 0, 1)


def test_the_view_names_no_hidden_card_and_its_keys_say_nothing_of_one(tab):
    view = tab.open(1).view
    queen = view["piles"][5]["cards"][0]["key"]
    told = json.dumps(
        [view, tab.act("coach.hint"), tab.ask("table.relatives", card=queen)["parents"]]
    )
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
    search = "page.session.search('coach.outlook', { effort: 1 }, () => page.session.act('table.undo', {}))"
    assert (tab.do(search), tab.standing[1], tab.game.hints) == (None, 0, 0)
    assert tab.act("coach.outlook", effort=1)["outcome"]
    assert tab.game.hints == 1


@pytest.mark.parametrize("back", ["table.undo", "table.restart"])
def test_the_solvers_move_is_only_help_once_it_is_taken_back(tab, back):
    tab.open(1).act("coach.play_for_me")
    tab.act(back)
    assert (tab.win().tally(), tab.statistics()["clean-wins"]) == ((1, 1, 0), 0)


def test_redoing_the_solvers_line_is_no_win(tab):
    tab.open(1)
    for _ in range(5):
        tab.act("coach.play_for_me")
    tab.act("table.restart")
    tab.play(tab.game.line.turns[0].move)
    for _ in range(4):
        tab.act("table.redo")
    assert tab.win().tally() == (1, 0, 1)


@pytest.mark.parametrize("address", ["rushdike/?deal=1", "rushdike/?daily=today"])
def test_reviewing_a_game_that_is_then_taken_back_is_help(tab, address):
    tab.visit(address).move().new_game()
    tab.review()
    tab.act("table.undo")
    assert (tab.win().tally(), tab.statistics()["clean-wins"]) == ((1, 1, 0), 0)


def test_a_restarted_game_is_reviewed_as_far_as_it_went(tab):
    moves = lose(tab) + 2
    tab.act("table.restart")
    assert tab.act("review.begin", replay=None)["turns"] == moves


def test_a_game_that_is_won_needs_no_coach(tab):
    tab.open(1).win()
    for question in ("coach.outlook", "coach.winning_move", "coach.rewind", "coach.play_for_me"):
        tab.act(
            question,
            **({"effort": 1} if question in ("coach.outlook", "coach.winning_move") else {}),
        )
        assert tab.said("refusal") == ["This game is already won."]


@pytest.mark.parametrize(
    ("actions", "kinds"),
    [
        (["coach.hint"], "hint"),
        (["coach.outlook"], "outlook"),
        (["coach.winning_move", "coach.hint"], "shown"),
        (["coach.rewind", "review.begin"], "review rewind"),
        (["coach.play_for_me", "table.undo"], "solver"),
    ],
)
def test_a_result_keeps_the_kinds_of_help_that_were_used(tab, actions, kinds):
    details = {"coach.outlook": {"effort": 1}, "coach.winning_move": {"effort": 1}}
    details["review.begin"] = {"replay": None}
    tab.open(1)
    for action in actions:
        tab.act(action, **details.get(action, {}))
    [result] = json.loads(tab.win().export())["results"]
    assert (result["help"], result["outcome"]) == (kinds, "won")
