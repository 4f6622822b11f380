goal-heading = Objetivo
goal-runs = Ordene cada naipe do rei ao ás em uma coluna e leve-o para uma fundação.
goal-cards = Leve todas as { $cards } cartas para as { $foundations } fundações, cada uma de um naipe, do ás ao rei.

set-up-heading = Preparação
set-up-picture = As cartas no início de uma partida.
set-up-columns = São distribuídas { $cards } cartas em { $columns } colunas de { LIST($sizes) }.
set-up-face-down =
    { $count ->
        [0] Todas ficam abertas, viradas para cima.
        [one] Dessas, { $count } fica fechada, virada para baixo.
       *[other] Dessas, { $count } ficam fechadas, viradas para baixo.
    }
set-up-one-reserve = As outras { $count } ficam abertas na reserva.
set-up-reserves = As outras { $count } ficam abertas, uma em cada reserva.
set-up-full-cells = As outras { $count } ficam abertas, uma em cada célula.
set-up-empty-cells = As { $count } células começam vazias.
set-up-stock =
    { $count ->
        [0] Não há monte.
       *[other] As outras { $count } formam o monte.
    }
set-up-first-draw = A primeira compra é feita para você.

rules-heading = Regras
move-picture = { CARD($card, case: "initial") } vai sobre { CARD($onto, case: "definite") } e leva junto { CARD($carried, case: "definite") }.
rule-lifting = Qualquer carta aberta de uma coluna pode ser movida, por mais enterrada que esteja. Ela leva junto todas as cartas que estão sobre ela, em ordem ou não.
rule-landing =
    { $build ->
        [down-in-suit] Ela vai sobre a última carta de outra coluna, que deve ser de valor logo acima e do mesmo naipe.
        [down-in-other-colour] Ela vai sobre a última carta de outra coluna, que deve ser de valor logo acima e da outra cor.
        [down-in-other-suit] Ela vai sobre a última carta de outra coluna, que deve ser de valor logo acima e de qualquer outro naipe.
        [down-in-any-suit] Ela vai sobre a última carta de outra coluna, que deve ser de valor logo acima, de qualquer naipe.
        [both-ways-in-suit] Ela vai sobre a última carta de outra coluna, que deve ser de valor logo acima ou abaixo e do mesmo naipe.
        [both-ways-in-other-colour] Ela vai sobre a última carta de outra coluna, que deve ser de valor logo acima ou abaixo e da outra cor.
       *[round-in-suit] Ela vai sobre a última carta de outra coluna, que deve ser do mesmo naipe e de valor logo acima ou, no caso do rei, o ás do seu naipe.
    }
rule-example = Assim, { CARD($card, case: "definite") } vai sobre { LIST($parents, type: "disjunction") }.
rule-no-wrap = A ordem não é circular: rei e ás não são vizinhos.
rule-space =
    { $space ->
        [king] Uma coluna vazia só aceita um rei, com o que estiver sobre ele.
       *[any] Uma coluna vazia aceita qualquer carta, com o que estiver sobre ela.
    }
rule-turning-up = Uma carta fechada é revelada assim que fica descoberta.
rule-rows = Você pode comprar do monte a qualquer momento. A compra põe uma carta aberta em cada coluna, em ordem, inclusive nas vazias, enquanto houver cartas. O monte é usado uma vez só. Ele dá { LIST($sizes) } cartas.
rule-waste =
    { $count ->
        [one] Cada compra vira uma carta do monte no descarte, cuja carta do topo pode ser jogada.
       *[other] Cada compra vira { $count } cartas do monte no descarte, cuja carta do topo pode ser jogada.
    }
rule-passes =
    { $count ->
        [0] Quando o monte acaba, você pode virar o descarte, quantas vezes quiser.
        [1] O monte é usado uma vez só.
        [2] Quando o monte acaba, você pode virar o descarte e percorrê-lo mais uma vez.
       *[other] Você pode percorrer o monte { $count } vezes.
    }
rule-cells = Cada uma das { $count } células guarda uma carta qualquer, até você jogá-la de novo.
rule-reserves =
    { $count ->
        [one] A última carta da reserva pode ser jogada. Nenhuma carta pode ser posta ali.
       *[other] As cartas das { $count } reservas podem ser jogadas. Nenhuma carta pode ser posta ali.
    }
rule-cards-stay-home = As cartas vão para as fundações uma de cada vez e nunca voltam.
rule-cards-come-back = As cartas vão para as fundações uma de cada vez. A do topo de cada fundação pode voltar.
rule-runs = A fundação só aceita um naipe inteiro, em ordem do rei ao ás, na ponta de uma coluna. Ele então sai sozinho.
rule-runs-by-hand = A fundação só aceita um naipe inteiro, em ordem do rei ao ás, na ponta de uma coluna. Um toque no rei o manda para lá.
rule-suits =
    { $count ->
        [1] Todas as cartas são de espadas, então há quatro de cada.
       *[other] Só há espadas e copas, e cada carta aparece duas vezes.
    }
rule-runs-wait = Enquanto houver cartas no monte, ele espera, e um toque no rei o manda para a fundação.

differs-in-build =
    { $build ->
        [down-in-suit] Empilha em ordem decrescente, no mesmo naipe.
        [down-in-other-colour] Empilha em ordem decrescente, alternando as cores.
        [down-in-other-suit] Empilha em ordem decrescente, sobre qualquer outro naipe.
        [down-in-any-suit] Empilha em ordem decrescente, sobre qualquer naipe.
        [both-ways-in-suit] Empilha em ordem crescente ou decrescente, no mesmo naipe.
        [both-ways-in-other-colour] Empilha em ordem crescente ou decrescente, alternando as cores.
       *[round-in-suit] Empilha em ordem decrescente, no mesmo naipe, e o rei sobre o seu ás.
    }
differs-in-stock =
    { $count ->
        [0] Não tem monte.
       *[other] Tem um monte de { $count } cartas.
    }
differs-in-waste =
    { $passes ->
        [0] Vira { $count } por vez no descarte, sem limite.
        [one] Vira { $count } por vez no descarte, com 1 volta.
       *[other] Vira { $count } por vez no descarte, com { $passes } voltas.
    }
differs-in-cells =
    { $count ->
        [0] Não tem células nem reservas.
        [one] Tem uma célula.
       *[other] Tem { $count } células.
    }
differs-in-reserves =
    { $count ->
        [one] Tem uma reserva.
       *[other] Tem { $count } reservas.
    }
differs-in-runs = Manda sequências inteiras para a fundação.
differs-in-single-cards = Manda as cartas para a fundação uma a uma.
differs-in-decks =
    { $count ->
        [one] Usa um baralho.
       *[other] Usa dois baralhos.
    }
differs-in-face-down =
    { $count ->
        [0] Não distribui cartas fechadas.
        [one] Distribui { $count } carta fechada.
       *[other] Distribui { $count } cartas fechadas.
    }
differs-in-space =
    { $space ->
        [king] Só deixa um rei ocupar um espaço.
       *[any] Deixa qualquer carta ocupar um espaço.
    }
differs-in-columns = Tem { $count } colunas.
differs-in-opening = Começa com colunas de { LIST($sizes) } cartas.

family-name =
    { $family ->
        [two-decks] Dois baralhos
        [runs] Escorpião e seus parentes
        [cells] Com células ou reserva
        [waste] Com descarte
        [stock] Com monte
        [in-suit] No mesmo naipe
       *[across-suits] Misturando naipes
    }
family-trait =
    { $family ->
        [two-decks] Dez colunas, oito fundações e partidas mais longas.
        [runs] Um naipe só vai para a fundação em sequência completa.
        [cells] Algumas cartas esperam ao lado das colunas.
        [waste] O monte vai sendo virado, e você escolhe o que jogar.
        [stock] Cada compra põe novas cartas nas colunas.
        [in-suit] Todas as cartas são distribuídas, e cada uma tem poucos lugares para ir.
       *[across-suits] Todas as cartas são distribuídas, e a maioria tem mais de uma opção.
    }
