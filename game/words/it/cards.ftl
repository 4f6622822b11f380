card-name =
    { $case ->
        [definite]
            { $rank ->
                [A] l’asso
                [8] l’8
                [J] il fante
                [Q] la donna
                [K] il re
               *[other] il { $rank }
            }
        [opening]
            { $rank ->
                [A] L’asso
                [8] L’8
                [J] Il fante
                [Q] La donna
                [K] Il re
               *[other] Il { $rank }
            }
        [onto]
            { $rank ->
                [A] sull’asso
                [8] sull’8
                [J] sul fante
                [Q] sulla donna
                [K] sul re
               *[other] sul { $rank }
            }
        [to]
            { $rank ->
                [A] all’asso
                [8] all’8
                [J] al fante
                [Q] alla donna
                [K] al re
               *[other] al { $rank }
            }
       *[plain]
            { $rank ->
                [A] asso
                [J] fante
                [Q] donna
                [K] re
               *[other] { $rank }
            }
    } di { suit-name }
suit-name =
    { $suit ->
        [C] fiori
        [S] picche
        [H] cuori
       *[D] quadri
    }
card = { CARD($card) }
the-card = { CARD($card, case: "definite") }
move-command =
    { $how ->
        [draw] Pesca dal mazzo.
        [redeal] Rigira gli scarti.
        [home] { $card } alla base.
        [run] { $card } e la sua scala a una base.
        [cell] { $card } in una cella.
        [a-space] { $card } in una colonna vuota.
        [the-space] { $card } nella colonna vuota.
       *[onto] { $card } su { $onto }.
    }
move-subject =
    { $how ->
        [draw] pescare dal mazzo
        [redeal] rigirare gli scarti
        [home] { $card } alla base
        [run] { $card } e la sua scala a una base
        [cell] { $card } in una cella
        [a-space] { $card } in una colonna vuota
        [the-space] { $card } nella colonna vuota
       *[onto] { $card } su { $onto }
    }
place =
    { $pile ->
        [waste] pila degli scarti
        [foundation] sua base
        [cell] cella { $number }
        [reserve] riserva { $number }
       *[column] colonna { $number }
    }
only-place =
    { $pile ->
        [cell] cella
       *[reserve] riserva
    }
lifted-cards =
    { $more ->
        [0] { CARD($card, case: "definite") }
        [one] { CARD($card, case: "definite") } e un’altra carta
       *[other] { CARD($card, case: "definite") } e altre { $more } carte
    }
lifted-from = { $cards } dalla { $place }
draw-in-full =
    { $how ->
        [redeal] rigirare gli scarti
       *[draw] pescare dal mazzo
    }
move-home-in-full =
    { $how ->
        [run] { $cards } a una base
       *[home] { $cards } alla base
    }
move-onto-in-full = { $cards } { CARD($onto, case: "onto") }
move-to-in-full =
    { $how ->
        [onto] { $cards } { CARD($onto, case: "onto") } nella { $place }
       *[other] { $cards } nella { $place } vuota
    }
moved = Hai spostato { $move }.
drew = Hai pescato { LIST($cards) }.
turned-waste-over = Hai rigirato gli scarti.
now-on-top = Ora lì in cima c’è { CARD($card, case: "definite") }.
turned-up = Hai scoperto { CARD($card, case: "definite") }.
went-home =
    { $count ->
        [one] { $count } carta è andata alla base.
       *[other] { $count } carte sono andate alle basi.
    }
solver-finished = Il risolutore ha finito.
undone = Mossa annullata.
redone = Mossa ripetuta.
playing-on = Si continua a giocare.
