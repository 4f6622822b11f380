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
mistakes-to-learn-from =
    { $count ->
        [one] { $count } erro para aprender
       *[other] { $count } erros para aprender
    }
verdict-pending = Foi azar ou um erro?
verdict-never-winnable = Ninguém venceria esta mão, nem conhecendo todas as cartas.
verdict-not-lost = No ponto em que a partida parou, ainda dava para vencer.
verdict-unproven = A busca não conseguiu provar qual jogada decidiu esta partida.
verdict-losing-move = A jogada { $number }, { move-subject }, custou a partida.
verdict-luck = Pelo que você podia ver, nenhuma outra jogada era claramente melhor.
verdict-advised = O treinador indicou essa jogada, então a culpa não é sua.
verdict-unsure = A busca não soube dizer se você poderia ter percebido isso.
solver-found-no-win = A partida levou { $moves } jogadas. O solucionador não achou vitória alguma.
solver-takes = A partida levou { $moves } jogadas. O solucionador, que vê todas as cartas, leva { $count }.

reason-space =
    { $seen ->
        [hidden] A carta { $card } ainda estava oculta e poderia precisar desse espaço.
       *[shown] { $card } precisava desse espaço.
    }
reason-uncovers = Essa jogada libera { $card }.
reason-turns-up = Essa jogada revela uma carta na coluna { $column }.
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
reason-twins-parent = Cobriu { $onto }, de que a outra carta { $card } precisava.
reason-other-twin = Trata-se da outra carta { $card }, não da que foi movida.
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
reason-no-answer = Outras jogadas eram bem mais seguras, mas com estas cartas não foi achada vitória depois delas.
reason-blocked = Isso bloqueou uma jogada necessária mais adiante: { move-subject }.
reason-instead =
    { $how ->
        [home] Em vez disso, { $card } tinha de ir para a fundação.
        [run] Em vez disso, { $card } tinha de ir para a fundação com sua sequência.
        [cell] Em vez disso, { $card } tinha de ir para uma célula.
        [onto] Em vez disso, { $card } tinha de ir sobre { $onto }.
       *[other] Em vez disso, { $card } tinha de ir para uma coluna vazia.
    }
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
accuracy-of = Precisão { $accuracy }
accuracy-pending = Calculando…
mistake-count =
    { $count ->
        [0] Nenhum erro
        [one] { $count } erro
       *[other] { $count } erros
    }
key-move-count = Jogadas-chave: { $found } de { $count }
key-moves-found =
    { $count ->
        [one] Você achou { $found } de { $count } jogada-chave.
       *[other] Você achou { $found } de { $count } jogadas-chave.
    }
accuracy-trend-title = Precisão, na média de { $count } partidas
accuracy-trend-spoken = A precisão foi de { $first } para { $last }.

listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Arriscada
        [unlucky] Azar
        [advised] Com ajuda
        [lost] Perdeu aqui
        [hopeless] Já era tarde
        [key] Jogada-chave
       *[fine] Boa
    }

step-won = A partida está ganha.
step-stopped = A partida parou aqui.
step-move = Jogada { $number }: { move-subject }.
step-key = Uma jogada-chave! Ela evitou uma armadilha: { move-subject }.
had-you-played-it = Se você a tivesse jogado:
step-risky = Foi um pouco arriscada: manteve { $kept }% das vitórias que a melhor jogada mantinha.
step-advised = O treinador indicou esta jogada, então ela não conta contra você.
step-hopeless = Já não havia como vencer.
find-better = Você consegue achar uma jogada melhor?
not-a-mistake = Essa jogada não foi um erro.
tried =
    { $outcome ->
        [found] Boa jogada!
        [same] Essa é a jogada que você fez. Tente outra.
        [idle] Isso só leva as mesmas cartas para outro lugar vazio. Tente outra.
        [postpones] Isso não atrapalha, mas a mesma escolha ainda vem pela frente. Tente outra.
        [unlucky] Pelo que se via, é tão boa quanto, mas aqui outra jogada vence. Tente outra.
       *[missed] Essa não é tão boa quanto a melhor jogada. Tente outra.
    }
why-not =
    { $verdict ->
        [mistake] Seria um erro.
        [risky] É um pouco mais arriscada que a melhor jogada.
        [fine] Pelo que se via, nenhuma jogada era claramente melhor.
       *[unsure] A busca não conseguiu avaliar essa jogada.
    }
why-not-figures = De { $worlds } disposições vencíveis, ela mantém { $kept }, e a sua, { $played }.
why-not-hindsight =
    { $outcome ->
        [winnable] Com estas cartas, ela mantém a vitória.
       *[unwinnable] Com estas cartas, ela perde.
    }
already-lost = Com estas cartas, a partida já estava perdida aqui.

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
       *[lost] Era o caminho mais seguro, mas com estas cartas não foi achada vitória depois dele.
    }
win-began = Conhecendo todas as cartas, a vitória começava com outra jogada: { move-subject }.
nothing-gave-it-away = Nada na mesa indicava isso.
winning-line = Linha vencedora
better-line = Linha melhor
line-step = { $line }, { $number } de { $count }:
between-columns = Essa jogada vai da coluna { $source } para a coluna { $target }.
own-line-goes-on = Na sua partida: { move-subject }.
own-line-stopped = Sua partida já tinha parado.
difference-turns-up =
    { $proof ->
        [proven] Aqui aparece { $card }. Depois da sua jogada, essa carta ficou enterrada de vez.
       *[seen] Aqui aparece { $card }. Na sua partida, essa carta continuou oculta.
    }
difference-goes-home =
    { $proof ->
        [proven] Aqui { $card } vai para a fundação. Depois da sua jogada, isso ficou impossível.
       *[seen] Aqui { $card } vai para a fundação. Na sua partida, isso nunca aconteceu.
    }
