### Cards, piles and moves.

# What CARD() writes, for a screen reader or a long sentence. Elsewhere a card is its symbol: 7♥.
card-name =
    { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
       *[other] { $rank }
    } of { suit-name }
suit-name =
    { $suit ->
        [C] clubs
        [S] spades
        [H] hearts
       *[D] diamonds
    }
card = { CARD($card) }
# One item of a list of cards.
the-card = the { CARD($card) }

## A move as the table shows it. $how says which kind it is, and each role has its own message.

move-command =
    { $how ->
        [draw] Draw from the stock.
        [redeal] Turn the waste over.
        [home] { $card } to its foundation.
        [run] { $card } and its run to a foundation.
        [cell] { $card } to a cell.
        [a-space] { $card } to an empty column.
        [the-space] { $card } to the empty column.
       *[onto] { $card } onto { $onto }.
    }
# Other messages use this as their subject, or after a colon.
move-subject =
    { $how ->
        [draw] drawing from the stock
        [redeal] turning the waste over
        [home] { $card } to its foundation
        [run] { $card } and its run to a foundation
        [cell] { $card } to a cell
        [a-space] { $card } to an empty column
        [the-space] { $card } to the empty column
       *[onto] { $card } onto { $onto }
    }

## A move in full, for a screen reader and the command.

place =
    { $pile ->
        [waste] the waste
        [foundation] its foundation
        [cell] cell { $number }
        [reserve] reserve { $number }
       *[column] column { $number }
    }
only-place =
    { $pile ->
        [cell] the cell
       *[reserve] the reserve
    }
lifted-cards =
    { $more ->
        [0] { CARD($card) }
       *[other] { CARD($card) } and { $more } more
    }
lifted-from = { $cards } from { $place }
draw-in-full =
    { $how ->
        [redeal] turn the waste over
       *[draw] deal from the stock
    }
move-home-in-full =
    { $how ->
        [run] { $cards } to a foundation
       *[home] { $cards } to its foundation
    }
move-onto-in-full = { $cards } onto the { CARD($onto) }
move-to-in-full =
    { $how ->
        [onto] { $cards } onto the { CARD($onto) } in { $place }
       *[other] { $cards } to empty { $place }
    }

## What a screen reader says after an action.

# $move is one of the moves in full.
moved = Moved the { $move }.
drew = Drew { LIST($cards) }.
turned-waste-over = Turned the waste over.
now-on-top = The { CARD($card) } is now on top there.
turned-up = Turned up the { CARD($card) }.
went-home =
    { $count ->
        [one] { $count } card went home.
       *[other] { $count } cards went home.
    }
solver-finished = The solver has finished.
undone = Undone.
redone = Redone.
playing-on = Playing on.
