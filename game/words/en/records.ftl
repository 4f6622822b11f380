### Statistics, backups and storage.

## The browser's storage.

no-database = This browser will not open your results, so statistics are incomplete. New results are kept.
storage-refused = Your games are not being saved: this browser’s storage is full or blocked. You can play on.
save-a-backup = Save a backup
site-moved = This site has moved, and this copy gets no more updates. Save a backup here, and import it at the new address.
go-to-new-address = Go to the new address

## Backups.

import-raced = A game was played in another tab meanwhile. Please try again.
import = Import
import-no-room = The browser’s storage is full or blocked.
import-reading = Reading the backup…
import-failed = The browser could not read or store it.
# $cause is a whole sentence, here and wherever else it is used.
not-imported = { $file } was not imported. { $cause } Nothing has changed.
export-incomplete = The file lacks your results: the browser would not open them.
file-ready = Your file is ready.
save-file = Save the file
paste = Paste
not-pasted = The text that you pasted was not imported. { $cause } Nothing has changed.
records-copied = Your records are copied. To bring them into the installed app or another browser, press Paste in its Statistics.
copy-ready = Your records are ready to copy.
copy-now = Copy now
copy-refused = The browser would not copy them. Use Export instead.
app-starts-empty = Have you played in the browser? Copy your records in its Statistics, and paste them here.

## Statistics.

clean = clean
play-again = Play again
review-game = Review: { $game }
play-game-again = Play again: { $game }
reset-one-game = This erases every result and daily streak of { GAME($variant) }, and its part in your rating. Only a backup can bring them back. Games in progress are kept.
reset-all-games = This erases every result and daily streak of all games, and your rating for games. Only a backup can bring them back. Games in progress are kept.
reset-done = The results have been erased.
reset-refused = The browser refused, so nothing was erased.
trend-spoken = From { $first } to { $last }
times-title = Winning times, in minutes
outcome =
    { $outcome ->
        [won] Won
        [lost] Lost
       *[played_out] Solver
    }
group-daily = Daily
group-chosen = Chosen
won-of = { $won } of { $played }
trend-title = Win rate, { $count } games at a time
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken =
    { $count ->
        [one] { $band } minutes: { $count } win
       *[other] { $band } minutes: { $count } wins
    }
total = Total
total-time =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }

## Achievements.

achievement =
    { $name ->
        [first] Off the mark
        [gold] Gold
        [golden-week] Golden week
        [month] Creature of habit
        [hard] The hard way
        [flawless] Flawless
        [unbeaten] Unbeaten
        [classics] The classics
        [family] The whole family
        [course] Graduate
        [run] On a roll
        [rating] Sharp eyes
       *[drills] Twice shy
    }
achievement-task =
    { $name ->
        [first] Win a game.
        [gold] Win a gold medal in a daily.
        [golden-week] Win a gold medal on { $goal } days in a row.
        [month] Keep up a streak for { $goal } days.
        [hard] Win a Hard deal with no undo and no help.
        [flawless] Have { $goal } clean wins with an accuracy of 100.
        [unbeaten] Win { $goal } games in a row.
        [classics] Win Rushdike, Queenie, Yukon, Russian Solitaire and Scorpion.
        [family] Win each of the { $goal } games.
        [course] Do all { $goal } lessons of the course.
        [run] Solve { $goal } puzzles in a row at the first try.
        [rating] Reach a rating of { $goal }, after 20 puzzles or more.
       *[drills] Put { $goal } of your own mistakes right at the first try.
    }
achievement-progress = { $got } of { $goal }
achievements-earned = Achievements: { $got } of { $goal }
achievement-done = Earned
earned = You have earned “{ achievement }”.
earned-several = You have earned these achievements: { LIST($names) }.

## What a backup has added.

imported = Added { LIST($added) }.
nothing-new = Nothing new: all of this backup is here already.
new-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
newer-results =
    { $count ->
        [one] { $count } newer result
       *[other] { $count } newer results
    }
new-games =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
new-given-up =
    { $count ->
        [one] { $count } game that was given up
       *[other] { $count } games that were given up
    }
new-settings =
    { $count ->
        [one] { $count } setting
       *[other] { $count } settings
    }
