"""The screen around the cards: controls, notices, marks, the tutorial and the player's words."""

import re

import pytest
from playwright.sync_api import expect

import game
from tests.browser.player import PHONE, SIDEWAYS, START
from tests.positions import first_position
from tests.tools.made_up import long_column

# The names of the visible buttons under a selector that a finger could not reach, even by scrolling.
OUT_OF_REACH = """(selector) => [...document.querySelectorAll(`${selector} :is(button, input, select, a)`)]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
        if (control.closest("dialog")) control.scrollIntoView({ block: "nearest" });
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return left < 0 || right > innerWidth || top < 0 || bottom > innerHeight || !control.contains(hit);
    })
    .map((control) => control.outerHTML.slice(0, 90))"""

# Lists the labels that run out of their box, and the boxes that scroll sideways.
CLIPPED = """(selector) => [...document.querySelectorAll(`${selector} :is(
        button, a, h1, h2, dt, th, .content, .segments span, .controls, #status, #kind, #number)`)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && each.clientWidth > 1)
    .filter((each) => each.scrollWidth > each.clientWidth + 1
        || (each.id === "kind" && each.scrollHeight > 1.3 * each.clientHeight))
    .map((each) => each.textContent.trim().slice(0, 60))"""


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
@pytest.mark.parametrize("pixels", [21, 32])
@pytest.mark.sampled(6)
def test_every_control_is_within_reach_with_large_text(phone, size, pixels):
    page = phone.resize(size).page
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    try:
        phone.resume("rushdike", 3, ["deal"])
        last = phone.near_the_end()
        expect(page.locator("body")).to_have_css("font-size", f"{pixels}px")
        phone.press("Hint")
        phone.says("Show the move")
        assert page.evaluate(OUT_OF_REACH, "#table") == []
        phone.play([last], phone.by_taps)
        expect(page.locator("#win")).to_be_visible()
        assert page.evaluate(OUT_OF_REACH, "#table") == []
        for name in ("Games", "Daily", "Statistics", "Settings", "Coach", re.compile("^Choose a")):
            phone.press(name)
            expect(page.get_by_role("dialog")).to_be_visible()
            assert page.evaluate(OUT_OF_REACH, "dialog[open]") == []
            page.keyboard.press("Escape")
    finally:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


@pytest.mark.parametrize(("size", "least"), [(PHONE, 40), ((820, 1180), 60)])
def test_undo_and_hint_are_the_largest_buttons_and_lie_apart_from_restart(phone, size, least):
    phone.resize(size).visit("yukon/")
    names = ("Undo", "Hint", "Redo", "New game", "Restart", "Coach", "Games", "Settings")
    boxes = {name: phone.button(name).bounding_box() for name in names}
    widths = [box["width"] for box in boxes.values()]
    assert min(widths[:2]) > 1.15 * max(widths[2:])
    assert min(min(box["width"], box["height"]) for box in boxes.values()) >= least
    assert boxes["Undo"]["x"] - boxes["Restart"]["x"] > 150


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
@pytest.mark.sampled(6)
def test_one_notice_shows_at_a_time_and_never_over_a_pile(phone, size):
    phone.resize(size).resume("queenie", *long_column(37)).choose("Stock at the bottom")
    phone.visit("queenie/?deal=0").says("no deal zero")
    notice = phone.page.locator(".notice")
    piles = phone.page.locator('[data-card], [data-pile]:not([data-pile^="t"])')
    for act, words in (
        (lambda: phone.press("Hint"), "Show the move"),
        (lambda: phone.tap(phone.pile("f4")), "No card can go there"),
        (lambda: phone.press("Dismiss"), "no deal zero"),
    ):
        act()
        expect(notice).to_contain_text(words)
        box = notice.bounding_box()
        for pile in piles.evaluate_all(
            "(all) => all.map((e) => e.getBoundingClientRect().toJSON())"
        ):
            beside = pile["right"] <= box["x"] or pile["left"] >= box["x"] + box["width"]
            assert beside or pile["bottom"] <= box["y"]
        assert notice.locator(".primary").count() <= 1


def test_a_standing_warning_hides_no_answer_and_comes_back(desk):
    desk.open("rushdike", 1).play_some(1)
    desk.store("settings", "{")
    desk.visit("rushdike/").says("settings were damaged")
    for address, answer in (("?daily=2026-12-2", "is not a date"), ("?deal=3", "#1 is paused")):
        desk.visit(f"rushdike/{address}").says(answer)
        desk.press("Dismiss")
        desk.says("settings were damaged")


@pytest.mark.animated
def test_a_notice_waits_for_the_celebration(desk):
    last = desk.near_the_end()
    desk.store("settings", "{")
    desk.visit("rushdike/").says("settings were damaged")
    desk.play([last])
    expect(desk.page.locator("#win")).to_be_visible()
    expect(desk.page.locator("#notice")).to_be_empty()
    desk.page.keyboard.press("Escape")
    desk.says("settings were damaged")


# The canvas around an element, as shades of grey or as it is.
PICTURE = """(element, [margin, grey]) => {
    const canvas = document.querySelector("#cards");
    const [box, felt] = [element, canvas].map((each) => each.getBoundingClientRect());
    const area = [box.x - felt.x - margin, box.y - felt.y - margin, box.width + 2 * margin, 30 + margin];
    const { data } = canvas.getContext("2d").getImageData(...area);
    const shade = (at) => (data[at] + data[at + 1] + data[at + 2]) * data[at + 3] / 765;
    return grey ? [...data].flatMap((_, at) => at % 4 ? [] : [shade(at)]) : [...data];
}"""


@pytest.mark.parametrize("deck", ["Two colours", "Greyscale-safe"])
@pytest.mark.slow
def test_the_last_move_a_hint_the_touched_card_and_its_target_differ_even_in_grey(desk, deck):
    """In Rushdike 1, the ace of hearts can have each mark."""
    desk.open("rushdike", 1).choose(deck, "Give hints in steps")
    pictures = {}

    def look(name):
        desk.pixels()
        pictures[name] = desk.card("AH").evaluate(PICTURE, [6, True])

    look("plain")
    desk.choose("Mark the cards")
    look("movable")
    desk.choose("Mark the cards")
    desk.tap(desk.pile("f3"))
    look("target")
    desk.page.keyboard.press("Escape")
    desk.card("AH").press("w")
    desk.says("A♥ goes on")
    look("touched")
    desk.resume("rushdike", 1, ["t7>f", "t6>f"]).press("Undo")
    desk.sees(game.deal("rushdike", 1).play("t7>f"))
    look("last")
    desk.press("Hint")
    desk.says("A♥ to its foundation")
    look("hint")
    for name, one in pictures.items():
        for other_name, other in pictures.items():
            unlike = sum(abs(a - b) > 30 for a, b in zip(one, other, strict=True))
            assert name == other_name or unlike > 100, (name, other_name)


@pytest.mark.slow
def test_the_tutorial_stays_until_its_move_is_made_and_its_arrow_covers_no_index(desk):
    desk.open("yukon", 1).pixels()
    others = [card for column in desk.face_up()[2:5] for card in column]
    before = [desk.card(card).evaluate(PICTURE, [-3, False]) for card in others]
    desk.page.evaluate("localStorage.clear()")
    desk.page.reload()
    desk.says("takes every card on it along. Try A♠.")
    desk.pixels()
    assert desk.is_lit(desk.card("2H"))
    after = [desk.card(card).evaluate(PICTURE, [-3, False]) for card in others]
    assert [card for card, a, b in zip(others, before, after, strict=True) if a != b] == []
    desk.card("7S").hover()
    desk.tap(desk.card("7S"))
    desk.says("7♠ goes on")
    desk.says("takes every card")
    desk.reload()
    desk.says("takes every card")
    desk.play(["t2>t6:5"])
    desk.press("Undo")
    desk.settle()
    expect(desk.page.locator("#notice")).to_be_empty()


@pytest.mark.slow
def test_pause_stops_the_clock_and_hides_the_cards(player):
    player.page.clock.install(time=START)
    player.open("rushdike", 1).play_some(1)
    player.page.keyboard.press("p")
    expect(player.card("QH")).to_be_hidden()
    player.page.keyboard.press("d")
    player.page.clock.fast_forward(600_000)
    player.press("Resume")
    expect(player.page.locator("#time")).to_have_text(re.compile("^0:"))
    player.has_made()


@pytest.mark.parametrize(
    ("system", "chosen", "dark"),
    [("light", "Dark", True), ("dark", "Light", False), ("dark", "System", True)],
)
@pytest.mark.slow
def test_the_appearance_follows_the_choice_or_the_system(desk, system, chosen, dark):
    desk.page.emulate_media(color_scheme=system)
    desk.visit("yukon/").choose(chosen)
    paper = "rgb(21, 26, 24)" if dark else "rgb(250, 247, 239)"
    expect(desk.page.locator("body")).to_have_css("background-color", paper)


def test_the_rules_have_pictures_and_the_strategy_and_show_that_they_scroll(phone):
    phone.visit("rushdike/").press("Rules")
    sheet = phone.page.get_by_role("dialog")
    expect(sheet.get_by_role("img")).to_have_count(6)
    expect(sheet.get_by_role("img").nth(1)).to_have_accessible_name(
        re.compile("onto the 8 of hearts")
    )
    assert "Turn cards up first" in sheet.inner_text()
    assert "right click" not in sheet.inner_text()
    expect(sheet).to_have_class("has-more")
    sheet.get_by_text("finishes itself").evaluate(
        "(line) => line.closest('.content').scrollBy(0, 9999)"
    )
    expect(sheet).not_to_have_class("has-more")
    phone.page.keyboard.press("Escape")


@pytest.mark.slow
def test_the_table_and_its_sheets_use_none_of_our_own_jargon(desk):
    for slug in game.GAMES:
        desk.visit(f"{slug}/").press("Rules")
        desk.page.keyboard.press("Escape")
        words = " ".join(desk.page.locator("#table, dialog").all_text_contents())
        assert re.findall(r"(?i)\b(?:parents?|tails?|PySolFC|column \d)\b", words) == []


@pytest.mark.parametrize("size", [(1280, 800), (1200, 700), PHONE])
def test_a_long_name_leaves_the_deals_button_whole(desk, size):
    desk.resize(size).visit("double-russian-solitaire/?daily=2027-01-03")
    expect(desk.page.locator("#target")).to_contain_text("Par")
    cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ id }) => id)"
    assert desk.page.locator("#kind, #number, #status, #table h1").evaluate_all(cut) == []
    assert desk.page.evaluate(CLIPPED, "#table") == []
    expect(desk.page.locator("#kind")).to_be_in_viewport(ratio=1)


def test_eight_foundations_lie_in_a_block_on_a_phone_on_its_side(phone):
    phone.resize(SIDEWAYS).open("double-yukon", 1)
    boxes = [phone.pile(f"f{number}").bounding_box() for number in range(1, 9)]
    assert [len({box[side] for box in boxes}) for side in "xy"] == [2, 4]


def test_the_left_handed_table_counts_its_columns_from_the_left(desk):
    desk.open("rushdike", 1).choose("Left")
    desk.pixels()
    across = [
        desk.centre(desk.pile(name))[0] for name in ("stock", *(f"t{n}" for n in range(1, 8)))
    ]
    assert across == sorted(across)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_smallest_phone_has_room_for_four_house_rules_and_one_row_of_buttons(phone, size):
    rules = "open-spaces,two-suits,turn-three,free-passes"
    title = (
        phone.resize(size).visit(f"australian-patience/?rules={rules}&deal=1").page.locator("#kind")
    )
    assert title.bounding_box()["y"] >= 0
    assert title.evaluate("(title) => title.scrollHeight <= title.clientHeight + 1")
    first, last = (phone.centre(phone.button(name)) for name in ("New game", "Redo"))
    assert min(abs(a - b) for a, b in zip(first, last, strict=True)) < 2


def test_a_finished_run_that_waits_for_a_tap_is_marked(desk):
    slug = "scorpion+two-suits"
    deal, line = first_position(slug, lambda each: any(m.goes_home for m in each.legal_moves()))
    desk.position, desk.moves = game.deal(slug, deal), 0
    desk.visit(f"scorpion/?rules=two-suits&deal={deal}").play(line)
    [home] = [move for move in desk.position.legal_moves() if move.goes_home]
    assert desk.is_lit(desk.pile(f"t{home.source + 1}").locator("[data-card]").nth(-home.count))
