-site = Paciência Yukon

level-name =
    { $level ->
        [matched] Sob medida
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [winnable] Vencível
       *[any] Qualquer
    }

go-back = Voltar
link-to-no-game = Esse link não leva a nenhum destes jogos.
no-such-name = Nenhum jogo tem esse nome.
dealing = Procurando uma mão do seu nível…

game-of-the-day = Jogo do dia
your-progress = Seu progresso
rating-now = Pontuação { $rating }
rating-lately =
    { $way ->
        [up] Subiu { $change } ultimamente
        [down] Caiu { $change } ultimamente
       *[level] Estável ultimamente
    }
drills-waiting = Exercícios: { $count }

daily-state =
    { $state ->
        [started] Iniciado
       *[won] Vitória
    }
badge-spoken = Emblema de { $month }
daily-heading = Desafio diário de { GAME($variant) }
play-today = Jogar a mão de hoje, { DAY($day) }
won-today = Você venceu hoje. Rever a mão
daily-rating =
    { $level ->
        [winnable] Pode exigir sorte ou Desfazer · Meta { $par }
       *[other] { level-name } · Meta { $par }
    }
streak-of-days =
    { $count ->
        [one] Série de { $count } dia
       *[other] Série de { $count } dias
    }
streak-rule = Conclua a cada dia um desafio, ou o enigma diário, para ter uma série.
open-streak =
    { $count ->
        [one] Série de { $count } dia, ainda em aberto
       *[other] Série de { $count } dias, ainda em aberto
    }
streak-is-open = Sua série ainda está em aberto: termine hoje o desafio de { DAY($day) } para mantê-la.
yesterdays-daily = Este é o desafio de ontem. Termine hoje, e ele aumenta sua série.
daily-stakes = Uma vitória limpa dá ouro. Desfazer pode tirar o ouro, e uma dica sempre tira.
todays-instead = Jogar o de hoje
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, vitória
        [late] { DAY($day, year: "always") }, vitória com atraso
        [started] { DAY($day, year: "always") }, iniciado
       *[none] { DAY($day, year: "always") }
    }

level-promise =
    { $level ->
        [easy] Com bom senso, você quase sempre vence.
        [medium] Seguindo as dicas, que só veem o que você vê, dá para vencer sem desfazer.
        [hard] As dicas também levam à vitória, mas quem joga sem cuidado perde.
        [winnable] Dá para vencer, mas talvez você precise desfazer.
       *[any] Mão aleatória. Pode ser impossível.
    }
fair-promise =
    { $level ->
        [matched] Cada mão é escolhida conforme sua pontuação.
        [easy] Com bom senso, você quase sempre vence.
        [medium] Exige algum cuidado, e raramente se perde por azar.
       *[hard] Quem joga sem cuidado costuma perder, mas raramente por azar.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = Ainda não há uma nova mão do seu nível, então esta é a mais próxima.

title =
    { $group ->
        [easy] Mão fácil
        [medium] Mão média
        [hard] Mão difícil
        [winnable] Mão vencível
        [any] Qualquer mão
       *[chosen] Mão escolhida
    }
title-glimpse = De um amigo
title-rescue = Resgate
title-practice = Treino
title-challenge = Desafio
title-rated-today = Diário · { level-name }
title-rated-daily = Diário, { DAY($day) } · { level-name }
title-unproven-daily = Diário, { DAY($day) } (incerto)

caution-daily-practice = Isto é um treino do desafio diário. A vitória não contará.
caution-practice = Isto é um treino. A vitória não contará.
caution-finished = Esta partida já tem resultado. Outra vitória não contará.
caution-solver = O solucionador fez jogadas aqui. A vitória só contará se você as desfizer.
caution-given-up = Você desistiu desta partida. Uma jogada anula a derrota.
caution-helped-before = Você já teve ajuda nesta mão, então a vitória não será limpa.
caution-luck =
    { $level ->
        [winnable] Dá para vencer este desafio diário, mas ele pode exigir sorte ou Desfazer. Aqui, desfazer não tira o ouro.
       *[any] Este desafio diário pode ser impossível: nenhuma vitória foi encontrada.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = Este desafio é de um dia anterior. A vitória conta, mas não aumenta sua série.

game-name =
    { $kind ->
        [daily] Diário, { DAY($day) }
        [practice] Treino #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }, desafio diário ({ DAY($day) })
        [practice] { GAME($variant) } #{ $deal }, treino
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Voltar ao desafio de { DAY($day) }
        [practice] Voltar ao treino #{ $deal }
       *[deal] Voltar à partida #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] Seu desafio de { DAY($day) } está pausado.
        [practice] Seu treino #{ $deal } está pausado.
       *[deal] Sua partida #{ $deal } está pausada.
    }
gave-up =
    { $kind ->
        [daily] Você desistiu do desafio diário ({ DAY($day) }).
        [practice] Você desistiu do treino #{ $deal }.
       *[deal] Você desistiu da partida #{ $deal }.
    }
given-up-elsewhere =
    { $kind ->
        [daily] O desafio de { DAY($day) } foi abandonado em outra aba ou em outro aparelho.
        [practice] Seu treino #{ $deal } foi abandonado em outra aba ou em outro aparelho.
       *[deal] A partida #{ $deal } foi abandonada em outra aba ou em outro aparelho.
    }
game-opened = { game-full-name }.
back-at-start = Você voltou ao início.
go-back-to-move = Voltar à jogada { $number }
unfinished =
    { $state ->
        [earlier] Tentativa anterior · { moves }
        [lost] Abandonada · { moves }
       *[playing] Pausada · { moves }
    }
