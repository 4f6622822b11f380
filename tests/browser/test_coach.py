import re
from functools import reduce

import pytest
from playwright.sync_api import expect

import game
from game.coach.verdicts import BASE_NODES
from game.rules.moves import parse_move
from tests.browser.player import DESK, PHONE, SIDEWAYS
from tests.coach.test_review import WRONG_KING
from tests.positions import random_walk, slow_deal, winnable_deals
from tests.tools.casual import game_by


def ask_coach(player, question):
    if question in ("Show me", "Play it out"):
        ask_coach(player, "Can I still win?")
        player.answer(question)
    else:
        player.press("Coach")
        player.page.get_by_role("dialog").get_by_role("button", name=question).click()


def dead_end_of_a_winnable_deal():
    for seed in range(200):
        positions, moves = random_walk("yukon", seed, 60)
        stuck = next((count for count, each in enumerate(positions) if game.dead_end(each)), 0)
        if stuck and game.solve(positions[0], max_nodes=200).moves:
            return seed + 1, moves[:stuck]
    raise LookupError


def test_a_hint_marks_its_goal_and_then_shows_the_move_and_what_it_frees(desk):
    desk.resume("russian-solitaire", WRONG_KING[0], ["t1>f"]).press("Hint")
    desk.says(re.compile(r"Column \d can turn up a card in \d+ moves?\."))
    column = int(re.search(r"Column (\d)", desk.page.locator("#notice").inner_text())[1])
    assert desk.is_lit(desk.card(desk.face_up()[column - 1][0]))
    desk.press("Show the move")
    hint = game.hint(desk.position)
    desk.says(hint.reason)
    assert desk.is_lit(desk.card(desk.parts(hint.move)[0]))


@pytest.mark.parametrize("ask", ["Hint", "Show me"])
def test_advice_puts_back_a_chosen_pile_that_would_hide_it(desk, ask):
    desk.open("rushdike", 1).tap(desk.pile("f3"))
    assert desk.is_lit(desk.card("5C"))  # It is dimmed, since it does not fit there.
    desk.press(ask) if ask == "Hint" else ask_coach(desk, ask)
    desk.says(re.compile("Show the move|Next"))
    assert not desk.is_lit(desk.card("5C"))


def test_a_hint_spoils_a_clean_win(desk):
    last_move = desk.near_the_end()
    desk.press("Hint")
    desk.says("Show the move")
    desk.play([last_move])
    assert desk.statistics("won", "clean-wins") == ["1", "0"]


@pytest.mark.slow
def test_a_dead_end_is_reported_beside_the_cards_and_rewind_finds_the_way_back(phone):
    deal, moves = dead_end_of_a_winnable_deal()
    phone.resume("yukon", deal, moves[:-1])
    phone.play(moves[-1:])
    phone.wait_for("stuck")
    phone.says("Dead end")
    phone.pixels()
    box = phone.page.locator(".notice").bounding_box()
    for card in phone.page.locator("[data-card]").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    ):
        is_beside = card["right"] <= box["x"] or card["left"] >= box["x"] + box["width"]
        assert is_beside or card["bottom"] <= box["y"]
    ask_coach(phone, "Can I still win?")
    phone.says("No. This game cannot")
    phone.press("Undo until I can win")
    phone.says("The move that lost")
    phone.wait_for("playing")
    expect(phone.button("Redo")).to_be_enabled()
    phone.choose("Always show")
    expect(phone.page.locator("#outlook")).to_have_text("Can be won")


@pytest.mark.slow
def test_the_solver_plays_out_with_pause_and_step_and_gets_no_credit(desk):
    [(deal, line)] = winnable_deals("russian-solitaire")
    desk.resume("russian-solitaire", deal, line[:25])
    ask_coach(desk, "Play it out")
    desk.answer("Pause")
    desk.says("has paused")
    moves = desk.page.locator("#moves").inner_text()
    desk.press("Step")
    expect(desk.page.locator("#moves")).not_to_have_text(moves)
    desk.press("Resume")
    desk.wait_for("won")
    expect(desk.page.locator("#win")).to_contain_text("does not count as a win")
    assert desk.statistics("played", "won") == ["1", "0"]


@pytest.mark.slow
def test_a_long_search_shows_progress_and_gives_way_to_a_move(desk):
    desk.open("yukon", slow_deal(BASE_NODES))
    ask_coach(desk, "Can I still win?")
    desk.says("Searching")
    desk.press("Cancel")
    expect(desk.page.locator("#notice")).to_be_empty()
    ask_coach(desk, "Can I still win?")
    desk.press("Look longer")
    desk.says("Searching")
    desk.play(desk.position.legal_moves()[:1])
    expect(desk.page.locator("#notice")).to_be_empty()


@pytest.mark.slow
def test_an_abandoned_game_is_reviewed_from_the_recent_games_and_played_on(desk):
    deal, moves = dead_end_of_a_winnable_deal()
    desk.resume("yukon", deal, moves).press("New game")
    desk.says(f"You gave up #{deal}")
    assert desk.statistics("played", "win-rate") == ["1", "0%"]
    desk.visit("queenie/").press("Statistics")
    desk.page.get_by_role("combobox").select_option("")
    desk.page.get_by_role("button", name="Review: Yukon").click()
    desk.review_says("lost the game")
    timeline = desk.page.get_by_role("slider")
    timeline.press("Home")
    desk.sees(game.deal("yukon", deal))
    desk.press("Next move")
    desk.press("Play from here")
    expect(desk.page.locator("#kind")).to_have_text("Practice")
    desk.sees(game.deal("yukon", deal).play(moves[0]))
    assert desk.statistics("played", "won") == ["1", "0"]


def test_a_review_opens_at_the_end_keeps_the_coach_out_and_gives_the_table_back(desk):
    desk.open("yukon", 1)
    for total in (2, 6):
        desk.play_some(total - desk.moves)
        ask_coach(desk, "Review")
        expect(desk.page.get_by_role("slider")).to_have_value(str(total))
        for name in ("Coach", "Hint", "Undo"):
            expect(desk.button(name)).to_be_disabled()
        desk.page.keyboard.press("Home")
        desk.sees(game.deal("yukon", 1))
        desk.page.keyboard.press("Escape")
        desk.sees(desk.position)
        expect(desk.page.locator("[data-card]:focus")).to_have_count(1)


def test_a_dead_end_is_still_reported_after_a_review(desk):
    desk.resume("yukon", *dead_end_of_a_winnable_deal()).press("See why")
    desk.press("Close the review")
    desk.says("Dead end")


def test_a_dialog_pauses_the_solver(desk):
    desk.open("yukon", 1)
    ask_coach(desk, "Play it out")
    desk.says("The solver is playing")
    desk.press("Rules")
    desk.says("has paused")


# Presses the notice's button as soon as it appears, before Python can answer again.
PRESS_AT_ONCE = """(name) => new MutationObserver((_, watcher) => {
    const button = document.querySelector("#notice .button");
    if (button?.textContent !== name) return;
    watcher.disconnect();
    setTimeout(() => button.click());
}).observe(document.querySelector("#notice"), { childList: true })"""


def test_a_pause_during_the_solvers_first_move_offers_to_go_on(desk):
    desk.open("yukon", 1).page.evaluate(PRESS_AT_ONCE, "Pause")
    ask_coach(desk, "Play it out")
    expect(desk.page.locator("#moves")).to_have_text("1 move")
    expect(desk.page.locator("#notice .button")).to_have_text(["Resume", "Step"])


# Makes Python slower over one action than the solver is between its moves.
SLOW_ONCE = """(action) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (!message.text.includes(action)) return postMessage.call(this, message);
        Worker.prototype.postMessage = postMessage;
        setTimeout(() => this.postMessage(message), 1000);
    };
}"""


@pytest.mark.parametrize(
    ("button", "action", "answer"),
    [
        ("Restart", "table.restart", "Go back to move"),
        ("New game", "opening.new_game", "You gave up"),
    ],
)
@pytest.mark.slow
def test_the_solver_makes_no_move_after_the_player_has_taken_over(desk, button, action, answer):
    ask_coach(desk.open("yukon", 1), "Play it out")
    expect(desk.button("Undo")).to_be_enabled()
    desk.page.evaluate(SLOW_ONCE, action)
    desk.press(button)
    desk.says(answer)
    desk.settle()
    expect(desk.page.locator("#moves")).to_have_text("0 moves")


def test_a_hint_can_come_at_once(desk):
    desk.open("yukon", 1).choose("Give hints in steps")
    desk.page.keyboard.press("h")
    desk.says(game.hint(desk.position).reason)


def test_show_me_goes_on_by_next_and_by_hand(desk):
    line = desk.open("rushdike", 1).solution()
    ask_coach(desk, "Show me")
    for made, move in enumerate(line[:4]):
        desk.says(f"a win in {len(line) - made} moves")
        desk.play([move], (lambda _: desk.press("Next")) if made % 2 else None)


@pytest.mark.slow
def test_the_solver_does_not_follow_the_player_home(desk):
    ask_coach(desk.open("yukon", 1), "Play it out")
    expect(desk.page.locator("#moves")).to_contain_text("moves")
    expect(desk.button("Undo")).to_be_enabled()
    desk.visit("").open("queenie", 1).has_made()
    expect(desk.page.locator("#notice")).to_be_empty()
    moves = desk.open("yukon", 1).page.locator("#moves").inner_text()
    desk.visit("").open("queenie", 1).has_made()
    expect(desk.open("yukon", 1).page.locator("#moves")).to_have_text(moves)


def test_a_dead_end_at_the_start_offers_another_deal_and_no_other_review_shows_it(desk):
    stuck = next(n for n in range(1, 999) if game.dead_end(game.deal("russian-solitaire", n)))
    desk.open("russian-solitaire", winnable_deals("russian-solitaire")[0][0]).play_some(2)
    desk.press("New game")
    desk.says("You gave up")
    desk.visit(f"russian-solitaire/?deal={stuck}", "stuck")
    expect(desk.page.locator("#notice .button")).to_have_text(["Try another deal"])
    desk.visit("queenie/?deal=1").press("Statistics")
    desk.page.get_by_role("combobox").select_option("")
    desk.page.get_by_role("button", name="Review: Russian").click()
    desk.review_says("could still be won")
    expect(desk.page.locator("#notice")).to_be_empty()


def review_the_wrong_king(player):
    deal, moves = WRONG_KING[0], WRONG_KING[1].split()
    ask_coach(player.resume("russian-solitaire", deal, moves), "Review")
    player.review_says("uncovers 4♣. Can you find a better move?")
    player.position = reduce(game.Position.play, moves[:-1], game.deal("russian-solitaire", deal))
    player.sees(player.position)


def test_a_mistake_is_marked_and_its_better_move_can_be_found_on_the_table(desk):
    review_the_wrong_king(desk)
    desk.review_says("1 mistake")
    assert desk.page.locator("#review").inner_text().count("lost the game") == 1
    expect(desk.page.locator("#graph .mistake")).to_have_count(1)
    expect(desk.page.locator("#move-list small")).to_have_text(["Fine"] * 4 + ["The wrong king"])
    desk.page.locator("#move-list button").first.click()
    desk.sees(game.deal("russian-solitaire", WRONG_KING[0]))
    desk.press("Next moment")
    desk.sees(desk.position)
    assert desk.is_lit(desk.card("KS"))
    desk.by_drag(parse_move("t3>t1"))
    desk.review_says("move that you made")
    desk.by_drag(parse_move("t2>t1:5"))
    desk.review_says("Well found! It was better to move K♠")
    desk.press("Next move")
    desk.review_says("Winning line, 1 of")
    desk.page.keyboard.press("ArrowRight")
    desk.review_says("Winning line, 2 of")
    desk.press("Back to your game")
    desk.review_says("Can you find")


@pytest.mark.parametrize("text", ["100%", "200%"])
@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, DESK])
@pytest.mark.sampled(6)
def test_the_review_covers_no_card_and_its_buttons_are_in_reach(phone, size, text):
    page = phone.resize(size).page
    page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
    review_the_wrong_king(phone)
    phone.pixels()
    panel = page.locator("#review").bounding_box()
    for name in ("KS", "KH", "5C"):
        card = phone.card(name).bounding_box()
        assert card["height"] >= 11
        assert card["x"] + card["width"] <= panel["x"] or card["y"] + card["height"] <= panel["y"]
    for name in ("Show it", "Play from here", "Next move", "Close the review"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_review_with_every_button_on_show_still_fits_a_phone(phone):
    slug, deal = "russian-solitaire", 493769817
    moves = game_by("random", game.deal(slug, deal), 5029)
    ask_coach(phone.resize(PHONE).resume(slug, deal, moves), "Review")
    phone.review_says("2 mistakes")
    for name in ("Show it", "Next moment", "Play from here", "Can you save it?", "Next move"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)
    for part in ("#review", "#caption"):
        assert phone.page.locator(part).evaluate("(it) => it.scrollHeight <= it.clientHeight")


@pytest.mark.slow
def test_accuracy_arrives_on_the_win_and_in_the_statistics_with_no_review(desk):
    [(deal, _)] = winnable_deals("russian-solitaire")
    desk.play([desk.near_the_end("russian-solitaire", deal)])
    figure = desk.page.locator("#win dl > div", has_text="Accuracy").locator("dd").first
    expect(figure).to_have_text(re.compile(r"^\d+$"))
    accuracy = figure.inner_text()
    desk.press("Statistics")
    expect(desk.page.locator("#recent")).to_contain_text(f"Accuracy {accuracy}")


@pytest.mark.slow
def test_a_daily_that_was_given_up_is_reviewed_only_after_a_word(desk):
    desk.visit("rushdike/?daily=today").follow_table("rushdike")
    desk.play_some(1)
    desk.press("New game")
    desk.says("gave up")
    for answer, help_stays in (("Cancel", False), ("Take it", True)):
        desk.press("Statistics")
        desk.page.locator("#recent").get_by_text("Review", exact=True).click()
        expect(desk.page.locator("#cost")).to_contain_text("only bronze")
        desk.press(answer)
        expect(desk.page.locator("#review")).to_be_visible(visible=help_stays)


@pytest.mark.parametrize("size", [PHONE, DESK])
def test_the_two_lines_lie_side_by_side_or_switch_at_the_same_move(phone, size):
    review_the_wrong_king(phone.resize(size))
    before = phone.position
    phone.press("Show it")
    phone.review_says("It was better")
    phone.press("Next move")
    phone.sees(before.play("t2>t1:5"))
    expect(phone.page.locator("#own-line canvas")).to_be_visible(visible=size == DESK)
    if size == PHONE:
        phone.press("Your game")
        phone.sees(before.play("t3>t1"))
        phone.press("Winning line")
        phone.sees(before.play("t2>t1:5"))
    phone.press("Close the review")
    expect(phone.page.locator("#own-line canvas")).to_be_hidden()


def test_a_move_can_be_tried_at_any_step_of_a_review(desk):
    review_the_wrong_king(desk)
    desk.page.locator("#move-list button").first.click()
    desk.position = game.deal("russian-solitaire", WRONG_KING[0])
    desk.sees(desk.position)
    desk.by_drag(desk.position.legal_moves()[-1])
    desk.review_says("On these very cards")
    desk.sees(desk.position)


def test_after_the_better_way_the_next_step_is_to_try_it_again(desk):
    review_the_wrong_king(desk)
    main = desk.page.locator("#review .primary:visible")
    expect(main).to_have_text(["Show it"])
    desk.press("Show it")
    desk.press("Back to your game")
    expect(main).to_have_text(["Try it again"])
    main.click()
    expect(desk.page.locator("#moves")).to_have_text("4 moves")
