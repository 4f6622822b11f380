mistake-trend =
    { $way ->
        [fewer] In calo: prima { $before }
        [more] In aumento: prima { $before }
       *[same] Come prima
    }
game-rating-trend-title =
    { $count ->
        [one] Il tuo punteggio in { $count } partita
       *[other] Il tuo punteggio in { $count } partite
    }
days-played = Hai giocato in { $count } degli ultimi { $all } giorni.
streak-and-best = La tua serie è di { $count }, la migliore di { $best }.
key-moves-lately = Nelle ultime partite ne hai trovate { $found } su { $count }.
what-a-key-move-is = Una mossa chiave evita un errore allettante.
mistakes-in =
    { $count ->
        [one] Nella tua ultima partita:
       *[other] Nelle tue ultime { $count } partite:
    }
no-mistakes-yet = Quando il coach troverà un errore nelle tue partite, apparirà qui con la sua lezione.
