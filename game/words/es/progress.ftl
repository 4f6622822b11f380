mistake-trend =
    { $way ->
        [fewer] Menos: antes { $before }
        [more] Más: antes { $before }
       *[same] Igual que antes
    }
game-rating-trend-title =
    { $count ->
        [one] Tu puntuación en { $count } partida
       *[other] Tu puntuación en { $count } partidas
    }
days-played = Has jugado { $count } de los últimos { $all } días.
streak-and-best = Tu racha es de { $count }, y la mejor, de { $best }.
key-moves-lately = En tus últimas partidas encontraste { $found } de { $count }.
what-a-key-move-is = Una jugada clave evita un error tentador.
mistakes-in =
    { $count ->
        [one] En tu última partida:
       *[other] En tus últimas { $count } partidas:
    }
no-mistakes-yet = Cuando el tutor encuentre un error en tus partidas, aparecerá aquí con su lección.
