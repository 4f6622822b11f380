"""One gesture makes the one move that was meant, by pointer and by key."""

import re

import pytest
from playwright.sync_api import expect

import game
from game.rules.cards import TEXT
from tests.browser.player import PHONE, SIDEWAYS
from tests.tools.made_up import long_column

ACE_HOME = "t7>f"  # In Rushdike 1, the ace of spades.


def click(player, spot, times, apart=0, button="left", start=None):
    """Real clicks, stamped with their times so that a slow machine does not draw them out."""
    screen = player.page.context.new_cdp_session(player.page)
    start = start or player.page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for count in range(times):
        for kind in ("mousePressed", "mouseReleased"):
            where = {"x": spot[0], "y": spot[1], "timestamp": start + count * apart}
            how = {"type": kind, "button": button, "clickCount": count + 1}
            screen.send("Input.dispatchMouseEvent", where | how)
        player.pixels()
    return start


def touch(player, spot, times, apart=0.1):
    """Real taps, stamped as the clicks are."""
    screen = player.page.context.new_cdp_session(player.page)
    start = player.page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for count in range(times):
        for kind, points in (("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + count * apart}
            screen.send("Input.dispatchTouchEvent", event)
        player.pixels()


def places(player):
    player.pixels()
    return player.page.locator("[data-card]").evaluate_all(
        "(all) => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"
    )


LONG_YUKON = "yukon", 2, ["t5>t1:5", "t1>t5:6", "t5>t6:7", "t4>t6:4", "t6>t7:14"]


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
@pytest.mark.slow
def test_no_message_and_no_long_press_moves_a_card(phone, size):
    card = phone.resize(size).resume(*LONG_YUKON).card("5H")
    if card.bounding_box()["height"] < 16:
        phone.tap(card)  # This spreads its column.
    before = places(phone)
    touch(phone, phone.centre(card), 2)
    phone.says("5♥ goes on")
    assert places(phone) == before
    phone.fingers("Start", (1, phone.centre(phone.card("JH"))))
    phone.says("J♥ goes on")
    assert places(phone) == before
    phone.fingers("End")
    for words in ("Show the move", "A♠ to its foundation"):
        phone.press("Hint")
        phone.says(words)
        assert places(phone) == before
    phone.has_made()


@pytest.mark.animated
@pytest.mark.parametrize("taps", [1, 2, 5])
@pytest.mark.slow
def test_a_tap_that_skips_the_finish_presses_nothing_beneath_it(phone, taps):
    last = phone.near_the_end()
    phone.play([last], phone.by_taps)
    spot = phone.centre(phone.button("Next deal"))
    phone.press("Undo")
    phone.choose("Slow")
    phone.press("Redo")
    phone.wait_for("won")
    screen = phone.page.context.new_cdp_session(phone.page)
    start = phone.page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for count in range(taps):
        stamp = {"timestamp": start + 0.2 * count}
        point = {"x": spot[0], "y": spot[1]}
        screen.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]} | stamp
        )
        expect(phone.page.locator("#win")).to_be_visible()
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []} | stamp)
    phone.settle()
    expect(phone.page.locator("body")).to_have_attribute("data-state", "won", timeout=1)


def test_a_tap_on_undo_straight_after_a_flick_counts(phone):
    phone.open("rushdike", 1).play([ACE_HOME], phone.by_taps)
    (x, y), undo = phone.centre(phone.card("QH")), phone.centre(phone.button("Undo"))
    screen = phone.page.context.new_cdp_session(phone.page)
    start = phone.page.evaluate("performance.timeOrigin + performance.now()") / 1000
    flick = [("touchMove", x, y + 40 * step) for step in range(1, 7)]
    steps = [("touchStart", x, y), *flick, ("touchEnd",), ("touchStart", *undo), ("touchEnd",)]
    for count, (kind, *spot) in enumerate(steps):
        points = [{"x": spot[0], "y": spot[1]}] if spot else []
        event = {"type": kind, "touchPoints": points, "timestamp": start + count * 0.012}
        screen.send("Input.dispatchTouchEvent", event)
    phone.sees(game.deal("rushdike", 1))


@pytest.mark.parametrize("by", ["keys", "taps"])
def test_a_card_comes_back_from_its_foundation(desk, by):
    line = game.solve(game.deal("australian-patience", 282973518), max_nodes=5000).moves[:33]
    desk.resume("australian-patience", 282973518, line)
    [back] = [move for move in desk.position.legal_moves() if desk.parts(move)[0] == "AD"]
    for card in ("AD", "2D"):
        desk.card(card).press("Enter") if by == "keys" else desk.tap(desk.card(card))
    desk.has_made(back)


def test_with_a_choice_open_a_tap_on_the_stock_draws(desk):
    desk.open("rushdike", 1).tap(desk.pile("f2"))
    expect(desk.card("AS")).to_have_accessible_name(re.compile("fits"))
    desk.tap(desk.pile("stock"))
    desk.has_made("deal")


def test_a_card_with_a_real_choice_keeps_asking_when_tapped_twice(desk):
    desk.resume("yukon", 2390, ["t4>t7:3", "t4>f"])
    click(desk, desk.centre(desk.card("2S")), 2, apart=0.1)
    expect(desk.card("2S")).to_have_attribute("aria-pressed", "true")
    desk.has_made()


@pytest.mark.parametrize(
    ("times", "apart", "button"), [(3, 0.1, "left"), (2, 0.1, "right"), (2, 0.4, "left")]
)
@pytest.mark.sampled(3)
def test_repeated_clicks_send_one_card_home(desk, times, apart, button):
    desk.open("yukon", 112)
    [home] = [move for move in desk.position.legal_moves() if desk.parts(move) == ("AS", "f2")]
    box = desk.card("AS").bounding_box()
    click(desk, (box["x"] + 20, box["y"] + 10), times, apart, button)
    desk.has_made(home)


def test_a_tap_after_another_move_is_never_swallowed(desk):
    spot = desk.open("rushdike", 1).centre(desk.card("AS"))
    first = click(desk, spot, 1)
    desk.sees(desk.position.play(ACE_HOME))
    desk.page.keyboard.press("u")
    desk.sees(desk.position)
    click(desk, spot, 1, start=first + 0.3)
    desk.has_made(ACE_HOME)


@pytest.mark.slow
def test_each_deliberate_tap_on_the_stock_deals_a_row(phone):
    touch(phone, phone.open("rushdike", 1).centre(phone.pile("stock")), 3, apart=0.55)
    phone.has_made("deal", "deal", "deal")


def test_a_held_key_is_one_move(desk):
    keys = desk.open("rushdike", 1).page.keyboard
    for _ in range(4):
        keys.down("d")
    keys.up("d")
    desk.has_made("deal")


@pytest.mark.animated
def test_enter_that_skips_the_finish_does_not_start_the_next_deal(desk):
    last = desk.near_the_end()
    desk.page.keyboard.press("ArrowRight")
    desk.play([last])
    desk.page.keyboard.down("Enter")
    expect(desk.page.locator("#win")).to_be_visible()
    desk.page.keyboard.down("Enter")
    desk.page.keyboard.up("Enter")
    desk.page.keyboard.press("Enter")
    desk.settle()
    desk.wait_for("won")


def test_a_thumb_that_rests_on_the_felt_blocks_nothing_and_does_nothing(phone):
    phone.open("rushdike", 1)
    thumb, ace = (1, (30, 500)), (2, phone.centre(phone.card("AS")))
    phone.fingers("Start", thumb)
    phone.fingers("Start", thumb, ace)
    phone.fingers("End", ace)
    phone.made(ACE_HOME)
    phone.fingers("End")
    phone.has_made()
    expect(phone.page.locator("#notice")).to_be_empty()


@pytest.mark.parametrize(("across", "down"), [(11, 0), (0, 11), (-16, -16)])
def test_a_tap_that_slips_within_its_card_moves_it(phone, across, down):
    phone.slide(phone.open("rushdike", 1).centre(phone.card("AS")), across, down)
    phone.has_made(ACE_HOME)


def test_a_card_that_is_carried_away_and_back_stays(desk):
    x, y = desk.open("rushdike", 1).centre(desk.card("AS"))
    desk.page.mouse.move(x, y)
    desk.page.mouse.down()
    desk.page.mouse.move(x, y + 350)
    desk.page.mouse.move(x, y)
    desk.page.mouse.up()
    desk.has_made()


def longest(player):
    return [TEXT[card] for card in max(player.position.columns, key=len)]


def heights(player):
    column = player.page.locator(f'[data-pile]:has([data-card="{longest(player)[0]}"]) > *')
    return column.evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().height)")


def test_a_slip_in_a_spread_column_puts_the_card_back(phone):
    phone.resize(SIDEWAYS).resume("queenie", *long_column(37))
    phone.tap(phone.card(longest(phone)[5]))
    movable = {phone.parts(move)[0] for move in phone.position.legal_moves()} & {*longest(phone)}
    assert movable
    for card in sorted(movable):
        for across in (14, -14):
            phone.slide(phone.centre(phone.card(card)), across, 0)
            assert min(heights(phone)) >= 24
    phone.has_made()


@pytest.mark.parametrize("length", [28, 37])
def test_a_tap_on_a_strip_too_thin_to_hit_spreads_its_column(phone, length):
    phone.resume("queenie", *long_column(length))
    thin = [
        card for card, height in zip(longest(phone), heights(phone), strict=True) if height < 16
    ]
    phone.tap(phone.card(thin[len(thin) // 2]))
    assert min(heights(phone)) >= 24
    phone.has_made()


def test_the_keyboard_spreads_a_column_too(phone):
    phone.resume("queenie", *long_column(37))
    column = max(range(7), key=lambda index: len(phone.position.columns[index]))
    for key in (str(column + 1), "ArrowUp"):
        phone.page.keyboard.press(key)
    assert min(heights(phone)) >= 24
    phone.page.keyboard.press("ArrowLeft")
    assert min(heights(phone)) < 16


def test_dragging_a_card_off_a_foundation_says_why_it_stays(desk):
    desk.resume("rushdike", 1, [ACE_HOME])
    desk.drag_between(desk.centre(desk.pile("f2")), desk.centre(desk.pile("t1")))
    desk.says("stays there")
    desk.has_made()


def press_at(player, code, key, ctrl=False):
    """A key by its place on the keyboard, and by what another layout makes of it."""
    keyboard = player.page.context.new_cdp_session(player.page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "code": code, "key": key, "modifiers": 2 * ctrl}
        keyboard.send("Input.dispatchKeyEvent", event)


def test_keys_work_by_their_place_on_other_layouts(desk):
    start = desk.open("rushdike", 1).position
    for draw, undo in (
        (("KeyD", "\u0432"), ("KeyZ", "\u044f", True)),
        (("KeyD", "\u064a"), ("KeyU", "\u0639")),
        (("KeyH", "d"), ("KeyW", "z", True)),  # Dvorak and AZERTY go by the letter.
    ):
        press_at(desk, *draw)
        desk.sees(start.play("deal"))
        press_at(desk, *undo)
        desk.sees(start)
    press_at(desk, "Digit2", "é")
    expect(desk.card("TS")).to_be_focused()


@pytest.mark.slow
def test_on_arrival_the_focus_shows_and_every_key_works(player):
    keys = player.open("rushdike", 1).page.keyboard
    expect(player.card("QH")).to_be_focused()
    expect(player.card("QH")).to_have_css("outline-style", "solid")
    for key in ("Space", "ArrowLeft", "ArrowLeft"):
        keys.press(key)
    assert player.page.evaluate("scrollY") == 0
    expect(player.card("QH")).not_to_be_focused()
    keys.press("d")
    player.sees(game.deal("rushdike", 1).play("deal"))


def test_closing_a_notice_gives_the_focus_back_to_the_cards(desk):
    desk.visit("rushdike/?deal=0").button("Dismiss").press("Enter")
    expect(desk.page.locator("#piles :focus")).to_have_count(1)


@pytest.mark.parametrize("apart", [0.08, 0.17, 0.3])
def test_a_double_press_on_the_stock_deals_one_row(desk, phone, apart):
    for player, press in ((phone, touch), (desk, click)):
        press(player, player.open("rushdike", 77).centre(player.pile("stock")), 2, apart)
        player.has_made("deal")


@pytest.mark.parametrize(
    ("times", "apart", "draws"), [(2, 0.08, 1), (2, 0.2, 1), (2, 0.35, 2), (6, 0.12, 5)]
)
def test_a_waste_ignores_a_double_tap_but_can_be_turned_quickly(phone, times, apart, draws):
    x, y = phone.open("australian-patience", 14).centre(phone.pile("stock"))
    phone.tap(phone.pile("f1"))  # The page is shared, so this ends the last test's run of taps.
    touch(phone, (x, y), times, apart)
    phone.has_made(*["deal"] * draws)


def test_a_double_tap_that_opens_a_dialog_presses_nothing_in_it(phone):
    touch(phone, phone.open("rushdike", 1).centre(phone.button("Coach")), 2, apart=0.2)
    phone.pixels()
    expect(phone.page.locator("#coach")).to_be_visible(timeout=1000)


def test_with_a_card_chosen_a_tap_on_another_chooses_that_and_moves_nothing(desk):
    desk.resume("yukon", 2390, ["t4>t7:3", "t4>f"]).tap(desk.card("2S"))
    targets = {
        desk.parts(move)[1] for move in desk.position.legal_moves() if desk.parts(move)[0] == "2S"
    }
    move = next(
        move
        for move in desk.position.legal_moves()
        if desk.parts(move)[0] != "2S" and f"t{move.source + 1}" not in targets
    )
    desk.tap(desk.card(desk.parts(move)[0]))
    expect(desk.card(desk.parts(move)[0])).to_have_attribute("aria-pressed", "true")
    desk.has_made()
