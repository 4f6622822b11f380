game-set-aside = Una partita salvata era danneggiata ed è stata messa da parte. { $cause } Le statistiche e le altre partite sono al sicuro.
settings-set-aside = Le tue opzioni erano danneggiate e sono state messe da parte. { $cause } Le partite e le statistiche sono al sicuro.
dealt-set-aside = L’elenco delle mani già ricevute era illeggibile ed è stato messo da parte. { $cause }
results-set-aside =
    { $count ->
        [1] Un risultato era danneggiato ed è stato messo da parte. { $cause } Il resto delle statistiche è al sicuro.
       *[other] { $count } risultati erano danneggiati e sono stati messi da parte. Il resto delle statistiche è al sicuro.
    }
early-moves-damaged = Le tue ultime mosse erano danneggiate e sono andate perse. { $cause }
early-moves-refused = Non è stato possibile giocare le tue ultime mosse. { $cause }
newer-records = Alcuni tuoi dati sono stati salvati da una versione più recente. Restano intatti.
saved-by-newer = Proviene da una versione più recente di { -site }.
of-unknown-game = Riguarda «{ $text }», un gioco che questa versione non ha.
not-a-backup = Non è un backup di { -site }.
backup-too-large = Supera { $megabytes } MB, il limite per un backup.
not-json = Non è in formato JSON (riga { $line }, colonna { $column }).
nested-too-deep = Ha più di { $count } livelli di annidamento.
holds-too-much = Contiene più di { $records } elementi o { $values } valori.
holds-too-many-moves = Contiene più di { $count } mosse.
holds-too-many-lines = Contiene più di { $count } sequenze precedenti.
holds-illegal-move = La sua mossa { $number } non è valida. { $cause }
field-missing = Manca il campo «{ $field }».
field-wrong = Il campo «{ $field }» non può essere «{ $text }».
field-not-a-list = Il campo «{ $field }» non è un elenco.
list-too-long = Il campo «{ $field }» contiene più di { $count } voci.
entry-damaged = La voce { $number } del campo «{ $field }» è danneggiata. { $cause }
games-too-long = Le sue partite in sospeso contengono più di { $count } mosse.
game-damaged = La sua partita con la mano { $deal } è danneggiata. { $cause }
no-such-deal = La mano { $deal } non esiste.
is-empty = Non contiene nulla.
cut-short = Manca la parte finale.
number-too-long = Contiene un numero decisamente troppo lungo.
not-a-record = Non è un insieme di campi con nome.
past-last-move = Indica un punto oltre l’ultima mossa.
daily-mixed-up = Confonde la sfida del giorno con la partita normale.
setup-not-single-moves = La sua preparazione non è un elenco di mosse singole.
of-another-game = Appartiene a un altro gioco.
in-wrong-place = Occupa il posto di un altro elemento.
settings-not-a-list = Le sue opzioni non sono un elenco di nomi e valori.
