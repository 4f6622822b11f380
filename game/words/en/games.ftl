### Games, deals and dailies.

-site = Yukon Solitaire

level-name =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [winnable] Solvable
       *[any] Any
    }

## Choosing a game or a deal.

go-back = Go back
no-such-name = No game has that name.
dealing = Looking for a deal at your level…

## Dailies.

daily-state =
    { $state ->
        [started] Started
        [won] Won
       *[untouched] Play
    }
badge-spoken = Badge for { $month }
