goal-heading = Scopo
goal-runs = Ordina ogni seme dal re all’asso in una colonna, e spostalo su una base.
goal-cards = Porta tutte le { $cards } carte sulle { $foundations } basi, ognuna di un solo seme, dall’asso al re.
set-up-heading = Disposizione
set-up-picture = Le carte all’inizio di una partita.
set-up-columns = Si dispongono { $cards } carte in { $columns } colonne da { LIST($sizes) }.
set-up-face-down =
    { $count ->
        [0] Sono tutte scoperte.
       *[other] Di queste, { $count } sono coperte.
    }
set-up-one-reserve = Le altre { $count } stanno scoperte nella riserva.
set-up-reserves = Le altre { $count } stanno scoperte, una per riserva.
set-up-full-cells = Le altre { $count } stanno scoperte, una per cella.
set-up-empty-cells = Le { $count } celle all’inizio sono vuote.
set-up-stock =
    { $count ->
        [0] Non c’è un mazzo di pesca.
       *[other] Le altre { $count } formano il mazzo di pesca.
    }
set-up-first-draw = La prima pescata è automatica.
rules-heading = Regole
move-picture = { CARD($card, case: "opening") } va { CARD($onto, case: "onto") } e porta con sé { CARD($carried, case: "definite") }.
rule-lifting = Ogni carta scoperta di una colonna si può spostare, per quanto sia sepolta. Porta con sé tutte le carte che ha sopra, in ordine o no.
rule-landing =
    { $build ->
        [down-in-suit] Va sull’ultima carta di un’altra colonna, che deve essere di valore subito superiore e dello stesso seme.
        [down-in-other-colour] Va sull’ultima carta di un’altra colonna, che deve essere di valore subito superiore e dell’altro colore.
        [down-in-other-suit] Va sull’ultima carta di un’altra colonna, che deve essere di valore subito superiore e di un seme diverso.
        [down-in-any-suit] Va sull’ultima carta di un’altra colonna, che deve essere di valore subito superiore, di qualsiasi seme.
        [both-ways-in-suit] Va sull’ultima carta di un’altra colonna, che deve essere di valore subito superiore o inferiore e dello stesso seme.
        [both-ways-in-other-colour] Va sull’ultima carta di un’altra colonna, che deve essere di valore subito superiore o inferiore e dell’altro colore.
       *[round-in-suit] Va sull’ultima carta di un’altra colonna, che deve essere dello stesso seme e di valore subito superiore o, per un re, l’asso del suo seme.
    }
rule-example = Per esempio, { CARD($card, case: "definite") } va sopra { LIST($parents, type: "disjunction") }.
rule-no-wrap = Re e asso non sono consecutivi.
rule-space =
    { $space ->
        [king] Una colonna vuota accetta solo un re, con tutto ciò che ha sopra.
       *[any] Una colonna vuota accetta qualsiasi carta, con tutto ciò che ha sopra.
    }
rule-turning-up = Una carta coperta si scopre appena non ha più nulla sopra.
rule-rows = Puoi pescare dal mazzo in ogni momento. Una pescata mette una carta scoperta su ogni colonna, in ordine, anche su quelle vuote, finché ci sono carte. Il mazzo si usa una volta sola. Distribuisce { LIST($sizes) } carte.
rule-waste =
    { $count ->
        [one] Una pescata gira una carta dal mazzo sugli scarti, di cui si può giocare la carta in cima.
       *[other] Una pescata gira { $count } carte dal mazzo sugli scarti, di cui si può giocare la carta in cima.
    }
rule-passes =
    { $count ->
        [0] Quando il mazzo è finito, puoi rigirare gli scarti tutte le volte che vuoi.
        [1] Il mazzo si usa una volta sola.
        [2] Quando il mazzo è finito, puoi rigirare gli scarti e fare un altro giro.
       *[other] Puoi scorrere il mazzo { $count } volte.
    }
rule-cells = Ognuna delle { $count } celle tiene una carta qualsiasi, finché non la rigiochi.
rule-reserves =
    { $count ->
        [one] Si può giocare l’ultima carta della riserva. Non ci si possono mettere carte.
       *[other] Si possono giocare le carte delle { $count } riserve. Non ci si possono mettere carte.
    }
rule-cards-stay-home = Le carte vanno alle basi una alla volta, e non tornano più indietro.
rule-cards-come-back = Le carte vanno alle basi una alla volta. Quella in cima a ogni base può tornare indietro.
rule-runs = Una base accetta solo un seme intero, ordinato dal re all’asso in fondo a una colonna. A quel punto la scala parte da sola.
rule-runs-by-hand = Una base accetta solo un seme intero, ordinato dal re all’asso in fondo a una colonna. Per mandarcelo, tocca il suo re.
rule-suits =
    { $count ->
        [1] Tutte le carte sono di picche, quindi ce ne sono quattro di ognuna.
       *[other] Ci sono solo picche e cuori, con due copie di ogni carta.
    }
rule-runs-wait = Finché ci sono carte da pescare, però, la scala resta dov’è: per mandarla alla base tocca il suo re.
differs-in-build =
    { $build ->
        [down-in-suit] Si costruisce a scendere per seme.
        [down-in-other-colour] Si costruisce a scendere a colori alterni.
        [down-in-other-suit] Si costruisce a scendere su un seme diverso.
        [down-in-any-suit] Si costruisce a scendere su qualsiasi seme.
        [both-ways-in-suit] Si costruisce a salire o a scendere per seme.
        [both-ways-in-other-colour] Si costruisce a salire o a scendere a colori alterni.
       *[round-in-suit] Si costruisce a scendere per seme, e il re va sul suo asso.
    }
differs-in-stock =
    { $count ->
        [0] Non ha un mazzo di pesca.
       *[other] Ha un mazzo di pesca di { $count } carte.
    }
differs-in-waste =
    { $passes ->
        [0] Le carte si girano sugli scarti { $count } alla volta, con giri illimitati.
        [one] Le carte si girano sugli scarti { $count } alla volta, con 1 solo giro.
       *[other] Le carte si girano sugli scarti { $count } alla volta, con { $passes } giri.
    }
differs-in-cells =
    { $count ->
        [0] Non ha celle né riserve.
        [one] Ha una cella.
       *[other] Ha { $count } celle.
    }
differs-in-reserves =
    { $count ->
        [one] Ha una riserva.
       *[other] Ha { $count } riserve.
    }
differs-in-runs = Alle basi vanno scale intere.
differs-in-single-cards = Le carte vanno alle basi una alla volta.
differs-in-decks =
    { $count ->
        [one] Si gioca con un mazzo.
       *[other] Si gioca con due mazzi.
    }
differs-in-face-down =
    { $count ->
        [0] Non distribuisce carte coperte.
       *[other] Distribuisce { $count } carte coperte.
    }
differs-in-space =
    { $space ->
        [king] In uno spazio va solo un re.
       *[any] In uno spazio va qualsiasi carta.
    }
differs-in-columns = Ha { $count } colonne.
differs-in-opening = Inizia con colonne da { LIST($sizes) } carte.
family-name =
    { $family ->
        [two-decks] Due mazzi
        [runs] Scorpione e affini
        [cells] Con celle o riserva
        [waste] Con gli scarti
        [stock] Con mazzo di pesca
        [in-suit] Per seme
       *[across-suits] A semi misti
    }
family-trait =
    { $family ->
        [two-decks] Dieci colonne, otto basi e una partita più lunga.
        [runs] Un seme va alla base solo come scala intera.
        [cells] Alcune carte aspettano accanto alle colonne.
        [waste] Giri le carte del mazzo e scegli cosa giocare.
        [stock] Ogni pescata mette nuove carte sulle colonne.
        [in-suit] Tutte le carte sono sul tavolo, e ognuna ha pochi posti dove andare.
       *[across-suits] Tutte le carte sono sul tavolo, e quasi tutte hanno una scelta.
    }
