### Puzzles, drills and the course.

## Why there is no puzzle.

no-such-length = A puzzle takes from { $least } to { $most } moves, not “{ $text }”.
no-puzzle-found = No such puzzle was found in the time allowed.
no-such-choice = This position is not one of our puzzles.
no-daily-puzzle = Daily puzzles run from { $first } to { $last }.
not-a-puzzle = This position is no puzzle: no way was found to its goal in { $count } moves.
no-such-lesson = The course has no lesson “{ $text }”.
bad-puzzle-link = { $cause } Here is a puzzle to try instead.

## Above the table.

puzzle-task =
    { $count ->
        [one] Turn up a card in { $count } move.
       *[other] Turn up a card in { $count } moves.
    }
daily-puzzle-task = { DAY($day) }: { puzzle-task }
lesson-task = { $step } of { $steps }: { puzzle-task }
drill-task = Find a better move.
space-task =
    { $count ->
        [one] Empty a column in { $count } move.
       *[other] Empty a column in { $count } moves.
    }
home-task =
    { $count ->
        [one] Send { $card } home in { $count } move.
       *[other] Send { $card } home in { $count } moves.
    }
# $count is 2 or 3.
choice-task = { $count } moves tempt. Find the one that keeps the game.
demonstration-task = Watch: { puzzle-task }
new-rules = New rules
goal-name =
    { $goal ->
        [turn] Turn up a card
        [space] Empty a column
        [home] Send a card home
       *[choice] Keep the game
    }
past-missed = Missed
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }: build down in suit.
        [down-in-other-colour] { GAME($variant) }: build down in alternate colours.
        [down-in-other-suit] { GAME($variant) }: build down on any other suit.
        [down-in-any-suit] { GAME($variant) }: build down on any suit.
        [both-ways-in-suit] { GAME($variant) }: build up or down in suit.
        [both-ways-in-other-colour] { GAME($variant) }: build up or down in alternate colours.
       *[round-in-suit] { GAME($variant) }: build down in suit, and a king on its ace.
    }{ $space ->
        [any] { " " }Any card fills a space.
       *[king] { "" }
    }
moves-made = Moves made: { $made } of { $count }
unrated = New

## In a puzzle.

puzzles-have-no-draw = A puzzle is solved without a draw.
goal-out-of-reach = The goal is out of reach from here. Undo your last move, and try again.
solve-it-first = The game can be played on once this has been solved.
# $count moves were left after the wrong one.
puzzle-missed =
    { $count ->
        [0] That was the last move, and { move-subject } turns up no card.
        [one] After { move-subject }, no card can be turned up in { $count } move.
       *[other] After { move-subject }, no card can be turned up in { $count } moves.
    }
puzzle-turned = That turns up { $card }.
space-missed =
    { $count ->
        [0] That was the last move, and { move-subject } empties no column.
       *[other] After { move-subject }, no column can be emptied in the moves that are left.
    }
home-missed =
    { $count ->
        [0] That was the last move, and { $wanted } is not home.
       *[other] After { move-subject }, { $wanted } cannot go home in the moves that are left.
    }
home-solved = { $card } is home.
turned-too-soon = That turned up a card, and no card may turn before the last move.
move-was-spare = That move was not needed, and there are none to spare.
choice-kept = This keeps the game: { move-subject }.
choice-lost = This loses the game: { move-subject }.
answer-loses = But that way loses the game, and another keeps the win.
show-the-winning-way = Show that way
share-other-puzzle = Can you solve this puzzle of { GAME($variant) }?
solved =
    { $exercise ->
        [drill] Well found!
       *[other] Solved!
    }
# $outcome is the first thing that happened in this puzzle.
rating-moved =
    { $outcome ->
        [solved] Your rating rises by { $change } to { $rating }.
        [hint] The hint took your rating down by { $change } to { $rating }.
        [shown] The answer took your rating down by { $change } to { $rating }.
       *[missed] The miss took your rating down by { $change } to { $rating }.
    }
rated-before = Only your first try at a puzzle is rated.
days-in-a-row = That is { $count } days in a row.
show-answer = Show the answer
next-exercise =
    { $exercise ->
        [drill] Next drill
        [lesson] Next
       *[puzzle] Next puzzle
    }
play-on = Play on
see-lesson = Lesson
finding-puzzle = Looking for a puzzle at your level…
checking-move = Checking that move…
share-puzzle =
    { $kind ->
        [daily] Daily puzzle, { DAY($day, year: "always") }: can you turn up a card in { $count } moves of { GAME($variant) }?
       *[other] Can you turn up a card in { $count } moves of { GAME($variant) }?
    }

## Drills.

# $when says how the day of the game is best told. It is "once" if that day is not known.
drill-story =
    { $when ->
        [yesterday] Yesterday { drill-mistake }.
        [weekday] On { WEEKDAY($day) } { drill-mistake }.
        [date] On { DAY($day) } { drill-mistake }.
       *[once] In one of your games { drill-mistake }.
    }
drill-mistake =
    { $how ->
        [draw] you drew from the stock
        [redeal] you turned the waste over
        [home] you sent { $card } home
        [run] you sent { $card } home with its run
        [cell] you put { $card } in a cell
        [onto] you put { $card } onto { $onto }
       *[other] you put { $card } in an empty column
    }
drill-clue = Look for a move of { $card }.
# $worlds ways of laying the hidden cards were tried, and each had a win before the move.
drill-gain =
    { $worlds ->
        [1] This move keeps the win, and your old one did not.
       *[other] Of { $worlds } winnable layouts of the hidden cards, this move wins { $best } and your old one { $played }.
    }
drill-returns =
    { $count ->
        [one] This drill comes back tomorrow.
       *[other] This drill comes back in { $count } days.
    }
drill-not-kept = This drill is no longer kept.
drill-set-aside = A drill could not be read, and has been set aside. { $cause }
drills-due =
    { $count ->
        [one] { $count } mistake of yours is due for another try.
       *[other] { $count } mistakes of yours are due for another try.
    }
no-drill-due = No drill is due until { DAY($day) }.
no-drills-yet = You have no drills yet. Each mistake in your games comes back as one the next day.
drills-passed-over = That was the last drill for today. Those that you passed over are still due.

## The course.

lesson-idea =
    { $lesson ->
        [buried] Any face-up card can move, however deep it lies, and the cards on it go too. Look at each card that lies on a hidden one, and ask where it could land.
        [parent] A card can land only on the end of a column. When its parent, the card that it needs, is covered, move what covers it first.
        [chain] The card that covers a parent may need a parent of its own. Follow the chain until a card can move, and play it from that end.
        [across] A card that already sits where it fits can often step across to another. That frees its old place for a card that needs it more.
        [space] A king has no parent, so one that lies on hidden cards needs a space. Look for a column that a move or two would empty.
        [king] A space takes one king, and then it is gone. Give it to the king whose move leads to a hidden card.
        [covered] Every move covers a card, and another card may need that place. Before you build, ask which of them needs it more.
        [order] One move can shut off another, by carrying a card into the same column as its parent. When two moves are open, play each in your head first.
        [home] A card that has gone home is no longer a place to land. Before you send one, look for a card that needs it.
        [draw] A draw covers the ends of the columns, and a move that was open may never come back. Before you draw, look for a way to turn up a card.
       *[knot] A card cannot land on a parent that lies on top of it: that is a knot. Untie it by moving the parent, or a card between the two, to another column.
    }
lessons-done = You have done { $count } of { $all } lessons.
puzzles = Puzzles
lesson-name =
    { $lesson ->
        [buried] Move a buried card
        [parent] Free a parent
        [chain] Follow the chain
        [across] Step across
        [space] Make a space
        [king] Choose the king
        [covered] Mind what you cover
        [order] Play in the right order
        [home] Not home too soon
        [draw] Before you draw
       *[knot] Untie a knot
    }
course-is-over = That was the last lesson. Here is a puzzle at your level.
now-you-try = Now you try
lesson-not-done = This lesson is done once you have solved each of its positions yourself.
solve-it-yourself = Solve it yourself
lesson-comes-next = That ends this lesson. Next comes “{ lesson-name }”.
puzzles-come-next = That ends the last lesson. Next come puzzles at your level.

## A rush.

rush = Rush
rush-rules = Solve as many as you can in three minutes. Three misses end it. The clock starts at your first move.
untimed-rush-rules = Solve as many as you can, with no clock. Three misses end it.
rush-without-clock = No clock
rush-with-clock = With a clock
rush-tally = Solved: { $solved }. Missed: { $missed } of { $most }.
rush-time-up = Time is up.
rush-missed-out = That was your third miss.
rush-score = Puzzles solved: { $count }.
rush-best = Your best is { $count }.
rush-misses = Try your misses
rush-has-no-help = A rush has no hints and no answers.
rush-has-moved-on = This puzzle of the rush is over.
share-rush =
    { $form ->
        [rush] My score in a three-minute puzzle rush is { $count }. Can you beat it?
       *[untimed-rush] My score in a puzzle rush with no clock is { $count }. Can you beat it?
    }

## The player's standing.

todays-puzzle-note = Turn up a card
daily-puzzle = Daily puzzle
play-todays-puzzle = Play today’s puzzle, { DAY($day) }
daily-puzzle-state =
    { $state ->
        [started] Started
       *[won] Solved
    }
rating-trend-title =
    { $count ->
        [one] Your rating over { $count } puzzle
       *[other] Your rating over { $count } puzzles
    }
rating-trend-spoken = Your rating went from { $first } to { $last }.
new-attempts =
    { $count ->
        [one] { $count } try at a puzzle
       *[other] { $count } tries at puzzles
    }
new-drills =
    { $count ->
        [one] { $count } drill
       *[other] { $count } drills
    }
