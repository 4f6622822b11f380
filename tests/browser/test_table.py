"""What players of other solitaires report about the table."""

import os
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

import game
from game.rules.automatic import followers
from game.rules.moves import FOUNDATION, parse_move
from tests.browser.player import PHONE, START
from tests.positions import first_position
from tests.tools.made_up import long_column

# In Rushdike 1: an ace that can go home, and the three of clubs, which lands only on the four.
ACE, THREE = parse_move("t7>f"), parse_move("t5>t4")
SHADES = """() => {
    const canvas = document.querySelector("#cards");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.map((value, at) => (value * data[at | 3]) / 255);
}"""


def test_the_layouts_properties(site):
    command = ["node", "--test", Path(__file__).with_name("layout.test.js")]
    subprocess.run(command, check=True, env=os.environ | {"FIRST_DEALS": str(site / "first-deals")})


@pytest.mark.parametrize(
    "size",
    [
        (320, 480),
        (360, 560),
        (640, 360),
        (640, 280),
        (820, 1180),
        pytest.param((3840, 2160), marks=pytest.mark.slow),
    ],
)
@pytest.mark.sampled(3)
def test_a_long_column_is_on_screen_clear_of_the_controls_and_playable(phone, size):
    phone.resize(size).resume("queenie", *long_column(42))
    boxes = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    cards = phone.page.locator("[data-card]").evaluate_all(boxes)
    controls = phone.page.locator("#table button:visible").evaluate_all(boxes)
    for box in cards + controls:
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]
    for card in cards:
        for control in controls:
            across = min(card["right"], control["right"]) - max(card["left"], control["left"])
            assert (
                across <= 0 or card["top"] >= control["bottom"] or card["bottom"] <= control["top"]
            )
    deepest = max(phone.position.legal_moves(), key=lambda move: move.count)
    phone.play([deepest], phone.by_taps)
    phone.sees(phone.position)


@pytest.mark.slow
def test_capitals_are_14_pixels_high_on_a_phone_and_sharp(seat):
    player = seat(PHONE, device_scale_factor=3).visit("").skip_the_tutorial()
    player.stays = True
    for slug in ("yukon", "geoffrey"):
        height, ratio = capitals_on(player.open(slug, 1))
        assert (height >= 14, ratio) == (True, 3)


def capitals_on(player):
    """The height of an index, and the canvas's pixels for each of the page's."""
    player.page.evaluate("document.fonts.ready")
    player.pixels()
    letter = next(card for column in player.face_up() for card in column[:-1] if card[0] in "KAT")
    return player.card(letter).evaluate(
        """(card) => {
            const canvas = document.querySelector("#cards");
            const [box, felt] = [card, canvas].map((each) => each.getBoundingClientRect());
            const [x, y] = [box.x - felt.x + 4, box.y - felt.y + 2].map((side) => side * 3);
            const { data } = canvas.getContext("2d").getImageData(x, y, 42, 66);
            const rows = new Set();
            for (let at = 0; at < data.length; at += 4) if (data[at + 1] < 90) rows.add(Math.floor(at / 168));
            return [rows.size / 3, canvas.width / felt.width];
        }"""
    )


def test_a_right_click_sends_a_card_home(desk):
    desk.open("rushdike", 1).card("AS").click(button="right")
    desk.made(ACE)
    desk.card("QH").click(button="right")
    desk.says("The ace of hearts must go home first")


@pytest.mark.animated
def test_a_drag_keeps_its_grip_lights_its_targets_and_lands_at_any_height(desk):
    desk.open("rushdike", 1)
    box, target = desk.card("3C").bounding_box(), desk.card("4C").bounding_box()
    mouse, low = desk.page.mouse, 560
    assert not desk.is_lit(desk.card("4C"))
    mouse.move(box["x"] + box["width"] - 5, box["y"] + 5)
    mouse.down()
    # The pointer stays over the card's own column; only the card reaches the next.
    shift = (box["x"] - target["x"]) * 0.55
    mouse.move(box["x"] + box["width"] - 5 - shift, low, steps=3)
    assert desk.is_lit(desk.card("4C"))
    left_edge = desk.page.evaluate(
        """(y) => {
            const canvas = document.querySelector("#cards");
            const row = canvas.getContext("2d").getImageData(0, y - canvas.getBoundingClientRect().y, canvas.width, 1);
            return row.data.findIndex((value, at) => at % 4 === 3 && value > 250) / 4;
        }""",
        low + 60,
    )
    assert left_edge == pytest.approx(box["x"] - shift, abs=3)
    mouse.up()
    desk.made(THREE)


@pytest.mark.animated
def test_a_refused_drop_says_why_and_an_interrupted_drag_puts_the_cards_back(phone):
    phone.open("rushdike", 1)
    phone.pixels()
    before = phone.page.evaluate_handle(SHADES)
    phone.drag_between(phone.centre(phone.card("3C")), phone.centre(phone.card("QH")))
    phone.says("The 3 of clubs cannot land on the queen of hearts")
    phone.page.mouse.move(0, 0)
    touches = phone.page.context.new_cdp_session(phone.page)
    (x, y), turn = (
        phone.centre(phone.card("3C")),
        lambda: phone.page.set_viewport_size({"width": 640, "height": 360}),
    )
    for interrupt in (
        lambda: touches.send(
            "Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []}
        ),
        turn,
    ):
        touches.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        )
        for down in (40, 250):
            touches.send(
                "Input.dispatchTouchEvent",
                {"type": "touchMove", "touchPoints": [{"x": x - 50, "y": y + down}]},
            )
        assert phone.is_lit(phone.card("4C"))
        assert phone.page.evaluate("scrollY") == 0
        interrupt()
        assert not phone.is_lit(phone.card("4C"))
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.sees(phone.position)
    phone.pixels()
    assert before.evaluate(
        f"(before) => ({SHADES})().every((now, at) => Math.abs(now - before[at]) < 40)"
    )
    expect(phone.button("Undo")).to_have_css("touch-action", "manipulation")


def choices(position):
    """Moves of one card that has two different cards to land on."""
    landings = [
        move
        for move in position.legal_moves()
        if move.target >= 0 and position.columns[move.target]
    ]
    counts = Counter((move.source, move.count) for move in landings)
    return [move for move in landings if counts[move.source, move.count] > 1]


def test_a_card_with_several_choices_asks_which(desk):
    desk.resume("yukon", *first_position("yukon", choices))
    move = choices(desk.position)[-1]
    card, pile = desk.parts(move)
    desk.tap(desk.card(card))
    expect(desk.card(card)).to_have_attribute("aria-pressed", "true")
    assert desk.is_lit(desk.pile(pile).locator("[data-card]").last)
    desk.tap(desk.pile(pile))
    desk.made(move)
    desk.sees(desk.position)


def test_the_last_move_stays_marked_also_after_undo_and_without_animation(desk):
    desk.open("rushdike", 1)
    assert not desk.is_lit(desk.card("3C"))
    desk.play([THREE])
    assert desk.is_lit(desk.card("3C"))
    desk.press("Undo")
    desk.sees(game.deal("rushdike", 1))
    assert desk.is_lit(desk.card("3C"))


def test_hovering_lights_a_cards_relatives_or_says_that_they_are_hidden(desk):
    desk.open("rushdike", 1).card("QH").hover()
    desk.says("K♥ is still hidden")
    desk.page.mouse.move(*desk.centre(desk.card("4C")))
    desk.page.mouse.down()
    desk.says("4♣ goes on 5♣")
    assert [desk.is_lit(desk.card(card)) for card in ("5C", "3C", "TS")] == [True, True, False]


@pytest.mark.animated
def test_input_during_an_animation_is_played(desk):
    desk.open("rushdike", 1).choose("Slow")
    spots = [desk.centre(desk.card(card)) for card in ("AS", "AH", "3C")]
    for spot in spots:
        desk.page.mouse.click(*spot)
    desk.sees(desk.position.play("t7>f").play("t6>f").play(THREE))


@pytest.mark.slow
def test_settings_apply_at_once_and_are_kept(player):
    player.open("rushdike", 1)
    stock, seen = player.centre(player.pile("stock"))[0], [player.pixels()]
    for label in (
        "Four colours",
        "Greyscale-safe",
        "Crimson",
        "Aurora",
        "Classic",
        "Stock at the bottom",
        "Large print",
        "Mark the cards",
        "Left-handed",
    ):
        player.choose(label)
        assert player.pixels() not in seen
        seen.append(player.pixels())
    player.choose("Show the clock", "Sounds", "Leather")
    player.reload()
    assert player.centre(player.pile("stock"))[0] == pytest.approx(1280 - stock, abs=1)
    player.play([THREE])
    expect(player.page.locator("#time")).to_be_hidden()


def test_the_decks_keep_warm_and_dark_apart(desk):
    def index_colours():
        desk.pixels()
        return desk.page.evaluate(
            """(cards) => cards.map((card) => {
                const canvas = document.querySelector("#cards");
                const box = document.querySelector(`[data-card="${card}"]`).getBoundingClientRect();
                const y = box.y - canvas.getBoundingClientRect().y;
                const { data } = canvas.getContext("2d").getImageData(box.x + 4, y + 4, box.width - 8, 22);
                const mean = (channel) => data.filter((_, at) => at % 4 === channel).reduce((a, b) => a + b) / (data.length / 4);
                return { warmth: mean(0) - mean(2), light: mean(1) };
            })""",
            [
                next(card for column in desk.face_up() for card in column if card[1] == suit)
                for suit in "HDSC"
            ],
        )

    desk.open("yukon", 1).choose("Four colours")
    assert [colour["warmth"] > 15 for colour in index_colours()] == [True, True, False, False]
    desk.choose("Greyscale-safe")
    assert [colour["light"] < 120 for colour in index_colours()] == [True, True, False, False]


def test_forced_colours_reach_the_canvas(desk):
    desk.open("rushdike", 1)
    usual = desk.pixels()
    desk.page.emulate_media(color_scheme="dark", forced_colors="active")
    assert desk.pixels() != usual


def test_safe_cards_follow_as_one_step(desk):
    def frees_a_safe_card(position):
        return not position.stock and any(
            move.target != FOUNDATION and followers(position.play(move), True)
            for move in position.legal_moves()
        )

    desk.resume("yukon", *first_position("yukon", frees_a_safe_card)).choose("Send safe cards home")
    before = desk.position
    move = next(m for m in before.legal_moves() if followers(before.play(m), True))
    after = before.play(move)
    for follower in followers(after, True):
        after = after.play(follower)
    desk.by_drag(move)
    desk.sees(after)
    desk.press("Undo")
    desk.sees(before)


IS_IDLE = """async () => {
    const before = window.work;
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    return window.work === before;
}"""
COUNT_WORK = """
    window.work = 0;
    for (const [owner, name] of [[CanvasRenderingContext2D.prototype, "clearRect"], [Worker.prototype, "postMessage"]]) {
        const original = owner[name];
        owner[name] = function (...all) { window.work++; return original.apply(this, all); };
    }
"""


@pytest.mark.animated
@pytest.mark.slow
def test_the_celebration_can_be_skipped_and_then_nothing_is_drawn_or_searched(player):
    player.page.add_init_script(COUNT_WORK)
    player.page.clock.install(time=START)
    player.play([player.near_the_end()])
    expect(player.page.locator("#win")).to_be_visible()
    work = player.page.evaluate("work")
    player.page.wait_for_function("(work) => window.work > work + 5", arg=work)
    player.page.keyboard.press("Escape")
    player.pixels()
    player.until(lambda: player.page.evaluate(IS_IDLE))  # The next deal is found ahead.
    work = player.page.evaluate("work")
    player.page.clock.run_for(60_000)
    assert player.page.evaluate("work") == work
