goal-heading = Objetivo
goal-runs = Ordena cada palo del rey al as en una columna y súbelo a una base.
goal-cards = Sube las { $cards } cartas a las { $foundations } bases, cada una de un solo palo, del as al rey.

set-up-heading = Preparación
set-up-picture = Las cartas al empezar una partida.
set-up-columns = Se reparten { $cards } cartas en { $columns } columnas de { LIST($sizes) }.
set-up-face-down =
    { $count ->
        [0] Todas quedan boca arriba.
       *[other] De ellas, { $count } quedan boca abajo.
    }
set-up-one-reserve = Las otras { $count } quedan boca arriba en la reserva.
set-up-reserves = Las otras { $count } quedan boca arriba, una en cada reserva.
set-up-full-cells = Las otras { $count } quedan boca arriba, una en cada celda.
set-up-empty-cells = Las { $count } celdas empiezan vacías.
set-up-stock =
    { $count ->
        [0] No hay mazo.
       *[other] Las otras { $count } forman el mazo.
    }
set-up-first-draw = El primer robo se hace automáticamente.

rules-heading = Reglas
move-picture = Al colocarse sobre { CARD($onto, case: "definite") }, { CARD($card, case: "definite") } se lleva consigo { CARD($carried, case: "definite") }.
rule-lifting = Cualquier carta boca arriba de una columna puede moverse, por enterrada que esté. Se lleva todas las que tiene encima, estén en orden o no.
rule-landing =
    { $build ->
        [down-in-suit] Se coloca sobre la última carta de otra columna, que debe ser de valor inmediatamente superior y del mismo palo.
        [down-in-other-colour] Se coloca sobre la última carta de otra columna, que debe ser de valor inmediatamente superior y del otro color.
        [down-in-other-suit] Se coloca sobre la última carta de otra columna, que debe ser de valor inmediatamente superior y de cualquier otro palo.
        [down-in-any-suit] Se coloca sobre la última carta de otra columna, que debe ser de valor inmediatamente superior, de cualquier palo.
        [both-ways-in-suit] Se coloca sobre la última carta de otra columna, que debe ser de valor inmediatamente superior o inferior y del mismo palo.
        [both-ways-in-other-colour] Se coloca sobre la última carta de otra columna, que debe ser de valor inmediatamente superior o inferior y del otro color.
       *[round-in-suit] Se coloca sobre la última carta de otra columna, que debe ser del mismo palo y de valor inmediatamente superior o, para un rey, el as de su palo.
    }
rule-example = Así, { CARD($card, case: "definite") } va sobre { LIST($parents, type: "disjunction") }.
rule-no-wrap = El rey y el as no se enlazan entre sí.
rule-space =
    { $space ->
        [king] Una columna vacía solo admite un rey, con lo que tenga encima.
       *[any] Una columna vacía admite cualquier carta, con lo que tenga encima.
    }
rule-turning-up = Una carta boca abajo se descubre en cuanto queda destapada.
rule-rows = Puedes robar del mazo en cualquier momento. Cada robo pone una carta boca arriba en cada columna, por orden y también en las vacías, hasta donde alcancen las cartas. El mazo se usa una sola vez, y reparte { LIST($sizes) } cartas.
rule-waste =
    { $count ->
        [one] Cada robo pasa una carta del mazo al descarte, cuya carta superior se puede jugar.
       *[other] Cada robo pasa { $count } cartas del mazo al descarte, cuya carta superior se puede jugar.
    }
rule-passes =
    { $count ->
        [0] Cuando se agota el mazo, puedes voltear el descarte tantas veces como quieras.
        [1] El mazo se usa una sola vez.
        [2] Cuando se agota el mazo, puedes voltear el descarte y darle una pasada más.
       *[other] Puedes dar { $count } pasadas al mazo.
    }
rule-cells = Cada una de las { $count } celdas guarda una carta cualquiera, hasta que vuelvas a jugarla.
rule-reserves =
    { $count ->
        [one] La última carta de la reserva se puede jugar. Allí no se puede poner ninguna carta.
       *[other] Las cartas de las { $count } reservas se pueden jugar. Allí no se puede poner ninguna carta.
    }
rule-cards-stay-home = Las cartas suben a las bases de una en una, y ya no vuelven.
rule-cards-come-back = Las cartas suben a las bases de una en una. La carta superior de cada base puede volver.
rule-runs = Una base solo admite un palo entero, ordenado del rey al as al final de una columna. Cuando está completo, sube automáticamente.
rule-runs-by-hand = Una base solo admite un palo entero, ordenado del rey al as al final de una columna. Toca su rey para subirlo.
rule-suits =
    { $count ->
        [1] Todas las cartas son de picas, así que hay cuatro de cada una.
       *[other] Solo hay picas y corazones, con dos copias de cada carta.
    }
rule-runs-wait = Pero mientras queden cartas en el mazo, se queda en su columna, y puedes subirlo tocando su rey.

differs-in-build =
    { $build ->
        [down-in-suit] Se apila por palo en orden descendente.
        [down-in-other-colour] Se apila en orden descendente, alternando colores.
        [down-in-other-suit] Se apila en orden descendente sobre cualquier otro palo.
        [down-in-any-suit] Se apila en orden descendente sobre cualquier palo.
        [both-ways-in-suit] Se apila por palo en orden ascendente o descendente.
        [both-ways-in-other-colour] Se apila en orden ascendente o descendente, alternando colores.
       *[round-in-suit] Se apila por palo en orden descendente, y el rey sobre su as.
    }
differs-in-stock =
    { $count ->
        [0] No tiene mazo.
       *[other] Tiene un mazo de { $count } cartas.
    }
differs-in-waste =
    { $passes ->
        [0] Las cartas van al descarte de { $count } en { $count }, sin límite de pasadas.
        [one] Las cartas van al descarte de { $count } en { $count }, con 1 pasada.
       *[other] Las cartas van al descarte de { $count } en { $count }, con { $passes } pasadas.
    }
differs-in-cells =
    { $count ->
        [0] No tiene celdas ni reservas.
        [one] Tiene una celda.
       *[other] Tiene { $count } celdas.
    }
differs-in-reserves =
    { $count ->
        [one] Tiene una reserva.
       *[other] Tiene { $count } reservas.
    }
differs-in-runs = A las bases suben escaleras enteras.
differs-in-single-cards = Las cartas suben de una en una.
differs-in-decks =
    { $count ->
        [one] Usa una baraja.
       *[other] Usa dos barajas.
    }
differs-in-face-down =
    { $count ->
        [0] No reparte cartas boca abajo.
       *[other] Reparte { $count } cartas boca abajo.
    }
differs-in-space =
    { $space ->
        [king] Un hueco solo admite un rey.
       *[any] Un hueco admite cualquier carta.
    }
differs-in-columns = Tiene { $count } columnas.
differs-in-opening = Empieza con columnas de { LIST($sizes) } cartas.

family-name =
    { $family ->
        [two-decks] Dos barajas
        [runs] Escorpión y su familia
        [cells] Con celdas o reserva
        [waste] Con descarte
        [stock] Con mazo
        [in-suit] Apilando por palo
       *[across-suits] Mezclando palos
    }
family-trait =
    { $family ->
        [two-decks] Diez columnas, ocho bases y una partida más larga.
        [runs] Un palo solo sube como escalera completa.
        [cells] Algunas cartas esperan junto a las columnas.
        [waste] Vas pasando el mazo y eliges qué jugar.
        [stock] Cada robo pone cartas nuevas en las columnas.
        [in-suit] Se reparten todas las cartas, y cada una tiene pocos lugares adonde ir.
       *[across-suits] Se reparten todas las cartas, y casi todas tienen varias opciones.
    }
