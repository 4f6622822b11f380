no-such-length = Um enigma leva de { $least } a { $most } jogadas, não “{ $text }”.
no-puzzle-found = Nenhum enigma assim foi encontrado no tempo permitido.
no-such-choice = Esta posição não é um dos nossos enigmas.
no-daily-puzzle = Os enigmas diários vão de { $first } a { $last }.
not-a-puzzle = Esta posição não é um enigma: não foi encontrado um caminho até o objetivo em { $count } jogadas.
no-such-lesson = O curso não tem a lição “{ $text }”.
bad-puzzle-link = { $cause } Aqui está outro enigma para você tentar.

puzzle-task =
    { $count ->
        [one] Revele uma carta em { $count } jogada.
       *[other] Revele uma carta em { $count } jogadas.
    }
daily-puzzle-task = { DAY($day) }: { puzzle-task }
lesson-task = { $step } de { $steps }: { puzzle-task }
drill-task = Ache uma jogada melhor.
space-task =
    { $count ->
        [one] Esvazie uma coluna em { $count } jogada.
       *[other] Esvazie uma coluna em { $count } jogadas.
    }
home-task =
    { $count ->
        [one] Leve { $card } à fundação em { $count } jogada.
       *[other] Leve { $card } à fundação em { $count } jogadas.
    }
choice-task = { $count } jogadas tentam. Ache a que salva a partida.
demonstration-task = Observe: { puzzle-task }
new-rules = Novas regras
goal-name =
    { $goal ->
        [turn] Revelar uma carta
        [space] Esvaziar uma coluna
        [home] Carta à fundação
       *[choice] Salvar a partida
    }
past-missed = Errou
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }: ordem decrescente, no mesmo naipe.
        [down-in-other-colour] { GAME($variant) }: ordem decrescente, alternando as cores.
        [down-in-other-suit] { GAME($variant) }: ordem decrescente, sobre qualquer outro naipe.
        [down-in-any-suit] { GAME($variant) }: ordem decrescente, sobre qualquer naipe.
        [both-ways-in-suit] { GAME($variant) }: ordem crescente ou decrescente, no mesmo naipe.
        [both-ways-in-other-colour] { GAME($variant) }: ordem crescente ou decrescente, alternando as cores.
       *[round-in-suit] { GAME($variant) }: ordem decrescente, no mesmo naipe, e o rei sobre o seu ás.
    }{ $space ->
        [any] { " " }Qualquer carta ocupa um espaço.
       *[king] { "" }
    }
moves-made = Jogadas feitas: { $made } de { $count }
unrated = Nova

puzzles-have-no-draw = Um enigma se resolve sem comprar.
goal-out-of-reach = Daqui não dá para chegar ao objetivo. Desfaça a última jogada e tente de novo.
solve-it-first = Você poderá continuar a partida depois de resolver isto.
puzzle-missed =
    { $count ->
        [0] Essa era a última jogada, e { move-subject } não revela nenhuma carta.
        [one] Depois de { move-subject }, não dá para revelar uma carta em { $count } jogada.
       *[other] Depois de { move-subject }, não dá para revelar uma carta em { $count } jogadas.
    }
puzzle-turned = Isso revela { $card }.
space-missed =
    { $count ->
        [0] Era a última jogada, e ela não esvazia nenhuma coluna: { move-subject }.
       *[other] Depois desta jogada, não dá para esvaziar uma coluna com as que restam: { move-subject }.
    }
home-missed =
    { $count ->
        [0] Era a última jogada, e { $wanted } não está na fundação.
       *[other] Depois desta jogada, { $wanted } não chega à fundação com as que restam: { move-subject }.
    }
home-solved = { $card } está na fundação.
turned-too-soon = Isso revelou uma carta, e nenhuma pode ser revelada antes da última jogada.
move-was-spare = Essa jogada não era necessária, e não há nenhuma de sobra.
choice-kept = Isto salva a partida: { move-subject }.
choice-lost = Isto perde a partida: { move-subject }.
answer-loses = Mas esse caminho perde a partida, e outro mantém a vitória.
show-the-winning-way = Ver esse caminho
share-other-puzzle = Consegue resolver este enigma ({ GAME($variant) })?
solved =
    { $exercise ->
        [drill] Boa jogada!
       *[other] Resolvido!
    }
rating-moved =
    { $outcome ->
        [solved] Sua pontuação sobe { $change } e vai para { $rating }.
        [hint] Com a dica, sua pontuação caiu { $change } e foi para { $rating }.
        [shown] Com a resposta, sua pontuação caiu { $change } e foi para { $rating }.
       *[missed] Com o erro, sua pontuação caiu { $change } e foi para { $rating }.
    }
rated-before = Só a primeira tentativa em um enigma vale pontos.
days-in-a-row =
    { $count ->
        [one] Sua série tem { $count } dia.
       *[other] Já são { $count } dias seguidos.
    }
show-answer = Ver a resposta
next-exercise =
    { $exercise ->
        [drill] Próximo exercício
        [lesson] Avançar
       *[puzzle] Próximo enigma
    }
play-on = Seguir jogando
see-lesson = Lição
finding-puzzle = Procurando um enigma do seu nível…
checking-move = Conferindo a jogada…
share-puzzle =
    { $kind ->
        [daily] Enigma diário, { DAY($day, year: "always") }: você consegue revelar uma carta em { moves } de { GAME($variant) }?
       *[other] Você consegue revelar uma carta em { moves } de { GAME($variant) }?
    }

drill-story =
    { $when ->
        [yesterday] Ontem, { drill-mistake }.
        [weekday] Em uma partida de { WEEKDAY($day) }, { drill-mistake }.
        [date] Em { DAY($day) }, { drill-mistake }.
       *[once] Em uma das suas partidas, { drill-mistake }.
    }
drill-mistake =
    { $how ->
        [draw] você comprou do monte
        [redeal] você virou o descarte
        [home] você mandou { $card } para a fundação
        [run] você mandou { $card } e sua sequência para a fundação
        [cell] você pôs { $card } em uma célula
        [onto] você pôs { $card } sobre { $onto }
       *[other] você pôs { $card } em uma coluna vazia
    }
drill-clue = Procure uma jogada com { $card }.
drill-gain =
    { $worlds ->
        [1] Esta jogada mantém a vitória, e a sua antiga não mantinha.
       *[other] De { $worlds } disposições vencíveis das cartas ocultas, esta jogada vence em { $best }, e a sua antiga, em { $played }.
    }
drill-returns =
    { $count ->
        [1] Este exercício volta amanhã.
        [one] Este exercício volta em { $count } dia.
       *[other] Este exercício volta em { $count } dias.
    }
drill-not-kept = Este exercício não está mais guardado.
drill-set-aside = Um exercício não pôde ser lido e foi posto de lado. { $cause }
drills-due =
    { $count ->
        [one] { $count } erro seu espera uma nova tentativa.
       *[other] { $count } erros seus esperam uma nova tentativa.
    }
no-drill-due = Antes de { DAY($day) }, não há exercícios a fazer.
no-drills-yet = Você ainda não tem exercícios. Cada erro das suas partidas volta como exercício no dia seguinte.
drills-passed-over = Esse foi o último exercício de hoje. Os que você pulou continuam pendentes.

lesson-idea =
    { $lesson ->
        [buried] Qualquer carta aberta pode ser movida, por mais enterrada que esteja, e as que estão sobre ela vão junto. Olhe cada carta que está sobre uma oculta e veja para onde ela poderia ir.
        [parent] Uma carta só pode ir para a ponta de uma coluna. Se o apoio dela, a carta de que ela precisa, estiver coberto, mova primeiro o que o cobre.
        [chain] A carta que cobre um apoio pode precisar do seu próprio apoio. Siga a corrente até achar uma carta que possa se mover, e comece por ela.
        [across] Muitas vezes, uma carta já encaixada pode passar para outro apoio. Isso libera o lugar antigo para uma carta que precisa mais dele.
        [space] O rei não tem apoio; por isso, um rei sobre cartas ocultas precisa de um espaço. Procure uma coluna que se esvazie com uma ou duas jogadas.
        [king] Um espaço recebe um rei, e pronto: acabou. Dê o espaço ao rei cuja jogada leva a uma carta oculta.
        [covered] Toda jogada cobre uma carta, e outra pode precisar desse lugar. Antes de empilhar, veja qual delas precisa mais.
        [order] Uma jogada pode bloquear outra, ao levar uma carta para a mesma coluna do apoio dela. Quando houver duas jogadas possíveis, faça cada uma de cabeça primeiro.
        [home] Uma carta que foi para a fundação não serve mais de apoio. Antes de mandá-la, veja se alguma outra precisa dela.
        [draw] A compra cobre as pontas das colunas, e uma jogada que era possível pode não voltar mais. Antes de comprar, procure um jeito de revelar uma carta.
       *[knot] Uma carta não pode ir sobre um apoio que está em cima dela: isso é um nó. Para desatá-lo, leve o apoio, ou uma carta que esteja entre os dois, para outra coluna.
    }
lessons-done = Você fez { $count } de { $all } lições.
puzzles = Enigmas
lesson-name =
    { $lesson ->
        [buried] Mova uma carta enterrada
        [parent] Libere um apoio
        [chain] Siga a corrente
        [across] Troque de apoio
        [space] Abra um espaço
        [king] Escolha o rei
        [covered] Veja o que você cobre
        [order] Jogue na ordem certa
        [home] Fundação sem pressa
        [draw] Antes de comprar
       *[knot] Desate um nó
    }
course-is-over = Essa foi a última lição. Aqui está um enigma do seu nível.
now-you-try = Agora você
lesson-not-done = Esta lição fica concluída quando você resolver por conta própria cada posição dela.
solve-it-yourself = Resolver eu mesmo
lesson-comes-next = Esta lição termina aqui. A próxima é “{ lesson-name }”.
puzzles-come-next = A última lição termina aqui. A seguir vêm enigmas do seu nível.
rush = Corrida
rush-rules = Resolva o máximo que puder em três minutos. Três falhas encerram. O relógio começa na sua primeira jogada.
untimed-rush-rules = Resolva o máximo que puder, sem relógio. Três falhas encerram.
rush-without-clock = Sem relógio
rush-with-clock = Com relógio
rush-tally = Resolvidos: { $solved }. Falhas: { $missed } de { $most }.
rush-time-up = O tempo acabou.
rush-missed-out = Essa foi sua terceira falha.
rush-score = Enigmas resolvidos: { $count }.
rush-best = Seu recorde é { $count }.
rush-misses = Refazer as falhas
rush-has-no-help = Em uma corrida não há dicas nem respostas.
rush-has-moved-on = Este enigma da corrida já terminou.
share-rush =
    { $form ->
        [rush] Minha marca em uma corrida de enigmas de três minutos é { $count }. Consegue superar?
       *[untimed-rush] Minha marca em uma corrida de enigmas sem relógio é { $count }. Consegue superar?
    }

todays-puzzle-note = Revele uma carta
daily-puzzle = Enigma diário
play-todays-puzzle = Jogar o enigma de hoje, { DAY($day) }
daily-puzzle-state =
    { $state ->
        [started] Iniciado
       *[won] Resolvido
    }
rating-trend-title =
    { $count ->
        [one] Sua pontuação em { $count } enigma
       *[other] Sua pontuação ao longo de { $count } enigmas
    }
rating-trend-spoken = Sua pontuação foi de { $first } para { $last }.
new-attempts =
    { $count ->
        [one] { $count } tentativa de enigma
       *[other] { $count } tentativas de enigmas
    }
new-drills =
    { $count ->
        [one] { $count } exercício
       *[other] { $count } exercícios
    }
