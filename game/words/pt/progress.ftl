mistake-trend =
    { $way ->
        [fewer] Menos: antes eram { $before }
        [more] Mais: antes eram { $before }
       *[same] Igual a antes
    }
game-rating-trend-title =
    { $count ->
        [one] Sua pontuação em { $count } partida
       *[other] Sua pontuação em { $count } partidas
    }
days-played = Você jogou em { $count } dos últimos { $all } dias.
streak-and-best = Sua série é de { $count }, e a melhor, de { $best }.
key-moves-lately = Nas suas últimas partidas, você encontrou { $found } de { $count }.
what-a-key-move-is = Uma jogada-chave evita um erro tentador.
mistakes-in =
    { $count ->
        [one] Na sua última partida:
       *[other] Nas suas últimas { $count } partidas:
    }
no-mistakes-yet = Quando o treinador encontrar um erro nas suas partidas, ele aparecerá aqui com a lição.
