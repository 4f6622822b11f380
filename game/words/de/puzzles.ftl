no-such-length = Ein Rätsel hat { $least } bis { $most } Züge, nicht „{ $text }“.
no-puzzle-found = In der erlaubten Zeit wurde kein solches Rätsel gefunden.
no-such-choice = Diese Stellung ist keines unserer Rätsel.
no-daily-puzzle = Tagesrätsel gibt es von { $first } bis { $last }.
not-a-puzzle = Diese Stellung ist kein Rätsel: In { $count } Zügen wurde kein Weg zum Ziel gefunden.
no-such-lesson = Der Kurs hat keine Lektion „{ $text }“.
bad-puzzle-link = { $cause } Hier ist stattdessen ein anderes Rätsel.

puzzle-task =
    { $count ->
        [one] Decke mit einem Zug eine Karte auf.
       *[other] Decke in { $count } Zügen eine Karte auf.
    }
daily-puzzle-task = { DAY($day) }: { puzzle-task }
lesson-task = { $step } von { $steps }: { puzzle-task }
drill-task = Finde einen besseren Zug.
space-task =
    { $count ->
        [one] Leere eine Spalte in { $count } Zug.
       *[other] Leere eine Spalte in { $count } Zügen.
    }
home-task =
    { $count ->
        [one] Lege { $card } in { $count } Zug ab.
       *[other] Lege { $card } in { $count } Zügen ab.
    }
choice-task = { $count } Züge locken. Finde den, der die Partie rettet.
demonstration-task = Sieh zu: { puzzle-task }
new-rules = Neue Regeln
goal-name =
    { $goal ->
        [turn] Karte aufdecken
        [space] Spalte leeren
        [home] Karte ablegen
       *[choice] Partie retten
    }
past-missed = Verfehlt
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }: absteigend und farbrein anlegen.
        [down-in-other-colour] { GAME($variant) }: absteigend, Rot und Schwarz im Wechsel.
        [down-in-other-suit] { GAME($variant) }: absteigend an jede der drei anderen Farben anlegen.
        [down-in-any-suit] { GAME($variant) }: absteigend anlegen, die Farbe ist egal.
        [both-ways-in-suit] { GAME($variant) }: auf- oder absteigend und farbrein anlegen.
        [both-ways-in-other-colour] { GAME($variant) }: auf- oder absteigend, Rot und Schwarz im Wechsel.
       *[round-in-suit] { GAME($variant) }: absteigend und farbrein anlegen, den König an sein Ass.
    }{ $space ->
        [any] { " " }Jede Karte darf in eine Lücke.
       *[king] { "" }
    }
moves-made = Züge: { $made } von { $count }
unrated = Neu

puzzles-have-no-draw = Ein Rätsel wird ohne den Talon gelöst.
goal-out-of-reach = Von hier aus ist das Ziel nicht zu erreichen. Nimm deinen letzten Zug zurück und versuch es nochmal.
solve-it-first = Du kannst weiterspielen, sobald die Aufgabe gelöst ist.
puzzle-missed =
    { $count ->
        [0] Das war der letzte Zug, und „{ move-subject }“ deckt keine Karte auf.
        [one] Nach „{ move-subject }“ lässt sich mit dem letzten Zug keine Karte aufdecken.
       *[other] Nach „{ move-subject }“ lässt sich in { $count } Zügen keine Karte aufdecken.
    }
puzzle-turned = Das deckt { $card } auf.
space-missed =
    { $count ->
        [0] Das war der letzte Zug, und er leert keine Spalte: { move-subject }.
       *[other] Nach diesem Zug lässt sich in den übrigen Zügen keine Spalte leeren: { move-subject }.
    }
home-missed =
    { $count ->
        [0] Das war der letzte Zug, und { $wanted } ist nicht abgelegt.
       *[other] Nach diesem Zug lässt sich { $wanted } in den übrigen Zügen nicht ablegen: { move-subject }.
    }
home-solved = { $card } ist abgelegt.
turned-too-soon = Das hat eine Karte aufgedeckt, und vor dem letzten Zug darf keine aufgedeckt werden.
move-was-spare = Dieser Zug war nicht nötig, und es ist keiner übrig.
choice-kept = Das rettet die Partie: { move-subject }.
choice-lost = Das verliert die Partie: { move-subject }.
answer-loses = Aber dieser Weg verliert die Partie, und ein anderer erhält den Sieg.
show-the-winning-way = Diesen Weg zeigen
share-other-puzzle = Kannst du dieses Rätsel lösen ({ GAME($variant) })?
solved =
    { $exercise ->
        [drill] Gut gesehen!
       *[other] Gelöst!
    }
rating-moved =
    { $outcome ->
        [solved] Deine Wertung steigt um { $change } auf { $rating }.
        [hint] Der Tipp hat deine Wertung um { $change } auf { $rating } gesenkt.
        [shown] Das Zeigen der Lösung hat deine Wertung um { $change } auf { $rating } gesenkt.
       *[missed] Der Fehlversuch hat deine Wertung um { $change } auf { $rating } gesenkt.
    }
rated-before = Nur dein erster Versuch an einem Rätsel wird gewertet.
days-in-a-row =
    { $count ->
        [one] Deine Serie steht bei { $count } Tag.
       *[other] Das sind { $count } Tage in Folge.
    }
show-answer = Lösung zeigen
next-exercise =
    { $exercise ->
        [drill] Nächste Übung
        [lesson] Weiter
       *[puzzle] Nächstes Rätsel
    }
play-on = Weiterspielen
see-lesson = Lektion
finding-puzzle = Ein Rätsel für deine Spielstärke wird gesucht…
checking-move = Der Zug wird geprüft…
share-puzzle =
    { $kind ->
        [daily] Tagesrätsel vom { DAY($day, year: "always") }, { GAME($variant) }: Kannst du in { $count } Zügen eine Karte aufdecken?
       *[other] { GAME($variant) }: Kannst du in { $count } Zügen eine Karte aufdecken?
    }

drill-story =
    { $when ->
        [yesterday] Gestern { drill-mistake }.
        [weekday] Am { WEEKDAY($day) } { drill-mistake }.
        [date] Am { DAY($day) } { drill-mistake }.
       *[once] In einer deiner Partien { drill-mistake }.
    }
drill-mistake =
    { $how ->
        [draw] hast du vom Talon gezogen
        [redeal] hast du den Abwurfstapel umgedreht
        [home] hast du { $card } abgelegt
        [run] hast du { $card } samt Folge abgelegt
        [cell] hast du { $card } in eine Zelle gelegt
        [onto] hast du { $card } auf { $onto } gelegt
       *[other] hast du { $card } in eine leere Spalte gelegt
    }
drill-clue = Such einen Zug mit { $card }.
drill-gain =
    { $worlds ->
        [1] Mit diesem Zug bleibt die Partie lösbar, mit deinem alten nicht.
       *[other] Von { $worlds } lösbaren Anordnungen der verdeckten Karten gewinnt dieser Zug { $best }, dein alter { $played }.
    }
drill-returns =
    { $count ->
        [one] Diese Übung kommt morgen wieder.
       *[other] Diese Übung kommt in { $count } Tagen wieder.
    }
drill-not-kept = Diese Übung ist nicht mehr gespeichert.
drill-set-aside = Eine Übung war nicht lesbar und wurde beiseitegelegt. { $cause }
drills-due =
    { $count ->
        [one] { $count } Fehler von dir wartet auf einen neuen Versuch.
       *[other] { $count } Fehler von dir warten auf einen neuen Versuch.
    }
no-drill-due = Die nächste Übung ist erst am { DAY($day) } fällig.
no-drills-yet = Du hast noch keine Übungen. Jeder Fehler aus deinen Partien kommt am nächsten Tag als Übung wieder.
drills-passed-over = Das war die letzte Übung für heute. Die übersprungenen sind weiterhin fällig.

lesson-idea =
    { $lesson ->
        [buried] Jede offene Karte lässt sich bewegen, egal wie tief sie liegt, und die Karten darauf kommen mit. Sieh dir jede Karte an, die auf einer verdeckten liegt, und frag dich, wohin sie passt.
        [parent] Anlegen kannst du nur am Ende einer Spalte. Die Karte, an die du anlegen willst, ist die Zielkarte. Ist sie zugebaut, räum erst weg, was auf ihr liegt.
        [chain] Die Karte auf einer Zielkarte braucht vielleicht selbst eine Zielkarte. Folge der Kette, bis sich eine Karte bewegen lässt, und spiel die Kette von diesem Ende her.
        [across] Eine Karte, die schon passend liegt, kann oft auf eine andere wechseln. So wird ihr alter Platz frei für eine Karte, die ihn nötiger hat.
        [space] Ein König hat keine Zielkarte. Liegt er auf verdeckten Karten, braucht er also eine Lücke. Such eine Spalte, die sich mit ein, zwei Zügen leeren lässt.
        [king] Eine Lücke nimmt einen König auf, dann ist sie weg. Gib sie dem König, dessen Zug zu einer verdeckten Karte führt.
        [covered] Jeder Zug baut eine Karte zu, und vielleicht braucht eine andere Karte diesen Platz. Frag dich vor dem Anlegen, welche ihn nötiger hat.
        [order] Ein Zug kann einen anderen verhindern, wenn er eine Karte in dieselbe Spalte wie ihre Zielkarte bringt. Sind zwei Züge möglich, spiel erst beide im Kopf durch.
        [home] An eine abgelegte Karte kannst du in den Spalten nichts mehr anlegen. Sieh vor dem Ablegen nach, ob eine andere Karte sie noch braucht.
        [draw] Das Ziehen baut die Enden der Spalten zu, und ein Zug, der eben noch ging, kommt vielleicht nie wieder. Such vor dem Ziehen einen Weg, eine Karte aufzudecken.
       *[knot] Eine Karte kann nicht auf eine Zielkarte, die auf ihr selbst liegt: Das ist ein Knoten. Du löst ihn, indem du die Zielkarte oder eine Karte zwischen den beiden in eine andere Spalte legst.
    }
lessons-done = Du hast { $count } von { $all } Lektionen geschafft.
puzzles = Rätsel
lesson-name =
    { $lesson ->
        [buried] Eine zugebaute Karte bewegen
        [parent] Eine Zielkarte freilegen
        [chain] Der Kette folgen
        [across] Den Platz wechseln
        [space] Eine Lücke schaffen
        [king] Den König wählen
        [covered] Vorsicht beim Zubauen
        [order] Die richtige Reihenfolge
        [home] Nicht zu früh ablegen
        [draw] Vor dem Ziehen
       *[knot] Einen Knoten lösen
    }
course-is-over = Das war die letzte Lektion. Hier ist ein Rätsel für deine Spielstärke.
now-you-try = Jetzt du
lesson-not-done = Diese Lektion ist geschafft, wenn du jede ihrer Stellungen selbst gelöst hast.
solve-it-yourself = Selbst lösen
lesson-comes-next = Damit endet diese Lektion. Als Nächstes kommt „{ lesson-name }“.
puzzles-come-next = Damit endet die letzte Lektion. Als Nächstes kommen Rätsel auf deiner Stufe.
rush = Sprint
rush-rules = Löse in drei Minuten so viele wie möglich. Nach drei Fehlversuchen ist Schluss. Die Uhr startet mit deinem ersten Zug.
untimed-rush-rules = Löse ohne Uhr so viele wie möglich. Nach drei Fehlversuchen ist Schluss.
rush-without-clock = Ohne Uhr
rush-with-clock = Mit Uhr
rush-tally = Gelöst: { $solved }. Verfehlt: { $missed } von { $most }.
rush-time-up = Die Zeit ist um.
rush-missed-out = Das war dein dritter Fehlversuch.
rush-score = Gelöste Rätsel: { $count }.
rush-best = Dein Bestwert ist { $count }.
rush-misses = Fehler wiederholen
rush-has-no-help = Im Sprint gibt es keine Tipps und keine Lösungen.
rush-has-moved-on = Dieses Rätsel des Sprints ist vorbei.
share-rush =
    { $form ->
        [rush] Mein Ergebnis im Rätselsprint über drei Minuten: { $count }. Schaffst du mehr?
       *[untimed-rush] Mein Ergebnis im Rätselsprint ohne Uhr: { $count }. Schaffst du mehr?
    }

todays-puzzle-note = Decke eine Karte auf
daily-puzzle = Tagesrätsel
play-todays-puzzle = Heutiges Rätsel spielen, { DAY($day) }
daily-puzzle-state =
    { $state ->
        [started] Begonnen
       *[won] Gelöst
    }
rating-trend-title =
    { $count ->
        [one] Deine Wertung nach { $count } Rätsel
       *[other] Deine Wertung im Verlauf von { $count } Rätseln
    }
rating-trend-spoken = Deine Wertung lag anfangs bei { $first } und zuletzt bei { $last }.
new-attempts =
    { $count ->
        [one] { $count } Rätselversuch
       *[other] { $count } Rätselversuche
    }
new-drills =
    { $count ->
        [one] { $count } Übung
       *[other] { $count } Übungen
    }
