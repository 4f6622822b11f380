-site = Yukon Solitär

level-name =
    { $level ->
        [matched] Passend
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [winnable] Lösbar
       *[any] Zufall
    }

go-back = Zurückkehren
link-to-no-game = Dieser Link führt zu keinem dieser Spiele.
no-such-name = Kein Spiel heißt so.
dealing = Eine Verteilung für deine Stufe wird gesucht…

game-of-the-day = Spiel des Tages
your-progress = Dein Fortschritt
rating-now = Wertung { $rating }
rating-lately =
    { $way ->
        [up] Zuletzt um { $change } gestiegen
        [down] Zuletzt um { $change } gesunken
       *[level] Zuletzt stabil
    }
drills-waiting = Übungen: { $count }

daily-state =
    { $state ->
        [started] Begonnen
       *[won] Gewonnen
    }
badge-spoken = Abzeichen für { $month }
daily-heading = Tagespartie: { GAME($variant) }
play-today = Heutige Partie spielen, { DAY($day) }
won-today = Heute gewonnen. Nochmal ansehen
daily-rating =
    { $level ->
        [winnable] Braucht vielleicht Glück oder „Zurück“ · Par { $par }
       *[other] { level-name } · Par { $par }
    }
streak-of-days =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
streak-rule = Schaffe jeden Tag eine Tagespartie oder das Tagesrätsel, dann wächst deine Serie.
open-streak =
    { $count ->
        [one] Serie: { $count } Tag, noch offen
       *[other] Serie: { $count } Tage, noch offen
    }
streak-is-open = Deine Serie ist noch offen: Gewinne heute die Tagespartie vom { DAY($day) }, damit sie hält.
yesterdays-daily = Das ist die Aufgabe von gestern. Schaffst du sie heute, verlängert sie deine Serie.
daily-stakes = Ein sauberer Sieg bringt Gold. Eine Rücknahme kann es kosten, ein Tipp kostet es immer.
todays-instead = Die heutige spielen
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, gewonnen
        [late] { DAY($day, year: "always") }, später gewonnen
        [started] { DAY($day, year: "always") }, begonnen
       *[none] { DAY($day, year: "always") }
    }

level-promise =
    { $level ->
        [easy] Fast jede vernünftige Spielweise gewinnt.
        [medium] Mit den Tipps gewinnst du ohne Rücknahme. Sie sehen nur, was du siehst.
        [hard] Mit den Tipps gewinnst du auch hier, aber wer achtlos spielt, verliert.
        [winnable] Ein Sieg ist möglich, aber vielleicht brauchst du „Zurück“.
       *[any] Zufällig gemischt. Vielleicht unlösbar.
    }
fair-promise =
    { $level ->
        [matched] Jede Verteilung wird passend zu deiner Wertung gewählt.
        [easy] Fast jede vernünftige Spielweise gewinnt.
        [medium] Es braucht etwas Sorgfalt, und eine Niederlage ist selten Pech.
       *[hard] Wer nebenbei spielt, verliert oft, aber selten durch Pech.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = Auf deiner Stufe ist noch keine neue Verteilung bereit, daher bekommst du die nächstliegende.

title =
    { $group ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [winnable] Lösbar
        [any] Zufall
       *[chosen] Gewählt
    }
title-glimpse = Vom Freund
title-rescue = Rettung
title-practice = Training
title-challenge = Duell
title-rated-today = Täglich · { level-name }
title-rated-daily = Täglich, { DAY($day) } · { level-name }
title-unproven-daily = Täglich, { DAY($day) } (unbewiesen)

caution-daily-practice = Du spielst die Tagespartie als Training. Ein Sieg zählt nicht.
caution-practice = Das ist Training. Ein Sieg zählt nicht.
caution-finished = Diese Partie hat schon ihr Ergebnis. Ein weiterer Sieg zählt nicht.
caution-solver = Der Solver hat hier Züge gemacht. Ein Sieg zählt nur, wenn du sie zurücknimmst.
caution-given-up = Du hast diese Partie aufgegeben. Ein Zug hebt die Niederlage auf.
caution-helped-before = Du hattest bei dieser Verteilung schon Hilfe, daher wird ein Sieg nicht sauber sein.
caution-luck =
    { $level ->
        [winnable] Diese Tagespartie ist lösbar, braucht aber vielleicht Glück oder „Zurück“. Rücknahmen kosten hier kein Gold.
       *[any] Diese Tagespartie ist vielleicht unlösbar: Bisher wurde kein Weg zum Sieg gefunden.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = Diese Tagespartie ist von einem früheren Tag. Ein Sieg zählt, verlängert aber deine Serie nicht.

game-name =
    { $kind ->
        [daily] Tagespartie, { DAY($day) }
        [practice] Training #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }, Tagespartie ({ DAY($day) })
        [practice] { GAME($variant) } #{ $deal }, Training
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Zurück zur Tagespartie vom { DAY($day) }
        [practice] Zurück zum Training #{ $deal }
       *[deal] Zurück zu #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] Deine Tagespartie vom { DAY($day) } ist pausiert.
        [practice] Dein Training #{ $deal } ist pausiert.
       *[deal] Deine Partie #{ $deal } ist pausiert.
    }
gave-up =
    { $kind ->
        [daily] Du hast die Tagespartie vom { DAY($day) } aufgegeben.
        [practice] Du hast dein Training #{ $deal } aufgegeben.
       *[deal] Du hast #{ $deal } aufgegeben.
    }
given-up-elsewhere =
    { $kind ->
        [daily] Die Tagespartie vom { DAY($day) } wurde in einem anderen Tab oder auf einem anderen Gerät aufgegeben.
        [practice] Dein Training #{ $deal } wurde in einem anderen Tab oder auf einem anderen Gerät aufgegeben.
       *[deal] #{ $deal } wurde in einem anderen Tab oder auf einem anderen Gerät aufgegeben.
    }
game-opened = { game-full-name }.
back-at-start = Du bist wieder am Anfang.
go-back-to-move = Zurück zu Zug { $number }
unfinished =
    { $state ->
        [earlier] Früherer Versuch · { moves }
        [lost] Aufgegeben · { moves }
       *[playing] Pausiert · { moves }
    }
