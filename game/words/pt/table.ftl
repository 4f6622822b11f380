rule-in-a-line =
    { $build ->
        [down-in-suit] Empilhe em ordem decrescente, no mesmo naipe.
        [down-in-other-colour] Empilhe em ordem decrescente, alternando as cores.
        [down-in-other-suit] Empilhe em ordem decrescente, sobre qualquer outro naipe.
        [down-in-any-suit] Empilhe em ordem decrescente, sobre qualquer naipe.
        [both-ways-in-suit] Empilhe em ordem crescente ou decrescente, no mesmo naipe.
        [both-ways-in-other-colour] Empilhe em ordem crescente ou decrescente, alternando as cores.
       *[round-in-suit] Empilhe em ordem decrescente, no mesmo naipe, e o rei sobre o seu ás.
    } Qualquer carta aberta pode ser movida, com tudo o que está sobre ela.

cancel = Cancelar
choose-a-deal = Escolher uma mão
continue = Continuar
pause = Pausar
play = Jogar
reload = Recarregar
resume = Retomar
review = Análise
share = Compartilhar
show-me = Mostrar
change-level = Mudar o nível
try-again = Tentar de novo
see-why = Ver por quê
try-it-again = Tentar de novo
play-from-here = Jogar daqui
undo-until-winnable = Desfazer até poder vencer
watch-their-game = Ver partida do amigo
back-to-your-game = Voltar à sua partida
install-the-app = Instalar o app
ready-offline = Pronto para jogar offline.

working = Processando
dismiss = Dispensar

card-can-go-to = A carta { $card } pode ir para: { LIST($piles, type: "disjunction") }.
choose-a-card = Escolha uma carta: { LIST($cards, type: "disjunction") }.
pile-takes-nothing = Esta pilha não aceita cartas.
nothing-fits = Nenhuma carta pode ir para lá agora.
pile-offered = { $pile }, aceita a carta
card-label =
    { $card }{ $under ->
        [0] { "" }
       *[other] , com { $under } por cima
    }{ $state ->
        [fits] , encaixa
        [movable] , pode se mover
       *[still] { "" }
    }

moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
moves-to-beat = Supere { $moves }

draws-unit =
    { $count ->
        [0] compras
        [one] compra
       *[other] compras
    }
pass-caption =
    { $passes ->
        [0] Sem limite
       *[other] Volta { $now }/{ $passes }
    }
redeal-sign = De novo
cell-sign = Célula
king-sign = K
run-sign = K–A

stock-label =
    { $draws ->
        [0] Monte, não restam compras
        [one] Monte, resta { $draws } compra
       *[other] Monte, restam { $draws } compras
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, sem limite de voltas
       *[other] { stock-label }, volta { $now } de { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Monte, vazio, sem limite de voltas. Virar o descarte
       *[other] Monte, vazio, volta { $now } de { $passes }. Virar o descarte
    }
only-pile =
    { $pile ->
        [waste] Descarte
        [cell] Célula
       *[reserve] Reserva
    }
side-pile =
    { $pile ->
        [cell] Célula { $number }
       *[reserve] Reserva { $number }
    }
foundation =
    { $nth ->
        [1] Primeira fundação de { suit-name }
        [2] Segunda fundação de { suit-name }
        [3] Terceira fundação de { suit-name }
        [4] Quarta fundação de { suit-name }
       *[other] Fundação de { suit-name }
    }
numbered-foundation = Fundação { $number }
column =
    { $hidden ->
        [0] Coluna { $number }
        [one] Coluna { $number }, { $hidden } carta fechada
       *[other] Coluna { $number }, { $hidden } cartas fechadas
    }
empty-pile = { $pile }, sem cartas
complete-pile = { $pile }, completa
pile-up-to = { $pile }, até { CARD($card, case: "definite") }
twin =
    { $nth ->
        [2] { CARD($card) } na coluna { $column }, segunda cópia
        [3] { CARD($card) } na coluna { $column }, terceira cópia
        [4] { CARD($card) } na coluna { $column }, quarta cópia
       *[other] { CARD($card) } na coluna { $column }
    }
only-last-card = Só a última carta desta pilha pode ser jogada.
