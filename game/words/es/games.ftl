-site = Solitario Yukon

level-name =
    { $level ->
        [matched] A medida
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [winnable] Ganable
       *[any] Al azar
    }

go-back = Volver
link-to-no-game = Ese enlace no lleva a ninguno de estos juegos.
no-such-name = Ningún juego se llama así.
dealing = Buscando un reparto de tu nivel…

game-of-the-day = Juego del día
your-progress = Tu progreso
rating-now = Puntuación { $rating }
rating-lately =
    { $way ->
        [up] Últimamente sube { $change }
        [down] Últimamente baja { $change }
       *[level] Últimamente estable
    }
drills-waiting = Repasos: { $count }

daily-state =
    { $state ->
        [started] En curso
       *[won] Ganado
    }
badge-spoken = Insignia de { $month }
daily-heading = Reto diario de { GAME($variant) }
play-today = Jugar el reparto de hoy, { DAY($day) }
won-today = Ganado hoy. Volver a ver el reparto
daily-rating =
    { $level ->
        [winnable] Puede requerir suerte o deshacer · Par { $par }
       *[other] { level-name } · Par { $par }
    }
streak-of-days =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
streak-rule = Termina cada día cualquier reto, o el acertijo diario, para tener una racha.
open-streak =
    { $count ->
        [one] Racha de { $count } día, aún abierta
       *[other] Racha de { $count } días, aún abierta
    }
streak-is-open = Tu racha sigue abierta: termina hoy el reto del { DAY($day) } para conservarla.
yesterdays-daily = Este es el reto de ayer. Termínalo hoy y sumará a tu racha.
daily-stakes = Una victoria limpia da oro. Deshacer puede quitártelo, y una pista te lo quita siempre.
todays-instead = Jugar el de hoy
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, ganado
        [late] { DAY($day, year: "always") }, ganado más tarde
        [started] { DAY($day, year: "always") }, empezado
       *[none] { DAY($day, year: "always") }
    }

level-promise =
    { $level ->
        [easy] Jugando con sentido común, casi siempre se gana.
        [medium] Se gana sin deshacer siguiendo las pistas, que solo ven lo mismo que tú.
        [hard] También se gana con las pistas, pero si te descuidas, pierdes.
        [winnable] Se puede ganar, pero quizá tengas que deshacer.
       *[any] Puede salir cualquier reparto, incluso uno imposible.
    }
fair-promise =
    { $level ->
        [matched] Cada reparto se elige según tu puntuación.
        [easy] Jugando con sentido común, casi siempre se gana.
        [medium] Exige algo de cuidado, y rara vez se pierde por mala suerte.
       *[hard] Si te descuidas sueles perder, pero rara vez por mala suerte.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = Aún no hay un reparto nuevo de tu nivel, así que este es el más parecido.

title =
    { $group ->
        [easy] Nivel fácil
        [medium] Nivel medio
        [hard] Nivel difícil
        [winnable] Ganable
        [any] Al azar
       *[chosen] Elegido
    }
title-glimpse = De un amigo
title-rescue = Rescate
title-practice = Práctica
title-challenge = Desafío
title-rated-today = Diario · { level-name }
title-rated-daily = Diario, { DAY($day) } · { level-name }
title-unproven-daily = Diario, { DAY($day) } (incierto)

caution-daily-practice = Estás practicando el reto diario. Si ganas, no contará.
caution-practice = Es una práctica. Si ganas, no contará.
caution-finished = Esta partida ya tiene su resultado. Otra victoria no contará.
caution-solver = El solucionador hizo jugadas aquí. La victoria no contará a menos que las deshagas.
caution-given-up = Abandonaste esta partida. Si haces una jugada, se anula la derrota.
caution-helped-before = Ya tuviste ayuda con este reparto, así que la victoria no será limpia.
caution-luck =
    { $level ->
        [winnable] Este reto se puede ganar, pero quizá necesites suerte o deshacer. Aquí deshacer no te quita el oro.
       *[any] Este reto puede ser imposible: no se ha encontrado cómo ganarlo.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = Este reto es de un día anterior. La victoria cuenta, pero no suma a tu racha.

game-name =
    { $kind ->
        [daily] Diario, { DAY($day) }
        [practice] Práctica #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }, reto del { DAY($day) }
        [practice] { GAME($variant) } #{ $deal }, práctica
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Volver al reto del { DAY($day) }
        [practice] Volver a la práctica #{ $deal }
       *[deal] Volver a la partida #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] Tu reto del { DAY($day) } está en pausa.
        [practice] Tu práctica #{ $deal } está en pausa.
       *[deal] Tu partida #{ $deal } está en pausa.
    }
gave-up =
    { $kind ->
        [daily] Abandonaste el reto del { DAY($day) }.
        [practice] Abandonaste tu práctica #{ $deal }.
       *[deal] Abandonaste la partida #{ $deal }.
    }
given-up-elsewhere =
    { $kind ->
        [daily] El reto del { DAY($day) } se abandonó en otra pestaña o en otro dispositivo.
        [practice] Tu práctica #{ $deal } se abandonó en otra pestaña o en otro dispositivo.
       *[deal] La partida #{ $deal } se abandonó en otra pestaña o en otro dispositivo.
    }
game-opened = { game-full-name }.
back-at-start = Estás de nuevo al principio.
go-back-to-move = Volver a la jugada { $number }
unfinished =
    { $state ->
        [earlier] Intento anterior · { moves }
        [lost] Abandonada · { moves }
       *[playing] En pausa · { moves }
    }
