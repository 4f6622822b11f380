win-time = Tempo
win-moves = Mosse
first-win = Prima vittoria
new-best = Nuovo record!
your-best = Record { $value }
friends-figure = Amico { $value }
par = Par { $moves }
reply = Rispondi
you-won = Hai vinto!
daily-won = Sfida vinta!
solver-won = Ha vinto il risolutore
clean-win = Vittoria pulita: senza annullare e senza consigli.
you-used = Hai usato { LIST($help) }.
medal =
    { $medal ->
        [gold] Medaglia d’oro
        [silver] Medaglia d’argento
        [bronze] Medaglia di bronzo
       *[none] Nessuna medaglia
    }
undo-forgiven = In questa mano può servire Annulla, quindi usarlo non ti costa l’oro.
win-was-shown =
    { $kind ->
        [daily] Il risolutore ti ha mostrato delle mosse, quindi questa vittoria non dà medaglie né record. La tua serie continua.
       *[other] Il risolutore ti ha mostrato delle mosse, quindi questa vittoria non vale per i record.
    }
win-was-watched = Hai visto come si vince questa mano, quindi questa vittoria non vale come record.
helped-before = Hai avuto aiuto con questa mano in una partita precedente.
friends-medal =
    { $medal ->
        [gold] Il tuo amico ha vinto l’oro 🥇.
        [silver] Il tuo amico ha vinto l’argento 🥈, annullando o riavviando.
        [bronze] Il tuo amico ha vinto il bronzo 🥉, con l’aiuto del coach.
       *[none] Il risolutore ha mostrato delle mosse al tuo amico.
    }
friend-practised = Il tuo amico ha vinto in allenamento.
friend-used = Il tuo amico ha usato { LIST($help) }.
undos =
    { $count ->
        [one] { $count } annullamento
       *[other] { $count } annullamenti
    }
restarts =
    { $count ->
        [one] { $count } riavvio
       *[other] { $count } riavvii
    }
hints =
    { $count ->
        [one] { $count } consiglio
       *[other] { $count } consigli
    }
beat-friend =
    { $count ->
        [one] Hai battuto il tuo amico di { $count } mossa!
       *[other] Hai battuto il tuo amico di { $count } mosse!
    }
friend-took-fewer =
    { $count ->
        [one] Il tuo amico ha fatto { $count } mossa in meno.
       *[other] Il tuo amico ha fatto { $count } mosse in meno.
    }
tied-with-friend = Tu e il tuo amico avete fatto lo stesso numero di mosse.
saved-the-game = Hai salvato la partita!
win-by-solver = Una partita finita dal risolutore non conta come vittoria.
win-in-practice = L’allenamento non conta nelle statistiche.
win-erased = Questo risultato è stato cancellato insieme alle statistiche.
win-again = Questa partita aveva già il suo risultato, quindi la vittoria non conta.
panel-won = Giocatori simulati che hanno vinto questa mano: { $wins } su { $count }.
game-rating-moved =
    { $outcome ->
        [won] Il tuo punteggio sale di { $change } e arriva a { $rating }.
        [mistake] Per un errore decisivo il tuo punteggio è sceso di { $change }: ora è { $rating }.
        [helped] Con l’aiuto del coach il tuo punteggio è sceso di { $change }: ora è { $rating }.
       *[gave-up] Si poteva ancora vincere, quindi con l’abbandono il tuo punteggio è sceso di { $change }: ora è { $rating }.
    }
game-rating-stays = Il tuo punteggio resta { $rating }.
rating-is-new = All’inizio cambia in fretta.
not-rated =
    { $outcome ->
        [luck] Questa partita non conta per il punteggio, perché una mossa l’ha persa per sfortuna.
        [left] Questa partita non conta per il punteggio, perché l’hai lasciata molto presto.
        [again] Per il punteggio conta solo il primo tentativo di ogni mano.
       *[unsure] Questa partita non conta per il punteggio, perché l’analisi non riesce a giudicarla.
    }
