### The controls and panels around the table.

table = Table
games = Games
daily = Daily
rules = Rules
statistics = Statistics
settings = Settings
new-game = New game
# It skips to another puzzle, lesson or drill.
skip-exercise = Next
restart = Restart
coach = Coach
hint = Hint
undo = Undo
redo = Redo
deal-button-spoken = Choose a deal number. Now:
not-saving = Not saving
not-counted = Not counted
rated-game = Rated
paused = Paused
cards-spoken = Cards. Arrow keys move about, Enter plays, and a question mark lists the keys.
loading = Loading
script-overdue = The page’s script has not arrived. Reload

## The win.

next-deal = Next deal
records-at-risk = This browser may erase your records if you stay away.
copy-your-records = Copy your records
try-a-drill = Try a drill

## The review.

close-review = Close the review
review-slider = How much of the win you kept, move by move
previous-move = Previous move
next-move = Next move
show-better = Show it
next-moment = Next moment
own-line = Your game
to-difference = The difference
which-line = Which line is on the table
ask-friend = Can you save it?
ask-friend-title = Send a friend the last position that could be won
graph-title = How much of the win you kept
move-list = The moves
