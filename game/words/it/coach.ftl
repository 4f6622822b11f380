clue-turn =
    { $count ->
        [one] Nella colonna { $column } puoi scoprire una carta in { $count } mossa.
       *[other] Nella colonna { $column } puoi scoprire una carta in { $count } mosse.
    }
clue-space =
    { $count ->
        [one] La colonna { $column } si può svuotare in { $count } mossa.
       *[other] La colonna { $column } si può svuotare in { $count } mosse.
    }
hint-empties-a-column =
    { $count ->
        [0] Svuota la colonna { $column }.
        [one] La colonna { $column } si svuota tra { $count } mossa.
       *[other] La colonna { $column } si svuota tra { $count } mosse.
    }
clue-longer-saves = { $soonest } Il consiglio ne impiega { $count }, perché la via rapida impedirebbe una mossa: { move-subject }.
clue-longer-tidies =
    { $gain ->
        [home] { $soonest } Il consiglio ne impiega { $count }, perché manda anche una carta alla base.
        [space] { $soonest } Il consiglio ne impiega { $count }, perché svuota anche una colonna.
        [order] { $soonest } Il consiglio ne impiega { $count }, perché mette in ordine anche altre carte.
       *[other] { $soonest } Il consiglio ne impiega { $count }, perché fa altre mosse utili lungo la strada.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } può andare alla base con tutto il seme in { $count } mossa.
               *[other] { $card } può andare alla base con tutto il seme in { $count } mosse.
            }
       *[home]
            { $count ->
                [one] { $card } può andare alla base in { $count } mossa.
               *[other] { $card } può andare alla base in { $count } mosse.
            }
    }
clue-draw =
    { $count ->
        [one] C’è { $count } mossa da fare prima di pescare.
       *[other] Ci sono { $count } mosse da fare prima di pescare.
    }
clue-win = Ora tutte le carte sono note, e si vince partendo da { $card }.
show-the-move = Mostra la mossa
no-hint = Nessuna mossa utile trovata.
no-hint-when-lost = Il coach ha accertato che da qui la partita non si può vincere.
dead-end = Vicolo cieco. Nessuna sequenza di mosse può scoprire una carta o mandarne una alla base.
try-another-deal = Prova un’altra mano
costs-any-medal = Appena il risolutore ti mostra una mossa, questa sfida non dà più medaglie. Una vittoria allunga comunque la tua serie.
costs-gold-and-silver = Conta come aiuto, quindi questa sfida potrà valere solo il bronzo.
costs-clean-win = Dopo averla guardata, nessuna vittoria in questa mano sarà pulita o varrà come record.
costs-rating = In una partita a punteggio, ogni aiuto del coach conta come una sconfitta per il tuo punteggio. Non ti verrà più chiesto.
searching = Ricerca in corso…
look-longer = Cerca ancora
next = Avanti
step = Un passo
play-it-out = Falla finire al risolutore
solver-playing = Sta giocando il risolutore, quindi non conterà come vittoria.
solver-paused = Il risolutore è in pausa.
hint-wins = Ora tutte le carte sono note, e questa mossa porta alla vittoria.
hint-look-through-stock = Prima guarda tutto il mazzo, tanto ripasserà.
hint-nothing-better = Non si vede niente di meglio.
hint-draw-buries = Fallo prima che la prossima pescata seppellisca la carta.
hint-draw-fills = La prossima pescata riempirebbe quella colonna.
hint-draw-covers = La prossima pescata coprirebbe { $card }.
hint-uncovers-for-stock = Così liberi { $card } per una carta che è ancora nel mazzo.
hint-uncovers = Così liberi { $card }.
hint-brings-back = Così rimetti in gioco una carta.
hint-goes-home =
    { $cards ->
        [1] È una carta in più alla base.
       *[other] È un seme intero alla base.
    }
hint-empties =
    { $pile ->
        [cell] Così svuoti la cella { $number }.
        [reserve] Così svuoti la riserva { $number }.
       *[column] Così svuoti la colonna { $number }.
    }
hint-frees-parent = Così liberi { $onto } per { $card }.
hint-frees-space = Così svuoti una colonna per { $card }.
hint-frees-to-go-home = Così liberi { $card }, che può andare alla base.
hint-unties = Così porti { $onto } in un’altra colonna, dove può ricevere { $card }.
hint-lets-follow = Così anche { $card } può andare alla base.
hint-gives-a-place = Così { $card } ha un posto dove andare.
hint-draws-towards = Così arrivi a { $card }, la prossima carta da giocare.
then-move =
    { $how ->
        [draw] Poi pesca dal mazzo.
        [redeal] Poi rigira gli scarti.
       *[other] Poi { move-subject }.
    }
hint-turns-a-card =
    { $count ->
        [0] Così scopri una carta.
        [one] Ancora { $count } mossa e scopri una carta nella colonna { $column }.
       *[other] Ancora { $count } mosse e scopri una carta nella colonna { $column }.
    }
hint-suit-home =
    { $count ->
        [0] È un seme intero alla base.
        [one] Ancora { $count } mossa e { $card } va alla base con tutto il seme.
       *[other] Ancora { $count } mosse e { $card } va alla base con tutto il seme.
    }
hint-card-home =
    { $count ->
        [0] È una carta in più alla base.
        [one] Ancora { $count } mossa e { $card } va alla base.
       *[other] Ancora { $count } mosse e { $card } va alla base.
    }
hint-was-shown = Il coach ti ha mostrato che è vincente.
tutorial-first-move = Tocca o trascina una carta per spostarla. Prova con { $card }.
tutorial-any-card = Ogni carta scoperta si può spostare, con tutte quelle che ha sopra. Prova con { $card }.
outlook-label =
    { $outcome ->
        [winnable] Risolvibile
        [unwinnable] Non risolvibile
       *[unknown] Non si sa
    }
outlook =
    { $outcome ->
        [winnable] Sì, si può ancora vincere.
        [unwinnable] No. Da qui la partita non si può vincere.
       *[unknown] Non si sa. La ricerca non ha trovato un modo di vincere, ma potrebbe esserci.
    }
solver-costs = Se vedi le mosse del risolutore, questa mano non varrà come record.
outlook-exhausted = Non si sa. La ricerca è arrivata al suo limite senza trovare un modo di vincere.
starts-a-win =
    { $count ->
        [1] Così vinci la partita.
       *[other] È l’inizio di una vittoria in { $count } mosse.
    }
went-back =
    { $count ->
        [one] Indietro di { $count } mossa. Da qui puoi vincere.
       *[other] Indietro di { $count } mosse. Da qui puoi vincere.
    }
move-that-lost = La mossa perdente è stata: { move-subject }.
never-winnable = Questa mano era impossibile fin dall’inizio.
no-earlier-win = Non è stato trovato un modo di vincere da nessuna mossa precedente.
still-winnable = Da qui puoi ancora vincere.
goes-on = { $card } va su { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } può occupare una colonna vuota.
parents-are =
    { $place ->
        [beneath] È già su { LIST($cards) }.
        [above]
            { $count ->
                [one] { LIST($cards) } sta sopra questa carta.
               *[other] { LIST($cards) } stanno sopra questa carta.
            }
        [unseen]
            { $count ->
                [one] { LIST($cards) } non si vede ancora.
               *[other] { LIST($cards) } non si vedono ancora.
            }
        [aside]
            { $count ->
                [one] { LIST($cards) } non è ancora in una colonna.
               *[other] { LIST($cards) } non sono ancora in una colonna.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } è già alla base.
               *[other] { LIST($cards) } sono già alle basi.
            }
       *[covered]
            { $count ->
                [one] { LIST($cards) } ha qualche carta sopra.
               *[other] { LIST($cards) } hanno altre carte sopra.
            }
    }
