"""Levels on the page: the next deal is ready, and the page's own hints win it."""

import pytest

# How many slices a new game takes.
SLICES = """(async () => {
    let slices = 0;
    page.session.dealing.watch((tried) => { slices += tried !== null; });
    await page.session.newGame();
    return slices;
})()"""


@pytest.mark.parametrize(("slug", "safe_home"), [("rushdike", False), ("yukon", True)])
@pytest.mark.slow
def test_the_pages_hints_win_a_medium_deal_through_reloads(tab, slug, safe_home):
    assert tab.visit(f"{slug}/").view["title"] == "Easy"
    tab.choose(safeHome=safe_home, difficulty="medium")
    tab.new_game()
    assert tab.view["title"] == "Medium"
    while not (view := tab.view)["won"]:
        if view["moves"] % 17 == 3:
            tab.reload()
        tab.follow_hint()


def test_a_deal_found_ahead_makes_new_game_instant(tab):
    tab.open(1).ask("deals.choose_house_rule", page="rushdike", rule="returns", wanted=True)
    assert tab.do(SLICES) > 0
    assert tab.ask("deals.prepare", variant="rushdike") is False
    assert (tab.do(SLICES), tab.view["title"]) == (0, "Medium deal")


def test_a_search_for_a_deal_that_is_cancelled_gives_nothing_up(tab):
    tab.open(1).move().ask("deals.choose_house_rule", page="rushdike", rule="returns", wanted=True)
    tab.do(
        "(page.session.dealing.watch(() => page.session.cancelSearch()), page.session.newGame())"
    )
    assert (tab.standing, tab.tally()) == (("1", 1), (1, 0, 0))


def test_a_game_offers_only_the_levels_that_it_can_deliver(tab):
    tab.open(1, "queenie").choose(difficulty="hard")
    levels = tab.ask("deals.levels", variant="queenie")
    assert {each["level"]: each["chosen"] for each in levels} == {
        "matched": False,
        "easy": False,
        "medium": True,
        "winnable": False,
        "any": False,
    }
    tab.new_game()
    assert (tab.view["title"], tab.setting("difficulty")) == ("Medium", "hard")


def test_a_daily_shows_its_level_once_it_is_graded(tab):
    tab.visit("rushdike/?daily=today")
    assert tab.ask("deals.prepare", variant="rushdike") is True
    tab.reload()
    assert tab.view["title"].rpartition(" · ")[2] in ("Easy", "Medium", "Hard", "Solvable")
