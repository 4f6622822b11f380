rated-puzzles = Rätsel mit Wertung
drills = Übungen
learn = Lernen
answer = Lösung

your-rating = Deine Wertung
puzzles-from = Rätsel aus
mixed-games = Die bekanntesten Spiele
rating-note = Sie werden so gewählt, dass du etwa sieben von zehn löst.
drills-note = Versuche dich noch einmal an deinen eigenen Fehlern.
rush-note = Drei Minuten oder drei Fehlversuche, ohne Wertung.
past-puzzles = Frühere Rätsel
puzzle-level = Schwierigkeit
puzzles-easier = Leichter
puzzles-harder = Schwerer
share-this-puzzle = Dieses Rätsel senden
statistics-and-backups = Partien und Sicherungen
daily-puzzle-note = Alle bekommen dasselbe Rätsel. Montags ist es am leichtesten, samstags am schwersten.

puzzles-title = Solitär-Rätsel mit Wertung: { -site }
puzzles-description = Decke in wenigen Zügen eine Karte auf. Endlos viele Rätsel aus Yukon, Russischem Solitär, Skorpion und Rushdike, mit Wertung und Tagesrätsel. Kostenlos und offline.
about-puzzles-heading = Über die Rätsel
about-puzzles = Jedes Rätsel ist eine Stellung aus einer echten Partie, die sich gewinnen lässt. Rätsel üben das Wichtigste in diesen Spielen: einige Züge vorauszudenken.
puzzle-rules-heading = In einem Rätsel
puzzle-rule-goal = Decke in der angegebenen Zahl von Zügen eine Karte auf, leere eine Spalte oder lege eine Karte ab. Mit weniger geht es nicht, und jeder Weg dieser Länge zählt. Wo mehrere Züge locken, mache den, der die Partie rettet.
puzzle-rule-moves = Wo Züge gezählt werden, darfst du nicht ziehen, und vor dem letzten Zug darf keine Karte aufgedeckt werden. Keine Karte wird von selbst abgelegt.
puzzle-rule-rated = Nur dein erster Versuch wird gewertet. Ein falscher Zug, ein Tipp oder das Zeigen der Lösung zählt als Fehlversuch. Ein Rätsel zu überspringen kostet nichts.
about-rating = Die Wertung eines Rätsels ergibt sich aus seiner Länge und daraus, wie oft simulierte Spieler daran scheitern. Die Skala beruht auf diesen Spielern, nicht auf Menschen. Deine eigene Wertung beginnt bei 1000 und ändert sich anfangs schnell. Rätsel wirken sich nie auf die Statistik deiner Partien aus.
about-drills = Wenn eine Partie endet, sieht der Coach sie durch. Jeder Fehler, den er findet, kommt am nächsten Tag wieder und dann in immer größeren Abständen, wenn du die Übung löst. Die letzten { $count } bleiben gespeichert.

course-title = Yukon und Russisches Solitär lernen: { -site }
course-description = Ein kurzer Kurs für Yukon, Russisches Solitär, Skorpion und ihre Verwandten. Jede Lektion zeigt eine Idee, mit Stellungen aus echten Verteilungen zum Lösen.
course-heading = Ein kurzer Kurs
course-introduction = Es gibt { $count } Lektionen mit je einer Idee und mit Stellungen aus echten Verteilungen zum Lösen.
try-positions = { $count } Stellungen probieren
lesson-done = Geschafft
example-from = Aus einer Verteilung von „{ $game }“:
try-example = Ausprobieren
