no-such-length = Un rompicapo richiede da { $least } a { $most } mosse, non «{ $text }».
no-puzzle-found = Nel tempo concesso non è stato trovato un rompicapo così.
no-such-choice = Questa posizione non è uno dei nostri rompicapi.
no-daily-puzzle = I rompicapi del giorno vanno da { $first } a { $last }.
not-a-puzzle = Questa posizione non è un rompicapo: non è stata trovata una via all’obiettivo in { $count } mosse.
no-such-lesson = Il corso non ha una lezione «{ $text }».
bad-puzzle-link = { $cause } Ecco un altro rompicapo da provare.
puzzle-task =
    { $count ->
        [one] Scopri una carta in { $count } mossa.
       *[other] Scopri una carta in { $count } mosse.
    }
daily-puzzle-task = { DAY($day) }: { puzzle-task }
lesson-task = { $step } di { $steps }: { puzzle-task }
drill-task = Trova una mossa migliore.
space-task =
    { $count ->
        [one] Svuota una colonna in { $count } mossa.
       *[other] Svuota una colonna in { $count } mosse.
    }
home-task =
    { $count ->
        [one] Porta { $card } alla base in { $count } mossa.
       *[other] Porta { $card } alla base in { $count } mosse.
    }
choice-task = { $count } mosse allettano. Trova quella che salva la partita.
demonstration-task = Guarda: { puzzle-task }
new-rules = Nuove regole
goal-name =
    { $goal ->
        [turn] Scopri una carta
        [space] Svuota una colonna
        [home] Una carta alla base
       *[choice] Salva la partita
    }
past-missed = Sbagliato
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }: si scende per seme.
        [down-in-other-colour] { GAME($variant) }: si scende a colori alterni.
        [down-in-other-suit] { GAME($variant) }: si scende su un seme diverso.
        [down-in-any-suit] { GAME($variant) }: si scende su qualsiasi seme.
        [both-ways-in-suit] { GAME($variant) }: si sale o si scende per seme.
        [both-ways-in-other-colour] { GAME($variant) }: si sale o si scende a colori alterni.
       *[round-in-suit] { GAME($variant) }: si scende per seme, e il re va sul suo asso.
    }{ $space ->
        [any] { " " }In uno spazio va qualsiasi carta.
       *[king] { "" }
    }
moves-made = Mosse fatte: { $made } su { $count }
unrated = Nuovo
puzzles-have-no-draw = Un rompicapo si risolve senza pescare.
goal-out-of-reach = Da qui l’obiettivo è irraggiungibile. Annulla l’ultima mossa e riprova.
solve-it-first = Potrai continuare la partita dopo aver trovato la soluzione.
puzzle-missed =
    { $count ->
        [0] Era l’ultima mossa ({ move-subject }), e non scopre nessuna carta.
        [one] Dopo questa mossa ({ move-subject }) non si può scoprire nessuna carta in { $count } mossa.
       *[other] Dopo questa mossa ({ move-subject }) non si può scoprire nessuna carta in { $count } mosse.
    }
puzzle-turned = Così scopri { $card }.
space-missed =
    { $count ->
        [0] Era l’ultima mossa, e non svuota nessuna colonna: { move-subject }.
       *[other] Dopo questa mossa, con quelle rimaste non si può svuotare nessuna colonna: { move-subject }.
    }
home-missed =
    { $count ->
        [0] Era l’ultima mossa, e { $wanted } non è alla base.
       *[other] Dopo questa mossa, { $wanted } non può andare alla base con quelle rimaste: { move-subject }.
    }
home-solved = { $card } è alla base.
turned-too-soon = Così si è scoperta una carta, e prima dell’ultima mossa non se ne può scoprire nessuna.
move-was-spare = Quella mossa non serviva, e non ce ne sono da sprecare.
choice-kept = Questo salva la partita: { move-subject }.
choice-lost = Questo perde la partita: { move-subject }.
answer-loses = Ma così si perde la partita, mentre un’altra via conserva la vittoria.
show-the-winning-way = Mostra quella via
share-other-puzzle = Riesci a risolvere questo rompicapo ({ GAME($variant) })?
solved =
    { $exercise ->
        [drill] Bella mossa!
       *[other] Risolto!
    }
rating-moved =
    { $outcome ->
        [solved] Il tuo punteggio sale di { $change } e arriva a { $rating }.
        [hint] Con il consiglio il tuo punteggio è sceso di { $change }: ora è { $rating }.
        [shown] Con la soluzione il tuo punteggio è sceso di { $change }: ora è { $rating }.
       *[missed] Con l’errore il tuo punteggio è sceso di { $change }: ora è { $rating }.
    }
rated-before = Per il punteggio conta solo il primo tentativo di ogni rompicapo.
days-in-a-row =
    { $count ->
        [one] La serie è a { $count } giorno.
       *[other] Sono { $count } giorni di fila.
    }
show-answer = Mostra la soluzione
next-exercise =
    { $exercise ->
        [drill] Altro ripasso
        [lesson] Avanti
       *[puzzle] Altro rompicapo
    }
play-on = Prosegui
see-lesson = Lezione
finding-puzzle = Cerco un rompicapo del tuo livello…
checking-move = Controllo la mossa…
share-puzzle =
    { $kind ->
        [daily] Rompicapo del giorno, { DAY($day, year: "always") }: riesci a scoprire una carta in { $count } mosse a { GAME($variant) }?
       *[other] Riesci a scoprire una carta in { $count } mosse a { GAME($variant) }?
    }
drill-story =
    { $when ->
        [yesterday] Ieri { drill-mistake }.
        [weekday] In una partita di { WEEKDAY($day) } { drill-mistake }.
        [date] Il giorno { DAY($day) } { drill-mistake }.
       *[once] In una tua partita { drill-mistake }.
    }
drill-mistake =
    { $how ->
        [draw] hai pescato dal mazzo
        [redeal] hai rigirato gli scarti
        [home] hai mandato { $card } alla base
        [run] hai mandato { $card } alla base con la sua scala
        [cell] hai messo { $card } in una cella
        [onto] hai messo { $card } su { $onto }
       *[other] hai messo { $card } in una colonna vuota
    }
drill-clue = Cerca una mossa con { $card }.
drill-gain =
    { $worlds ->
        [1] Con questa mossa si può ancora vincere, con quella di allora no.
       *[other] Su { $worlds } disposizioni risolvibili delle carte nascoste, questa mossa ne vince { $best } e quella di allora { $played }.
    }
drill-returns =
    { $count ->
        [one] Questo ripasso torna domani.
       *[other] Questo ripasso torna tra { $count } giorni.
    }
drill-not-kept = Questo ripasso non è più conservato.
drill-set-aside = Un ripasso era illeggibile ed è stato messo da parte. { $cause }
drills-due =
    { $count ->
        [one] Hai { $count } errore da ripassare.
       *[other] Hai { $count } errori da ripassare.
    }
no-drill-due = Nessun ripasso fino al giorno { DAY($day) }.
no-drills-yet = Non hai ancora ripassi. Ogni errore delle tue partite torna come ripasso il giorno dopo.
drills-passed-over = Era l’ultimo ripasso di oggi. Quelli che hai saltato restano da fare.
lesson-idea =
    { $lesson ->
        [buried] Ogni carta scoperta si può spostare, per quanto sia sepolta, e quelle sopra la seguono. Guarda ogni carta che poggia su una nascosta e chiediti dove potrebbe andare.
        [parent] Una carta si può posare solo in fondo a una colonna. Se la sua carta madre, quella di cui ha bisogno, ha altre carte sopra, sposta prima quelle.
        [chain] La carta che copre una carta madre può avere bisogno, a sua volta, della propria. Segui la catena fino a una carta che si può spostare, e comincia da lì.
        [across] Una carta che ha già un buon appoggio spesso può passare su un altro. Così lascia il posto a una carta che ne ha più bisogno.
        [space] Un re non ha carta madre: se sta sopra carte nascoste, gli serve uno spazio. Cerca una colonna che si svuoti in una o due mosse.
        [king] Uno spazio accoglie un solo re, e poi non c’è più. Dallo al re che, spostandosi, ti porta a una carta nascosta.
        [covered] Ogni mossa copre una carta, e quel posto potrebbe servire a un’altra. Prima di costruire, chiediti quale delle due ne ha più bisogno.
        [order] Una mossa può impedirne un’altra, se porta una carta nella stessa colonna della sua carta madre. Quando hai due mosse possibili, provale prima a mente.
        [home] Una carta andata alla base non fa più da appoggio. Prima di mandarcela, guarda se serve a un’altra.
        [draw] Una pescata copre il fondo delle colonne, e una mossa che era possibile potrebbe non tornare più. Prima di pescare, cerca un modo di scoprire una carta.
       *[knot] Una carta non può andare su una carta madre che le sta sopra: questo è un nodo. Scioglilo spostando in un’altra colonna la carta madre, o una carta tra le due.
    }
lessons-done = Lezioni completate: { $count } su { $all }.
puzzles = Rompicapi
lesson-name =
    { $lesson ->
        [buried] Sposta una carta sepolta
        [parent] Libera una carta madre
        [chain] Segui la catena
        [across] Cambia appoggio
        [space] Crea uno spazio
        [king] Scegli il re
        [covered] Bada a cosa copri
        [order] Gioca nell’ordine giusto
        [home] Alla base senza fretta
        [draw] Prima di pescare
       *[knot] Sciogli un nodo
    }
course-is-over = Era l’ultima lezione. Ecco un rompicapo del tuo livello.
now-you-try = Ora tocca a te
lesson-not-done = Questa lezione è completata quando risolvi senza la soluzione ogni sua posizione.
solve-it-yourself = Risolvila tu
lesson-comes-next = La lezione finisce qui. La prossima è «{ lesson-name }».
puzzles-come-next = L’ultima lezione finisce qui. Seguono rompicapi del tuo livello.
rush = Sprint
rush-rules = Risolvine più che puoi in tre minuti. Con tre sbagli finisce. Il tempo parte alla tua prima mossa.
untimed-rush-rules = Risolvine più che puoi, senza tempo. Con tre sbagli finisce.
rush-without-clock = Senza tempo
rush-with-clock = A tempo
rush-tally = Risolti: { $solved }. Sbagli: { $missed } su { $most }.
rush-time-up = Tempo scaduto.
rush-missed-out = Era il tuo terzo sbaglio.
rush-score = Rompicapi risolti: { $count }.
rush-best = Il tuo record è { $count }.
rush-misses = Riprova gli sbagli
rush-has-no-help = In uno sprint non ci sono consigli né soluzioni.
rush-has-moved-on = Questo rompicapo dello sprint è finito.
share-rush =
    { $form ->
        [rush] Il mio risultato in uno sprint di rompicapi di tre minuti è { $count }. Riesci a batterlo?
       *[untimed-rush] Il mio risultato in uno sprint di rompicapi senza tempo è { $count }. Riesci a batterlo?
    }
todays-puzzle-note = Scopri una carta
daily-puzzle = Rompicapo del giorno
play-todays-puzzle = Gioca il rompicapo di oggi, { DAY($day) }
daily-puzzle-state =
    { $state ->
        [started] Iniziato
       *[won] Risolto
    }
rating-trend-title =
    { $count ->
        [one] Il tuo punteggio in { $count } rompicapo
       *[other] Il tuo punteggio in { $count } rompicapi
    }
rating-trend-spoken = Il tuo punteggio è passato da { $first } a { $last }.
new-attempts =
    { $count ->
        [one] { $count } tentativo in un rompicapo
       *[other] { $count } tentativi nei rompicapi
    }
new-drills =
    { $count ->
        [one] { $count } ripasso
       *[other] { $count } ripassi
    }
