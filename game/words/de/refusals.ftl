move-not-numbers = Stapel und Anzahl eines Zuges sind ganze Zahlen.
stock-used-up = Der Talon ist aufgebraucht.
no-stock = Dieses Spiel hat keinen Talon.
no-waste = Dieses Spiel hat keinen Abwurfstapel.
face-down-cannot-move = Eine verdeckte Karte lässt sich erst bewegen, wenn sie freigelegt ist.
already-home = Diese Karte liegt schon auf ihrer Ablage.
cell-holds-one = In eine Zelle passt nur eine Karte.
name-the-foundation = Ein Zug von einer Ablage muss sie nennen, etwa f2>t3.
home-for-good = In diesem Spiel bleibt eine abgelegte Karte auf ihrer Ablage.
pile-is-empty =
    { $pile ->
        [waste] Der Abwurfstapel ist leer.
        [cell] Zelle { $number } ist leer.
        [reserve] Reserve { $number } ist leer.
        [foundation] Ablage { $number } ist leer.
       *[column] Spalte { $number } ist leer.
    }
pile-too-short =
    { $pile ->
        [waste] Der Abwurfstapel enthält keine { $count } Karten.
        [cell] Zelle { $number } enthält keine { $count } Karten.
        [reserve] Reserve { $number } enthält keine { $count } Karten.
        [foundation] Ablage { $number } enthält keine { $count } Karten.
       *[column] Spalte { $number } enthält keine { $count } Karten.
    }
pile-gives-one =
    { $pile ->
        [waste] Vom Abwurfstapel ist nur die oberste Karte spielbar.
        [cell] Aus Zelle { $number } ist nur die oberste Karte spielbar.
        [reserve] Aus Reserve { $number } ist nur die oberste Karte spielbar.
       *[foundation] Von Ablage { $number } ist nur die oberste Karte spielbar.
    }
pile-takes-no-cards =
    { $pile ->
        [waste] Der Abwurfstapel nimmt keine Karten auf.
       *[reserve] Reserve { $number } nimmt keine Karten auf.
    }
no-such-pile =
    { $pile ->
        [cell] Es gibt keine Zelle { $number }.
        [reserve] Es gibt keine Reserve { $number }.
        [foundation] Es gibt keine Ablage { $number }.
       *[column] Es gibt keine Spalte { $number }.
    }
unknown-pile = Diesen Stapel gibt es nicht.
already-there =
    { $pile ->
        [column] Die Karten liegen schon in dieser Spalte.
       *[other] Die Karten liegen schon auf diesem Stapel.
    }
space-takes-a-king = In eine leere Spalte darf nur ein König.
cannot-land =
    { CARD($card) } passt nicht auf { CARD($onto) }. { $build ->
        [down-in-suit] Die Zielkarte muss einen Wert höher sein und dieselbe Farbe haben (etwa Herz auf Herz).
        [down-in-other-colour] Die Zielkarte muss einen Wert höher sein, und Rot und Schwarz müssen sich abwechseln.
        [down-in-other-suit] Die Zielkarte muss einen Wert höher sein und eine der drei anderen Farben haben.
        [down-in-any-suit] Die Zielkarte muss einen Wert höher sein, die Farbe ist egal.
        [both-ways-in-suit] Die Zielkarte muss einen Wert höher oder niedriger sein und dieselbe Farbe haben (etwa Herz auf Herz).
        [both-ways-in-other-colour] Die Zielkarte muss einen Wert höher oder niedriger sein, und Rot und Schwarz müssen sich abwechseln.
       *[round-in-suit] Die Zielkarte muss einen Wert höher sein und dieselbe Farbe haben (etwa Herz auf Herz). Ein König passt auf das Ass seiner Farbe.
    }
must-go-home-first = Zuerst muss { CARD($card) } auf die Ablage.
not-a-move = „{ $text }“ ist kein Zug. Züge sehen so aus: deal, t3>f oder t3>t5:4.
move-is-written = Diesen Zug schreibt man { $move }.
too-many-moves = Eine Partie hat höchstens { $count } Züge. Nimm einige zurück oder starte neu.
home-one-at-a-time = Karten kommen einzeln auf die Ablage.
home-only-as-a-run = Eine Ablage nimmt nur eine ganze Farbe vom König bis zum Ass auf. Bewege dazu den König.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
already-at-start = Das ist schon der Anfang der Partie.
already-won = Diese Partie ist schon gewonnen.
line-not-kept = Diese Züge sind nicht mehr gespeichert.
game-not-kept = Diese Partie ist nicht mehr gespeichert.
no-game-open = Es ist keine Partie geöffnet.
no-review-open = Es wird gerade keine Partie analysiert.
card-not-on-show = Diese Karte ist nicht zu sehen.

deal-negative = Eine Spielnummer kann nicht negativ sein.
deal-zero = Die Spielnummer null gibt es nicht: Die Nummern beginnen bei 1.
not-a-deal = „{ $text }“ ist keine Spielnummer. Gib Ziffern ein, etwa 12345 oder ms123.
deal-empty = Die Spielnummer fehlt. Gib Ziffern ein, etwa 12345 oder ms123.
deal-too-long = Eine Spielnummer hat höchstens { $count } Ziffern.
past-last-ms-deal = Spielnummern, die mit ms beginnen, enden bei ms{ $last }.
no-such-game = Es gibt kein Spiel namens „{ $text }“. Zur Wahl stehen: { $games }.
no-deal-found = Unter { $count } Verteilungen wurde keine passende gefunden. Bitte versuch es nochmal.
not-a-date = „{ $text }“ ist kein Datum. Ein Datum sieht so aus: 2027-01-05.
not-in-calendar = Das Datum { $text } gibt es im Kalender nicht.
daily-not-begun = Die Tagesaufgabe vom { DAY($day) } hat noch nirgends begonnen. Komm an dem Tag wieder!
bad-link = { $cause } Hier ist stattdessen eine andere Partie.
