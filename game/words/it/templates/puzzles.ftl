puzzles = Rompicapi
rated-puzzles = Rompicapi a punteggio
drills = Ripassi
learn = Impara
answer = Soluzione
your-rating = Il tuo punteggio
puzzles-from = Rompicapi da
mixed-games = Quattro giochi famosi
rating-note = Sono scelti in modo che tu ne risolva circa sette su dieci.
drills-note = Riprova i tuoi stessi errori.
share-this-puzzle = Invia questo rompicapo
statistics-and-backups = Partite e backup
daily-puzzle-note = Tutti ricevono lo stesso rompicapo. Quello del lunedì è il più facile, quello del sabato il più difficile.
puzzles-title = Rompicapi di solitario con punteggio: { -site }
puzzles-description = Scopri una carta in poche mosse. Rompicapi infiniti da Yukon, Solitario russo, Scorpione e Rushdike, con punteggio e rompicapo del giorno. Gratis, anche offline.
about-puzzles-heading = Come sono fatti i rompicapi
about-puzzles = Ogni rompicapo è una posizione di una vera partita che si può vincere, e per risolverlo bastano le carte in vista. Trovare la strada verso la prossima carta nascosta è l’abilità principale in questi giochi.
puzzle-rules-heading = In un rompicapo
puzzle-rule-goal = Scopri una qualsiasi carta coperta nel numero di mosse indicato. Con meno non si può, e va bene qualunque sequenza di quella lunghezza.
puzzle-rule-moves = Non puoi pescare, e nessuna carta va alla base da sola.
puzzle-rule-rated = Per il punteggio conta solo il primo tentativo. Una mossa sbagliata, un consiglio o la soluzione valgono come errore. Saltare un rompicapo non costa nulla.
about-rating = Il punteggio di un rompicapo dipende dalla sua lunghezza e da quanto spesso lo sbagliano dei giocatori simulati. I valori si basano su quei giocatori, non su persone. Il tuo punteggio parte da 1000 e all’inizio cambia in fretta. I rompicapi non toccano mai le statistiche delle tue partite.
about-drills = Quando una partita finisce, il coach la esamina. Ogni errore che trova torna il giorno dopo, e poi a intervalli più lunghi man mano che lo risolvi. Vengono conservati gli ultimi { $count }.
course-title = Impara Yukon e il Solitario russo: { -site }
course-description = Un breve corso su Yukon, Solitario russo, Scorpione e giochi affini. Ogni lezione è un’idea, con posizioni di mani vere da risolvere.
course-heading = Un breve corso
course-introduction = Sono { $count } lezioni, ognuna su una sola idea, con posizioni di mani vere da risolvere.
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
try-positions = Prova { $count } posizioni
lesson-done = Fatta
example-from = Da una mano di { $game }:
try-example = Prova
