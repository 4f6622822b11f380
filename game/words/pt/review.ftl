review-stopped = A análise parou.

verdict-heading =
    { $verdict ->
        [working] Analisando…
        [luck] Azar
        [mistake] Um erro
        [not-lost] Não estava perdida
        [won] Você venceu
        [played-out] O solucionador terminou
       *[unsure] Incerto
    }
verdict-pending = Foi azar ou um erro?
verdict-never-winnable = Ninguém venceria esta mão, nem conhecendo todas as cartas.
verdict-not-lost = No ponto em que a partida parou, ainda dava para vencer.
verdict-unproven = A busca não conseguiu provar qual jogada decidiu esta partida.
verdict-losing-move = A jogada { $number }, { move-subject }, custou a partida.
verdict-luck = Pelo que você podia ver, nenhuma outra jogada era claramente melhor.
verdict-advised = As dicas indicam a mesma jogada, então a culpa não é sua.
verdict-unsure = A busca não soube dizer se você poderia ter percebido isso.
solver-found-no-win = A partida levou { $moves } jogadas. O solucionador não achou vitória alguma.
solver-takes = A partida levou { $moves } jogadas. O solucionador, que vê todas as cartas, leva { $count }.

reason-space =
    { $seen ->
        [hidden] A carta { $card } ainda estava oculta e poderia precisar desse espaço.
       *[shown] { $card } precisava desse espaço.
    }
reason-cell =
    { $seen ->
        [hidden] A carta { $card } ainda estava oculta e poderia precisar dessa célula.
       *[shown] { $card } precisava dessa célula.
    }
reason-parent =
    { $seen ->
        [hidden] A jogada cobriu { $onto }. A carta { $card } ainda estava oculta e poderia precisar desse apoio.
       *[shown] A jogada cobriu { $onto }, e { $card } precisava desse apoio.
    }
reason-cover =
    { $how ->
        [cell] A jogada cobriu { $card }, que antes tinha de ir para uma célula.
       *[home] A jogada cobriu { $card }, que antes tinha de ir para a fundação.
    }
reason-home =
    { $seen ->
        [hidden] { $card } foi para a fundação cedo demais: poderia fazer falta para { LIST($cards) }, ainda entre as cartas ocultas.
       *[shown] { $card } foi para a fundação cedo demais: fez falta para { LIST($cards) }.
    }
reason-handle = { $card } foi para a fundação cedo demais: fez falta para levar outras cartas junto.
reason-draw = A compra veio cedo demais. { $first }
reason-order = A ordem estava errada. { $first }
reason-blocked = Isso bloqueou uma jogada necessária mais adiante: { move-subject }.
had-to-go =
    { $how ->
        [home] Antes, { $card } tinha de ir para a fundação.
        [run] Antes, { $card } tinha de ir para a fundação com sua sequência.
        [cell] Antes, { $card } tinha de ir para uma célula.
        [onto] Antes, { $card } tinha de ir sobre { $onto }.
       *[other] Antes, { $card } tinha de ir para uma coluna vazia.
    }
reason-safer =
    { $how ->
        [draw] Era mais seguro comprar primeiro.
        [redeal] Era mais seguro virar o descarte primeiro.
        [home] Era mais seguro mandar { $card } para a fundação primeiro.
        [run] Era mais seguro mandar { $card } e sua sequência para a fundação primeiro.
        [cell] Era mais seguro pôr { $card } em uma célula primeiro.
        [onto] Era mais seguro pôr { $card } sobre { $onto } primeiro.
       *[other] Era mais seguro pôr { $card } em uma coluna vazia primeiro.
    }
mistake-kind =
    { $kind ->
        [king] O rei errado
        [space] Um espaço gasto
        [covered] Uma carta coberta
        [home] Fundação cedo demais
        [draw] Compra cedo demais
       *[order] A ordem errada
    }

accuracy = Precisão
accuracy-scale = de 100
recent-accuracy = Precisão recente
accuracy-of = Precisão { $accuracy }
accuracy-pending = Calculando…
mistake-count =
    { $count ->
        [0] Nenhum erro
        [one] { $count } erro
       *[other] { $count } erros
    }
accuracy-trend-title = Precisão, na média de { $count } partidas
accuracy-trend-spoken = A precisão foi de { $first } para { $last }.
commonest-mistake =
    { $kind ->
        [king] Seu erro mais comum é dar um espaço ao rei errado: { $count } de { $all }.
        [space] Seu erro mais comum é gastar um espaço ou uma célula: { $count } de { $all }.
        [covered] Seu erro mais comum é cobrir uma carta necessária: { $count } de { $all }.
        [home] Seu erro mais comum é mandar uma carta para a fundação cedo demais: { $count } de { $all }.
        [draw] Seu erro mais comum é comprar cedo demais: { $count } de { $all }.
       *[order] Seu erro mais comum é jogar na ordem errada: { $count } de { $all }.
    }

listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Arriscada
        [unlucky] Azar
        [advised] Com ajuda
        [lost] Perdeu aqui
        [hopeless] Já era tarde
       *[fine] Boa
    }

step-won = A partida está ganha.
step-stopped = A partida parou aqui.
step-move = Jogada { $number }: { move-subject }.
step-risky = Foi um pouco arriscada: manteve { $kept }% das vitórias que a melhor jogada mantinha.
step-advised = O treinador pode ter sugerido essa jogada, então ela não conta contra você.
step-hopeless = Já não havia como vencer.
find-better = Você consegue achar uma jogada melhor?
not-a-mistake = Essa jogada não foi um erro.
tried =
    { $outcome ->
        [found] Boa jogada!
        [same] Essa é a jogada que você fez. Tente outra.
        [idle] Isso só leva as mesmas cartas para outro lugar vazio. Tente outra.
        [postpones] Isso não atrapalha, mas a mesma escolha ainda vem pela frente. Tente outra.
       *[missed] Essa não é tão boa quanto a melhor jogada. Tente outra.
    }

better-move =
    { $how ->
        [draw] Era melhor comprar.
        [redeal] Era melhor virar o descarte.
        [home] Era melhor mandar { $card } para a fundação.
        [run] Era melhor mandar { $card } e sua sequência para a fundação.
        [cell] Era melhor pôr { $card } em uma célula.
        [a-space] Era melhor pôr { $card } em uma coluna vazia.
        [the-space] Era melhor pôr { $card } na coluna vazia.
       *[onto] Era melhor pôr { $card } sobre { $onto }.
    }
better-by =
    { $worlds ->
        [1] Essa jogada mantém a vitória, e a sua não mantinha.
       *[other] De { $worlds } disposições vencíveis das cartas ocultas, essa jogada vence em { $best }, e a sua, em { $played }.
    }
better-ends =
    { $outcome ->
        [winnable] Isso leva à vitória.
        [unwinnable] Do jeito que as cartas ocultas estavam, você também teria perdido assim.
       *[unknown] A busca não achou uma vitória a partir daqui, mas pode haver alguma.
    }
