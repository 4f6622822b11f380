card-name =
    { $case ->
        [definite]
            { $rank ->
                [Q] a{ " " }
               *[other] o{ " " }
            }
        [initial]
            { $rank ->
                [Q] A{ " " }
               *[other] O{ " " }
            }
       *[plain] { "" }
    }{ $rank ->
        [A] ás
        [J] valete
        [Q] dama
        [K] rei
       *[other] { $rank }
    } de { suit-name }
suit-name =
    { $suit ->
        [C] paus
        [S] espadas
        [H] copas
       *[D] ouros
    }
card = { CARD($card) }
the-card = { CARD($card, case: "definite") }

move-command =
    { $how ->
        [draw] Compre do monte.
        [redeal] Vire o descarte.
        [home] { $card } para a fundação.
        [run] { $card } e sua sequência para uma fundação.
        [cell] { $card } para uma célula.
        [a-space] { $card } para uma coluna vazia.
        [the-space] { $card } para a coluna vazia.
       *[onto] { $card } sobre { $onto }.
    }
move-subject =
    { $how ->
        [draw] comprar do monte
        [redeal] virar o descarte
        [home] mandar { $card } para a fundação
        [run] mandar { $card } e sua sequência para uma fundação
        [cell] pôr { $card } em uma célula
        [a-space] pôr { $card } em uma coluna vazia
        [the-space] pôr { $card } na coluna vazia
       *[onto] pôr { $card } sobre { $onto }
    }

place =
    { $pile ->
        [waste] do descarte
        [foundation] da fundação
        [cell] da célula { $number }
        [reserve] da reserva { $number }
       *[column] da coluna { $number }
    }
only-place =
    { $pile ->
        [cell] da célula
       *[reserve] da reserva
    }
lifted-cards =
    { $more ->
        [0] { CARD($card, case: "definite") }
        [one] { CARD($card, case: "definite") } e mais { $more } carta
       *[other] { CARD($card, case: "definite") } e mais { $more } cartas
    }
lifted-from = { $cards } { $place }
draw-in-full =
    { $how ->
        [redeal] virar o descarte
       *[draw] comprar do monte
    }
move-home-in-full =
    { $how ->
        [run] { $cards } para uma fundação
       *[home] { $cards } para a fundação
    }
move-onto-in-full = { $cards } sobre { CARD($onto, case: "definite") }
move-to-in-full =
    { $how ->
        [onto] { $cards } sobre { CARD($onto, case: "definite") } { $place }
       *[other] { $cards } para o espaço vazio { $place }
    }

moved = Você jogou { $move }.
drew = Você comprou { LIST($cards) }.
turned-waste-over = Você virou o descarte.
now-on-top = Agora { CARD($card, case: "definite") } está no topo dessa pilha.
turned-up = Você revelou { CARD($card, case: "definite") }.
went-home =
    { $count ->
        [one] { $count } carta foi para a fundação.
       *[other] { $count } cartas foram para as fundações.
    }
solver-finished = O solucionador terminou.
undone = Jogada desfeita.
redone = Jogada refeita.
playing-on = A partida continua.
