mistake-trend =
    { $way ->
        [fewer] Weniger: zuvor { $before }
        [more] Mehr: zuvor { $before }
       *[same] So viele wie zuvor
    }
game-rating-trend-title =
    { $count ->
        [one] Deine Wertung über { $count } Partie
       *[other] Deine Wertung über { $count } Partien
    }
days-played = Du hast an { $count } der letzten { $all } Tage gespielt.
streak-and-best = Deine Serie steht bei { $count }, deine beste bei { $best }.
key-moves-lately = In deinen letzten Partien hast du { $found } von { $count } gefunden.
what-a-key-move-is = Ein Schlüsselzug vermeidet einen verlockenden Fehler.
mistakes-in =
    { $count ->
        [one] In deiner letzten Partie:
       *[other] In deinen letzten { $count } Partien:
    }
no-mistakes-yet = Findet der Coach in deinen Partien einen Fehler, erscheint er hier mit seiner Lektion.
