copied = Copiado, com o link.

stop = Parar
watch-again = Ver de novo

link-changed = O link foi cortado ou alterado no caminho.
link-untrue = As jogadas do link não fazem o que ele diz.
link-without-deal = Este desafio perdeu a parte do link que indica a mão.
link-too-new = O link foi criado por uma versão mais nova do app { -site }.
link-too-long = O link tem mais de { $count } caracteres.
glimpse-untrue = Este link mostrou cartas diferentes das verdadeiras, que agora estão na mesa.
challenge-damaged = Aqui está a mão, mas faltam o resultado e as jogadas do seu amigo. { $cause }

friend-won =
    { $kind ->
        [practice] Um amigo venceu esta mão em um treino, em { TIME($seconds) }, com { moves }.
       *[won] Um amigo venceu esta mão em { TIME($seconds) }, com { moves }.
    }
beat-that = Consegue fazer melhor?
own-win-took = Sua vitória levou { moves } e { TIME($seconds) }.
friend-lost = Um amigo perdeu esta partida a partir daqui. Você consegue salvá-la? Isto é um treino.
own-loss = Esta é a sua própria partida, logo antes de ser perdida. Isto é um treino.
friend-saved = Seu amigo salvou esta partida e venceu em { moves } e { TIME($seconds) }. Isto é um treino.
own-link = Este é o link da sua própria vitória.
watch-start = A partida do seu amigo tem { moves }.
watch-move = Jogada { $number } de { $count }: { move-subject }.
nothing-to-watch = Nenhum amigo enviou esta partida.

shared-game =
    { $kind ->
        [daily] { GAME($variant) } (desafio diário de { DAY($day, year: "always") })
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] Venci um treino de { shared-game } em { TIME($seconds) }, com { moves }.
       *[other] Venci { shared-game } em { TIME($seconds) }, com { moves }.
    }
share-shown = O solucionador me mostrou jogadas.
share-par = A meta é { $par }.
share-saved = Salvei sua partida de { shared-game } e venci em { moves } e { TIME($seconds) }.
share-lost = Perdi a partida de { shared-game } a partir daqui. Você consegue salvá-la?
share-invitation = Experimente esta mão de { GAME($variant) }.
sign-means =
    { $name ->
        [sound] { $sign } jogo sólido
        [mistake] { $sign } erro
        [help] { $sign } ajuda
        [key] { $sign } jogada-chave
        [risk] { $sign } risco ou desfazer
        [unreviewed] { $sign } sem análise
        [missed] { $sign } falha
        [hint] { $sign } dica
        [shown] { $sign } resposta vista
       *[solved] { $sign } resolvido
    }
