### What only a caller of the Python package can meet.

not-a-position = “{ $text }” is not a position. Get one from game.deal.
deal-of-wrong-type = A deal number is a whole number or text, not { $type }.
day-of-wrong-type = The day of a daily is a date, not { $type }.
seed-of-wrong-type = A seed is a whole number or text, not { $type }.
step-covered = The card or its landing place is covered.
no-such-level = { $game } has no level “{ $text }”. Choose from: { $levels }.
bad-limit = A limit on the search is a number, and cannot be negative.

## A position that cannot be read.

position-incomplete = A position needs a tableau, foundations and a stock.
stock-face-down = The cards of the stock are written in capitals.
face-down-outside-column = Only a column can hold a face-down card.
not-a-card = “{ $text }” is not a card.
not-a-pile = A pile is a list of at most { $count } cards.
wrong-number-of-piles =
    { $pile ->
        [column] This game has { $count } columns.
        [foundation] This game has { $count } foundations.
        [reserve]
            { $count ->
                [one] This game has 1 reserve.
               *[other] This game has { $count } reserves.
            }
       *[cell]
            { $count ->
                [0] This game has no cells.
               *[other] This game has { $count } cells.
            }
    }
face-down-on-top = In column { $number }, face-down cards must lie under the face-up ones.
foundation-not-in-order = Foundation { $number } holds { suit-name }, from the ace up.
foundation-not-a-run = Foundation { $number } holds a whole suit from king to ace, or nothing.
foundation-of-another-suit = Foundation { $number } holds { suit-name }.
game-has-no-waste = { $game } has no waste.
stock-too-large = The stock of { $game } holds at most { $count } cards.
bad-redeals = In { $game }, redeals is a whole number from 0 to { $most }.
pile-overfull =
    { $pile ->
        [cell] Cell { $number } has room for only { $count }.
       *[reserve] Reserve { $number } has room for only { $count }.
    }
# Each fault is one of the three messages below.
not-a-whole-deck =
    { $decks ->
        [one] A position holds 52 different cards: { LIST($faults) }.
        [4] A position holds four of each card: { LIST($faults) }.
       *[other] A position holds two of each card: { LIST($faults) }.
    }
card-doubled =
    { $decks ->
        [one] the { CARD($card) } appears more than once
        [4] the { CARD($card) } appears more than four times
       *[other] the { CARD($card) } appears more than twice
    }
suit-not-in-game = { $game } has no { CARD($card) }.
card-missing = the { CARD($card) } is missing
more-faults = { $count } more
moves-not-a-list = The moves must be a list, or one text with spaces between them.
illegal-move-at = Move { $number }, at index { $index }, is not legal. { $cause }
no-such-goal = There is no kind of puzzle called “{ $text }”. Choose from: { $goals }.
choice-has-no-length = A puzzle of the kind “choice” has no length.
has-no-puzzles =
    { $goal ->
        [turn] { $game } has no puzzles of turning up a card, since it deals no card face down.
        [home] { $game } has no puzzles of sending a card home, since only whole runs go home.
       *[choice] { $game } has no puzzles of the kind “choice”.
    }
