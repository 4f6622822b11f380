win-time = Zeit
win-moves = Züge
first-win = Erster Sieg
new-best = Rekord!
your-best = Rekord { $value }
friends-figure = Freund { $value }
par = Par { $moves }
reply = Antworten

you-won = Gewonnen!
daily-won = Tagespartie gewonnen!
solver-won = Der Solver hat gewonnen
clean-win = Ein sauberer Sieg: keine Rücknahme, kein Tipp.
you-used = Du hast { LIST($help) } gebraucht.
medal =
    { $medal ->
        [gold] Goldmedaille
        [silver] Silbermedaille
        [bronze] Bronzemedaille
       *[none] Keine Medaille
    }
undo-forgiven = Diese Verteilung braucht vielleicht Rücknahmen, daher kosten sie kein Gold.
win-was-shown =
    { $kind ->
        [daily] Der Solver hat dir Züge gezeigt, daher bringt dieser Sieg keine Medaille und keinen Rekord. Deine Serie bleibt bestehen.
       *[other] Der Solver hat dir Züge gezeigt, daher bringt dieser Sieg keinen Rekord.
    }
win-was-watched = Du hast gesehen, wie diese Verteilung gewonnen wird, daher bringt dieser Sieg keinen Rekord.
helped-before = Du hattest bei dieser Verteilung in einer früheren Partie Hilfe.
friends-medal =
    { $medal ->
        [gold] Dein Freund hat Gold geholt 🥇.
        [silver] Dein Freund hat Silber geholt 🥈, mit Rücknahme oder Neustart.
        [bronze] Dein Freund hat Bronze geholt 🥉, mit Hilfe vom Coach.
       *[none] Der Solver hat deinem Freund Züge gezeigt.
    }
friend-practised = Dein Freund hat im Training gewonnen.
friend-used = Dein Freund hat { LIST($help) } gebraucht.
undos =
    { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }
restarts =
    { $count ->
        [one] { $count } Neustart
       *[other] { $count } Neustarts
    }
hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
beat-friend =
    { $count ->
        [one] Du hast deinen Freund um { $count } Zug geschlagen!
       *[other] Du hast deinen Freund um { $count } Züge geschlagen!
    }
friend-took-fewer =
    { $count ->
        [one] Dein Freund hat { $count } Zug weniger gebraucht.
       *[other] Dein Freund hat { $count } Züge weniger gebraucht.
    }
tied-with-friend = Ihr habt gleich viele Züge gebraucht.
saved-the-game = Du hast die Partie gerettet!
win-by-solver = Eine Partie, die der Solver zu Ende spielt, zählt nicht als Sieg.
win-in-practice = Training zählt nicht für deine Statistik.
win-erased = Dieses Ergebnis wurde mit deiner Statistik gelöscht.
win-again = Diese Partie hatte schon ihr Ergebnis, daher zählt dieser Sieg nicht.
panel-won = Simulierte Spieler, die diese Verteilung gewonnen haben: { $wins } von { $count }.
game-rating-moved =
    { $outcome ->
        [won] Deine Wertung steigt um { $change } auf { $rating }.
        [mistake] Ein entscheidender Fehler hat deine Wertung um { $change } auf { $rating } gesenkt.
        [helped] Die Hilfe des Coachs hat deine Wertung um { $change } auf { $rating } gesenkt.
       *[gave-up] Die Partie war noch zu gewinnen, daher sinkt deine Wertung durch das Aufgeben um { $change } auf { $rating }.
    }
game-rating-stays = Deine Wertung bleibt bei { $rating }.
rating-is-new = Anfangs ändert sie sich schnell.
not-rated =
    { $outcome ->
        [luck] Diese Partie wird nicht gewertet, weil ein Zug sie durch Pech verloren hat.
        [left] Diese Partie wird nicht gewertet, weil du sie so früh verlassen hast.
        [again] Nur dein erster Versuch an einer Verteilung wird gewertet.
       *[unsure] Diese Partie wird nicht gewertet, weil die Analyse sie nicht beurteilen kann.
    }
