"""Puzzles and the course on the screen, by pointer and by key."""

import json
import re

import pytest
from playwright.sync_api import expect

import game
from game.links.starts import read_start
from game.puzzles.answers import puzzle_at
from game.puzzles.choices import choice_at
from game.puzzles.rush import rush_code
from game.slices import finish
from tests.browser.player import START
from tests.coach.test_review import WRONG_KING
from tests.puzzles.test_finding import CODE
from tests.samples import sample
from tests.tools.english import say
from yukon.build.examples import course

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
    expect(page.locator("#rule")).to_have_text(re.compile("^New rules (Easy|Medium|Hard) · "))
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
    expect(desk.page.locator("#table h1")).to_have_text("Choose the king")
    for made in (1, 2):
        desk.answer("Next")
        expect(desk.page.locator("#steps .made")).to_have_count(made)
    desk.answer("Now you try")
    for step, puzzle in enumerate(course()["king"], 1):
        expect(desk.page.locator("#goal")).to_contain_text(f"{step} of 3")
        expect(desk.page.locator("#story")).to_contain_text("A space takes one king")
        desk.position = puzzle.position
        desk.sees(puzzle.position)
        play(desk, puzzle.solution, desk.by_drag)
        desk.says("That turns up")
        desk.answer("Next")
    desk.visit("learn/")
    expect(desk.page.locator(".course .done h2")).to_have_text(["Choose the king"])


def test_a_missed_choice_shows_its_two_lines_and_joins_the_past_puzzles(phone):
    code = sample("puzzle-2.txt").split()[-1]
    choice = choice_at(read_start(code))
    phone.visit(f"puzzles/?puzzle={code}").position = choice.puzzle().position
    play(phone, [choice.wrong], phone.by_drag)
    phone.says("This loses the game")
    phone.answer("See why")
    phone.press("Show it")
    phone.review_says("It was better to")
    phone.press("Close the review")
    phone.says("This loses the game")
    phone.page.get_by_role("button", name="Your rating").click()
    expect(phone.page.get_by_role("link", name=re.compile("Keep the game.*Missed"))).to_be_visible()


@pytest.mark.slow
def test_a_rush_goes_straight_on_and_ends_when_its_time_is_up(player):
    page = player.page
    page.clock.install(time=START)
    player.visit("puzzles/?rush").says("three minutes")
    run = json.loads(player.stored("rush"))["id"]
    for count in range(2):
        puzzle = finish(puzzle_at(read_start(rush_code(run, count))))
        player.position = puzzle.position
        player.sees(puzzle.position)
        *first, last = puzzle.solution
        play(player, first, player.by_drag)
        player.by_drag(last)
        expect(page.get_by_role("img", name=f"Solved: {count + 1}. Missed: 0")).to_be_visible()
    player.sees(read_start(rush_code(run, 2)).position())
    page.clock.fast_forward(181_000)
    player.says("Time is up. Puzzles solved: 2. New best!")
    player.answer("Play again")
    expect(page.locator("#rush")).to_contain_text("3:00")
