no-database = Questo browser non apre i tuoi risultati, quindi le statistiche sono incomplete. I nuovi risultati vengono conservati.
storage-refused = Le tue partite non vengono salvate: la memoria del browser è piena o bloccata. Puoi continuare a giocare.
save-a-backup = Salva un backup
site-moved = Questo sito si è trasferito e questa copia non riceve più aggiornamenti. Salva qui un backup e importalo al nuovo indirizzo.
go-to-new-address = Vai al nuovo indirizzo
import-raced = Nel frattempo si è giocato in un’altra scheda. Riprova.
import = Importa
import-no-room = La memoria del browser è piena o bloccata.
import-reading = Lettura del backup…
import-failed = Il browser non è riuscito a leggerlo o a salvarlo.
not-imported = Il file { $file } non è stato importato. { $cause } Non è cambiato nulla.
export-incomplete = Nel file mancano i tuoi risultati: il browser non li ha aperti.
file-ready = Il file è pronto.
save-file = Salva il file
paste = Incolla
not-pasted = Il testo incollato non è stato importato. { $cause } Non è cambiato nulla.
records-copied = I tuoi dati sono stati copiati. Nell’app installata o in un altro browser, premi «Incolla» in «Risultati».
copy-ready = I tuoi dati sono pronti per essere copiati.
copy-now = Copia ora
copy-refused = Il browser non ha permesso di copiarli. Usa «Esporta».
app-starts-empty = Hai già giocato nel browser? Copia lì i tuoi dati in «Risultati» e incollali qui.
clean = pulita
play-again = Rigioca
review-game = Analisi: { $game }
play-game-again = Rigioca: { $game }
reset-one-game = Così cancelli tutti i risultati e le serie di sfide di { GAME($variant) }. Non conteranno più nemmeno per il tuo punteggio. Solo un backup può ripristinarli. Le partite in corso restano.
reset-all-games = Così cancelli tutti i risultati e le serie di sfide di ogni gioco. Cancelli anche il tuo punteggio delle partite. Solo un backup può ripristinarli. Le partite in corso restano.
reset-done = I risultati sono stati cancellati.
reset-refused = Il browser lo ha impedito, quindi non è stato cancellato nulla.
trend-spoken = Da { $first } a { $last }
times-title = Durata delle vittorie, in minuti
outcome =
    { $outcome ->
        [won] Vinta
        [lost] Persa
       *[played_out] Risolutore
    }
group-daily = Sfida
group-chosen = A scelta
won-of = { $won } su { $played }
trend-title = Percentuale di vittorie, su { $count } partite alla volta
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken =
    { $count ->
        [one] { $band } minuti: { $count } vittoria
       *[other] { $band } minuti: { $count } vittorie
    }
total = Totale
total-time =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
achievement =
    { $name ->
        [first] Primo passo
        [gold] Oro
        [golden-week] Settimana d’oro
        [month] La forza dell’abitudine
        [hard] Senza sconti
        [flawless] Impeccabile
        [unbeaten] Imbattibile
        [classics] I classici
        [family] Tutta la famiglia
        [course] Diploma
        [run] A gonfie vele
        [rating] Occhio di lince
       *[drills] Sbagliando s’impara
    }
achievement-task =
    { $name ->
        [first] Vinci una partita.
        [gold] Vinci una medaglia d’oro in una sfida del giorno.
        [golden-week] Vinci una medaglia d’oro per { $goal } giorni di fila.
        [month] Mantieni una serie di { $goal } giorni.
        [hard] Vinci una mano difficile senza annullare e senza aiuti.
        [flawless] Ottieni { $goal } vittorie pulite con precisione 100.
        [unbeaten] Vinci { $goal } partite di fila.
        [classics] Vinci a Rushdike, Queenie, Yukon, Solitario russo e Scorpione.
        [family] Vinci a ognuno dei { $goal } giochi.
        [course] Completa tutte le { $goal } lezioni del corso.
        [run] Risolvi { $goal } rompicapi di fila al primo tentativo.
        [rating] Raggiungi un punteggio di { $goal }, dopo almeno 20 rompicapi.
       *[drills] Correggi { $goal } dei tuoi errori al primo tentativo.
    }
achievement-progress = { $got } su { $goal }
achievements-earned = Traguardi: { $got } su { $goal }
achievement-done = Raggiunto
earned = Hai raggiunto il traguardo «{ achievement }».
earned-several = Hai ottenuto questi traguardi: { LIST($names) }.
imported = Hai aggiunto { LIST($added) }.
nothing-new = Niente di nuovo: tutto il contenuto di questo backup è già qui.
new-results =
    { $count ->
        [one] { $count } risultato
       *[other] { $count } risultati
    }
newer-results =
    { $count ->
        [one] { $count } risultato più recente
       *[other] { $count } risultati più recenti
    }
new-games =
    { $count ->
        [one] { $count } partita in sospeso
       *[other] { $count } partite in sospeso
    }
new-given-up =
    { $count ->
        [one] { $count } partita abbandonata
       *[other] { $count } partite abbandonate
    }
new-settings =
    { $count ->
        [one] { $count } opzione
       *[other] { $count } opzioni
    }
