### The coach.

## Hints, in their steps.

clue-turn =
    { $count ->
        [one] Column { $column } can turn up a card in { $count } move.
       *[other] Column { $column } can turn up a card in { $count } moves.
    }
clue-space =
    { $count ->
        [one] Column { $column } can be emptied in { $count } move.
       *[other] Column { $column } can be emptied in { $count } moves.
    }
hint-empties-a-column =
    { $count ->
        [0] It empties column { $column }.
        [one] Column { $column } is empty in { $count } more move.
       *[other] Column { $column } is empty in { $count } more moves.
    }
# The hint takes $count moves, which is 2 or more, where $soonest has said that fewer would do.
clue-longer-saves = { $soonest } The hint takes { $count }, because the quick way would shut off a move: { move-subject }.
clue-longer-tidies =
    { $gain ->
        [home] { $soonest } The hint takes { $count }, because it also sends a card home.
        [space] { $soonest } The hint takes { $count }, because it also empties a column.
        [order] { $soonest } The hint takes { $count }, because it also puts more cards in order.
       *[other] { $soonest } The hint takes { $count }, because it makes other useful moves on the way.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } can go home with its whole suit in { $count } move.
               *[other] { $card } can go home with its whole suit in { $count } moves.
            }
       *[home]
            { $count ->
                [one] { $card } can go home in { $count } move.
               *[other] { $card } can go home in { $count } moves.
            }
    }
clue-draw =
    { $count ->
        [one] There is { $count } move to make before the next draw.
       *[other] There are { $count } moves to make before the next draw.
    }
clue-win = Every card is known now, and a win starts with { $card }.
show-the-move = Show the move
no-hint = No useful move was found.
no-hint-when-lost = The coach has found that this game cannot be won from here.
dead-end = Dead end. No moves can turn up a card or send one to a foundation.
try-another-deal = Try another deal

## Before help is given.

costs-any-medal = Once the solver has shown you a move, this daily earns no medal. A win still adds to your streak.
costs-gold-and-silver = This counts as help, so this daily can then earn only bronze.
costs-clean-win = Once you have watched, no win of this deal is clean, or sets a best.
costs-rating = In a rated game, any help from the coach counts as a loss for your rating. You will not be asked again.

## The solver.

searching = Searching…
look-longer = Look longer
next = Next
step = Step
play-it-out = Play it out
solver-playing = The solver is playing, so this will not count as a win.
solver-paused = The solver has paused.

## Why a hint is good. Each follows the move itself.

hint-wins = Every card is known now, and this leads to a win.
hint-look-through-stock = See the whole stock first, since it will come round again.
hint-nothing-better = Nothing else looks better.
hint-draw-buries = Do this before the next draw buries it.
hint-draw-fills = The next draw would fill that column.
hint-draw-covers = The next draw would cover { $card }.
hint-uncovers-for-stock = It uncovers { $card } for a card that is still in the stock.
hint-uncovers = It uncovers { $card }.
hint-brings-back = It puts a card back in play.
hint-goes-home =
    { $cards ->
        [1] That is one more card home.
       *[other] That is a whole suit home.
    }
hint-empties =
    { $pile ->
        [cell] It empties cell { $number }.
        [reserve] It empties reserve { $number }.
       *[column] It empties column { $number }.
    }
hint-frees-parent = It frees { $onto } for { $card }.
hint-frees-space = It empties a column for { $card }.
hint-frees-to-go-home = It frees { $card } to go home.
hint-unties = It takes { $onto } to another column, where { $card } can land on it.
hint-lets-follow = It lets { $card } follow it home.
hint-gives-a-place = It gives { $card } a place to go.
hint-draws-towards = That leads to { $card }, which is the next card to play.
then-move =
    { $how ->
        [draw] Then draw from the stock.
        [redeal] Then turn the waste over.
       *[other] Then { move-subject }.
    }
# These three say what the hint's plan comes to, $count of the player's moves after this one.
hint-turns-a-card =
    { $count ->
        [0] It turns up a card.
        [one] Column { $column } turns up a card in { $count } more move.
       *[other] Column { $column } turns up a card in { $count } more moves.
    }
hint-suit-home =
    { $count ->
        [0] That is a whole suit home.
        [one] { $card } goes home with its whole suit in { $count } more move.
       *[other] { $card } goes home with its whole suit in { $count } more moves.
    }
hint-card-home =
    { $count ->
        [0] That is one more card home.
        [one] { $card } goes home in { $count } more move.
       *[other] { $card } goes home in { $count } more moves.
    }
hint-was-shown = The coach has shown you that it wins.
tutorial-first-move = Tap a card, or drag it, to move it. Try { $card }.
tutorial-any-card = Any face-up card can move, and takes every card on it along. Try { $card }.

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
solver-costs = If you see the solver’s moves, this deal sets no best.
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
