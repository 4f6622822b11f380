"""Links and files, as phones and desktops hand them on."""

import pytest
from playwright.sync_api import expect

import game
from tests.samples import sample
from tests.tools.pages_server import PagesServer
from yukon.build import build_site

PUBLIC = "https://example.org/cards/"
A_SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared; }"


def test_the_link_goes_inside_the_text_that_is_shared(desk):
    desk.open("yukon", 1).page.evaluate(f"() => {{ {A_SHARE_SHEET}; }}")
    try:
        desk.page.get_by_title("Choose a deal").click()
        desk.press("Share a link to this deal")
        shared = desk.page.evaluate("shared")
    finally:
        desk.page.evaluate("delete navigator.share")
    assert [*shared] == ["text"]
    assert shared["text"].startswith(f"Try this deal of Yukon.\n{desk.url}yukon/?deal=1#v1-yukon.")


@pytest.mark.slow
class TestWithAPublicAddress:
    @pytest.fixture
    def server(self, site, tmp_path):
        build_site(tmp_path / "site", PUBLIC)
        server = PagesServer(tmp_path / "site")
        yield server
        server.stop()

    def test_the_canonical_link_follows_the_game_and_the_deal(self, player):
        def is_at(path):
            expect(player.page.locator("[rel=canonical]")).to_have_attribute("href", PUBLIC + path)

        player.visit("yukon/").follow_table("yukon")
        is_at("yukon/")
        player.play_some(1)
        is_at(f"yukon/?deal={player.deal_number()}")
        player.stays = True
        for path in ("queenie/?deal=7", "wasp/?daily=2026-03-01", ""):
            player.visit(path)
            is_at(path)


def test_the_deal_box_takes_a_pasted_link_with_the_words_around_it(desk):
    def paste(text):
        desk.page.get_by_role("textbox", name="Deal number").fill(text)
        desk.page.keyboard.press("Enter")

    desk.open("yukon", 1).page.get_by_title("Choose a deal").click()
    paste("https://example.org/klondike/?deal=1")
    expect(desk.page.get_by_role("alert")).to_contain_text("not to one of these games")
    link = f"{PUBLIC}rushdike/?deal=1#{sample('challenge-1.txt').strip()}"
    paste(f"I lost Rushdike #1 from here. Can you save it? 🟦🟩 {link} Sent from my phone")
    desk.says("A friend won this deal in 85 moves")
    desk.sees(game.deal("rushdike", 1))
