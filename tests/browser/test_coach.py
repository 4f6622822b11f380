import re

import pytest
from playwright.sync_api import expect

import game
from game.coach.verdicts import BASE_NODES
from tests.positions import random_walk, slow_deal, winnable_deals


def ask_coach(player, question):
    player.press("Coach")
    player.page.get_by_role("dialog").get_by_role("button", name=question).click()


def dead_end_of_a_winnable_deal():
    for seed in range(200):
        positions, moves = random_walk("yukon", seed, 60)
        stuck = next((count for count, each in enumerate(positions) if game.dead_end(each)), 0)
        if stuck and game.solve(positions[0], max_nodes=200).moves:
            return seed + 1, moves[:stuck]
    raise LookupError


def test_hints_come_in_steps_and_spoil_a_clean_win(player):
    last_move = player.near_the_end()
    hint = game.hint(player.position)
    card, _ = player.parts(hint.move)
    player.press("Hint")
    player.says("There is a good move.")
    player.press("Which card?")
    player.says("Look at the")
    assert player.is_lit(player.card(card))
    player.press("Show the move")
    player.says(re.compile("onto|foundation|empty column"))
    player.play([last_move])
    assert player.statistics("won", "clean-wins") == ["1", "0"]


def test_a_dead_end_is_reported_beside_the_cards_and_rewind_finds_the_way_back(seat):
    deal, moves = dead_end_of_a_winnable_deal()
    player = seat((360, 640)).resume("yukon", deal, moves[:-1])
    player.play(moves[-1:])
    player.wait_for("stuck")
    player.says("Dead end")
    player.pixels()
    lowest = player.page.locator("[data-card]").evaluate_all(
        "(all) => Math.max(...all.map((each) => each.getBoundingClientRect().bottom))"
    )
    assert lowest <= player.page.locator("#prompt").bounding_box()["y"]
    ask_coach(player, "Can I still win?")
    player.says("No. It is proven")
    player.press("Take me back")
    player.says("is proven to lose")
    player.wait_for("playing")
    expect(player.button("Redo")).to_be_enabled()
    player.choose("Always show")
    expect(player.page.locator("#outlook")).to_have_text("Can be won")


@pytest.mark.slow
def test_the_solver_plays_out_with_pause_and_step_and_gets_no_credit(seat):
    [(deal, line)] = winnable_deals("russian-solitaire")
    player = seat().resume("russian-solitaire", deal, line[:25])
    ask_coach(player, "Play it out")
    player.press("Pause")
    player.says("has paused")
    moves = player.page.locator("#moves").inner_text()
    player.press("Step")
    expect(player.page.locator("#moves")).not_to_have_text(moves)
    player.press("Resume")
    player.wait_for("won")
    expect(player.page.locator("#win")).to_contain_text("does not count as a win")
    assert player.statistics("played", "won") == ["1", "0"]


@pytest.mark.slow
def test_a_long_search_shows_progress_and_gives_way_to_a_move(player):
    player.open("yukon", slow_deal(BASE_NODES))
    ask_coach(player, "Can I still win?")
    player.says("positions")
    player.press("Cancel")
    expect(player.page.locator("#prompt")).to_be_empty()
    ask_coach(player, "Can I still win?")
    player.press("Look longer")
    player.says("positions")
    player.play(player.position.legal_moves()[:1])
    expect(player.page.locator("#prompt")).to_be_empty()


def test_an_abandoned_game_is_reviewed_from_the_recent_games_and_played_on(player):
    deal, moves = dead_end_of_a_winnable_deal()
    player.resume("yukon", deal, moves).press("New game")
    player.says(f"You gave up #{deal}")
    assert player.statistics("played", "win-rate") == ["1", "0%"]
    player.visit("queenie/").press("Statistics")
    player.page.get_by_role("combobox").select_option("")
    player.page.get_by_role("button", name="Review: Yukon").click()
    player.says("lost the game")
    player.says("This would have won")
    timeline = player.page.get_by_role("slider")
    timeline.press("Home")
    player.sees(game.deal("yukon", deal))
    player.press("Next move")
    player.press("Play from here")
    expect(player.page.locator("#kind")).to_have_text("Practice")
    player.sees(game.deal("yukon", deal).play(moves[0]))
    assert player.statistics("played", "won") == ["1", "0"]


def test_a_review_opens_at_the_end_keeps_the_coach_out_and_gives_the_table_back(player):
    player.open("yukon", 1)
    for total in (2, 6):
        player.play_some(total - player.moves)
        ask_coach(player, "Review")
        expect(player.page.get_by_role("slider")).to_have_value(str(total))
        for name in ("Coach", "Hint", "Undo"):
            expect(player.button(name)).to_be_disabled()
        player.page.keyboard.press("Home")
        player.sees(game.deal("yukon", 1))
        player.page.keyboard.press("Escape")
        player.sees(player.position)
        expect(player.page.locator("[data-card]:focus")).to_have_count(1)


def test_a_dead_end_is_still_reported_after_a_review(player):
    player.resume("yukon", *dead_end_of_a_winnable_deal()).press("Review")
    player.press("Close the review")
    player.says("Dead end")


def test_a_dialog_pauses_the_solver(player):
    player.open("yukon", 1)
    ask_coach(player, "Play it out")
    player.says("The solver is playing")
    player.press("Rules")
    player.says("has paused")


def test_a_hint_replaces_the_lesson_and_can_come_at_once(player):
    player.open("yukon", 1).says("takes every card on it along")
    player.choose("Give hints in steps")
    player.page.keyboard.press("h")
    player.says(game.hint(player.position).reason)
    expect(player.page.locator("#toast")).to_be_empty()
