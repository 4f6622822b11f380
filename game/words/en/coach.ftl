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

## Why a hint is good. Each follows the move itself.

hint-wins = Every card is known now, and this leads to a win.
hint-look-through-stock = See the whole stock first, since it will come round again.
hint-nothing-better = Nothing else looks better.
hint-draw-buries = Do this before the next draw buries it.
hint-draw-fills = The next draw would fill that column.
hint-before-drawing = It is worth doing before you draw.
hint-draw-covers = The next draw would cover { $card }.
hint-uncovers-for-stock = It uncovers { $card } for a card that is still in the stock.
# These three name the last move of the hint's plan, which comes $count moves after this one.
hint-turns-a-card =
    { $count ->
        [0] It turns up a card.
        [1]
            { $how ->
                [onto] Then { $card } goes onto { $onto }, and a card turns up.
                [home] Then { $card } goes home, and a card turns up.
                [run] Then { $card } goes home with its run, and a card turns up.
                [cell] Then { $card } goes to a cell, and a card turns up.
               *[other] Then { $card } goes to an empty column, and a card turns up.
            }
       *[other]
            { $how ->
                [onto] In { $count } more moves, { $card } goes onto { $onto }, and a card turns up.
                [home] In { $count } more moves, { $card } goes home, and a card turns up.
                [run] In { $count } more moves, { $card } goes home with its run, and a card turns up.
                [cell] In { $count } more moves, { $card } goes to a cell, and a card turns up.
               *[other] In { $count } more moves, { $card } goes to an empty column, and a card turns up.
            }
    }
hint-suit-home =
    { $count ->
        [0] That is a whole suit home.
        [1] Then { $card } goes home with its whole suit.
       *[other] In { $count } more moves, { $card } goes home with its whole suit.
    }
hint-card-home =
    { $count ->
        [0] That is one more card home.
        [1] Then { $card } goes home.
       *[other] In { $count } more moves, { $card } goes home.
    }
hint-was-shown = The coach has shown you that it wins.
look-at-stock = Look at the stock.
look-at-card = Look at { $card }.
first-lesson = Tap a card, or drag it, to move it. Try { $card }.
lesson = Any face-up card can move, and takes every card on it along. Try { $card }.

## Can I still win?

outlook-label =
    { $outcome ->
        [winnable] Can be won
        [unwinnable] Cannot be won
       *[unknown] Not sure
    }
outlook =
    { $outcome ->
        [winnable] Yes, this can still be won.
        [unwinnable] No. This game cannot be won from here.
       *[unknown] Not sure. The search found no win, but there may be one.
    }
outlook-exhausted = Not sure. The search has gone as far as it can, and found no win.
starts-a-win =
    { $count ->
        [1] It wins the game.
       *[other] It starts a win in { $count } moves.
    }
went-back =
    { $count ->
        [one] Went back { $count } move. You can win from here.
       *[other] Went back { $count } moves. You can win from here.
    }
move-that-lost = The move that lost was { move-subject }.
never-winnable = This deal could never be won.
no-earlier-win = No win was found from any earlier move.
still-winnable = You can still win from here.

## Where a card can land.

goes-on = { $card } goes on { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } can fill an empty column.
# What keeps it from landing on these $cards.
parents-are =
    { $place ->
        [beneath] It is already on { LIST($cards) }.
        [above]
            { $count ->
                [one] { LIST($cards) } lies on top of it.
               *[other] { LIST($cards) } lie on top of it.
            }
        [unseen]
            { $count ->
                [one] { LIST($cards) } is still hidden.
               *[other] { LIST($cards) } are still hidden.
            }
        [aside]
            { $count ->
                [one] { LIST($cards) } is not in a column yet.
               *[other] { LIST($cards) } are not in a column yet.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } has gone to its foundation.
               *[other] { LIST($cards) } have gone to their foundations.
            }
       *[covered]
            { $count ->
                [one] { LIST($cards) } is covered.
               *[other] { LIST($cards) } are covered.
            }
    }
