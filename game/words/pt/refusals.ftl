move-not-numbers = As pilhas e a quantidade de uma jogada são números inteiros.
stock-used-up = O monte acabou.
no-stock = Este jogo não tem monte.
no-waste = Este jogo não tem descarte.
face-down-cannot-move = Uma carta fechada só pode ser movida depois de descoberta.
already-home = Essa carta já está na fundação.
cell-holds-one = Em uma célula só cabe uma carta.
name-the-foundation = Uma jogada que sai de uma fundação diz qual é ela, como em f2>t3.
home-for-good = Neste jogo, a carta que foi para a fundação fica lá.
pile-is-empty =
    { $pile ->
        [waste] O descarte está vazio.
        [cell] A célula { $number } está vazia.
        [reserve] A reserva { $number } está vazia.
        [foundation] A fundação { $number } está vazia.
       *[column] A coluna { $number } está vazia.
    }
pile-too-short =
    { $pile ->
        [waste] O descarte não tem { $count } cartas.
        [cell] A célula { $number } não tem { $count } cartas.
        [reserve] A reserva { $number } não tem { $count } cartas.
        [foundation] A fundação { $number } não tem { $count } cartas.
       *[column] A coluna { $number } não tem { $count } cartas.
    }
pile-gives-one =
    { $pile ->
        [waste] Do descarte só sai a carta do topo.
        [cell] Da célula { $number } só sai a carta do topo.
        [reserve] Da reserva { $number } só sai a carta do topo.
       *[foundation] Da fundação { $number } só sai a carta do topo.
    }
pile-takes-no-cards =
    { $pile ->
        [waste] O descarte não aceita cartas.
       *[reserve] A reserva { $number } não aceita cartas.
    }
no-such-pile =
    { $pile ->
        [cell] Não existe a célula { $number }.
        [reserve] Não existe a reserva { $number }.
        [foundation] Não existe a fundação { $number }.
       *[column] Não existe a coluna { $number }.
    }
unknown-pile = Essa pilha não existe.
already-there =
    { $pile ->
        [column] As cartas já estão nessa coluna.
       *[other] As cartas já estão nessa pilha.
    }
space-takes-a-king = Uma coluna vazia só aceita um rei.
cannot-land =
    { CARD($card, case: "initial") } não pode ir sobre { CARD($onto, case: "definite") }. { $build ->
        [down-in-suit] Precisa de uma carta de valor logo acima e do mesmo naipe.
        [down-in-other-colour] Precisa de uma carta de valor logo acima e da outra cor.
        [down-in-other-suit] Precisa de uma carta de valor logo acima e de qualquer outro naipe.
        [down-in-any-suit] Precisa de uma carta de valor logo acima, de qualquer naipe.
        [both-ways-in-suit] Precisa de uma carta de valor logo acima ou abaixo e do mesmo naipe.
        [both-ways-in-other-colour] Precisa de uma carta de valor logo acima ou abaixo e da outra cor.
       *[round-in-suit] Precisa de uma carta do mesmo naipe e de valor logo acima ou, no caso do rei, do ás do seu naipe.
    }
must-go-home-first = { CARD($card, case: "initial") } precisa ir para a fundação primeiro.
not-a-move = “{ $text }” não é uma jogada. As jogadas são escritas assim: deal, t3>f ou t3>t5:4.
move-is-written = Essa jogada se escreve { $move }.
too-many-moves = Uma partida tem no máximo { $count } jogadas. Desfaça algumas ou reinicie.
home-one-at-a-time = As cartas vão para a fundação uma de cada vez.
home-only-as-a-run = A fundação só aceita um naipe inteiro, do rei ao ás, movido pelo rei.
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
already-at-start = A partida já está no início.
already-won = Esta partida já está ganha.
line-not-kept = Essas jogadas não estão mais guardadas.
game-not-kept = Essa partida não está mais guardada.
no-game-open = Nenhuma partida está aberta.
no-review-open = Nenhuma partida está em análise.
card-not-on-show = Essa carta não está à vista.

deal-negative = O número da mão não pode ser negativo.
deal-zero = Não existe a mão zero: os números começam em 1.
not-a-deal = “{ $text }” não é um número de mão. Use algarismos, como 12345 ou ms123.
deal-empty = O número da mão está em branco. Use algarismos, como 12345 ou ms123.
deal-too-long = O número da mão tem no máximo { $count } algarismos.
past-last-ms-deal = As mãos que começam com ms vão até ms{ $last }.
no-such-game = Não existe um jogo chamado “{ $text }”. Escolha entre: { $games }.
no-deal-found = Nenhuma mão assim foi encontrada entre { $count }. Tente de novo.
not-a-date = “{ $text }” não é uma data. As datas são escritas assim: 2027-01-05.
not-in-calendar = A data { $text } não existe no calendário.
daily-not-begun = O desafio de { DAY($day) } ainda não começou em lugar nenhum. Volte no dia!
bad-link = { $cause } Aqui está outra partida para você jogar.
