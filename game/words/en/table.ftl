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
change-level = Change level
choose-a-deal = Choose a deal
continue = Continue
pause = Pause
play = Play
reload = Reload
resume = Resume
review = Review
share = Share
show-me = Show me
try-again = Try again
undo-until-winnable = Undo until I can win
watch-their-game = Watch their game
back-to-your-game = Back to your game
install-the-app = Install the app
streak = Streak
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
