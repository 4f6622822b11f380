rule-in-a-line =
    { $build ->
        [down-in-suit] Costruisci a scendere per seme.
        [down-in-other-colour] Costruisci a scendere a colori alterni.
        [down-in-other-suit] Costruisci a scendere su un seme diverso.
        [down-in-any-suit] Costruisci a scendere su qualsiasi seme.
        [both-ways-in-suit] Costruisci a salire o a scendere per seme.
        [both-ways-in-other-colour] Costruisci a salire o a scendere a colori alterni.
       *[round-in-suit] Costruisci a scendere per seme; il re va sul suo asso.
    } Ogni carta scoperta si può spostare, con quelle che ha sopra.
cancel = Annulla
choose-a-deal = Scegli una mano
continue = Continua
pause = Pausa
play = Gioca
reload = Ricarica
resume = Riprendi
review = Analisi
share = Condividi
show-me = Mostrami
change-level = Cambia livello
try-again = Riprova
see-why = Scopri perché
try-it-again = Riprova da qui
play-from-here = Gioca da qui
undo-until-winnable = Torna dove posso vincere
watch-their-game = Guarda la sua partita
back-to-your-game = Torna alla tua partita
install-the-app = Installa l’app
ready-offline = Ora puoi giocare offline.
working = In corso
dismiss = Chiudi
card-can-go-to = { $card } può andare su: { LIST($piles, type: "disjunction") }.
choose-a-card = Scegli una carta: { LIST($cards, type: "disjunction") }.
pile-takes-nothing = Questa pila non accetta carte.
nothing-fits = Per ora nessuna carta può andare lì.
pile-offered = { $pile }, può riceverla
card-label =
    { $card }{ $under ->
        [0] { "" }
        [one] , sotto { $under } carta
       *[other] , sotto { $under } carte
    }{ $state ->
        [fits] , può andarci
        [movable] , si può spostare
       *[still] { "" }
    }
moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
moves-to-beat = Batti { $moves }
draws-unit =
    { $count ->
        [one] pescata
       *[other] pescate
    }
pass-caption =
    { $passes ->
        [0] Illimitati
       *[other] Giro { $now }/{ $passes }
    }
redeal-sign = Rigira
cell-sign = Cella
king-sign = K
run-sign = K–A
stock-label =
    { $draws ->
        [one] Mazzo, resta { $draws } pescata
       *[other] Mazzo, restano { $draws } pescate
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, giri illimitati
       *[other] { stock-label }, giro { $now } di { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Mazzo, vuoto, giri illimitati. Rigira gli scarti
       *[other] Mazzo, vuoto, giro { $now } di { $passes }. Rigira gli scarti
    }
only-pile =
    { $pile ->
        [waste] Pila degli scarti
        [cell] Cella
       *[reserve] Riserva
    }
side-pile =
    { $pile ->
        [cell] Cella { $number }
       *[reserve] Riserva { $number }
    }
foundation =
    { $nth ->
        [1] Prima base di { suit-name }
        [2] Seconda base di { suit-name }
        [3] Terza base di { suit-name }
        [4] Quarta base di { suit-name }
       *[other] Base di { suit-name }
    }
numbered-foundation = Base { $number }
column =
    { $hidden ->
        [0] Colonna { $number }
        [one] Colonna { $number }, { $hidden } carta coperta
       *[other] Colonna { $number }, { $hidden } carte coperte
    }
empty-pile = { $pile }, vuota
complete-pile = { $pile }, completa
pile-up-to = { $pile }, fino { CARD($card, case: "to") }
twin =
    { $nth ->
        [2] { CARD($card) }, seconda copia nella colonna { $column }
        [3] { CARD($card) }, terza copia nella colonna { $column }
        [4] { CARD($card) }, quarta copia nella colonna { $column }
       *[other] { CARD($card) } nella colonna { $column }
    }
only-last-card = Si può giocare solo l’ultima carta di questa pila.
