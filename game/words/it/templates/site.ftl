site-name = { -site }
footer = Gratis, senza registrazione, senza server e senza tracciamento.
site-links = Sito
home = Home
credits = Riconoscimenti e licenze
language = Lingua
language-keep = Usa sempre questa lingua
language-note = Le traduzioni sono automatiche e non ancora controllate da persone madrelingua.
find-a-game = Cerca un gioco
recently-played = Giocati di recente
favourites = Preferiti
favourite = Preferito: { $game }
in-progress = In corso
also-called = Detto anche { LIST($names, type: "disjunction") }.
home-description = Gioca gratis nel browser a Rushdike, Queenie, Yukon, Solitario russo, Scorpione e giochi affini. Mani risolvibili, sfida del giorno, nessuna registrazione.
home-tagline = Ogni carta scoperta si può spostare, e chi gioca bene vince.
today = Oggi
play-named = Gioca a { $game }
import-a-backup = Importa un backup
home-title = { -site }: Rushdike, Queenie, Yukon e altri, gratis e offline
all-games-heading = Tutti i { $count } giochi
needs-javascript = Per giocare serve JavaScript. Per leggere le regole qui sotto no.
how-to-play-heading = Come si gioca
odds-heading = Le probabilità
history-heading = Storia
version-heading = Questa versione
other-games-heading = Altri giochi da provare
page-title = Solitario { $game }: gioca gratis, online o offline
page-title-of-a-solitaire = { $game }: gioca gratis, online o offline
game-description = { $tagline } Gioca gratis a { $game } nel browser, con mani risolvibili, annullamenti illimitati e una sfida del giorno.
about-heading = { $game } in breve
also-known-as = È noto anche come { LIST($names, type: "disjunction") }.
odds =
    { $undecided ->
        [0] Il nostro risolutore ha esaminato { $deals } mani conoscendo tutte le carte. Risultato dimostrato: { $share }.
       *[other] Il nostro risolutore ha esaminato { $deals } mani conoscendo tutte le carte. Risultato dimostrato: { $share }. Mani rimaste in dubbio: { $undecided }.
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% di mani risolvibili
odds-nearly-all = oltre il 99,9% di mani risolvibili
odds-interval = La quota reale è compresa tra { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }% e { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) }%, con una confidenza del 95%.
house-odds =
    { $undecided ->
        [0] Con la regola della casa «{ house-rule }» ha esaminato { $deals } mani. Risultato dimostrato: { odds-share }.
       *[other] Con la regola della casa «{ house-rule }» ha esaminato { $deals } mani. Risultato dimostrato: { odds-share }. Mani rimaste in dubbio: { $undecided }.
    }
play-with-rule = Gioca con questa regola
odds-note = Per vincere una mano potrebbe servirti Annulla, perché all’inizio alcune carte sono nascoste.
version-free = È gratis, senza registrazione e senza tracciamento. Puoi installarla come app, e funziona offline.
version-fair-deals = Le nuove partite si possono vincere basandosi sulle carte che vedi, a meno che tu non scelga un altro livello.
version-winnable-deals = È dimostrato che le nuove partite si possono vincere, a meno che tu non scelga un altro livello.
version-features = Ci sono annullamenti illimitati, un coach, statistiche con backup e una sfida del giorno uguale per tutti.
version-rules = Le regole e i numeri delle mani sono quelli di PySolFC, quindi lo stesso numero dà le stesse carte in entrambi.
not-found-heading = Questa carta non è nel mazzo
not-found = A questo indirizzo non c’è nessuna pagina. Le tue partite sono al sicuro.
see-all-games = Vedi tutti i giochi
not-found-title = Pagina non trovata: { -site }
licence-text = Testo della licenza
credits-own = Il nostro codice e i nostri testi sono sotto licenza MIT. Le regole e i numeri delle mani seguono PySolFC, di cui non usiamo il codice.
credits-pyodide = Esegue le regole nel tuo browser. Mozilla Public License 2.0.
credits-courts-heading = Figure
credits-courts = Re, donne e fanti sono di Adrian Kennard, donati al pubblico dominio (CC0) e qui ricolorati. Il pacchetto che li contiene è sotto licenza MIT.
credits-font = Il carattere delle carte e dei titoli. Apache License 2.0.
credits-icons = Le icone. Licenza ISC.
credits-fluent = Compone le frasi. Apache License 2.0.
credits-idb = Conserva i tuoi risultati nel database del browser. Licenza ISC.
credits-title = Riconoscimenti e licenze: { -site }
credits-description = Di che cosa è fatto { -site }, e la licenza di ogni parte.
credits-python = I suoi { $source } sono pubblici. Contiene CPython e parte della sua libreria standard, copyright della Python Software Foundation, sotto { $licence }, ed è compilato con { $emscripten } (MIT).
credits-source-link = sorgenti e termini di licenza
credits-psf-link = licenza PSF
app-short-name = Yukon
app-description = Rushdike, Queenie, Yukon e giochi affini. Gratis, offline, con mani che si possono vincere.
app-on-a-phone = Una partita sul telefono
app-on-a-desktop = Una partita sul computer
progress = Progressi
progress-title = I tuoi progressi: { -site }
progress-note = Guarda i tuoi punteggi, i tuoi errori più frequenti e i tuoi traguardi.
game-rating = Punteggio delle partite
game-rating-invitation = Finisci una partita e avrai un punteggio. Le mani diventano più difficili man mano che migliori.
puzzle-rating = Punteggio dei rompicapi
puzzle-rating-invitation = Un rompicapo richiede un minuto e ti allena a guardare avanti.
days-heading = Giorni di gioco
mistakes-heading = Errori più frequenti
key-moves-heading = Mosse chiave
next-lesson = Prossima lezione
