card-name =
    { $case ->
        [definite]
            { $rank ->
                [A] el as
                [J] la jota
                [Q] la reina
                [K] el rey
               *[other] el { $rank }
            }
       *[plain]
            { $rank ->
                [A] as
                [J] jota
                [Q] reina
                [K] rey
               *[other] { $rank }
            }
    } de { suit-name }
suit-name =
    { $suit ->
        [C] tréboles
        [S] picas
        [H] corazones
       *[D] diamantes
    }
card = { CARD($card) }
the-card = { CARD($card, case: "definite") }

move-command =
    { $how ->
        [draw] Roba del mazo.
        [redeal] Voltea el descarte.
        [home] { $card } a su base.
        [run] { $card } y su escalera a una base.
        [cell] { $card } a una celda.
        [a-space] { $card } a una columna vacía.
        [the-space] { $card } a la columna vacía.
       *[onto] { $card } sobre { $onto }.
    }
move-subject =
    { $how ->
        [draw] robar del mazo
        [redeal] voltear el descarte
        [home] { $card } a su base
        [run] { $card } y su escalera a una base
        [cell] { $card } a una celda
        [a-space] { $card } a una columna vacía
        [the-space] { $card } a la columna vacía
       *[onto] { $card } sobre { $onto }
    }

place =
    { $pile ->
        [waste] el descarte
        [foundation] su base
        [cell] la celda { $number }
        [reserve] la reserva { $number }
       *[column] la columna { $number }
    }
only-place =
    { $pile ->
        [cell] la celda
       *[reserve] la reserva
    }
lifted-cards =
    { $more ->
        [0] { CARD($card, case: "definite") }
        [one] { CARD($card, case: "definite") } y una carta más
       *[other] { CARD($card, case: "definite") } y { $more } cartas más
    }
lifted-from = { $cards } desde { $place }
draw-in-full =
    { $how ->
        [redeal] voltear el descarte
       *[draw] robar del mazo
    }
move-home-in-full =
    { $how ->
        [run] { $cards } a una base
       *[home] { $cards } a su base
    }
move-onto-in-full = { $cards } sobre { CARD($onto, case: "definite") }
move-to-in-full =
    { $how ->
        [onto] { $cards } sobre { CARD($onto, case: "definite") } en { $place }
       *[other] { $cards } a { $place } (vacía)
    }

moved = Jugada: { $move }.
drew = Del mazo: { LIST($cards) }.
turned-waste-over = Se volteó el descarte.
now-on-top = Ahora queda encima { CARD($card, case: "definite") }.
turned-up = Se descubrió { CARD($card, case: "definite") }.
went-home =
    { $count ->
        [one] { $count } carta subió a su base.
       *[other] { $count } cartas subieron a las bases.
    }
solver-finished = El solucionador terminó.
undone = Jugada deshecha.
redone = Jugada rehecha.
playing-on = La partida continúa.
