move-not-numbers = In una mossa, le pile e il numero di carte sono numeri interi.
stock-used-up = Il mazzo è finito.
no-stock = Questo gioco non ha un mazzo di pesca.
no-waste = Questo gioco non ha scarti.
face-down-cannot-move = Una carta coperta non si può spostare finché non viene liberata.
already-home = Quella carta è già alla base.
cell-holds-one = Una cella contiene una sola carta.
name-the-foundation = Una mossa che parte da una base deve indicarla, come in f2>t3.
home-for-good = In questo gioco, una carta andata alla base resta lì.
pile-is-empty =
    { $pile ->
        [waste] La pila degli scarti è vuota.
        [cell] La cella { $number } è vuota.
        [reserve] La riserva { $number } è vuota.
        [foundation] La base { $number } è vuota.
       *[column] La colonna { $number } è vuota.
    }
pile-too-short =
    { $pile ->
        [waste] La pila degli scarti non contiene { $count } carte.
        [cell] La cella { $number } non contiene { $count } carte.
        [reserve] La riserva { $number } non contiene { $count } carte.
        [foundation] La base { $number } non contiene { $count } carte.
       *[column] La colonna { $number } non contiene { $count } carte.
    }
pile-gives-one =
    { $pile ->
        [waste] Dagli scarti si prende solo la carta in cima.
        [cell] Dalla cella { $number } si prende solo la carta in cima.
        [reserve] Dalla riserva { $number } si prende solo la carta in cima.
       *[foundation] Dalla base { $number } si prende solo la carta in cima.
    }
pile-takes-no-cards =
    { $pile ->
        [waste] La pila degli scarti non accetta carte.
       *[reserve] La riserva { $number } non accetta carte.
    }
no-such-pile =
    { $pile ->
        [cell] La cella { $number } non esiste.
        [reserve] La riserva { $number } non esiste.
        [foundation] La base { $number } non esiste.
       *[column] La colonna { $number } non esiste.
    }
unknown-pile = Questa pila non esiste.
already-there =
    { $pile ->
        [column] Le carte sono già in quella colonna.
       *[other] Le carte sono già in quella pila.
    }
space-takes-a-king = Una colonna vuota accetta solo un re.
cannot-land =
    { CARD($card, case: "opening") } non può andare { CARD($onto, case: "onto") }. { $build ->
        [down-in-suit] Serve la carta subito superiore, dello stesso seme.
        [down-in-other-colour] Serve una carta subito superiore, dell’altro colore.
        [down-in-other-suit] Serve una carta subito superiore, di un seme diverso.
        [down-in-any-suit] Serve una carta subito superiore, di qualsiasi seme.
        [both-ways-in-suit] Serve una carta subito superiore o inferiore, dello stesso seme.
        [both-ways-in-other-colour] Serve una carta subito superiore o inferiore, dell’altro colore.
       *[round-in-suit] Serve la carta subito superiore dello stesso seme o, per un re, l’asso del suo seme.
    }
must-go-home-first = Prima deve andare alla base { CARD($card, case: "definite") }.
not-a-move = «{ $text }» non è una mossa. Le mosse si scrivono così: deal, t3>f o t3>t5:4.
move-is-written = Quella mossa si scrive { $move }.
too-many-moves = Una partita contiene al massimo { $count } mosse. Annullane qualcuna o riavvia.
home-one-at-a-time = Le carte vanno alla base una alla volta.
home-only-as-a-run = Una base accetta solo un seme intero dal re all’asso, che si sposta prendendo il re.
nothing-to-undo = Non c’è niente da annullare.
nothing-to-redo = Non c’è niente da ripetere.
already-at-start = Sei già all’inizio della partita.
already-won = Questa partita è già vinta.
line-not-kept = Quelle mosse non sono più conservate.
game-not-kept = Quella partita non è più conservata.
no-game-open = Nessuna partita è aperta.
no-review-open = Nessuna partita è in analisi.
card-not-on-show = Quella carta non è in vista.
deal-negative = Il numero di una mano non può essere negativo.
deal-zero = La mano zero non esiste: i numeri partono da 1.
not-a-deal = «{ $text }» non è il numero di una mano. Usa delle cifre, come 12345 o ms123.
deal-empty = Manca il numero della mano. Usa delle cifre, come 12345 o ms123.
deal-too-long = Il numero di una mano ha al massimo { $count } cifre.
past-last-ms-deal = Le mani che iniziano con ms arrivano fino a ms{ $last }.
no-such-game = Nessun gioco si chiama «{ $text }». Scegli tra: { $games }.
no-deal-found = Nessuna mano del genere trovata tra { $count }. Riprova.
not-a-date = «{ $text }» non è una data. Le date si scrivono così: 2027-01-05.
not-in-calendar = La data { $text } non esiste nel calendario.
daily-not-begun = La sfida del giorno { DAY($day) } non è ancora iniziata da nessuna parte. Torna quel giorno!
bad-link = { $cause } Ecco un’altra partita da giocare.
