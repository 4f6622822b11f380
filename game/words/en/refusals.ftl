### Why something that was asked for cannot be done.

## Moves.

move-not-numbers = A move's piles and count are whole numbers.
stock-used-up = The stock is used up.
no-stock = This game has no stock.
no-waste = This game has no waste.
face-down-cannot-move = A face-down card cannot move until it is uncovered.
already-home = That card is on its foundation already.
cell-holds-one = A cell holds only one card.
name-the-foundation = A move from a foundation names it, as in f2>t3.
home-for-good = In this game, a card that has gone to its foundation stays there.
pile-is-empty =
    { $pile ->
        [waste] The waste is empty.
        [cell] Cell { $number } is empty.
        [reserve] Reserve { $number } is empty.
        [foundation] Foundation { $number } is empty.
       *[column] Column { $number } is empty.
    }
pile-too-short =
    { $pile ->
        [waste] The waste does not hold { $count } cards.
        [cell] Cell { $number } does not hold { $count } cards.
        [reserve] Reserve { $number } does not hold { $count } cards.
        [foundation] Foundation { $number } does not hold { $count } cards.
       *[column] Column { $number } does not hold { $count } cards.
    }
pile-gives-one =
    { $pile ->
        [waste] The waste gives only its top card.
        [cell] Cell { $number } gives only its top card.
        [reserve] Reserve { $number } gives only its top card.
       *[foundation] Foundation { $number } gives only its top card.
    }
pile-takes-no-cards =
    { $pile ->
        [waste] The waste takes no cards.
       *[reserve] Reserve { $number } takes no cards.
    }
no-such-pile =
    { $pile ->
        [cell] There is no cell { $number }.
        [reserve] There is no reserve { $number }.
        [foundation] There is no foundation { $number }.
       *[column] There is no column { $number }.
    }
unknown-pile = There is no such pile.
already-there =
    { $pile ->
        [column] The cards are already in that column.
       *[other] The cards are already in that pile.
    }
space-takes-a-king = An empty column takes only a king.
cannot-land =
    The { CARD($card) } cannot land on the { CARD($onto) }. { $build ->
        [down-in-suit] It needs a card one rank higher and of the same suit.
        [down-in-other-colour] It needs a card one rank higher and of the other colour.
        [down-in-other-suit] It needs a card one rank higher and of any other suit.
        [down-in-any-suit] It needs a card one rank higher, of any suit.
        [both-ways-in-suit] It needs a card one rank higher or lower and of the same suit.
        [both-ways-in-other-colour] It needs a card one rank higher or lower and of the other colour.
       *[round-in-suit] It needs a card of the same suit and one rank higher, or for a king, the ace of its suit.
    }
must-go-home-first = The { CARD($card) } must go home first.
not-a-move = “{ $text }” is not a move. Moves look like deal, t3>f or t3>t5:4.
move-is-written = That move is written { $move }.
too-many-moves = A game holds at most { $count } moves. Undo some, or restart.
home-one-at-a-time = Cards go to a foundation one at a time.
home-only-as-a-run = A foundation takes only a whole suit from king to ace, moved by its king.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
already-at-start = This is already the start of the game.
already-won = This game is already won.
line-not-kept = Those moves are no longer kept.
game-not-kept = That game is no longer kept.
no-game-open = No game is open.
no-review-open = No game is under review.
card-not-on-show = That card is not on show.

## Games, deals and dates.

deal-negative = A deal number cannot be negative.
deal-zero = There is no deal zero: deal numbers start at 1.
not-a-deal = “{ $text }” is not a deal number. Use digits, such as 12345 or ms123.
deal-empty = The deal number is empty. Use digits, such as 12345 or ms123.
deal-too-long = A deal number has at most { $count } digits.
past-last-ms-deal = Deals that start with ms end at ms{ $last }.
no-such-game = There is no game called “{ $text }”. Choose from: { $games }.
no-deal-found = No such deal was found among { $count }. Please try again.
not-a-date = “{ $text }” is not a date. Dates look like 2027-01-05.
not-in-calendar = There is no { $text } in the calendar.
daily-not-begun = The daily for { DAY($day) } has not begun anywhere yet. Come back on the day!
bad-link = { $cause } Here is a game to play instead.
