house-rule =
    { $rule ->
        [returns] Zurückholen
        [open-spaces] Freie Lücken
        [two-suits] Zwei Farben
        [one-suit] Eine Farbe
        [turn-one] Eine ziehen
        [turn-three] Drei ziehen
       *[free-passes] Freie Runden
    }
house-rule-meaning =
    { $rule ->
        [returns] Die oberste Karte einer Ablage darf zurück ins Spiel.
        [open-spaces] Jede Karte darf in eine leere Spalte.
        [two-suits] Kreuz wird zu Pik, und Karo wird zu Herz.
        [one-suit] Jede Karte wird zu Pik.
        [turn-one] Bei jedem Ziehen kommt eine Karte auf den Abwurfstapel.
        [turn-three] Bei jedem Ziehen kommen drei Karten auf den Abwurfstapel.
       *[free-passes] Der Abwurfstapel darf beliebig oft umgedreht werden.
    }
game-with-rules = { $game } ({ LIST($rules) })

house-rules = Hausregeln
house-rules-wait = Sie gelten ab der nächsten Verteilung.
same-game = Mit diesen Regeln ist es dasselbe Spiel wie { GAME($variant) }.
house-rule-allows = Die Hausregel „{ house-rule }“ erlaubt das.
use-next-deal = Ab der nächsten Verteilung nutzen
house-rule-chosen = „{ house-rule }“ gilt ab der nächsten Verteilung. Du kannst das unter „Regeln“ ändern.

no-such-rule =
    { $kind ->
        [unknown] Es gibt keine Hausregel „{ $text }“.
       *[unsuitable] Die Hausregel „{ $text }“ gilt nicht für { GAME($variant, $game) }.
    } { $count ->
        [0] { GAME($variant, $game) } hat keine Hausregeln.
       *[other] Für { GAME($variant, $game) } gibt es: { $rules }.
    }
rival-rules = Wähle entweder two-suits oder one-suit, nicht beides.
standard-rules-only = Für Tagespartien und Rätsel gelten nur die Standardregeln.
