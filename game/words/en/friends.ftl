### Challenges, and what is shared.

copied = Copied, with the link.

## Watching a friend's game.

stop = Stop
watch-again = Watch again

## What is wrong with a link.

link-changed = The link was cut short or changed on its way.
link-untrue = Its moves do not do what it claims.
link-without-deal = This challenge has lost the part of its link that names the deal.
link-too-new = It was made by a newer version of { -site }.
link-too-long = It is longer than { $count } characters.
glimpse-untrue = This link showed other cards than the true ones, which are now on the table.
challenge-damaged = Here is the deal, but your friend’s result and moves are missing. { $cause }

## Opening a link.

friend-won =
    { $kind ->
        [practice] A friend won this deal in practice, in { $count } moves and { TIME($seconds) }.
       *[won] A friend won this deal in { $count } moves and { TIME($seconds) }.
    }
beat-that = Can you beat that?
own-win-took = Your own win took { $count } moves and { TIME($seconds) }.
friend-lost = A friend lost this game from here. Can you save it? This is practice.
own-loss = This is your own game, from just before it was lost. This is practice.
friend-saved = Your friend saved this game, and won it in { $count } moves and { TIME($seconds) }. This is practice.
own-link = This is the link to your own win.
watch-start = Your friend’s game has { $count } moves.
watch-move = Move { $number } of { $count }: { move-subject }.
nothing-to-watch = No friend has sent this game.

## What is shared.

# The other messages here name the game by this.
shared-game =
    { $kind ->
        [daily] { GAME($variant) } daily, { DAY($day, year: "always") }
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] I won { shared-game } in practice, in { TIME($seconds) } and { $count } moves.
       *[other] I won { shared-game } in { TIME($seconds) } and { $count } moves.
    }
share-shown = The solver showed me moves.
share-par = Par is { $par }.
share-saved = I saved your game of { shared-game }, and won it in { $count } moves and { TIME($seconds) }.
share-lost = I lost { shared-game } from here. Can you save it?
share-invitation = Try this deal of { GAME($variant) }.
# The key to one emoji of a shared result. The first six are parts of a game, and the rest tries at a puzzle.
sign-means =
    { $name ->
        [sound] { $sign } sound play
        [mistake] { $sign } mistake
        [help] { $sign } help
        [key] { $sign } key move
        [risk] { $sign } risk or undo
        [unreviewed] { $sign } not reviewed
        [missed] { $sign } miss
        [hint] { $sign } hint
        [shown] { $sign } answer shown
       *[solved] { $sign } solved
    }
