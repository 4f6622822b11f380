"""House rules on the page: chosen for the next deal, and carried by saves, links and records."""

import pytest

import game


def choose(tab, rule, wanted=True):
    return tab.ask(
        "deals.choose_house_rule", page=tab.run("page.session.page"), rule=rule, wanted=wanted
    )


def test_a_rule_waits_for_the_next_deal_and_is_remembered_for_its_game(tab):
    options = choose(tab.open(1, "scorpion").move(), "open-spaces")
    assert (
        options["note"]
        == "They take effect at the next deal. With these rules it is the same game as Wasp."
    )
    choose(tab, "one-suit")
    assert choose(tab, "two-suits")["chosen"] == {
        "open-spaces": True,
        "two-suits": True,
        "one-suit": False,
    }
    assert tab.game.variant == "scorpion"
    tab.new_game()
    assert (tab.address, tab.view["house_rules"]) == (
        "scorpion/?rules=open-spaces,two-suits",
        ["open-spaces", "two-suits"],
    )
    begun = tab.move().id
    assert (tab.visit("rushdike/").game.variant, tab.visit("scorpion/").id) == ("rushdike", begun)
    assert (tab.open_daily().game.variant, tab.open(1, "scorpion").game.variant) == (
        "scorpion",
        "scorpion",
    )


def test_an_address_gives_its_rules_and_new_game_keeps_to_them(tab):
    standard = tab.open(1, "yukon").move().id
    house = tab.visit("yukon/?rules=returns").move().id
    tab.reload()
    assert (tab.id, tab.game.variant) == (house, "yukon+returns")
    tab.back(reloading=True)
    assert (tab.id, tab.game.variant) == (standard, "yukon")
    tab.new_game(1)
    assert (tab.address, tab.standing) == ("yukon/?rules=returns&deal=1", ("1", 0))


def test_a_move_made_before_python_is_up_is_kept(tab):
    tab.visit("yukon/?rules=returns").move().reload(python=False)
    tab.move().reload()
    assert (tab.game.variant, tab.view["moves"]) == ("yukon+returns", 2)


def test_links_records_and_backups_carry_the_rules_and_statistics_keep_them_apart(browser, tab):
    shared = tab.visit("rushdike/?rules=returns,two-suits&deal=1").win().describe_win()["share"]
    assert shared["text"].startswith("I won Rushdike (Cards come back and Two suits) #1")
    friend = browser.device().visit(shared["link"])
    assert (friend.position, friend.said("warning")) == (
        game.deal("rushdike+returns+two-suits", 1),
        [],
    )
    assert (
        friend.view["can_watch"],
        friend.ask("deals.house_rules", page="rushdike")["waits"],
    ) == (
        True,
        True,
    )
    choose(tab, "returns")
    tab.new_game(2)
    away = browser.device().visit("")
    away.merge(tab.move().export())
    assert [
        away.statistics(slug)["played"]
        for slug in ("rushdike", "rushdike+returns", "rushdike+returns+two-suits")
    ] == [0, 1, 1]
    assert '"Rushdike (returns, two-suits)",#1' in away.ask("storage.spreadsheet")
    assert away.visit("rushdike/").position == tab.position
    assert away.ask("deals.house_rules", page="rushdike")["chosen"]["returns"]
    assert away.ask("progress.summary")["recent"] == ["rushdike"]


@pytest.mark.parametrize(
    "query",
    [
        "rules=Returns%2Copen-spaces&deal=5",
        "deal=5&rules=open-spaces+returns.",
        "rules%3Dreturns,open-spaces%26deal%3D5",
    ],
)
def test_an_address_survives_what_people_and_apps_do_to_it(tab, query):
    assert tab.visit(f"yukon/?{query}").position == game.deal("yukon+returns+open-spaces", 5)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rules=one-suit", "does not apply to Yukon. Those of Yukon are: returns, open-spaces."),
        ("rules=returns&daily=today", "standard rules only"),
    ],
)
def test_a_rule_that_does_not_apply_is_refused(tab, query, cause):
    assert (cause in tab.visit(f"yukon/?{query}").said("warning")[0], tab.game.variant) == (
        True,
        "yukon",
    )


@pytest.mark.parametrize("chosen", [False, True])
def test_opening_a_game_changes_no_setting(tab, chosen):
    tab.visit("yukon/")
    if chosen:
        tab.ask("deals.choose_house_rule", page="yukon", rule="returns", wanted=False)
    settings = tab.stored.get("settings")
    assert tab.visit("yukon/?rules=returns").view["house_rules"] == ["returns"]
    assert tab.stored.get("settings") == settings
    tab.new_game(1)
    assert tab.view["house_rules"] == ([] if chosen else ["returns"])
