### The win.

win-time = Time
win-moves = Moves
first-win = First win
new-best = New best!
# $value is a time or a count of moves.
your-best = Best { $value }
friends-figure = Friend { $value }
par = Par { $moves }
reply = Reply

## The heading, and the sentences under it.

you-won = You won!
daily-won = Daily won!
solver-won = The solver won
clean-win = You had a clean win: no undo, no hint.
you-used = You used { LIST($help) }.
medal =
    { $medal ->
        [gold] Gold medal
        [silver] Silver medal
        [bronze] Bronze medal
       *[none] No medal
    }
undo-forgiven = This deal may need Undo, so that costs no gold.
win-was-shown =
    { $kind ->
        [daily] The solver showed you moves, so this win has no medal and sets no best. It keeps your streak.
       *[other] The solver showed you moves, so this win sets no best.
    }
win-was-watched = You have seen how this deal is won, so this win sets no best.
helped-before = You had help with this deal in an earlier game.
friends-medal =
    { $medal ->
        [gold] Your friend earned gold 🥇.
        [silver] Your friend earned silver 🥈, with undo or restart.
        [bronze] Your friend earned bronze 🥉, with the coach’s help.
       *[none] The solver showed your friend moves.
    }
friend-practised = Your friend’s win was in practice.
friend-used = Your friend used { LIST($help) }.
undos =
    { $count ->
        [one] { $count } undo
       *[other] { $count } undos
    }
restarts =
    { $count ->
        [one] { $count } restart
       *[other] { $count } restarts
    }
hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
beat-friend =
    { $count ->
        [one] You beat your friend by { $count } move!
       *[other] You beat your friend by { $count } moves!
    }
friend-took-fewer =
    { $count ->
        [one] Your friend took { $count } move fewer.
       *[other] Your friend took { $count } moves fewer.
    }
tied-with-friend = You and your friend tied on moves.
saved-the-game = You saved the game!
win-by-solver = A game that the solver plays out does not count as a win.
win-in-practice = Practice does not count in your statistics.
win-erased = This result was erased with your statistics.
win-again = This game already had its result, so this win does not count.

## What a rated game meant. The simulated players are those by whom a deal is rated.

panel-won = { $wins } of { $count } simulated players won this deal.
game-rating-moved =
    { $outcome ->
        [won] Your rating rises by { $change } to { $rating }.
        [mistake] A losing mistake took your rating down by { $change } to { $rating }.
        [helped] The coach’s help took your rating down by { $change } to { $rating }.
       *[gave-up] It could still be won, so giving up took your rating down by { $change } to { $rating }.
    }
game-rating-stays = Your rating stays at { $rating }.
rating-is-new = It moves fast at first.
not-rated =
    { $outcome ->
        [luck] This game is not rated, because a move lost it by bad luck.
        [left] This game is not rated, because you left it so soon.
        [again] Only your first try at a deal is rated.
       *[unsure] This game is not rated, because the review cannot judge it.
    }
