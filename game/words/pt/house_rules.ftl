house-rule =
    { $rule ->
        [returns] Cartas voltam
        [open-spaces] Espaços livres
        [two-suits] Dois naipes
        [one-suit] Um naipe
        [turn-one] Virar uma
        [turn-three] Virar três
       *[free-passes] Voltas livres
    }
house-rule-meaning =
    { $rule ->
        [returns] A carta do topo de uma fundação pode voltar para a mesa.
        [open-spaces] Qualquer carta ocupa uma coluna vazia.
        [two-suits] Paus viram espadas, e ouros viram copas.
        [one-suit] Todas as cartas passam a ser de espadas.
        [turn-one] Cada compra vira uma carta no descarte.
        [turn-three] Cada compra vira três cartas no descarte.
       *[free-passes] O descarte pode ser virado sem limite.
    }
game-with-rules = { $game } ({ LIST($rules) })

house-rules = Regras da casa
house-rules-wait = Elas valem a partir da próxima mão.
same-game = Com estas regras, o jogo fica igual a { GAME($variant) }.
house-rule-allows = A regra da casa “{ house-rule }” permite isso.
use-next-deal = Usar a partir da próxima mão
house-rule-chosen = “{ house-rule }” valerá a partir da próxima mão. Você pode mudar isso em Regras.

no-such-rule =
    { $kind ->
        [unknown] Não existe a regra da casa “{ $text }”.
       *[unsuitable] A regra da casa “{ $text }” não se aplica a { GAME($variant, $game) }.
    } { $count ->
        [0] { GAME($variant, $game) } não tem regras da casa.
       *[other] As de { GAME($variant, $game) } são: { $rules }.
    }
rival-rules = Escolha two-suits ou one-suit, mas não as duas.
standard-rules-only = Desafios diários e enigmas usam só as regras padrão.
