clue-turn =
    { $count ->
        [one] Dá para revelar uma carta da coluna { $column } em { $count } jogada.
       *[other] Dá para revelar uma carta da coluna { $column } em { $count } jogadas.
    }
clue-space =
    { $count ->
        [one] A coluna { $column } pode ser esvaziada em { $count } jogada.
       *[other] A coluna { $column } pode ser esvaziada em { $count } jogadas.
    }
hint-empties-a-column =
    { $count ->
        [0] Isso esvazia a coluna { $column }.
        [one] A coluna { $column } fica vazia em mais { $count } jogada.
       *[other] A coluna { $column } fica vazia em mais { $count } jogadas.
    }
clue-longer-saves = { $soonest } A dica leva { $count }, porque o caminho rápido impediria uma jogada: { move-subject }.
clue-longer-tidies =
    { $gain ->
        [home] { $soonest } A dica leva { $count }, porque também manda uma carta para a fundação.
        [space] { $soonest } A dica leva { $count }, porque também esvazia uma coluna.
        [order] { $soonest } A dica leva { $count }, porque também põe mais cartas em ordem.
       *[other] { $soonest } A dica leva { $count }, porque faz outras jogadas úteis no caminho.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } pode ir para a fundação com o naipe inteiro em { $count } jogada.
               *[other] { $card } pode ir para a fundação com o naipe inteiro em { $count } jogadas.
            }
       *[home]
            { $count ->
                [one] { $card } pode ir para a fundação em { $count } jogada.
               *[other] { $card } pode ir para a fundação em { $count } jogadas.
            }
    }
clue-draw =
    { $count ->
        [one] Há { $count } jogada a fazer antes da próxima compra.
       *[other] Há { $count } jogadas a fazer antes da próxima compra.
    }
clue-win = Todas as cartas já são conhecidas, e uma vitória começa com { $card }.
show-the-move = Mostrar a jogada
no-hint = Nenhuma jogada útil foi encontrada.
no-hint-when-lost = O treinador concluiu que não dá para vencer esta partida a partir daqui.
dead-end = Sem saída. Não há jogadas que revelem uma carta ou mandem uma para a fundação.
try-another-deal = Tentar outra mão
costs-any-medal = Depois que o solucionador mostrar uma jogada, este desafio não dará medalha. Uma vitória ainda aumenta sua série.
costs-gold-and-silver = Isso conta como ajuda, então este desafio só poderá dar bronze.
costs-clean-win = Depois de assistir, nenhuma vitória nesta mão será limpa nem valerá como recorde.
costs-rating = Em uma partida que vale pontos, qualquer ajuda do treinador conta como derrota para sua pontuação. Esta pergunta não será repetida.

searching = Buscando…
look-longer = Buscar mais
next = Avançar
step = Um passo
play-it-out = Jogar até o fim
solver-playing = O solucionador está jogando, então isto não contará como vitória.
solver-paused = O solucionador fez uma pausa.

hint-wins = Todas as cartas já são conhecidas, e isso leva à vitória.
hint-look-through-stock = Veja o monte inteiro primeiro, pois ele vai passar de novo.
hint-nothing-better = Nada parece melhor.
hint-draw-buries = Faça isso antes que a próxima compra cubra a carta.
hint-draw-fills = A próxima compra ocuparia essa coluna.
hint-draw-covers = A próxima compra cobriria { $card }.
hint-uncovers-for-stock = Isso libera { $card } para uma carta que ainda está no monte.
hint-uncovers = Isso libera { $card }.
hint-brings-back = Isso põe uma carta de volta em jogo.
hint-goes-home =
    { $cards ->
        [1] É mais uma carta na fundação.
       *[other] É um naipe inteiro na fundação.
    }
hint-empties =
    { $pile ->
        [cell] Isso esvazia a célula { $number }.
        [reserve] Isso esvazia a reserva { $number }.
       *[column] Isso esvazia a coluna { $number }.
    }
hint-frees-parent = Isso libera { $onto } para { $card }.
hint-frees-space = Isso esvazia uma coluna para { $card }.
hint-frees-to-go-home = Isso libera { $card } para ir à fundação.
hint-unties = Isso leva { $onto } para outra coluna, onde poderá receber { $card }.
hint-lets-follow = Assim, { $card } pode ir para a fundação em seguida.
hint-gives-a-place = Assim, { $card } tem para onde ir.
hint-draws-towards = Isso leva até { $card }, a próxima carta a jogar.
then-move =
    { $how ->
        [draw] Depois, compre do monte.
        [redeal] Depois, vire o descarte.
        [home] Depois, mande { $card } para a fundação.
        [run] Depois, mande { $card } e sua sequência para uma fundação.
        [cell] Depois, ponha { $card } em uma célula.
        [a-space] Depois, ponha { $card } em uma coluna vazia.
        [the-space] Depois, ponha { $card } na coluna vazia.
       *[onto] Depois, ponha { $card } sobre { $onto }.
    }
hint-turns-a-card =
    { $count ->
        [0] Isso revela uma carta.
        [one] Com mais { $count } jogada, você revela uma carta da coluna { $column }.
       *[other] Com mais { $count } jogadas, você revela uma carta da coluna { $column }.
    }
hint-suit-home =
    { $count ->
        [0] É um naipe inteiro na fundação.
        [one] Com mais { $count } jogada, { $card } vai para a fundação com o naipe inteiro.
       *[other] Com mais { $count } jogadas, { $card } vai para a fundação com o naipe inteiro.
    }
hint-card-home =
    { $count ->
        [0] É mais uma carta na fundação.
        [one] Com mais { $count } jogada, { $card } vai para a fundação.
       *[other] Com mais { $count } jogadas, { $card } vai para a fundação.
    }
hint-was-shown = O treinador já mostrou que essa jogada leva à vitória.
tutorial-first-move = Para mover uma carta, toque nela ou arraste-a. Experimente { $card }.
tutorial-any-card = Qualquer carta aberta pode ser movida, e leva junto todas as que estão sobre ela. Experimente { $card }.

outlook-label =
    { $outcome ->
        [winnable] Vencível
        [unwinnable] Sem solução
       *[unknown] Incerto
    }
outlook =
    { $outcome ->
        [winnable] Sim, ainda dá para vencer.
        [unwinnable] Não. A partir daqui, não dá para vencer esta partida.
       *[unknown] É incerto. A busca não achou uma vitória, mas pode haver alguma.
    }
solver-costs = Se você vir as jogadas do solucionador, esta mão não valerá como recorde.
outlook-exhausted = É incerto. A busca foi até onde podia e não achou uma vitória.
starts-a-win =
    { $count ->
        [1] Com isso, você vence a partida.
        [one] É o começo de uma vitória em { $count } jogada.
       *[other] É o começo de uma vitória em { $count } jogadas.
    }
went-back =
    { $count ->
        [one] Você voltou { $count } jogada. Daqui dá para vencer.
       *[other] Você voltou { $count } jogadas. Daqui dá para vencer.
    }
move-that-lost = A jogada que custou a partida foi { move-subject }.
never-winnable = Esta mão era impossível desde o início.
no-earlier-win = Não foi encontrada vitória a partir de nenhuma jogada anterior.
still-winnable = Daqui ainda dá para vencer.

goes-on = { $card } vai sobre { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } pode ocupar uma coluna vazia.
parents-are =
    { $place ->
        [beneath] Já está sobre { LIST($cards) }.
        [above]
            { $count ->
                [one] { LIST($cards) } está em cima dessa carta.
               *[other] { LIST($cards) } estão em cima dessa carta.
            }
        [unseen]
            { $count ->
                [one] A carta { LIST($cards) } ainda está oculta.
               *[other] As cartas { LIST($cards) } ainda estão ocultas.
            }
        [aside]
            { $count ->
                [one] { LIST($cards) } ainda não está em uma coluna.
               *[other] { LIST($cards) } ainda não estão em uma coluna.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } já foi para a fundação.
               *[other] { LIST($cards) } já foram para as fundações.
            }
       *[covered]
            { $count ->
                [one] A carta { LIST($cards) } está coberta.
               *[other] As cartas { LIST($cards) } estão cobertas.
            }
    }
