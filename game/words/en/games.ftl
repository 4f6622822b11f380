### Games, deals and dailies.

-site = Yukon Solitaire

level-name =
    { $level ->
        [matched] Matched
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [winnable] Solvable
       *[any] Any
    }

## Choosing a game or a deal.

go-back = Go back
link-to-no-game = That link is not to one of these games.
no-such-name = No game has that name.
dealing = Looking for a deal at your level…

## Dailies.

game-of-the-day = Game of the day
your-progress = Your progress
rating-now = Rating { $rating }
# $change is how far it has moved over the latest games.
rating-lately =
    { $way ->
        [up] Up { $change } lately
        [down] Down { $change } lately
       *[level] Steady lately
    }
drills-waiting = Drills: { $count }

daily-state =
    { $state ->
        [started] Started
       *[won] Won
    }
badge-spoken = Badge for { $month }
daily-heading = { GAME($variant) } daily
play-today = Play today’s deal, { DAY($day) }
won-today = Won today. See the deal again
daily-rating =
    { $level ->
        [winnable] May need luck or Undo · Par { $par }
       *[other] { level-name } · Par { $par }
    }
streak-of-days = { $count }-day streak
streak-rule = Finish any daily, or the daily puzzle, each day for a streak.
open-streak = { $count }-day streak, still open
streak-is-open = Your streak is still open: finish the daily of { DAY($day) } today to keep it.
yesterdays-daily = This is yesterday’s daily. Finish it today, and it adds to your streak.
daily-stakes = A clean win earns gold. Undo may cost that, and a hint always does.
todays-instead = Play today’s
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, won
        [late] { DAY($day, year: "always") }, won later
        [started] { DAY($day, year: "always") }, started
       *[none] { DAY($day, year: "always") }
    }

## Levels.

level-promise =
    { $level ->
        [easy] Nearly any sensible play wins.
        [medium] The hints, which see only what you see, win it with no undo.
        [hard] The hints win it too, but careless play loses.
        [winnable] It can be won, but you may need Undo.
       *[any] Random. It may be impossible.
    }
# These are for deals that have been screened for fairness.
fair-promise =
    { $level ->
        [matched] Each deal is chosen to suit your rating.
        [easy] Nearly any sensible play wins.
        [medium] It takes some care, and a loss is seldom bad luck.
       *[hard] Casual play often loses, but seldom by bad luck.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = No new deal of your level is ready yet, so this is the nearest.

## The title above the table.

title =
    { $group ->
        [easy] Easy deal
        [medium] Medium deal
        [hard] Hard deal
        [winnable] Solvable deal
        [any] Any deal
       *[chosen] Chosen deal
    }
title-glimpse = From a friend
title-rescue = Rescue
title-practice = Practice
title-challenge = Challenge
title-rated-today = Daily · { level-name }
title-rated-daily = Daily, { DAY($day) } · { level-name }
title-unproven-daily = Daily, { DAY($day) } (unproven)

## Why a win will not count, or not fully.

caution-daily-practice = This is practice of the daily. A win will not count.
caution-practice = This is practice. A win will not count.
caution-finished = This game already has its result. Another win will not count.
caution-solver = The solver has made moves here. A win will not count unless you undo them.
caution-given-up = You gave this game up. A move takes the loss back.
caution-helped-before = You have had help with this deal before, so a win will not be clean.
caution-luck =
    { $level ->
        [winnable] This daily can be won, but it may need luck or Undo. Undo costs no gold here.
       *[any] This daily may be impossible: no win has been found.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = This daily is from an earlier day. A win counts, but will not add to your streak.

## Going from one game to another.

game-name =
    { $kind ->
        [daily] Daily, { DAY($day) }
        [practice] Practice #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) } daily, { DAY($day) }
        [practice] { GAME($variant) } #{ $deal }, practice
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Go back to the daily of { DAY($day) }
        [practice] Go back to practice #{ $deal }
       *[deal] Go back to #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] Your daily of { DAY($day) } is paused.
        [practice] Your practice of #{ $deal } is paused.
       *[deal] Your game #{ $deal } is paused.
    }
gave-up =
    { $kind ->
        [daily] You gave up the daily of { DAY($day) }.
        [practice] You gave up your practice of #{ $deal }.
       *[deal] You gave up #{ $deal }.
    }
given-up-elsewhere =
    { $kind ->
        [daily] The daily of { DAY($day) } was given up in another tab or on another device.
        [practice] Your practice of #{ $deal } was given up in another tab or on another device.
       *[deal] #{ $deal } was given up in another tab or on another device.
    }
game-opened = { game-full-name }.
back-at-start = You are back at the start.
go-back-to-move = Go back to move { $number }
unfinished =
    { $state ->
        [earlier] Earlier try · { moves }
        [lost] Given up · { moves }
       *[playing] Paused · { moves }
    }
