"""What a player has been shown belongs to the deal, and whatever costs a medal says so first."""

import json

import pytest

from tests.play.test_dailies import TODAY
from tests.samples import sample


def show_me(tab):
    tab.act("coach.winning_move", effort=1)


def watch(tab):
    link = tab.browser.device().open(1).win().describe_win()["share"]["link"]
    tab.visit(link).ask("friends.watch", played=0)


def show_me_in_practice(tab):
    tab.win().act("table.restart")
    show_me(tab)


def review_after_the_win(tab):
    tab.win().act("review.begin", replay=None)


@pytest.mark.parametrize("helped", [show_me, watch, show_me_in_practice, review_after_the_win])
@pytest.mark.parametrize("carried", [False, True])
def test_help_belongs_to_the_deal_on_any_device(browser, tab, helped, carried):
    helped(tab.open(1))
    if not tab.view["won"]:
        tab.win()
    tab.new_game(2)
    if carried:
        backup, tab = tab.export(), browser.device().open(2)
        tab.merge(backup)
    assert "had help with this deal" in tab.open(1).view["caution"]
    win = tab.win().describe_win()
    assert not tab.statistics()["recent"][0]["clean"]
    assert "clean win" not in win["note"]
    assert "💡1" in win["share"]["strip"]
    assert "own win" in tab.visit(win["share"]["link"]).notice["text"]


@pytest.mark.parametrize("helped", [show_me, watch])
def test_a_deal_whose_win_was_seen_sets_no_best(tab, helped):
    helped(tab.open(1))
    tab.win().new_game(2)
    assert "no best" in tab.open(1).win().describe_win()["note"]
    assert (tab.tally(), tab.statistics()["best-time"]) == ((2, 2, 0), None)


@pytest.mark.parametrize("begun", [False, True])
def test_an_answer_seen_by_number_costs_the_dailys_medal(tab, begun):
    number = tab.visit(TODAY).move(begun).view["deal"]
    assert "no medal" in tab.open(number).ask("coach.cost", kind="shown")
    show_me(tab)
    assert tab.visit(TODAY).win().describe_win()["medal"] == "none"


def test_help_with_one_deal_costs_no_other(tab):
    show_me(tab.open(1))
    tab.open(1, "queenie").win().open(3).win()
    assert tab.statistics()["clean-wins"] == 2


def test_the_sample_of_this_format_opens(tab):
    tab.visit("").add_to_log(sample("help-4.json"))
    assert tab.open(1).game.help == {"shown"}


def test_help_that_an_earlier_release_kept_with_a_game_reaches_its_deal(tab):
    game = tab.open(1).move().game
    tab.store(game.key, json.dumps(game._replace(hints=1, help={"shown"}).to_record()))
    tab.reload()
    tab.act("opening.play_again", variant="rushdike", deal="1", daily=None)
    tab.statistics()
    assert (tab.id != game.id, tab.game.help) == (True, {"shown"})


def test_help_names_its_cost_only_while_there_is_one(tab):
    def costs():
        return [tab.ask("coach.cost", kind=kind) for kind in ("review", "watch", "shown")]

    tab.open(1)
    assert [cost and "clean" in cost for cost in costs()] == [[], True, []]
    assert "gold" in tab.visit(TODAY).notice["text"]
    review, watching, shown = costs()
    assert ("bronze" in review, watching, "no medal" in shown) == (True, review, True)
    tab.act("coach.hint")
    assert [bool(cost) for cost in costs()] == [False, True, True]
    tab.win()
    assert costs() == [[]] * 3


def test_reset_leaves_the_help_that_only_an_old_result_held(tab):
    result = json.loads(sample("result-3.json")) | {
        "variant": "rushdike",
        "deal": "1",
        "help": "shown",
    }
    tab.visit("").add_to_log(json.dumps(result))
    tab.do("page.records.eraseResults(page.session, null)")
    assert (tab.tally(), tab.open(1).game.help) == ((0, 0, 0), {"shown"})
