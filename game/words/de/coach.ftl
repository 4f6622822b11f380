clue-turn =
    { $count ->
        [one] In Spalte { $column } lässt sich mit einem Zug eine Karte aufdecken.
       *[other] In Spalte { $column } lässt sich in { $count } Zügen eine Karte aufdecken.
    }
clue-space =
    { $count ->
        [one] Spalte { $column } lässt sich in { $count } Zug leeren.
       *[other] Spalte { $column } lässt sich in { $count } Zügen leeren.
    }
hint-empties-a-column =
    { $count ->
        [0] Das leert Spalte { $column }.
        [one] Spalte { $column } ist nach { $count } weiteren Zug leer.
       *[other] Spalte { $column } ist nach { $count } weiteren Zügen leer.
    }
clue-longer-saves = { $soonest } Der Tipp braucht { $count }, weil der schnelle Weg einen Zug verbauen würde: { move-subject }.
clue-longer-tidies =
    { $gain ->
        [home] { $soonest } Der Tipp braucht { $count }, weil er auch eine Karte auf die Ablage bringt.
        [space] { $soonest } Der Tipp braucht { $count }, weil er auch eine Spalte leert.
        [order] { $soonest } Der Tipp braucht { $count }, weil er auch weitere Karten passend anlegt.
       *[other] { $soonest } Der Tipp braucht { $count }, weil er unterwegs weitere nützliche Züge macht.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } lässt sich mit einem Zug samt der ganzen Farbe ablegen.
               *[other] { $card } lässt sich in { $count } Zügen samt der ganzen Farbe ablegen.
            }
       *[home]
            { $count ->
                [one] { $card } lässt sich mit einem Zug ablegen.
               *[other] { $card } lässt sich in { $count } Zügen ablegen.
            }
    }
clue-draw =
    { $count ->
        [one] Vor dem nächsten Ziehen ist noch { $count } Zug zu machen.
       *[other] Vor dem nächsten Ziehen sind noch { $count } Züge zu machen.
    }
clue-win = Jetzt sind alle Karten bekannt, und ein Weg zum Sieg beginnt mit { $card }.
show-the-move = Zug zeigen
no-hint = Kein nützlicher Zug gefunden.
no-hint-when-lost = Der Coach hat festgestellt, dass diese Partie von hier aus nicht zu gewinnen ist.
dead-end = Sackgasse. Keine Zugfolge deckt eine Karte auf oder bringt eine auf die Ablage.
try-another-deal = Andere Verteilung
costs-any-medal = Sobald dir der Solver einen Zug gezeigt hat, bringt diese Tagespartie keine Medaille. Ein Sieg verlängert trotzdem deine Serie.
costs-gold-and-silver = Das zählt als Hilfe, daher bringt diese Tagespartie dann nur noch Bronze.
costs-clean-win = Wenn du zugesehen hast, ist kein Sieg mit dieser Verteilung mehr sauber oder ein Rekord.
costs-rating = In einer gewerteten Partie zählt jede Hilfe des Coachs für deine Wertung als Niederlage. Du wirst nicht noch einmal gefragt.

searching = Suche läuft…
look-longer = Länger suchen
next = Weiter
step = Schritt
play-it-out = Zu Ende spielen lassen
solver-playing = Der Solver spielt, daher zählt das nicht als Sieg.
solver-paused = Der Solver pausiert.

hint-wins = Jetzt sind alle Karten bekannt, und das führt zum Sieg.
hint-look-through-stock = Sieh dir erst den ganzen Talon an, denn er kommt noch einmal.
hint-nothing-better = Nichts anderes sieht besser aus.
hint-draw-buries = Mach das, bevor das nächste Ziehen die Karte zubaut.
hint-draw-fills = Das nächste Ziehen würde diese Spalte füllen.
hint-draw-covers = Das nächste Ziehen würde { $card } zubauen.
hint-uncovers-for-stock = Das legt { $card } für eine Karte frei, die noch im Talon ist.
hint-uncovers = Das legt { $card } frei.
hint-brings-back = Das bringt eine Karte zurück ins Spiel.
hint-goes-home =
    { $cards ->
        [1] Damit ist eine Karte mehr abgelegt.
       *[other] Damit ist eine ganze Farbe abgelegt.
    }
hint-empties =
    { $pile ->
        [cell] Das leert Zelle { $number }.
        [reserve] Das leert Reserve { $number }.
       *[column] Das leert Spalte { $number }.
    }
hint-frees-parent = Das macht { $onto } für { $card } frei.
hint-frees-space = Das leert eine Spalte für { $card }.
hint-frees-to-go-home = Das macht { $card } für die Ablage frei.
hint-unties = Das bringt { $onto } in eine andere Spalte, wo du { $card } daran anlegen kannst.
hint-lets-follow = So kann { $card } auf die Ablage folgen.
hint-gives-a-place = Das schafft einen Platz für { $card }.
hint-draws-towards = Das führt zu { $card }, der nächsten Karte, die zu spielen ist.
then-move =
    { $how ->
        [draw] Zieh dann vom Talon.
        [redeal] Dreh dann den Abwurfstapel um.
       *[other] Dann { move-subject }.
    }
hint-turns-a-card =
    { $count ->
        [0] Das deckt eine Karte auf.
        [one] Noch { $count } Zug, dann wird in Spalte { $column } eine Karte aufgedeckt.
       *[other] Noch { $count } Züge, dann wird in Spalte { $column } eine Karte aufgedeckt.
    }
hint-suit-home =
    { $count ->
        [0] Damit ist eine ganze Farbe abgelegt.
        [one] Noch { $count } Zug, dann ist { $card } mit der ganzen Farbe abgelegt.
       *[other] Noch { $count } Züge, dann ist { $card } mit der ganzen Farbe abgelegt.
    }
hint-card-home =
    { $count ->
        [0] Damit ist eine Karte mehr abgelegt.
        [one] Noch { $count } Zug, dann ist { $card } abgelegt.
       *[other] Noch { $count } Züge, dann ist { $card } abgelegt.
    }
hint-was-shown = Der Coach hat dir gezeigt, dass dieser Zug zum Sieg führt.
tutorial-first-move = Tippe eine Karte an oder verschiebe sie, um sie zu spielen. Versuch es mit { $card }.
tutorial-any-card = Jede offene Karte lässt sich bewegen und nimmt alle Karten darauf mit. Versuch es mit { $card }.

outlook-label =
    { $outcome ->
        [winnable] Lösbar
        [unwinnable] Nicht lösbar
       *[unknown] Unklar
    }
outlook =
    { $outcome ->
        [winnable] Ja, diese Partie ist noch zu gewinnen.
        [unwinnable] Nein. Diese Partie ist von hier aus nicht zu gewinnen.
       *[unknown] Unklar. Die Suche hat keinen Weg zum Sieg gefunden, aber vielleicht gibt es einen.
    }
solver-costs = Wenn du die Züge des Solvers siehst, bringt diese Verteilung keinen Rekord.
outlook-exhausted = Unklar. Die Suche ist an ihre Grenze gestoßen und hat keinen Weg zum Sieg gefunden.
starts-a-win =
    { $count ->
        [1] Das gewinnt die Partie.
       *[other] So beginnt ein Sieg in { $count } Zügen.
    }
went-back =
    { $count ->
        [one] { $count } Zug zurückgenommen. Von hier aus kannst du gewinnen.
       *[other] { $count } Züge zurückgenommen. Von hier aus kannst du gewinnen.
    }
move-that-lost = Dieser Zug hat den Sieg gekostet: { move-subject }.
never-winnable = Diese Verteilung war nie zu gewinnen.
no-earlier-win = Von keinem früheren Zug aus wurde ein Weg zum Sieg gefunden.
still-winnable = Von hier aus kannst du noch gewinnen.

goes-on = { $card } passt auf { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } darf in eine leere Spalte.
parents-are =
    { $place ->
        [beneath] Die Karte liegt schon auf { LIST($cards) }.
        [above]
            { $count ->
                [one] { LIST($cards) } liegt auf dieser Karte.
               *[other] { LIST($cards) } liegen auf dieser Karte.
            }
        [unseen]
            { $count ->
                [one] { LIST($cards) } ist noch verdeckt.
               *[other] { LIST($cards) } sind noch verdeckt.
            }
        [aside]
            { $count ->
                [one] { LIST($cards) } liegt noch in keiner Spalte.
               *[other] { LIST($cards) } liegen noch in keiner Spalte.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } ist schon abgelegt.
               *[other] { LIST($cards) } sind schon abgelegt.
            }
       *[covered]
            { $count ->
                [one] { LIST($cards) } ist zugebaut.
               *[other] { LIST($cards) } sind zugebaut.
            }
    }
