"""Puzzles and the course on the screen, by pointer and by key."""

import re

import pytest
from playwright.sync_api import expect

import game
from game.links.starts import read_start
from game.puzzles.answers import puzzle_at
from game.slices import finish
from tests.browser.player import START
from tests.coach.test_review import WRONG_KING
from tests.puzzles.test_finding import CODE
from tests.tools.english import say

PUZZLE = finish(puzzle_at(read_start(CODE)))


def play(player, moves, by):
    for move in moves:
        by(move)
        player.position = player.position.play(move)
        player.sees(player.position)


def open_puzzle(player):
    player.position = PUZZLE.position
    return player.visit(f"puzzles/?puzzle={CODE}")


def test_a_wrong_move_is_marked_and_the_answer_leads_to_practice(phone):
    page = open_puzzle(phone).page
    expect(page.locator("#goal")).to_contain_text("Turn up a card in 3 moves.")
    expect(page.locator("#rule")).to_have_text("Hard · Yukon: build down in alternate colours.")
    wrong = next(move for move in PUZZLE.position.legal_moves() if move != PUZZLE.solution[0])
    card = phone.card(phone.parts(wrong)[0])
    play(phone, [wrong], phone.by_taps)
    phone.wait_for("stuck")
    phone.says("The miss took your rating down")
    assert phone.is_lit(card)
    phone.answer("Show the answer")
    phone.position = PUZZLE.position
    phone.says("where 4♣ can land on it")
    play(phone, PUZZLE.solution, lambda _: phone.answer("Next"))
    phone.wait_for("won")
    phone.answer("Play on")
    expect(page.locator("#kind:visible")).to_have_text("Practice")
    phone.sees(phone.position)
    page.go_back()
    phone.says("That turns up")


def test_a_solved_puzzle_moves_the_rating_and_n_brings_the_next(desk):
    page = open_puzzle(desk).page
    play(desk, PUZZLE.solution, desk.by_drag)
    desk.says("Solved!")
    expect(page.locator("#rating")).to_have_text(re.compile(r"^1[1-5]\d\d$"))
    page.keyboard.press("n")
    desk.wait_for("playing")
    page.get_by_role("button", name="Your rating").click()
    page.get_by_label("Puzzles from").select_option("Wasp")
    page.keyboard.press("Escape")
    expect(page.locator("#rule")).to_contain_text("Wasp: build down in suit. Any card fills")
    desk.press("Rules")
    expect(page.locator("#rules")).to_contain_text(re.compile("In a puzzle.*Set-up", re.DOTALL))
    page.keyboard.press("Escape")
    expect(page.locator("#rule")).to_have_text(re.compile("^(Easy|Medium|Hard) · "))
    desk.visit("progress/")
    expect(page.get_by_role("img", name="Your rating went from 1000 to")).to_be_visible()


def test_todays_puzzle_is_on_the_home_page(phone):
    page = phone.page
    page.locator(".hero").get_by_role("link", name=say("daily-puzzle")).tap()
    puzzle = game.daily_puzzle(START.date())
    phone.position = puzzle.position
    phone.sees(puzzle.position)
    play(phone, puzzle.solution, phone.by_taps)
    phone.wait_for("won")
    page.go_back()
    expect(page.locator("#todays-puzzle")).to_contain_text("Solved")


@pytest.mark.slow
def test_a_mistake_links_to_its_lesson_and_the_course_ticks_it_off(desk):
    desk.resume("russian-solitaire", WRONG_KING[0], WRONG_KING[1].split())
    desk.press("Coach")
    desk.page.get_by_role("dialog").get_by_role("button", name="Review").click()
    desk.page.locator("#review").get_by_role("link", name="Lesson").click()
    for step in (1, 2, 3):
        expect(desk.page.locator("#goal")).to_contain_text(f"{step} of 3")
        expect(desk.page.locator("#story")).to_contain_text("A space takes one king")
        desk.press("Answer")
        for _ in range(desk.page.locator("#steps i").count()):
            made = desk.page.locator("#steps .made").count()
            desk.answer("Next")
            expect(desk.page.locator("#steps .made")).to_have_count(made + 1)
        desk.says("That turns up")
        desk.answer("Next")
    desk.visit("learn/")
    expect(desk.page.locator(".course .done h2")).to_have_text(["Choose the king"])
