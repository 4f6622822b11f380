### The pages and dialogs of puzzles, drills and the course.

rated-puzzles = Rated puzzles
drills = Drills
learn = Learn
answer = Answer

## The rating's dialog.

your-rating = Your rating
puzzles-from = Puzzles from
mixed-games = The best-known games
rating-note = Each is chosen so that you solve about seven in ten.
drills-note = Try your own mistakes again.
rush-note = Three minutes or three misses. It is not rated.
past-puzzles = Past puzzles
puzzle-level = How hard
puzzles-easier = Easier
puzzles-harder = Harder
share-this-puzzle = Send this puzzle
statistics-and-backups = Games and backups
daily-puzzle-note = Everyone gets the same puzzle. Monday’s is the easiest, and Saturday’s the hardest.

## The page of puzzles.

puzzles-title = Solitaire puzzles with a rating: { -site }
puzzles-description = Turn up a card in a few moves. Endless puzzles from Yukon, Russian Solitaire, Scorpion and Rushdike, with a rating and a daily puzzle. Free, and offline.
about-puzzles-heading = About the puzzles
about-puzzles = Each puzzle is a position from a real game that can be won. They train the chief skill of these games, which is to look a few moves ahead.
puzzle-rules-heading = In a puzzle
puzzle-rule-goal = Turn up a card, empty a column or send a card home in the number of moves that is given. It cannot be done in fewer, and any way of that length will do. Where a few moves tempt, make the one that keeps the game.
puzzle-rule-moves = While moves are counted you may not draw, and no card may turn up before the last move. No card goes home by itself.
puzzle-rule-rated = Only your first try is rated. A wrong move, a hint or the answer counts as a miss. Passing over a puzzle costs nothing.
about-rating = A puzzle’s rating comes from its length and from how often simulated players go wrong in it. The scale comes from those players, and not from people. Your own rating starts at 1000, and moves quickly at first. Puzzles never touch the statistics of your games.
about-drills = When a game ends, the coach looks through it. Each mistake that it finds comes back the next day, and then at longer gaps as you solve it. The last { $count } are kept.

## The course.

course-title = Learn Yukon and Russian Solitaire: { -site }
course-description = A short course in Yukon, Russian Solitaire, Scorpion and their relatives. Each lesson is one idea, with positions from real deals to solve.
course-heading = A short course
course-introduction = There are { $count } lessons of one idea each, with positions from real deals to solve.
try-positions = Try { $count } positions
lesson-done = Done
example-from = From a deal of { $game }:
try-example = Try it
