rule-in-a-line =
    { $build ->
        [down-in-suit] Leg absteigend und farbrein an (Herz auf Herz).
        [down-in-other-colour] Leg absteigend an, Rot und Schwarz im Wechsel.
        [down-in-other-suit] Leg absteigend an jede der drei anderen Farben an.
        [down-in-any-suit] Leg absteigend an, die Farbe ist egal.
        [both-ways-in-suit] Leg auf- oder absteigend und farbrein an (Herz auf Herz).
        [both-ways-in-other-colour] Leg auf- oder absteigend an, Rot und Schwarz im Wechsel.
       *[round-in-suit] Leg absteigend und farbrein an (Herz auf Herz), den König an sein Ass.
    } Jede offene Karte ist beweglich, samt allen Karten darauf.

cancel = Abbrechen
choose-a-deal = Verteilung wählen
continue = Weiterspielen
pause = Pause
play = Spielen
reload = Neu laden
resume = Fortsetzen
review = Analyse
share = Teilen
show-me = Zeig es mir
change-level = Stufe ändern
try-again = Neuer Versuch
see-why = Warum?
try-it-again = Noch mal versuchen
play-from-here = Ab hier spielen
undo-until-winnable = Zurück, bis es lösbar ist
watch-their-game = Partie ansehen
back-to-your-game = Zurück zu deiner Partie
install-the-app = App installieren
ready-offline = Jetzt auch offline spielbar.

working = In Arbeit
dismiss = Ausblenden

card-can-go-to = Mögliche Ziele für { $card }: { LIST($piles, type: "disjunction") }.
choose-a-card = Wähle eine Karte: { LIST($cards, type: "disjunction") }.
pile-takes-nothing = Dieser Stapel nimmt keine Karten auf.
nothing-fits = Dorthin passt gerade keine Karte.
pile-offered = { $pile }, mögliches Ziel
card-label =
    { $card }{ $under ->
        [0] { "" }
       *[other] , { $under } darauf
    }{ $state ->
        [fits] , passt
        [movable] , spielbar
       *[still] { "" }
    }

moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
moves-to-beat = Unter { $moves }

draws-unit =
    { $count ->
        [one] Mal
       *[other] Mal
    }
pass-caption =
    { $passes ->
        [0] Ohne Limit
       *[other] Runde { $now }/{ $passes }
    }
redeal-sign = Nochmal
cell-sign = Zelle
king-sign = K
run-sign = K–A

stock-label =
    { $draws ->
        [one] Talon, noch einmal ziehen
       *[other] Talon, noch { $draws } Mal ziehen
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, beliebig viele Runden
       *[other] { stock-label }, Runde { $now } von { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Talon, leer, beliebig viele Runden. Abwurfstapel umdrehen
       *[other] Talon, leer, Runde { $now } von { $passes }. Abwurfstapel umdrehen
    }
only-pile =
    { $pile ->
        [waste] Abwurfstapel
        [cell] Zelle
       *[reserve] Reserve
    }
side-pile =
    { $pile ->
        [cell] Zelle { $number }
       *[reserve] Reserve { $number }
    }
foundation =
    { $nth ->
        [1] Erste { suit-name }-Ablage
        [2] Zweite { suit-name }-Ablage
        [3] Dritte { suit-name }-Ablage
        [4] Vierte { suit-name }-Ablage
       *[other] { suit-name }-Ablage
    }
numbered-foundation = Ablage { $number }
column =
    { $hidden ->
        [0] Spalte { $number }
       *[other] Spalte { $number }, { $hidden } verdeckt
    }
empty-pile = { $pile }, leer
complete-pile = { $pile }, vollständig
pile-up-to = { $pile }, bis { CARD($card) }
twin =
    { $nth ->
        [2] { CARD($card) }, zweites Exemplar in Spalte { $column }
        [3] { CARD($card) }, drittes Exemplar in Spalte { $column }
        [4] { CARD($card) }, viertes Exemplar in Spalte { $column }
       *[other] { CARD($card) } in Spalte { $column }
    }
only-last-card = Nur die letzte Karte dieses Stapels ist spielbar.
