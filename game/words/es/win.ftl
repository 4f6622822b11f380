win-time = Tiempo
win-moves = Jugadas
first-win = Primera victoria
new-best = ¡Récord!
your-best = Récord { $value }
friends-figure = Amigo { $value }
par = Par { $moves }
reply = Responder

you-won = ¡Ganaste!
daily-won = ¡Reto ganado!
solver-won = Ganó el solucionador
clean-win = Victoria limpia: sin deshacer y sin pistas.
you-used = Usaste { LIST($help) }.
medal =
    { $medal ->
        [gold] Medalla de oro
        [silver] Medalla de plata
        [bronze] Medalla de bronce
       *[none] Sin medalla
    }
undo-forgiven = En este reparto puede hacer falta deshacer, así que eso no te quita el oro.
win-was-shown =
    { $kind ->
        [daily] El solucionador te mostró jugadas, así que esta victoria no da medalla ni récord. Sí mantiene tu racha.
       *[other] El solucionador te mostró jugadas, así que esta victoria no vale como récord.
    }
win-was-watched = Viste cómo se gana este reparto, así que esta victoria no da récord.
helped-before = Tuviste ayuda con este reparto en una partida anterior.
friends-medal =
    { $medal ->
        [gold] Tu amigo ganó el oro 🥇.
        [silver] Tu amigo ganó la plata 🥈, tras deshacer o reiniciar.
        [bronze] Tu amigo ganó el bronce 🥉, con ayuda del tutor.
       *[none] El solucionador le mostró jugadas a tu amigo.
    }
friend-practised = Tu amigo ganó en una práctica.
friend-used = Tu amigo usó { LIST($help) }.
undos =
    { $count ->
        [one] Deshacer { $count } vez
       *[other] Deshacer { $count } veces
    }
restarts =
    { $count ->
        [one] { $count } reinicio
       *[other] { $count } reinicios
    }
hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
beat-friend =
    { $count ->
        [one] ¡Le ganaste a tu amigo por { $count } jugada!
       *[other] ¡Le ganaste a tu amigo por { $count } jugadas!
    }
friend-took-fewer =
    { $count ->
        [one] Tu amigo hizo { $count } jugada menos.
       *[other] Tu amigo hizo { $count } jugadas menos.
    }
tied-with-friend = Empataste en jugadas con tu amigo.
saved-the-game = ¡Salvaste la partida!
win-by-solver = Una partida que termina el solucionador no cuenta como victoria.
win-in-practice = Las prácticas no cuentan en tus estadísticas.
win-erased = Este resultado se borró con tus estadísticas.
win-again = Esta partida ya tenía su resultado, así que esta victoria no cuenta.
panel-won = Jugadores simulados que ganaron este reparto: { $wins } de { $count }.
game-rating-moved =
    { $outcome ->
        [won] Tu puntuación sube { $change } y queda en { $rating }.
        [mistake] Por un error decisivo, tu puntuación bajó { $change } y queda en { $rating }.
        [helped] Por la ayuda del tutor, tu puntuación bajó { $change } y queda en { $rating }.
       *[gave-up] Aún se podía ganar, así que al abandonar tu puntuación bajó { $change } y queda en { $rating }.
    }
game-rating-stays = Tu puntuación se queda en { $rating }.
rating-is-new = Al principio cambia deprisa.
not-rated =
    { $outcome ->
        [luck] Esta partida no puntúa, porque una jugada la perdió por mala suerte.
        [left] Esta partida no puntúa, porque la dejaste muy pronto.
        [again] Solo puntúa tu primer intento en cada reparto.
       *[unsure] Esta partida no puntúa, porque el análisis no puede juzgarla.
    }
