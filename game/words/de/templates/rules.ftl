goal-heading = Ziel
goal-runs = Ordne jede Farbe in einer Spalte vom König bis zum Ass und bring sie auf eine Ablage.
goal-cards = Bring alle { $cards } Karten auf die { $foundations } Ablagen, jeweils in einer Farbe vom Ass bis zum König.

set-up-heading = Aufbau
set-up-picture = Die Karten zu Beginn einer Partie.
set-up-columns = { $cards } Karten werden in { $columns } Spalten zu { LIST($sizes) } Karten ausgelegt.
set-up-face-down =
    { $count ->
        [0] Sie liegen alle offen.
       *[other] Davon liegen { $count } verdeckt.
    }
set-up-one-reserve = Die übrigen { $count } liegen offen in der Reserve.
set-up-reserves = Die übrigen { $count } liegen offen, eine in jeder Reserve.
set-up-full-cells = Die übrigen { $count } liegen offen, eine in jeder Zelle.
set-up-empty-cells = Die { $count } Zellen sind anfangs leer.
set-up-stock =
    { $count ->
        [0] Es gibt keinen Talon.
       *[other] Die übrigen { $count } bilden den Talon, den Stapel zum Nachziehen.
    }
set-up-first-draw = Zu Beginn wird einmal automatisch gezogen.

rules-heading = Regeln
move-picture = { CARD($card) } kommt auf { CARD($onto) } und nimmt { CARD($carried) } mit.
rule-lifting = Jede offene Karte in einer Spalte lässt sich bewegen, egal wie tief sie liegt. Sie nimmt alle Karten mit, die auf ihr liegen, ob geordnet oder nicht.
rule-landing =
    { $build ->
        [down-in-suit] Sie kommt auf die letzte Karte einer anderen Spalte. Diese muss einen Wert höher sein und dieselbe Farbe (Kreuz, Pik, Herz oder Karo) haben.
        [down-in-other-colour] Sie kommt auf die letzte Karte einer anderen Spalte. Diese muss einen Wert höher sein, und Rot und Schwarz müssen sich abwechseln.
        [down-in-other-suit] Sie kommt auf die letzte Karte einer anderen Spalte. Diese muss einen Wert höher sein und eine der drei anderen Farben haben.
        [down-in-any-suit] Sie kommt auf die letzte Karte einer anderen Spalte. Diese muss einen Wert höher sein, die Farbe ist egal.
        [both-ways-in-suit] Sie kommt auf die letzte Karte einer anderen Spalte. Diese muss einen Wert höher oder niedriger sein und dieselbe Farbe (Kreuz, Pik, Herz oder Karo) haben.
        [both-ways-in-other-colour] Sie kommt auf die letzte Karte einer anderen Spalte. Diese muss einen Wert höher oder niedriger sein, und Rot und Schwarz müssen sich abwechseln.
       *[round-in-suit] Sie kommt auf die letzte Karte einer anderen Spalte. Diese muss einen Wert höher sein und dieselbe Farbe (Kreuz, Pik, Herz oder Karo) haben. Ein König passt auf das Ass seiner Farbe.
    }
rule-example = { CARD($card) } passt also auf { LIST($parents, type: "disjunction") }.
rule-no-wrap = König und Ass schließen nicht aneinander an.
rule-space =
    { $space ->
        [king] In eine leere Spalte darf nur ein König, samt allem, was auf ihm liegt.
       *[any] In eine leere Spalte darf jede Karte, samt allem, was auf ihr liegt.
    }
rule-turning-up = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.
rule-rows = Du darfst jederzeit vom Talon ziehen. Dabei kommt der Reihe nach auf jede Spalte eine offene Karte, auch auf leere Spalten, soweit die Karten reichen. Der Talon wird einmal durchgespielt. Er gibt { LIST($sizes) } Karten aus.
rule-waste =
    { $count ->
        [one] Beim Ziehen kommt eine Karte vom Talon offen auf den Abwurfstapel, dessen oberste Karte spielbar ist.
       *[other] Beim Ziehen kommen { $count } Karten vom Talon offen auf den Abwurfstapel, dessen oberste Karte spielbar ist.
    }
rule-passes =
    { $count ->
        [0] Ist der Talon leer, darfst du den Abwurfstapel umdrehen, so oft du willst.
        [1] Der Talon wird einmal durchgespielt.
        [2] Ist der Talon leer, darfst du den Abwurfstapel umdrehen und noch einmal durchspielen.
       *[other] Du darfst den Talon { $count }-mal durchspielen.
    }
rule-cells = Jede der { $count } Zellen nimmt eine beliebige Karte auf, bis du sie wieder ausspielst.
rule-reserves =
    { $count ->
        [one] Die letzte Karte der Reserve ist spielbar. Dorthin legen darfst du keine Karte.
       *[other] Die Karten der { $count } Reserven sind spielbar. Dorthin legen darfst du keine Karte.
    }
rule-cards-stay-home = Karten kommen einzeln auf die Ablagen und kehren nie zurück.
rule-cards-come-back = Karten kommen einzeln auf die Ablagen. Die jeweils oberste darf zurück ins Spiel.
rule-runs = Eine Ablage nimmt nur eine ganze Farbe auf, die vom König bis zum Ass geordnet am Ende einer Spalte liegt. Die Folge wird dann von selbst abgelegt.
rule-runs-by-hand = Eine Ablage nimmt nur eine ganze Farbe auf, die vom König bis zum Ass geordnet am Ende einer Spalte liegt. Tippe ihren König an, um sie abzulegen.
rule-suits =
    { $count ->
        [1] Alle Karten sind Pik, jede gibt es also viermal.
       *[other] Es gibt nur Pik und Herz, jede Karte zweimal.
    }
rule-runs-wait = Solange der Talon noch Karten hat, wartet sie. Tippe dann ihren König an, um sie abzulegen.

differs-in-build =
    { $build ->
        [down-in-suit] Angelegt wird absteigend und farbrein.
        [down-in-other-colour] Angelegt wird absteigend, Rot und Schwarz im Wechsel.
        [down-in-other-suit] Angelegt wird absteigend an jede der drei anderen Farben.
        [down-in-any-suit] Angelegt wird absteigend, die Farbe ist egal.
        [both-ways-in-suit] Angelegt wird auf- oder absteigend und farbrein.
        [both-ways-in-other-colour] Angelegt wird auf- oder absteigend, Rot und Schwarz im Wechsel.
       *[round-in-suit] Angelegt wird absteigend und farbrein, der König an sein Ass.
    }
differs-in-stock =
    { $count ->
        [0] Es hat keinen Talon.
       *[other] Es hat einen Talon mit { $count } Karten.
    }
differs-in-waste =
    { $count ->
        [one] Du ziehst je eine Karte
       *[other] Du ziehst je { $count } Karten
    } auf einen Abwurfstapel, { $passes ->
        [0] in beliebig vielen Runden.
        [one] in einer einzigen Runde.
       *[other] in { $passes } Runden.
    }
differs-in-cells =
    { $count ->
        [0] Es hat weder Zellen noch Reserven.
        [one] Es hat eine Zelle.
       *[other] Es hat { $count } Zellen.
    }
differs-in-reserves =
    { $count ->
        [one] Es hat eine Reserve.
       *[other] Es hat { $count } Reserven.
    }
differs-in-runs = Abgelegt werden ganze Folgen.
differs-in-single-cards = Karten werden einzeln abgelegt.
differs-in-decks =
    { $count ->
        [one] Es wird mit einem Deck gespielt.
       *[other] Es wird mit zwei Decks gespielt.
    }
differs-in-face-down =
    { $count ->
        [0] Keine Karte wird verdeckt ausgelegt.
       *[other] { $count } Karten werden verdeckt ausgelegt.
    }
differs-in-space =
    { $space ->
        [king] Nur ein König darf in eine Lücke.
       *[any] Jede Karte darf in eine Lücke.
    }
differs-in-columns = Es hat { $count } Spalten.
differs-in-opening = Es beginnt mit Spalten zu { LIST($sizes) } Karten.

family-name =
    { $family ->
        [two-decks] Zwei Decks
        [runs] Skorpion und Verwandte
        [cells] Mit Zellen oder Reserve
        [waste] Mit Abwurfstapel
        [stock] Mit Talon
        [in-suit] Farbrein angelegt
       *[across-suits] Farben gemischt
    }
family-trait =
    { $family ->
        [two-decks] Zehn Spalten, acht Ablagen und eine längere Partie.
        [runs] Eine Farbe wird nur als ganze Folge abgelegt.
        [cells] Einige Karten warten neben den Spalten.
        [waste] Der Talon wird durchgeblättert, und du wählst, was du spielst.
        [stock] Jedes Ziehen bringt neue Karten auf die Spalten.
        [in-suit] Alle Karten sind ausgelegt, und jede hat nur wenige mögliche Plätze.
       *[across-suits] Alle Karten sind ausgelegt, und die meisten haben mehrere mögliche Plätze.
    }
