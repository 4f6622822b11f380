### The coach.

## Hints, in their steps.

good-move = There is a good move.
which-card = Which card?
show-the-move = Show the move
no-hint = No useful move was found.
no-hint-when-lost = The coach has found that this game cannot be won from here.
dead-end = Dead end. No moves can turn up a card or send one to a foundation.
try-another-deal = Try another deal

## The solver.

searching = Searching…
look-longer = Look longer
next = Next
step = Step
solver-playing = The solver is playing, so this will not count as a win.
solver-paused = The solver has paused.
