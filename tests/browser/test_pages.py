import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import game
from tests.tools.english import say

AXE = (Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")


def violations(page):
    page.evaluate(AXE)
    found = page.evaluate(
        "axe.run({ preload: false, rules: { 'target-size': { enabled: true } } })"
    )["violations"]
    return [(each["id"], [node["target"] for node in each["nodes"]][:4]) for each in found]


@pytest.mark.parametrize(
    ("theme", "size"),
    [("light", (360, 640)), ("dark", (1440, 900))],
)
@pytest.mark.tolerates("404")
@pytest.mark.slow
def test_axe_finds_nothing_on_any_page_or_dialog(seat, theme, size):
    player = seat(size, color_scheme=theme)
    page, found = player.page, {}
    for address, state in [
        ("", "playing"),
        ("credits/", None),
        ("no/such/page", None),
        ("learn/", "playing"),
        ("puzzles/?lesson=king", "playing"),
        ("yukon/?deal=1", "playing"),
    ]:
        player.visit(address, state)
        found[address] = violations(page)
    last_move = player.near_the_end()
    player.press("Hint")
    player.says("Show the move")
    found["hint"] = violations(page)
    player.press("Pause")
    found["pause"] = violations(page)
    player.press("Resume")
    player.play([last_move])
    expect(page.locator("#win")).to_be_visible()
    found["win"] = violations(page)
    player.press(re.compile("^(Review|See why)$"))
    player.review_says("Accuracy")
    found["review"] = violations(page)
    player.press("Close the review")
    player.visit("puzzles/").press("Answer")
    player.says("Next")
    found["answer"] = violations(page)
    player.button(re.compile("^Your rating")).click()
    found["puzzles"] = violations(page)
    page.get_by_role("link", name="Your progress").click()
    expect(page.locator("#puzzle-rating svg")).to_be_visible()
    found["progress"] = violations(page)
    player.visit("").page.get_by_title("Language").click()
    found["return"] = violations(page)
    player.visit("yukon/?deal=1")
    openers = [
        ["Games"],
        ["Games", "Install"],
        ["Rules"],
        ["Rules", "Keyboard shortcuts"],
        ["Settings"],
        ["Daily"],
        ["Coach"],
        ["Statistics"],
        ["Statistics", "Reset…"],
        [re.compile("^Choose a deal")],
    ]
    for names in openers:
        for name in names:
            player.button(name).click()
            expect(page.get_by_role("dialog").last).to_be_visible()
        found[str(names)] = violations(page)
        while page.locator("dialog[open]").count():
            page.keyboard.press("Escape")
        expect(player.button(names[0])).to_be_focused()
    assert {place: faults for place, faults in found.items() if faults} == {}


def test_a_question_mark_lists_the_keys(desk):
    desk.visit("yukon/").page.keyboard.press("?")
    expect(desk.page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()


@pytest.mark.slow
def test_every_page_reads_without_javascript_and_its_links_work(seat, site):
    player = seat(java_script_enabled=False)
    page, titles = player.page, set()
    for slug, rules in game.GAMES.items():
        player.visit(f"{slug}/", None)
        expect(page.get_by_role("heading", level=1)).to_have_text(rules.name)
        headings = page.locator("article h2").all_inner_texts()
        assert headings[1:] == [
            "How to play",
            "Strategy",
            "The odds",
            "History",
            "About this version",
            "Other games to try",
        ]
        expect(page.locator("article")).to_contain_text(say("rule-landing", build=rules.builds.id))
        titles.add(page.title())
        links = [link.get_attribute("href") for link in page.locator("article a").all()]
        preview = page.locator('[property="og:image"]').get_attribute("content")
        assert len(links) >= 3
        assert all((site / slug / path.partition("?")[0]).exists() for path in [*links, preview])
    assert len(titles) == len(game.GAMES)
    player.visit("", None)
    assert sorted(page.locator(".family b").all_inner_texts()) == sorted(
        rules.name for rules in game.GAMES.values()
    )
    assert len({*page.locator(".family b + small").all_inner_texts()}) == len(game.GAMES)


@pytest.mark.tolerates("404")
def test_the_404_page_finds_its_way_home_from_any_depth(player):
    link = player.visit("no/such/page", None).page.get_by_role("link", name="See all games")
    expect(link).to_have_attribute("href", player.url)


def test_nothing_is_too_new_for_the_oldest_browsers_that_we_name():
    subprocess.run(
        ["node", "--test", Path(__file__).with_name("compatibility.test.js")], check=True
    )
