copied = Copiato, con il link.
stop = Ferma
watch-again = Riguarda
link-changed = Il link è stato troncato o modificato per strada.
link-untrue = Le sue mosse non portano al risultato dichiarato.
link-without-deal = Al link di questo duello manca la parte che indica la mano.
link-too-new = Proviene da una versione più recente di { -site }.
link-too-long = Supera { $count } caratteri.
glimpse-untrue = Questo link mostrava carte diverse da quelle vere, che ora sono sul tavolo.
challenge-damaged = Ecco la mano, ma mancano il risultato e le mosse del tuo amico. { $cause }
friend-won =
    { $kind ->
        [practice] Un amico ha vinto questa mano in allenamento, con { $count } mosse in { TIME($seconds) }.
       *[won] Un amico ha vinto questa mano con { $count } mosse in { TIME($seconds) }.
    }
beat-that = Sai fare di meglio?
own-win-took = Tu hai vinto in { $count } mosse e { TIME($seconds) }.
friend-lost = Un amico ha perso questa partita da qui. Riesci a salvarla? È un allenamento.
own-loss = Questa è la tua partita, subito prima che fosse persa. È un allenamento.
friend-saved = Il tuo amico ha salvato questa partita e l’ha vinta in { $count } mosse e { TIME($seconds) }. È un allenamento.
own-link = Questo è il link della tua vittoria.
watch-start = La partita del tuo amico dura { $count } mosse.
watch-move = Mossa { $number } di { $count }: { move-subject }.
nothing-to-watch = Nessun amico ha inviato questa partita.
shared-game =
    { $kind ->
        [daily] { GAME($variant) } (sfida del giorno, { DAY($day, year: "always") })
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] Ho vinto a { shared-game } in allenamento, in { TIME($seconds) } con { $count } mosse.
       *[other] Ho vinto a { shared-game } in { TIME($seconds) } con { $count } mosse.
    }
share-shown = Il risolutore mi ha mostrato delle mosse.
share-par = Il par è { $par }.
share-saved = Ho salvato la tua partita a { shared-game } e l’ho vinta in { $count } mosse e { TIME($seconds) }.
share-lost = Ho perso a { shared-game } da qui. Riesci a salvare la partita?
share-invitation = Prova questa mano di { GAME($variant) }.
sign-means =
    { $name ->
        [sound] { $sign } gioco solido
        [mistake] { $sign } errore
        [help] { $sign } aiuto
        [key] { $sign } mossa chiave
        [risk] { $sign } rischio o annullamento
        [unreviewed] { $sign } non analizzato
        [missed] { $sign } sbaglio
        [hint] { $sign } consiglio
        [shown] { $sign } soluzione vista
       *[solved] { $sign } risolto
    }
