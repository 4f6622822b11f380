### The review of a game.

review-stopped = The analysis stopped.

verdict-heading =
    { $verdict ->
        [working] Reviewing…
        [luck] Bad luck
        [mistake] A mistake
        [not-lost] Not lost
       *[unsure] Not sure
    }
verdict-pending = Was it luck, or a mistake?
verdict-never-winnable = Nobody could have won this deal, even with every card known.
verdict-not-lost = The game could still be won where it stopped.
verdict-unproven = The search could not prove which move decided this game.
verdict-losing-move = Move { $number }, { move-subject }, lost the game.
# $played and $best are percentages.
verdict-mistake = It left a chance of { $played }%, where another kept { $best }%.
verdict-unsure = The search could not tell whether you might have seen that.
verdict-as-good = From what you could see, it was as good as any, with a chance of { $played }%.
verdict-too-close = From what you could see, it was too close to call: a chance of { $played }%, against { $best }% for another move.
verdict-won = You won in { $count } moves
verdict-played-out = The solver finished in { $count } moves
solver-found-no-win = The solver found no win at all.
solver-takes = The solver, which sees every card, takes { $count }.

## Under the graph.

graph-pending = Working out your chances…
graph-too-long = Chance of a win · too long to graph
graph-summary =
    { $count ->
        [0] Chance of a win · no mistakes found
        [one] Chance of a win · { $count } mistake
       *[other] Chance of a win · { $count } mistakes
    }

## At each move.

step-won = The game is won.
step-stopped = The game stopped here.
step-move = Move { $number }: { move-subject }.
step-chance = Your chance here was { $chance }%.
step-mistake = It cut your chance from { $before }% to { $after }%. Can you find a better move?
step-hindsight = In hindsight it lost, and { move-subject } would have won.
try-same = That is the move that you made. Try another.
try-found = Well found!
try-missed = That leaves a chance of { $chance }%. Try another.

## The better line.

better-move =
    { $how ->
        [draw] It was better to draw, with a chance of { $chance }%.
        [redeal] It was better to turn the waste over, with a chance of { $chance }%.
        [home] It was better to send { $card } home, with a chance of { $chance }%.
        [run] It was better to send { $card } home with its run, with a chance of { $chance }%.
        [cell] It was better to put { $card } in a cell, with a chance of { $chance }%.
        [a-space] It was better to move { $card } to an empty column, with a chance of { $chance }%.
        [the-space] It was better to move { $card } to the empty column, with a chance of { $chance }%.
       *[onto] It was better to move { $card } onto { $onto }, with a chance of { $chance }%.
    }
better-then =
    { $how ->
        [draw] Then draw from the stock.
        [redeal] Then turn the waste over.
       *[other] Then { move-subject }.
    }
better-ends =
    { $outcome ->
        [winnable] That wins.
        [unwinnable] As the hidden cards lay, this would have lost too.
       *[unknown] The search found no win from here, but there may be one.
    }
better-keeps-card = It keeps { $card } on the table.
better-leaves-free = It leaves { $card } free.
better-turns-a-card = It turns up a card.
better-keeps-space = It keeps a column empty.
better-makes-space = It empties a column.
better-keeps-cell = It leaves one more cell free.
better-before-draw = It comes before the draw, which covers the ends of the columns.
