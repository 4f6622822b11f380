### The facts on a game's page, which the build works out from its rules.

goal-heading = Goal
goal-runs = Put each suit in order from king to ace in a column, and move it to a foundation.
goal-cards = Move all { $cards } cards to the { $foundations } foundations, each in one suit from ace to king.

set-up-heading = Set-up
set-up-picture = The cards at the start of a game.
# $sizes is one number if the columns are all alike.
set-up-columns = { $cards } cards are laid out in { $columns } columns of { LIST($sizes) }.
set-up-face-down =
    { $count ->
        [0] All of them lie face up.
       *[other] Of these, { $count } lie face down.
    }
set-up-one-reserve = The other { $count } lie face up in the reserve.
set-up-reserves = The other { $count } lie face up, one in each reserve.
set-up-full-cells = The other { $count } lie face up, one in each cell.
set-up-empty-cells = The { $count } cells start empty.
set-up-stock =
    { $count ->
        [0] There is no stock.
       *[other] The other { $count } are the stock.
    }
set-up-first-draw = The first draw is made for you.

rules-heading = Rules
move-picture = The { CARD($card) } moves onto the { CARD($onto) }, and takes the { CARD($carried) } along.
rule-lifting = Any face-up card in a column can move, however deep it lies. It takes every card on top of it along, in order or not.
rule-landing =
    { $build ->
        [down-in-suit] It lands on the last card of another column, which must be one rank higher and of the same suit.
        [down-in-other-colour] It lands on the last card of another column, which must be one rank higher and of the other colour.
        [down-in-other-suit] It lands on the last card of another column, which must be one rank higher and of any other suit.
        [down-in-any-suit] It lands on the last card of another column, which must be one rank higher, of any suit.
        [both-ways-in-suit] It lands on the last card of another column, which must be one rank higher or lower and of the same suit.
        [both-ways-in-other-colour] It lands on the last card of another column, which must be one rank higher or lower and of the other colour.
       *[round-in-suit] It lands on the last card of another column, which must be of the same suit and one rank higher, or for a king, the ace of its suit.
    }
rule-example = So the { CARD($card) } lands on { LIST($parents, type: "disjunction") }.
rule-no-wrap = Ranks do not wrap from king to ace.
rule-space =
    { $space ->
        [king] An empty column takes only a king, with whatever lies on it.
       *[any] An empty column takes any card, with whatever lies on it.
    }
rule-turning-up = A face-down card turns up as soon as it is uncovered.
rule-rows = You may draw from the stock at any time. A draw puts one card face up on each column in turn, empty ones too, as far as the cards go. The stock is used once. It gives { LIST($sizes) } cards.
rule-waste =
    { $count ->
        [one] A draw turns one card from the stock onto the waste, whose top card can be played.
       *[other] A draw turns { $count } cards from the stock onto the waste, whose top card can be played.
    }
# 0 stands for no limit.
rule-passes =
    { $count ->
        [0] When the stock is empty, you may turn the waste over, as often as you like.
        [1] The stock is used once.
        [2] When the stock is empty, you may turn the waste over and go through it once more.
       *[other] You may go through the stock { $count } times.
    }
rule-cells = Each of the { $count } cells holds any one card, until you play it again.
rule-reserves =
    { $count ->
        [one] The last card of the reserve can be played. No card can be put there.
       *[other] The cards of the { $count } reserves can be played. No card can be put there.
    }
rule-cards-stay-home = Cards go to the foundations one at a time, and never come back.
rule-cards-come-back = Cards go to the foundations one at a time. The top card of each may come back.
rule-runs = A foundation takes only a whole suit, lying in order from king to ace at the end of a column. It then leaves by itself.
rule-runs-by-hand = A foundation takes only a whole suit, lying in order from king to ace at the end of a column. A tap on its king sends it.
rule-suits =
    { $count ->
        [1] Every card is a spade, so there are four of each.
       *[other] There are only spades and hearts, two of each card.
    }
rule-runs-wait = While there is stock to draw it waits, and a tap on its king sends it.

## How another game differs from the one on the page.

differs-in-build =
    { $build ->
        [down-in-suit] It builds down in suit.
        [down-in-other-colour] It builds down in alternate colours.
        [down-in-other-suit] It builds down on any other suit.
        [down-in-any-suit] It builds down on any suit.
        [both-ways-in-suit] It builds up or down in suit.
        [both-ways-in-other-colour] It builds up or down in alternate colours.
       *[round-in-suit] It builds down in suit, and a king on its ace.
    }
differs-in-stock =
    { $count ->
        [0] It has no stock.
       *[other] It has a stock of { $count }.
    }
differs-in-waste =
    { $passes ->
        [0] It turns { $count } at a time onto a waste, with no limit.
        [one] It turns { $count } at a time onto a waste, with 1 pass.
       *[other] It turns { $count } at a time onto a waste, with { $passes } passes.
    }
differs-in-cells =
    { $count ->
        [0] It has no cells or reserves.
        [one] It has a cell.
       *[other] It has { $count } cells.
    }
differs-in-reserves =
    { $count ->
        [one] It has a reserve.
       *[other] It has { $count } reserves.
    }
differs-in-runs = It sends whole runs home.
differs-in-single-cards = It sends cards home singly.
differs-in-decks =
    { $count ->
        [one] It uses one deck.
       *[other] It uses two decks.
    }
differs-in-face-down =
    { $count ->
        [0] It deals no cards face down.
       *[other] It deals { $count } cards face down.
    }
differs-in-space =
    { $space ->
        [king] It lets only a king fill a space.
       *[any] It lets any card fill a space.
    }
differs-in-columns = It has { $count } columns.
differs-in-opening = It starts with columns of { LIST($sizes) } cards.

## The list of games.

family-name =
    { $family ->
        [two-decks] Two decks
        [runs] Scorpion and its kin
        [cells] With cells or a reserve
        [waste] With a waste
        [stock] With a stock
        [in-suit] Built in suit
       *[across-suits] Built across suits
    }
family-trait =
    { $family ->
        [two-decks] Ten columns, eight foundations and a longer game.
        [runs] A suit goes home only as a whole run.
        [cells] Some cards wait beside the columns.
        [waste] The stock is turned over, and you choose what to play.
        [stock] Each draw puts new cards on the columns.
        [in-suit] Every card is dealt, and each has few places to go.
       *[across-suits] Every card is dealt, and most have a choice.
    }
