"""Puzzles, lessons and drills on the page's own session, with Back, reloads, tabs and backups."""

import json
from datetime import UTC, date, datetime

import pytest

import game
from game.links.starts import Start, read_start
from game.puzzles.choices import choice_at
from game.puzzles.kinds import KINDS
from game.puzzles.shortest import moves_without_a_draw, ways_from
from game.slices import finish
from tests.play.test_review import lose_by_the_wrong_king
from tests.samples import sample

CODE = sample("puzzle-1.txt").strip()
LINK, TODAY = f"puzzles/?puzzle={CODE}", "puzzles/?daily=today"


def ways_of(tab):
    return finish(ways_from(tab.game.start(), KINDS[tab.game.goal]))


def solve(tab):
    if tab.game.goal == "choice":
        return tab.play(choice_at(tab.game.exercise).right)
    return tab.play(*next(ways_of(tab).lines_from(tab.position)))


def miss(tab):
    if tab.game.goal == "choice":
        return tab.play(choice_at(tab.game.exercise).wrong)
    right = ways_of(tab).right[tab.position]
    return tab.play(next(move for move in moves_without_a_draw(tab.position) if move not in right))


def state(tab):
    return tab.view["state"]


def figures(tab):
    shown = tab.overview()["puzzles"] or {"value": 1000, "trend": {"points": [1000]}}
    return {"rating": shown["value"], "rated": len(shown["trend"]["points"]) - 1}


def follow_answer(tab):
    tab.act("exercises.show_answer")
    said = []
    while state(tab) == "answering":
        exercise = tab.view["task"]
        said.append(exercise["remark"])
        tab.do("page.session.move(...values)", *map(exercise["advice"].get, ("card", "pile")))
    return said


def next_one(tab):
    tab.do("page.session.nextExercise()")
    return tab


def test_solving_raises_the_rating_and_the_puzzles_and_leaves_the_statistics_alone(tab):
    lengths = [tab.visit("puzzles/").view["task"]["length"]]
    for _ in range(5):
        assert state(solve(tab)) == "met"
        assert tab.ask("exercises.ending")["rating"].startswith("Your rating rises by")
        lengths.append(next_one(tab).view["task"]["length"])
    assert max(filter(None, lengths)) > lengths[0]
    miss(tab)
    assert figures(tab)["rated"] == 6
    assert (tab.tally(), tab.ask("progress.summary")["recent"]) == ((0, 0, 0), [])


def test_every_shortest_way_solves_it(tab):
    puzzles = (game.puzzle("yukon", 4, seed) for seed in range(50))
    puzzle = next(p for p in puzzles if len(finish(ways_from(p.position)).right[p.position]) > 1)
    for line in finish(ways_from(puzzle.position)).lines_from(puzzle.position):
        assert (
            tab.visit(f"puzzles/?puzzle={puzzle.start.code()}").play(*line).view["state"] == "met"
        )
        next_one(tab)


def test_a_miss_is_rated_once_whatever_the_player_does_next(browser, tab):
    other = tab.visit(LINK).beside().visit(LINK)
    assert "no card can be turned up in 2 moves" in miss(tab).view["task"]["remark"]
    fallen = figures(tab)
    assert (fallen["rating"] < 1000, state(other)) == (True, "missed")
    tab.reload()
    with pytest.raises(AssertionError):
        tab.play(moves_without_a_draw(tab.position)[0])
    assert (state(tab), tab.said("refusal")[0][:24]) == ("missed", "The goal is out of reach")
    tab.act("table.undo")
    assert solve(tab).ask("exercises.ending")["rating"].startswith("The miss took your rating down")
    tab.act("table.restart")
    assert (
        solve(tab).ask("exercises.ending")["rating"] == "Only your first try at a puzzle is rated."
    )
    backup, away = tab.export(), browser.device().visit("")
    assert [away.merge(backup), away.merge(backup)] == [
        "Added 3 tries at puzzles.",
        tab.merge(backup),
    ]
    tab.do("page.records.eraseResults(page.session, null)")
    assert figures(tab) == figures(other) == figures(away) == fallen


def test_the_answer_says_what_each_move_frees_and_the_game_can_be_played_on(tab):
    paused = tab.open(5, "yukon").move().id
    said = follow_answer(miss(tab.visit(LINK)))
    assert said[0].startswith("3♥ onto 4♠. It takes 5♥ to another column, where 4♣ can land on it.")
    assert said[1].startswith("4♣ onto 5♥. It frees 4♦ for 3♣.")
    assert (said[-1][-19:], tab.ask("exercises.ending")["before"]) == ("It turns up a card.", [])
    end = tab.position
    tab.follow(tab.act("exercises.play_on"))
    assert (tab.position, tab.view["title"], tab.notice["back"]["id"]) == (end, "Practice", paused)
    assert tab.win().tally() == (1, 0, 0)


def test_a_hint_or_the_answer_is_a_miss_and_passing_over_is_free(tab):
    first = tab.visit("puzzles/").id
    assert (next_one(tab).id != first, figures(tab)["rating"]) == (True, 1000)
    while state(tab) != "met":
        tab.follow_hint()
    assert tab.ask("exercises.ending")["rating"].startswith("The hint took your rating down")
    follow_answer(next_one(tab))
    assert tab.ask("exercises.ending")["rating"].startswith("The answer took your rating down")


def test_nothing_moves_by_itself_and_there_is_no_draw(tab):
    tab.visit("puzzles/?lesson=home&step=1").choose(safeHome=True)
    assert solve(tab).game.line.move_count == tab.view["task"]["length"]
    tab.visit("puzzles/?lesson=draw&step=1").act("table.move", text="deal", safe_home=False)
    assert (tab.said("refusal"), state(tab)) == (["A puzzle is solved without a draw."], "open")


def test_puzzles_come_from_the_chosen_game_and_the_next_is_ready(tab):
    tab.visit("puzzles/")
    for _ in range(5):
        assert solve(tab).game.variant == "yukon"
        next_one(tab)
    assert len({next_one(tab).view["game"]["variant"] for _ in range(12)}) > 2
    tab.choose(puzzleGame="alaska")
    next_one(tab).ask("exercises.prepare")
    tab.run("page.session.dealing.watch((tried) => tried === null || page.told.push({ tried }))")
    assert {solve(tab).view["game"]["variant"], next_one(tab).game.variant} == {"alaska"}
    assert len(tab.said("tried")) < 10  # Reading it takes a few slices, and a search far more.


def test_the_daily_puzzle_has_a_streak_and_past_days_and_shares_no_card(browser, tab):
    assert tab.visit(TODAY).position == game.daily_puzzle(date(2027, 1, 5)).position
    solve(tab)
    browser.wait(days=1)
    miss(tab.visit(TODAY)).act("table.undo")
    shared = solve(tab).ask("exercises.ending")["share"]
    assert (shared["strip"], shared["link"].partition("#")[0]) == (
        "🟥🟩 🔥2",
        "puzzles/?daily=2027-01-06",
    )
    assert shared["text"].startswith("Daily puzzle, 6 Jan 2027: can you turn up a card in")
    solve(tab.open_daily("2027-01-04"))
    month = tab.ask("progress.calendar", page="puzzles", day=None)
    assert [day["mark"] for day in month["days"][2:7]] == [None, "late", "won", "won", None]
    assert tab.streak() == 2


def test_a_return_to_the_daily_puzzle_shows_its_cards_and_keeps_a_move_until_python_is_up(tab):
    piles = tab.visit(TODAY).view["piles"]
    for _ in range(7):
        next_one(tab)
    position = game.daily_puzzle(date(2027, 1, 5)).position
    assert tab.visit(TODAY, python=False).view["piles"] == piles
    right = finish(ways_from(position)).right[position]
    tab.play(next(move for move in moves_without_a_draw(position) if move not in right)).reload()
    assert (state(tab), figures(tab)["rating"] < 1000) == ("missed", True)


def test_back_and_reload_return_to_the_same_puzzle_but_a_fresh_visit_moves_on(tab):
    solved = solve(tab.visit("puzzles/")).id
    tab.follow("yukon/")
    tab.back()
    assert tab.id == solved
    tab.reload()
    assert (tab.id, state(tab)) == (solved, "met")
    begun = tab.visit("puzzles/").id
    assert (begun != solved, tab.visit(LINK).address, tab.visit("puzzles/").id) == (
        True,
        LINK,
        begun,
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (f"puzzle={CODE[:-3]}", "The link was cut short or changed"),
        (f"puzzle={Start('queenie', '1', ()).code()}", "This position is no puzzle"),
        ("daily=2027-02-01", "has not begun"),
        ("daily=2025-12-31", "from 2026 to 2036"),
        ("lesson=<b>x", "no lesson “b>x”"),
    ],
)
def test_a_bad_link_names_its_cause_and_opens_a_puzzle(tab, query, cause):
    [warning] = tab.visit(f"puzzles/?{query}").said("warning")
    assert (cause in warning, tab.address, state(tab)) == (True, "puzzles/", "open")


@pytest.mark.parametrize("form", ["puzzle%3D{}", "x=1&puzzle={}).", "puzzle=%20{}&fbclid=1"])
def test_a_link_survives_what_apps_do_to_it(tab, form):
    assert tab.visit(f"puzzles/?{form.format(CODE)}").position == read_start(CODE).position()


def test_the_course_goes_on_by_itself_is_remembered_and_is_not_rated(tab):
    tab.visit("puzzles/?lesson=draw")
    for _ in range(6):
        next_one(solve(tab))
    assert tab.visit("puzzles/?lesson=knot").address == "puzzles/?lesson=knot&step=2"
    assert tab.ask("progress.summary")["training"] == {
        "rating": None,
        "drills": [],
        "lessons": ["draw"],
    }
    assert next_one(next_one(tab)).notice["text"].startswith("That was the last lesson.")


def with_a_drill(tab):
    lose_by_the_wrong_king(tab).measure()
    [text] = [text for key, text in tab.stored.items() if key.startswith("drill:")]
    return json.loads(text)


def test_a_mistake_comes_back_the_next_day_and_later_once_it_is_solved(browser, tab):
    drill = with_a_drill(tab)
    assert tab.visit("puzzles/?drill").notice["text"] == "No drill is due until 6 Jan."
    browser.wait(days=2)
    story = tab.visit("puzzles/?drill").view["task"]["story"]
    assert story.startswith("On Tuesday you put K♥ in an empty column")
    tab.act("table.move", text=drill["mistake"], safe_home=False)
    assert (tab.said("refusal"), state(tab)) == (
        ["That is the move that you made. Try another."],
        "open",
    )
    after = tab.play(drill["better"]).ask("exercises.ending")
    assert (after["after"], after["lesson"]) == (
        "This drill comes back tomorrow.",
        "puzzles/?lesson=king",
    )
    browser.wait(days=1)
    after = tab.visit("puzzles/?drill").play(drill["better"]).ask("exercises.ending")
    assert (after["before"], after["after"]) == ("Well found!", "This drill comes back in 3 days.")
    assert next_one(tab).notice["text"] == "No drill is due until 11 Jan."
    assert (figures(tab)["rating"], tab.tally()) == (1000, (1, 0, 1))


def test_a_drill_accepts_what_the_review_accepts_and_shows_its_answer(browser, tab):
    with_a_drill(tab)
    tab.review()
    [turn] = tab.analyse()["mistakes"]
    browser.wait(days=1)
    other = tab.beside().visit("puzzles/?drill")
    for move in map(str, other.position.legal_moves()):
        found = bool(other.act("table.move", text=move, safe_home=False))
        assert found == tab.ask("review.try_move", turn=turn, text=move)["found"]
        if found:
            other.act("table.undo")
    assert follow_answer(other)[0].startswith("It was better to move K")
    assert "winnable layouts" in other.view["task"]["remark"]


def test_drills_tries_and_a_begun_puzzle_go_into_a_backup(browser, tab):
    with_a_drill(tab)
    miss(tab.visit(LINK)).choose(puzzleGame="wasp")
    away = browser.device().visit("")
    assert away.merge(tab.export()) == "Added 1 result, 1 try at a puzzle, 1 drill and 1 setting."
    assert away.ask("progress.summary")["training"] == tab.ask("progress.summary")["training"]
    assert state(away.visit(LINK)) == "missed"


def test_the_samples_of_these_formats_open(browser, tab):
    browser.wait(days=1)
    tab.visit("").merge(sample("backup-3-puzzles.json"))
    assert tab.visit("puzzles/?drill").view["task"]["story"].startswith("Yesterday you put K")
    assert (figures(tab)["rating"], state(tab.visit(LINK))) == (963, "missed")


@pytest.mark.parametrize("carried", [False, True])
def test_a_miss_stays_a_miss_when_the_clock_is_set_back(browser, tab, carried):
    tab.visit(LINK).act("exercises.show_answer")
    solve(tab)
    rating = figures(tab)["rating"]
    if carried:
        backup, tab = tab.export(), browser.device().visit("")
        tab.merge(backup)
    browser.wait(minutes=-5)
    figures(tab.visit(LINK))
    assert (figures(solve(tab))["rating"], figures(tab)["rated"]) == (rating, 1)


@pytest.mark.parametrize(("minutes", "streak"), [(3, 2), (24 * 60 + 3, 0)])
def test_a_daily_puzzle_opened_on_its_day_can_be_solved_on_the_next(browser, tab, minutes, streak):
    solve(tab.visit("puzzles/?daily=today"))
    browser.set_time(datetime(2027, 1, 6, 23, 58, tzinfo=UTC))
    tab.visit("puzzles/?daily=today")
    browser.wait(minutes=minutes)
    assert solve(tab).streak() == streak


def test_a_drill_waits_for_the_morning(browser, tab):
    browser.set_time(datetime(2027, 1, 5, 23, 50, tzinfo=UTC))
    lose_by_the_wrong_king(tab).measure()
    for hours, is_drill in ((1, False), (6, True)):
        browser.wait(hours=hours)
        assert (tab.visit("puzzles/?drill").game.goal == "move") == is_drill
