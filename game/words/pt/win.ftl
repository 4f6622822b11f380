win-time = Tempo
win-moves = Jogadas
first-win = 1ª vitória
new-best = Recorde!
your-best = Melhor: { $value }
friends-figure = Amigo: { $value }
par = Meta { $moves }
reply = Responder

you-won = Você venceu!
daily-won = Você venceu o desafio!
solver-won = O solucionador venceu
clean-win = Foi uma vitória limpa: sem desfazer e sem dicas.
you-used = Você usou { LIST($help) }.
medal =
    { $medal ->
        [gold] Medalha de ouro
        [silver] Medalha de prata
        [bronze] Medalha de bronze
       *[none] Sem medalha
    }
undo-forgiven = Esta mão pode exigir Desfazer, então isso não tira o ouro.
win-was-shown =
    { $kind ->
        [daily] O solucionador mostrou jogadas, então esta vitória não dá medalha nem vale como recorde. Ela mantém sua série.
       *[other] O solucionador mostrou jogadas, então esta vitória não vale como recorde.
    }
win-was-watched = Você viu como se vence esta mão, então esta vitória não vale como recorde.
helped-before = Você teve ajuda com esta mão em uma partida anterior.
friends-medal =
    { $medal ->
        [gold] Seu amigo ganhou ouro 🥇.
        [silver] Seu amigo ganhou prata 🥈, desfazendo ou reiniciando.
        [bronze] Seu amigo ganhou bronze 🥉, com a ajuda do treinador.
       *[none] O solucionador mostrou jogadas ao seu amigo.
    }
friend-practised = A vitória do seu amigo foi em um treino.
friend-used = Seu amigo usou { LIST($help) }.
undos =
    { $count ->
        [one] Desfazer { $count } vez
       *[other] Desfazer { $count } vezes
    }
restarts =
    { $count ->
        [one] Reiniciar { $count } vez
       *[other] Reiniciar { $count } vezes
    }
hints =
    { $count ->
        [one] { $count } dica
       *[other] { $count } dicas
    }
beat-friend =
    { $count ->
        [one] Você superou seu amigo por { $count } jogada!
       *[other] Você superou seu amigo por { $count } jogadas!
    }
friend-took-fewer =
    { $count ->
        [one] Seu amigo fez { $count } jogada a menos.
       *[other] Seu amigo fez { $count } jogadas a menos.
    }
tied-with-friend = Você e seu amigo empataram em jogadas.
saved-the-game = Você salvou a partida!
win-by-solver = Uma partida que o solucionador termina não conta como vitória.
win-in-practice = Treinos não entram nas suas estatísticas.
win-erased = Este resultado foi apagado com as suas estatísticas.
win-again = Esta partida já tinha resultado, então esta vitória não conta.
panel-won = Jogadores simulados que venceram esta mão: { $wins } de { $count }.
game-rating-moved =
    { $outcome ->
        [won] Sua pontuação sobe { $change } e vai para { $rating }.
        [mistake] Com um erro decisivo, sua pontuação caiu { $change } e foi para { $rating }.
        [helped] Com a ajuda do treinador, sua pontuação caiu { $change } e foi para { $rating }.
       *[gave-up] Ainda dava para vencer, então, com a desistência, sua pontuação caiu { $change } e foi para { $rating }.
    }
game-rating-stays = Sua pontuação continua em { $rating }.
rating-is-new = No começo ela muda depressa.
not-rated =
    { $outcome ->
        [luck] Esta partida não vale pontos, porque uma jogada a perdeu por azar.
        [left] Esta partida não vale pontos, porque você saiu dela muito cedo.
        [again] Só a primeira tentativa em uma mão vale pontos.
       *[unsure] Esta partida não vale pontos, porque a análise não consegue julgá-la.
    }
