### The table, and the controls around it.

rule-in-a-line =
    { $build ->
        [down-in-suit] Build down in suit.
        [down-in-other-colour] Build down in alternate colours.
        [down-in-other-suit] Build down on any other suit.
        [down-in-any-suit] Build down on any suit.
        [both-ways-in-suit] Build up or down in suit.
        [both-ways-in-other-colour] Build up or down in alternate colours.
       *[round-in-suit] Build down in suit, and a king on its ace.
    } Any face-up card can move, with every card on it.

## Buttons that scripts offer too.

cancel = Cancel
choose-a-deal = Choose a deal
continue = Continue
pause = Pause
play = Play
reload = Reload
resume = Resume
review = Review
share = Share
show-me = Show me
change-level = Change level
try-again = Try again
see-why = See why
try-it-again = Try it again
play-from-here = Play from here
undo-until-winnable = Undo until I can win
watch-their-game = Watch their game
back-to-your-game = Back to your game
install-the-app = Install the app
ready-offline = Ready to play offline.

## Notices.

working = Working
dismiss = Dismiss

## Choosing a card or a pile.

card-can-go-to = The { $card } can go to: { LIST($piles, type: "disjunction") }.
choose-a-card = Choose a card: { LIST($cards, type: "disjunction") }.
pile-takes-nothing = This pile takes no cards.
nothing-fits = No card can go there now.
pile-offered = { $pile }, can take it
# For a screen reader. $under counts the cards that lie on this one.
card-label =
    { $card }{ $under ->
        [0] { "" }
       *[other] , under { $under }
    }{ $state ->
        [fits] , fits
        [movable] , can move
       *[still] { "" }
    }

## The line above the table.

moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
moves-to-beat = Beat { $moves }

## Printed on the felt, where there is room for one short word.

draws-unit =
    { $count ->
        [one] draw
       *[other] draws
    }
# 0 passes stands for no limit.
pass-caption =
    { $passes ->
        [0] No limit
       *[other] Pass { $now }/{ $passes }
    }
redeal-sign = Again
cell-sign = Cell
king-sign = K
run-sign = K–A

## The piles, for a screen reader.

stock-label =
    { $draws ->
        [one] Stock, { $draws } draw left
       *[other] Stock, { $draws } draws left
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, no limit on passes
       *[other] { stock-label }, pass { $now } of { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Stock, empty, no limit on passes. Turn the waste over
       *[other] Stock, empty, pass { $now } of { $passes }. Turn the waste over
    }
only-pile =
    { $pile ->
        [waste] Waste
        [cell] Cell
       *[reserve] Reserve
    }
side-pile =
    { $pile ->
        [cell] Cell { $number }
       *[reserve] Reserve { $number }
    }
foundation =
    { $nth ->
        [1] First foundation of { suit-name }
        [2] Second foundation of { suit-name }
        [3] Third foundation of { suit-name }
        [4] Fourth foundation of { suit-name }
       *[other] Foundation of { suit-name }
    }
numbered-foundation = Foundation { $number }
column =
    { $hidden ->
        [0] Column { $number }
       *[other] Column { $number }, { $hidden } face down
    }
empty-pile = { $pile }, empty
complete-pile = { $pile }, complete
pile-up-to = { $pile }, up to the { CARD($card) }
# With two decks, a column can hold two equal cards.
twin =
    { $nth ->
        [2] second { CARD($card) } in column { $column }
        [3] third { CARD($card) } in column { $column }
        [4] fourth { CARD($card) } in column { $column }
       *[other] { CARD($card) } in column { $column }
    }
only-last-card = Only the last card of this pile can be played.
