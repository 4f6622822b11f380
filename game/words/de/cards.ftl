card-name =
    { suit-name }-{ $rank ->
        [A] Ass
        [J] Bube
        [Q] Dame
        [K] König
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] Kreuz
        [S] Pik
        [H] Herz
       *[D] Karo
    }
card = { CARD($card) }
the-card = { CARD($card) }

move-command =
    { $how ->
        [draw] Zieh vom Talon.
        [redeal] Dreh den Abwurfstapel um.
        [home] { $card } auf die Ablage.
        [run] { $card } samt Folge auf eine Ablage.
        [cell] { $card } in eine Zelle.
        [a-space] { $card } in eine leere Spalte.
        [the-space] { $card } in die leere Spalte.
       *[onto] { $card } auf { $onto }.
    }
move-subject =
    { $how ->
        [draw] Ziehen vom Talon
        [redeal] Umdrehen des Abwurfstapels
        [home] { $card } auf die Ablage
        [run] { $card } samt Folge auf eine Ablage
        [cell] { $card } in eine Zelle
        [a-space] { $card } in eine leere Spalte
        [the-space] { $card } in die leere Spalte
       *[onto] { $card } auf { $onto }
    }

# These two are in the dative, after „aus“ or „in“.
place =
    { $pile ->
        [waste] dem Abwurfstapel
        [foundation] der Ablage
        [cell] Zelle { $number }
        [reserve] Reserve { $number }
       *[column] Spalte { $number }
    }
only-place =
    { $pile ->
        [cell] der Zelle
       *[reserve] der Reserve
    }
lifted-cards =
    { $more ->
        [0] { CARD($card) }
        [one] { CARD($card) } und eine weitere Karte
       *[other] { CARD($card) } und { $more } weitere Karten
    }
lifted-from = { $cards } aus { $place }
draw-in-full =
    { $how ->
        [redeal] den Abwurfstapel umdrehen
       *[draw] vom Talon ziehen
    }
move-home-in-full =
    { $how ->
        [run] { $cards } auf eine Ablage
       *[home] { $cards } auf die Ablage
    }
move-onto-in-full = { $cards } auf { CARD($onto) }
move-to-in-full =
    { $how ->
        [onto] { $cards } auf { CARD($onto) } in { $place }
       *[other] { $cards } auf den leeren Platz in { $place }
    }

moved = { $move } gelegt.
drew = { LIST($cards) } gezogen.
turned-waste-over = Abwurfstapel umgedreht.
now-on-top = Dort liegt jetzt { CARD($card) } oben.
turned-up = { CARD($card) } aufgedeckt.
went-home =
    { $count ->
        [one] { $count } Karte abgelegt.
       *[other] { $count } Karten abgelegt.
    }
solver-finished = Der Solver ist fertig.
undone = Zurückgenommen.
redone = Wiederhergestellt.
playing-on = Es geht weiter.
