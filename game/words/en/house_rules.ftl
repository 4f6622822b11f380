### House rules.

house-rule =
    { $rule ->
        [returns] Cards come back
        [open-spaces] Open spaces
        [two-suits] Two suits
        [one-suit] One suit
        [turn-one] Turn one
        [turn-three] Turn three
       *[free-passes] Free passes
    }
house-rule-meaning =
    { $rule ->
        [returns] The top card of a foundation may go back to the table.
        [open-spaces] Any card fills an empty column.
        [two-suits] Clubs become spades, and diamonds become hearts.
        [one-suit] Every card becomes a spade.
        [turn-one] Each draw turns one card onto the waste.
        [turn-three] Each draw turns three cards onto the waste.
       *[free-passes] The waste can be turned over without limit.
    }
game-with-rules = { $game } ({ LIST($rules) })

## Choosing them.

house-rules = House rules
house-rules-wait = They take effect at the next deal.
same-game = With these rules it is the same game as { GAME($variant) }.
house-rule-allows = The house rule “{ house-rule }” allows it.
use-next-deal = Use it from the next deal
house-rule-chosen = “{ house-rule }” will apply from the next deal. You can change that under Rules.

## What cannot be had.

no-such-rule =
    { $kind ->
        [unknown] There is no house rule “{ $text }”.
       *[unsuitable] The house rule “{ $text }” does not apply to { GAME($variant, $game) }.
    } { $count ->
        [0] { GAME($variant, $game) } has no house rules.
       *[other] Those of { GAME($variant, $game) } are: { $rules }.
    }
rival-rules = Choose either two-suits or one-suit, and not both.
standard-rules-only = Dailies and puzzles use the standard rules only.
