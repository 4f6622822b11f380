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
