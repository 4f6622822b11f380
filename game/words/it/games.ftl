-site = Solitario Yukon
level-name =
    { $level ->
        [matched] Su misura
        [easy] Facile
        [medium] Medio
        [hard] Difficile
        [winnable] Risolvibile
       *[any] Casuale
    }
go-back = Riprendi
link-to-no-game = Quel link non porta a uno di questi giochi.
no-such-name = Nessun gioco ha questo nome.
dealing = Cerco una mano del tuo livello…
game-of-the-day = Gioco del giorno
your-progress = I tuoi progressi
rating-now = Punteggio { $rating }
rating-lately =
    { $way ->
        [up] Di recente sale di { $change }
        [down] Di recente scende di { $change }
       *[level] Di recente stabile
    }
drills-waiting = Ripassi: { $count }
daily-state =
    { $state ->
        [started] Iniziata
       *[won] Vinta
    }
badge-spoken = Distintivo di { $month }
daily-heading = { GAME($variant) }: sfida del giorno
play-today = Gioca la mano di oggi, { DAY($day) }
won-today = Vinta oggi. Rivedi la mano
daily-rating =
    { $level ->
        [winnable] Può servire fortuna o Annulla · Par { $par }
       *[other] { level-name } · Par { $par }
    }
streak-of-days =
    { $count ->
        [one] Serie di { $count } giorno
       *[other] Serie di { $count } giorni
    }
streak-rule = Completa ogni giorno una sfida, o il rompicapo del giorno, per fare una serie.
open-streak =
    { $count ->
        [one] Serie di { $count } giorno, ancora aperta
       *[other] Serie di { $count } giorni, ancora aperta
    }
streak-is-open = La tua serie è ancora aperta: per mantenerla, finisci oggi la sfida del giorno { DAY($day) }.
yesterdays-daily = Questa è la sfida di ieri. Finiscila oggi e allungherà la tua serie.
daily-stakes = Una vittoria pulita vale l’oro. Annullare può costartelo, un consiglio te lo costa sempre.
todays-instead = Gioca quella di oggi
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, vinta
        [late] { DAY($day, year: "always") }, vinta in ritardo
        [started] { DAY($day, year: "always") }, iniziata
       *[none] { DAY($day, year: "always") }
    }
level-promise =
    { $level ->
        [easy] Giocando con buon senso si vince quasi sempre.
        [medium] Si vince senza annullare seguendo i consigli, che vedono solo ciò che vedi tu.
        [hard] Con i consigli si vince anche qui, ma chi si distrae perde.
        [winnable] Si può vincere, ma potrebbe servirti Annulla.
       *[any] Una mano qualsiasi. Potrebbe essere impossibile.
    }
fair-promise =
    { $level ->
        [matched] Ogni mano è scelta in base al tuo punteggio.
        [easy] Giocando con buon senso si vince quasi sempre.
        [medium] Serve un po’ di attenzione, e di rado si perde per sfortuna.
       *[hard] Chi si distrae perde spesso, ma di rado per sfortuna.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = Non è ancora pronta una nuova mano del tuo livello: questa è la più vicina.
title =
    { $group ->
        [easy] Mano facile
        [medium] Mano media
        [hard] Mano difficile
        [winnable] Risolvibile
        [any] Mano casuale
       *[chosen] Mano scelta
    }
title-glimpse = Da un amico
title-rescue = Soccorso
title-practice = Allenamento
title-challenge = Duello
title-rated-today = Sfida · { level-name }
title-rated-daily = Sfida, { DAY($day) } · { level-name }
title-unproven-daily = Sfida, { DAY($day) } (incerta)
caution-daily-practice = È un allenamento sulla sfida del giorno. La vittoria non conterà.
caution-practice = È un allenamento. La vittoria non conterà.
caution-finished = Questa partita ha già il suo risultato. Un’altra vittoria non conterà.
caution-solver = Qui il risolutore ha fatto delle mosse. Se non le annulli, la vittoria non conterà.
caution-given-up = Hai abbandonato questa partita. Una mossa cancella la sconfitta.
caution-helped-before = Hai già avuto aiuto in questa mano, quindi la vittoria non sarà pulita.
caution-luck =
    { $level ->
        [winnable] Questa sfida si può vincere, ma può servire fortuna o Annulla. Qui annullare non ti costa l’oro.
       *[any] Questa sfida potrebbe essere impossibile: non è stato trovato un modo di vincerla.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = Questa sfida è di un giorno passato. La vittoria conta, ma non allunga la tua serie.
game-name =
    { $kind ->
        [daily] Sfida, { DAY($day) }
        [practice] Allenamento #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }, sfida del giorno { DAY($day) }
        [practice] { GAME($variant) } #{ $deal }, allenamento
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Torna alla sfida ({ DAY($day) })
        [practice] Torna all’allenamento #{ $deal }
       *[deal] Torna alla mano #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] La tua sfida del giorno { DAY($day) } è in pausa.
        [practice] Il tuo allenamento #{ $deal } è in pausa.
       *[deal] La tua partita #{ $deal } è in pausa.
    }
gave-up =
    { $kind ->
        [daily] Hai abbandonato la sfida del giorno { DAY($day) }.
        [practice] Hai abbandonato l’allenamento #{ $deal }.
       *[deal] Hai abbandonato la partita #{ $deal }.
    }
given-up-elsewhere =
    { $kind ->
        [daily] La sfida del giorno { DAY($day) } è stata abbandonata in un’altra scheda o su un altro dispositivo.
        [practice] L’allenamento #{ $deal } è stato abbandonato in un’altra scheda o su un altro dispositivo.
       *[deal] La partita #{ $deal } è stata abbandonata in un’altra scheda o su un altro dispositivo.
    }
game-opened = { game-full-name }.
back-at-start = Sei di nuovo all’inizio.
go-back-to-move = Torna alla mossa { $number }
unfinished =
    { $state ->
        [earlier] Tentativo precedente · { moves }
        [lost] Abbandonata · { moves }
       *[playing] In pausa · { moves }
    }
