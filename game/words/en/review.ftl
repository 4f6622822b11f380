### The review of a game.

review-stopped = The analysis stopped.

verdict-heading =
    { $verdict ->
        [working] Reviewing…
        [luck] Bad luck
        [mistake] A mistake
        [not-lost] Not lost
        [won] You won
        [played-out] The solver finished
       *[unsure] Not sure
    }
mistakes-to-learn-from =
    { $count ->
        [one] { $count } mistake to learn from
       *[other] { $count } mistakes to learn from
    }
verdict-pending = Was it luck, or a mistake?
verdict-never-winnable = Nobody could have won this deal, even with every card known.
verdict-not-lost = The game could still be won where it stopped.
verdict-unproven = The search could not prove which move decided this game.
verdict-losing-move = Move { $number }, { move-subject }, lost the game.
verdict-luck = From what you could see, no other move was clearly better.
verdict-advised = The coach gave you that move, so you are not to blame.
verdict-unsure = The search could not tell whether you might have seen that.
solver-found-no-win = It took { $moves } moves. The solver found no win at all.
solver-takes = It took { $moves } moves. The solver, which sees every card, takes { $count }.

## Why a move was a mistake. $seen says whether the card that suffered was "hidden" or "shown".

reason-space =
    { $seen ->
        [hidden] { $card } was still hidden, and might have needed that space.
       *[shown] { $card } needed that space.
    }
# These two follow it, and say what for.
reason-uncovers = Moving it there uncovers { $card }.
reason-turns-up = Moving it there turns up a card in column { $column }.
reason-cell =
    { $seen ->
        [hidden] { $card } was still hidden, and might have needed that cell.
       *[shown] { $card } needed that cell.
    }
reason-parent =
    { $seen ->
        [hidden] It covered { $onto }. { $card } was still hidden, and might have needed it.
       *[shown] It covered { $onto }, which { $card } needed.
    }
# Where two cards have the same face.
reason-twins-parent = It covered { $onto }, which the other { $card } needed.
reason-other-twin = That is the other { $card }, not the one that moved.
reason-cover =
    { $how ->
        [cell] It covered { $card }, which had to go to a cell first.
       *[home] It covered { $card }, which had to go home first.
    }
reason-home =
    { $seen ->
        [hidden] { $card } went home too soon: { LIST($cards) } was still hidden, and might have needed it.
       *[shown] { $card } went home too soon: { LIST($cards) } needed it.
    }
reason-handle = { $card } went home too soon: it was needed to carry other cards away.
reason-draw = The draw came too soon. { $first }
reason-order = The order was wrong. { $first }
reason-instead =
    { $how ->
        [home] { $card } had to go home instead.
        [run] { $card } had to go home with its run instead.
        [cell] { $card } had to go to a cell instead.
        [onto] { $card } had to go onto { $onto } instead.
       *[other] { $card } had to go to an empty column instead.
    }
reason-no-answer = Other moves were clearly safer, but on these very cards no win was found after them.
reason-blocked = It shut off a move that was needed later: { move-subject }.
had-to-go =
    { $how ->
        [home] { $card } had to go home first.
        [run] { $card } had to go home with its run first.
        [cell] { $card } had to go to a cell first.
        [onto] { $card } had to go onto { $onto } first.
       *[other] { $card } had to go to an empty column first.
    }
reason-safer =
    { $how ->
        [draw] It was safer to draw first.
        [redeal] It was safer to turn the waste over first.
        [home] It was safer to send { $card } home first.
        [run] It was safer to send { $card } home with its run first.
        [cell] It was safer to put { $card } in a cell first.
        [onto] It was safer to move { $card } onto { $onto } first.
       *[other] It was safer to move { $card } to an empty column first.
    }
mistake-kind =
    { $kind ->
        [king] The wrong king
        [space] A space used up
        [covered] A covered card
        [home] Home too soon
        [draw] An early draw
       *[order] The wrong order
    }

## Accuracy, which is from 0 to 100.

accuracy = Accuracy
accuracy-scale = out of 100
accuracy-of = Accuracy { $accuracy }
accuracy-pending = Working it out…
mistake-count =
    { $count ->
        [0] No mistakes
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
# A key move avoids a tempting mistake. $count is of those that there were to find.
key-move-count = Key moves: { $found } of { $count }
key-moves-found =
    { $count ->
        [one] You found { $found } of { $count } key move.
       *[other] You found { $found } of { $count } key moves.
    }
accuracy-trend-title = Accuracy, averaged over { $count } games
accuracy-trend-spoken = Accuracy went from { $first } to { $last }.

## The list of moves.

listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Risky
        [unlucky] Unlucky
        [advised] With help
        [lost] Lost here
        [hopeless] Too late
        [key] Key move
       *[fine] Fine
    }

## At each move.

step-won = The game is won.
step-stopped = The game stopped here.
step-move = Move { $number }: { move-subject }.
# $how, $card and $onto are of the move that was avoided. A reason follows.
step-key = A key move! It avoided a trap: { move-subject }.
had-you-played-it = Had you played that:
step-risky = It was a little risky: it kept { $kept }% of the wins that the best move kept.
step-advised = The coach gave you this move, so it does not count against you.
step-hopeless = No win was left to play for.
find-better = Can you find a better move?
not-a-mistake = That move was no mistake.
tried =
    { $outcome ->
        [found] Well found!
        [same] That is the move that you made. Try another.
        [idle] That only moves the same cards to another empty place. Try another.
        [postpones] That does no harm, but the same choice is still to come. Try another.
        [unlucky] That is as good from what you could see, but here another move wins. Try another.
       *[missed] That is not as good as the best move. Try another.
    }
why-not =
    { $verdict ->
        [mistake] That would be a mistake.
        [risky] That is a little riskier than the best move.
        [fine] From what could be seen, no move was clearly better.
       *[unsure] The search could not tell how good that is.
    }
why-not-figures = Of { $worlds } winnable layouts, it keeps { $kept } and your move { $played }.
why-not-hindsight =
    { $outcome ->
        [winnable] On these very cards, it keeps the win.
       *[unwinnable] On these very cards, it loses.
    }
already-lost = On these very cards, the game was already lost here.

## The better line.

better-move =
    { $how ->
        [draw] It was better to draw.
        [redeal] It was better to turn the waste over.
        [home] It was better to send { $card } home.
        [run] It was better to send { $card } home with its run.
        [cell] It was better to put { $card } in a cell.
        [a-space] It was better to move { $card } to an empty column.
        [the-space] It was better to move { $card } to the empty column.
       *[onto] It was better to move { $card } onto { $onto }.
    }
# $worlds ways of laying the hidden cards were tried, and each had a win before the move.
better-by =
    { $worlds ->
        [1] It keeps the win, and your move did not.
       *[other] Of { $worlds } winnable layouts of the hidden cards, it wins { $best } and your move { $played }.
    }
better-ends =
    { $outcome ->
        [winnable] That wins.
       *[lost] That was the safer way, though on these very cards no win was found after it.
    }
win-began = With every card known, a win began with another move: { move-subject }.
nothing-gave-it-away = Nothing on the table gave that away.
winning-line = Winning line
better-line = Better line
# What happens in that line follows.
line-step = { $line }, { $number } of { $count }:
between-columns = That one goes from column { $source } to column { $target }.
own-line-goes-on = In your game: { move-subject }.
own-line-stopped = Your own game had stopped.
# "proven" means that no play at all could do it after the move that lost.
difference-turns-up =
    { $proof ->
        [proven] Here { $card } turns up. After your move, it was buried for good.
       *[seen] Here { $card } turns up. In your game it stayed face down.
    }
difference-goes-home =
    { $proof ->
        [proven] Here { $card } goes home. After your move, it never could.
       *[seen] Here { $card } goes home. In your game it never did.
    }
