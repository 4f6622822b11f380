clue-turn =
    { $count ->
        [one] En la columna { $column } puedes descubrir una carta en { $count } jugada.
       *[other] En la columna { $column } puedes descubrir una carta en { $count } jugadas.
    }
clue-space =
    { $count ->
        [one] La columna { $column } se puede vaciar en { $count } jugada.
       *[other] La columna { $column } se puede vaciar en { $count } jugadas.
    }
hint-empties-a-column =
    { $count ->
        [0] Vacía la columna { $column }.
        [one] La columna { $column } queda vacía en { $count } jugada más.
       *[other] La columna { $column } queda vacía en { $count } jugadas más.
    }
clue-longer-saves = { $soonest } La pista tarda { $count }, porque el camino rápido impediría una jugada: { move-subject }.
clue-longer-tidies =
    { $gain ->
        [home] { $soonest } La pista tarda { $count }, porque además sube una carta a su base.
        [space] { $soonest } La pista tarda { $count }, porque además vacía una columna.
        [order] { $soonest } La pista tarda { $count }, porque además pone más cartas en orden.
       *[other] { $soonest } La pista tarda { $count }, porque hace otras jugadas útiles por el camino.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } puede subir con todo su palo en { $count } jugada.
               *[other] { $card } puede subir con todo su palo en { $count } jugadas.
            }
       *[home]
            { $count ->
                [one] { $card } puede subir a su base en { $count } jugada.
               *[other] { $card } puede subir a su base en { $count } jugadas.
            }
    }
clue-draw =
    { $count ->
        [one] Hay { $count } jugada que hacer antes de robar.
       *[other] Hay { $count } jugadas que hacer antes de robar.
    }
clue-win = Ya se conocen todas las cartas, y se puede ganar empezando por { $card }.
show-the-move = Ver la jugada
no-hint = No se encontró ninguna jugada útil.
no-hint-when-lost = El tutor comprobó que esta partida no se puede ganar desde aquí.
dead-end = Sin salida. No hay forma de descubrir una carta ni de subir una a su base.
try-another-deal = Probar otro reparto
costs-any-medal = En cuanto el solucionador te muestre una jugada, este reto no dará medalla. Una victoria seguirá sumando a tu racha.
costs-gold-and-silver = Esto cuenta como ayuda, así que este reto ya solo podrá dar bronce.
costs-clean-win = Una vez que la veas, ninguna victoria en este reparto será limpia ni contará como récord.
costs-rating = En una partida que puntúa, cualquier ayuda del tutor cuenta como derrota para tu puntuación. No se te volverá a preguntar.

searching = Buscando…
look-longer = Buscar más
next = Siguiente
step = Un paso
play-it-out = Jugar hasta el final
solver-playing = Está jugando el solucionador, así que no contará como victoria.
solver-paused = El solucionador está en pausa.

hint-wins = Ya se conocen todas las cartas, y esto lleva a la victoria.
hint-look-through-stock = Mira primero todo el mazo, porque volverá a pasar.
hint-nothing-better = No se ve nada mejor.
hint-draw-buries = Hazlo antes de que el próximo robo entierre esa carta.
hint-draw-fills = El próximo robo llenaría esa columna.
hint-draw-covers = El próximo robo taparía { $card }.
hint-uncovers-for-stock = Así se destapa { $card } para una carta que sigue en el mazo.
hint-uncovers = Así se destapa { $card }.
hint-brings-back = Así vuelve una carta al juego.
hint-goes-home =
    { $cards ->
        [1] Una carta más en su base.
       *[other] Un palo entero en su base.
    }
hint-empties =
    { $pile ->
        [cell] Así se vacía la celda { $number }.
        [reserve] Así se vacía la reserva { $number }.
       *[column] Así se vacía la columna { $number }.
    }
hint-frees-parent = Así { $onto } queda libre para { $card }.
hint-frees-space = Así se vacía una columna para { $card }.
hint-frees-to-go-home = Así { $card } queda libre para subir a su base.
hint-unties = Así { $onto } pasa a otra columna, donde puede recibir { $card }.
hint-lets-follow = Así { $card } puede subir después.
hint-gives-a-place = Así { $card } tiene adónde ir.
hint-draws-towards = Así llegas a { $card }, la próxima carta que hay que jugar.
then-move =
    { $how ->
        [draw] Luego, roba del mazo.
        [redeal] Luego, voltea el descarte.
       *[other] Luego, { move-subject }.
    }
hint-turns-a-card =
    { $count ->
        [0] Así se descubre una carta.
        [one] Con { $count } jugada más se descubre una carta en la columna { $column }.
       *[other] Con { $count } jugadas más se descubre una carta en la columna { $column }.
    }
hint-suit-home =
    { $count ->
        [0] Un palo entero en su base.
        [one] Con { $count } jugada más, { $card } sube con todo su palo.
       *[other] Con { $count } jugadas más, { $card } sube con todo su palo.
    }
hint-card-home =
    { $count ->
        [0] Una carta más en su base.
        [one] Con { $count } jugada más, { $card } sube a su base.
       *[other] Con { $count } jugadas más, { $card } sube a su base.
    }
hint-was-shown = El tutor ya te mostró que así se gana.
tutorial-first-move = Toca o arrastra una carta para moverla. Prueba con { $card }.
tutorial-any-card = Cualquier carta boca arriba puede moverse, y se lleva todas las que tiene encima. Prueba con { $card }.

outlook-label =
    { $outcome ->
        [winnable] Ganable
        [unwinnable] No ganable
       *[unknown] En duda
    }
outlook =
    { $outcome ->
        [winnable] Sí, todavía se puede ganar.
        [unwinnable] No. Esta partida no se puede ganar desde aquí.
       *[unknown] No se sabe. La búsqueda no encontró cómo ganar, pero quizá se pueda.
    }
solver-costs = Si ves las jugadas del solucionador, este reparto no dará récord.
outlook-exhausted = No se sabe. La búsqueda llegó a su límite sin encontrar cómo ganar.
starts-a-win =
    { $count ->
        [1] Así se gana la partida.
       *[other] Empezando así, se gana en { $count } jugadas.
    }
went-back =
    { $count ->
        [one] Retrocediste { $count } jugada. Desde aquí puedes ganar.
       *[other] Retrocediste { $count } jugadas. Desde aquí puedes ganar.
    }
move-that-lost = La partida se perdió con esta jugada: { move-subject }.
never-winnable = Este reparto era imposible desde el principio.
no-earlier-win = No se encontró cómo ganar desde ninguna jugada anterior.
still-winnable = Todavía puedes ganar desde aquí.

goes-on = { $card } va sobre { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } puede ocupar una columna vacía.
parents-are =
    { $place ->
        [beneath] Ya está sobre { LIST($cards) }.
        [above]
            { $count ->
                [one] { LIST($cards) } está encima de esta carta.
               *[other] { LIST($cards) } están encima de esta carta.
            }
        [unseen]
            { $count ->
                [one] { LIST($cards) } aún no está a la vista.
               *[other] { LIST($cards) } aún no están a la vista.
            }
        [aside]
            { $count ->
                [one] { LIST($cards) } aún no está en una columna.
               *[other] { LIST($cards) } aún no están en una columna.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } ya subió a su base.
               *[other] { LIST($cards) } ya subieron a sus bases.
            }
       *[covered]
            { $count ->
                [one] { LIST($cards) } tiene otra carta encima.
               *[other] { LIST($cards) } tienen otras cartas encima.
            }
    }
