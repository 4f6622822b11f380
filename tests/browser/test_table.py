"""What players of other solitaires report about the table."""

import subprocess
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

import game
from game.automatic import followers
from game.cards import TEXT
from game.moves import FOUNDATION, parse_move
from tests.positions import first_position
from tests.tools.made_up import long_column

PHONE = (360, 640)
# In Rushdike 1: an ace that can go home, and the three of clubs, which lands only on the four.
ACE, THREE = parse_move("t7>f"), parse_move("t5>t4")


def test_the_layouts_properties():
    subprocess.run(["node", "--test", Path(__file__).with_name("layout.test.js")], check=True)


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
def test_a_long_column_is_on_screen_clear_of_the_controls_and_playable(seat, size):
    player = seat(size, touch=True).resume("queenie", *long_column(42))
    boxes = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    cards = player.page.locator("[data-card]").evaluate_all(boxes)
    controls = player.page.locator("#table button:visible").evaluate_all(boxes)
    for box in cards + controls:
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]
    for card in cards:
        for control in controls:
            across = min(card["right"], control["right"]) - max(card["left"], control["left"])
            assert (
                across <= 0 or card["top"] >= control["bottom"] or card["bottom"] <= control["top"]
            )
    deepest = max(player.position.legal_moves(), key=lambda move: move.count)
    player.play([deepest], player.by_taps)
    player.sees(player.position)


def test_a_touch_spreads_a_column_that_is_too_long_to_read(seat):
    player = seat((640, 280), touch=True).resume("queenie", *long_column(42))
    column = [TEXT[card] for card in max(player.position.columns, key=len)]
    player.tap(player.card(column[5]))
    assert min(player.card(card).bounding_box()["height"] for card in column) >= 24


@pytest.mark.parametrize("slug", ["yukon", "geoffrey"])
def test_capitals_are_14_pixels_high_on_a_phone_and_sharp(seat, slug):
    player = seat(PHONE, device_scale_factor=3).open(slug, 1)
    player.page.evaluate("document.fonts.ready")
    player.pixels()
    letter = next(card for column in player.face_up() for card in column[:-1] if card[0] in "KAT")
    height = player.card(letter).evaluate(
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
    assert height[0] >= 14
    assert height[1] == 3


def test_a_press_that_drifts_is_a_tap_and_a_double_click_is_one_move(player):
    player.open("rushdike", 1)
    x, y = player.centre(player.card("3C"))
    player.drag_between((x, y), (x + 7, y + 7))
    player.made(THREE)
    player.page.mouse.dblclick(*player.centre(player.pile("stock")))
    player.made(parse_move("deal"))
    player.press("Undo")
    expect(player.page.locator("#moves")).to_have_text("1 move")
    expect(player.pile("stock")).to_have_accessible_name("Stock, 4 deals left")


def test_a_right_click_sends_a_card_home(player):
    player.open("rushdike", 1).card("AS").click(button="right")
    player.made(ACE)
    player.card("QH").click(button="right")
    player.says("The ace of hearts must go home first")


@pytest.mark.animated
def test_a_drag_keeps_its_grip_lights_its_targets_and_lands_at_any_height(player):
    player.open("rushdike", 1)
    box, target = player.card("3C").bounding_box(), player.card("4C").bounding_box()
    mouse, low = player.page.mouse, 560
    assert not player.is_lit(player.card("4C"))
    mouse.move(box["x"] + box["width"] - 5, box["y"] + 5)
    mouse.down()
    # The pointer stays over the card's own column; only the card reaches the next.
    shift = (box["x"] - target["x"]) * 0.55
    mouse.move(box["x"] + box["width"] - 5 - shift, low, steps=3)
    assert player.is_lit(player.card("4C"))
    left_edge = player.page.evaluate(
        """(y) => {
            const canvas = document.querySelector("#cards");
            const row = canvas.getContext("2d").getImageData(0, y - canvas.getBoundingClientRect().y, canvas.width, 1);
            return row.data.findIndex((value, at) => at % 4 === 3 && value > 250) / 4;
        }""",
        low + 60,
    )
    assert left_edge == pytest.approx(box["x"] - shift, abs=3)
    mouse.up()
    player.made(THREE)


@pytest.mark.animated
def test_a_refused_drop_says_why_and_an_interrupted_drag_puts_the_cards_back(seat):
    player = seat(PHONE, touch=True).open("rushdike", 1)
    before = player.pixels()
    player.drag_between(player.centre(player.card("3C")), player.centre(player.card("QH")))
    player.says("The 3 of clubs cannot land on the queen of hearts")
    touches = player.page.context.new_cdp_session(player.page)
    (x, y), turn = (
        player.centre(player.card("3C")),
        lambda: player.page.set_viewport_size({"width": 640, "height": 360}),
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
        assert player.is_lit(player.card("4C"))
        assert player.page.evaluate("scrollY") == 0
        interrupt()
        assert not player.is_lit(player.card("4C"))
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.set_viewport_size({"width": 360, "height": 640})
    player.sees(player.position)
    assert player.pixels() == before
    expect(player.button("Undo")).to_have_css("touch-action", "manipulation")


def choices(position):
    """Moves of one card that has two different cards to land on."""
    landings = [
        move
        for move in position.legal_moves()
        if move.target >= 0 and position.columns[move.target]
    ]
    counts = Counter((move.source, move.count) for move in landings)
    return [move for move in landings if counts[move.source, move.count] > 1]


def test_a_card_with_several_choices_asks_which(player):
    player.resume("yukon", *first_position("yukon", choices))
    move = choices(player.position)[-1]
    card, pile = player.parts(move)
    player.tap(player.card(card))
    expect(player.card(card)).to_have_attribute("aria-pressed", "true")
    assert player.is_lit(player.pile(pile).locator("[data-card]").last)
    player.tap(player.pile(pile))
    player.made(move)
    player.sees(player.position)


def test_the_last_move_stays_marked_also_after_undo_and_without_animation(seat):
    player = seat().open("rushdike", 1)
    assert not player.is_lit(player.card("3C"))
    player.play([THREE])
    assert player.is_lit(player.card("3C"))
    player.press("Undo")
    player.sees(game.deal("rushdike", 1))
    assert player.is_lit(player.card("3C"))


def test_hovering_lights_a_cards_relatives_or_says_that_they_are_hidden(player):
    player.open("rushdike", 1).card("QH").hover()
    player.says("needs the king of hearts (not visible yet)")
    player.page.mouse.move(*player.centre(player.card("4C")))
    player.page.mouse.down()
    player.says("The 4 of clubs needs the 5 of clubs")
    assert [player.is_lit(player.card(card)) for card in ("5C", "3C", "TS")] == [True, True, False]


@pytest.mark.animated
def test_input_during_an_animation_is_played(player):
    player.open("rushdike", 1).choose("Slow")
    spots = [player.centre(player.card(card)) for card in ("AS", "AH", "3C")]
    for spot in spots:
        player.page.mouse.click(*spot)
    player.sees(player.position.play("t7>f").play("t6>f").play(THREE))


def test_restart_lies_apart_from_undo(seat):
    player = seat(PHONE).visit("yukon/")
    assert (
        abs(player.centre(player.button("Restart"))[0] - player.centre(player.button("Undo"))[0])
        > 150
    )


def test_settings_apply_at_once_and_are_kept(player):
    player.open("rushdike", 1)
    stock, seen = player.centre(player.pile("stock"))[0], [player.pixels()]
    for label in (
        "Four colours",
        "Greyscale-safe",
        "Crimson",
        "Large print",
        "Mark the cards",
        "Left-handed",
    ):
        player.choose(label)
        assert player.pixels() not in seen
        seen.append(player.pixels())
    player.choose("Show the clock", "Sounds", "Wine")
    player.reload()
    assert player.centre(player.pile("stock"))[0] == pytest.approx(1280 - stock, abs=1)
    player.play([THREE])
    expect(player.page.locator("#time")).to_be_hidden()


def test_the_decks_keep_warm_and_dark_apart(player):
    def index_colours():
        player.pixels()
        return player.page.evaluate(
            """(cards) => cards.map((card) => {
                const canvas = document.querySelector("#cards");
                const box = document.querySelector(`[data-card="${card}"]`).getBoundingClientRect();
                const y = box.y - canvas.getBoundingClientRect().y;
                const { data } = canvas.getContext("2d").getImageData(box.x + 4, y + 4, box.width - 8, 22);
                const mean = (channel) => data.filter((_, at) => at % 4 === channel).reduce((a, b) => a + b) / (data.length / 4);
                return { warmth: mean(0) - mean(2), light: mean(1) };
            })""",
            [
                next(card for column in player.face_up() for card in column if card[1] == suit)
                for suit in "HDSC"
            ],
        )

    player.open("yukon", 1).choose("Four colours")
    player.reload()
    assert [colour["warmth"] > 15 for colour in index_colours()] == [True, True, False, False]
    player.choose("Greyscale-safe")
    assert [colour["light"] < 120 for colour in index_colours()] == [True, True, False, False]


def test_forced_colours_reach_the_canvas(seat):
    player = seat(color_scheme="dark").open("rushdike", 1)
    usual = player.pixels()
    player.page.emulate_media(forced_colors="active")
    assert player.pixels() != usual


def test_safe_cards_follow_as_one_step(player):
    def frees_a_safe_card(position):
        return not position.stock and any(
            move.target != FOUNDATION and followers(position.play(move), True)
            for move in position.legal_moves()
        )

    player.resume("yukon", *first_position("yukon", frees_a_safe_card)).choose(
        "Send safe cards home"
    )
    before = player.position
    move = next(m for m in before.legal_moves() if followers(before.play(m), True))
    after = before.play(move)
    for follower in followers(after, True):
        after = after.play(follower)
    player.by_drag(move)
    player.sees(after)
    player.press("Undo")
    player.sees(before)


def test_the_yukon_move_is_shown_once(player):
    player.open("yukon", 1).says("takes every card on it along")
    player.reload()
    expect(player.page.locator("#notices")).not_to_contain_text("takes every card")


COUNT_WORK = """
    window.work = 0;
    for (const [owner, name] of [[CanvasRenderingContext2D.prototype, "clearRect"], [Worker.prototype, "postMessage"]]) {
        const original = owner[name];
        owner[name] = function (...all) { window.work++; return original.apply(this, all); };
    }
"""


@pytest.mark.animated
def test_the_celebration_can_be_skipped_and_then_nothing_is_drawn_or_searched(player):
    player.page.add_init_script(COUNT_WORK)
    player.page.clock.install()
    player.play([player.near_the_end()])
    expect(player.page.locator("#win")).to_be_visible()
    work = player.page.evaluate("work")
    player.page.wait_for_function("(work) => window.work > work + 5", arg=work)
    player.page.keyboard.press("Escape")
    player.pixels()
    work = player.page.evaluate("work")
    player.page.clock.run_for(60_000)
    assert player.page.evaluate("work") == work
