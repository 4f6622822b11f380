review-stopped = El análisis se detuvo.

verdict-heading =
    { $verdict ->
        [working] Analizando…
        [luck] Mala suerte
        [mistake] Un error
        [not-lost] No estaba perdida
        [won] Ganaste
        [played-out] Terminó el solucionador
       *[unsure] No se sabe
    }
mistakes-to-learn-from =
    { $count ->
        [one] { $count } error del que aprender
       *[other] { $count } errores de los que aprender
    }
verdict-pending = ¿Fue mala suerte o un error?
verdict-never-winnable = Nadie habría podido ganar este reparto, ni conociendo todas las cartas.
verdict-not-lost = La partida aún se podía ganar donde se quedó.
verdict-unproven = La búsqueda no pudo demostrar qué jugada decidió esta partida.
verdict-losing-move = La partida se perdió en la jugada { $number }: { move-subject }.
verdict-luck = Con lo que podías ver, ninguna otra jugada era claramente mejor.
verdict-advised = El tutor te dio esa jugada, así que no es culpa tuya.
verdict-unsure = La búsqueda no pudo determinar si podías haberlo previsto.
solver-found-no-win = Te llevó { $moves } jugadas. El solucionador no encontró ninguna forma de ganar.
solver-takes = Te llevó { $moves } jugadas. El solucionador, que ve todas las cartas, usa { $count }.

reason-space =
    { $seen ->
        [hidden] { $card } aún no estaba a la vista, y podría haber necesitado ese hueco.
       *[shown] { $card } necesitaba ese hueco.
    }
reason-uncovers = Moverla allí deja libre { $card }.
reason-turns-up = Moverla allí descubre una carta en la columna { $column }.
reason-cell =
    { $seen ->
        [hidden] { $card } aún no estaba a la vista, y podría haber necesitado esa celda.
       *[shown] { $card } necesitaba esa celda.
    }
reason-parent =
    { $seen ->
        [hidden] Tapaste { $onto }. { $card } aún no estaba a la vista, y podría haber necesitado esa carta.
       *[shown] Tapaste { $onto }, que hacía falta para { $card }.
    }
reason-twins-parent = Tapó { $onto }, que hacía falta para la otra carta { $card }.
reason-other-twin = Se trata de la otra carta { $card }, no de la que se movió.
reason-cover =
    { $how ->
        [cell] Tapaste { $card }, que antes tenía que ir a una celda.
       *[home] Tapaste { $card }, que antes tenía que subir a su base.
    }
reason-home =
    { $seen ->
        [hidden] { $card } subió demasiado pronto: podría haber hecho falta para { LIST($cards) }, aún sin descubrir.
       *[shown] { $card } subió demasiado pronto: hacía falta para { LIST($cards) }.
    }
reason-handle = { $card } subió demasiado pronto: hacía falta para llevarse otras cartas.
reason-draw = Robaste demasiado pronto. { $first }
reason-order = El orden no era el correcto. { $first }
reason-no-answer = Otras jugadas eran claramente más seguras, pero con estas mismas cartas no se halló victoria tras ellas.
reason-blocked = Eso impidió una jugada que hacía falta después: { move-subject }.
reason-instead =
    { $how ->
        [home] En su lugar, { $card } tenía que subir a su base.
        [run] En su lugar, { $card } tenía que subir con su escalera.
        [cell] En su lugar, { $card } tenía que ir a una celda.
        [onto] En su lugar, { $card } tenía que ir sobre { $onto }.
       *[other] En su lugar, { $card } tenía que ir a una columna vacía.
    }
had-to-go =
    { $how ->
        [home] Antes, { $card } tenía que subir a su base.
        [run] Antes, { $card } tenía que subir con su escalera.
        [cell] Antes, { $card } tenía que ir a una celda.
        [onto] Antes, { $card } tenía que ir sobre { $onto }.
       *[other] Antes, { $card } tenía que ir a una columna vacía.
    }
reason-safer =
    { $how ->
        [draw] Era más seguro robar primero.
        [redeal] Era más seguro voltear primero el descarte.
        [home] Era más seguro subir primero { $card } a su base.
        [run] Era más seguro subir primero { $card } con su escalera.
        [cell] Era más seguro poner primero { $card } en una celda.
        [onto] Era más seguro poner primero { $card } sobre { $onto }.
       *[other] Era más seguro llevar primero { $card } a una columna vacía.
    }
mistake-kind =
    { $kind ->
        [king] Rey equivocado
        [space] Hueco gastado
        [covered] Carta tapada
        [home] Subida prematura
        [draw] Robo prematuro
       *[order] Orden equivocado
    }

accuracy = Precisión
accuracy-scale = de 100
accuracy-of = Precisión { $accuracy }
accuracy-pending = Calculando…
mistake-count =
    { $count ->
        [0] Sin errores
        [one] { $count } error
       *[other] { $count } errores
    }
key-move-count = Jugadas clave: { $found } de { $count }
key-moves-found =
    { $count ->
        [one] Encontraste { $found } de { $count } jugada clave.
       *[other] Encontraste { $found } de { $count } jugadas clave.
    }
accuracy-trend-title = Precisión, como promedio de { $count } partidas
accuracy-trend-spoken = La precisión pasó de { $first } a { $last }.

listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Riesgo
        [unlucky] Sin suerte
        [advised] Con ayuda
        [lost] Se perdió
        [hopeless] Ya perdida
        [key] Jugada clave
       *[fine] Bien
    }

step-won = La partida está ganada.
step-stopped = La partida se quedó aquí.
step-move = Jugada { $number }: { move-subject }.
step-key = ¡Una jugada clave! Evitó una trampa: { move-subject }.
had-you-played-it = De haberla jugado:
step-risky = Fue algo arriesgada: conservó el { $kept } % de las opciones de ganar que daba la mejor jugada.
step-advised = El tutor te dio esta jugada, así que no cuenta en tu contra.
step-hopeless = Ya no quedaba forma de ganar.
find-better = ¿Puedes encontrar una jugada mejor?
not-a-mistake = Esa jugada no fue un error.
tried =
    { $outcome ->
        [found] ¡Bien visto!
        [same] Esa es la jugada que hiciste. Prueba otra.
        [idle] Eso solo lleva las mismas cartas a otro lugar vacío. Prueba otra.
        [postpones] Eso no te perjudica, pero la misma decisión sigue pendiente. Prueba otra.
        [unlucky] Por lo que se veía es igual de buena, pero aquí gana otra jugada. Prueba otra.
       *[missed] No es tan buena como la mejor jugada. Prueba otra.
    }
why-not =
    { $verdict ->
        [mistake] Sería un error.
        [risky] Es algo más arriesgada que la mejor jugada.
        [fine] Por lo que se veía, ninguna jugada era claramente mejor.
       *[unsure] La búsqueda no pudo valorar esa jugada.
    }
why-not-figures = De { $worlds } disposiciones ganables, conserva { $kept }, y la tuya, { $played }.
why-not-hindsight =
    { $outcome ->
        [winnable] Con estas mismas cartas, conserva la victoria.
       *[unwinnable] Con estas mismas cartas, pierde.
    }
already-lost = Con estas mismas cartas, la partida ya estaba perdida aquí.

better-move =
    { $how ->
        [draw] Era mejor robar.
        [redeal] Era mejor voltear el descarte.
        [home] Era mejor subir { $card } a su base.
        [run] Era mejor subir { $card } con su escalera.
        [cell] Era mejor poner { $card } en una celda.
        [a-space] Era mejor llevar { $card } a una columna vacía.
        [the-space] Era mejor llevar { $card } a la columna vacía.
       *[onto] Era mejor poner { $card } sobre { $onto }.
    }
better-by =
    { $worlds ->
        [1] Con esa jugada aún se podía ganar; con la tuya, no.
       *[other] De { $worlds } disposiciones ganables de las cartas ocultas, esa jugada gana en { $best }, y la tuya, en { $played }.
    }
better-ends =
    { $outcome ->
        [winnable] Así se gana.
       *[lost] Era el camino más seguro, aunque con estas mismas cartas no se halló victoria tras él.
    }
win-began = Conociendo todas las cartas, la victoria empezaba con otra jugada: { move-subject }.
nothing-gave-it-away = Nada en la mesa lo delataba.
winning-line = Línea ganadora
better-line = Línea mejor
line-step = { $line }, { $number } de { $count }:
between-columns = Esa jugada va de la columna { $source } a la columna { $target }.
own-line-goes-on = En tu partida: { move-subject }.
own-line-stopped = Tu partida ya se había detenido.
difference-turns-up =
    { $proof ->
        [proven] Aquí se descubre { $card }. Tras tu jugada, esa carta quedó enterrada para siempre.
       *[seen] Aquí se descubre { $card }. En tu partida, esa carta siguió boca abajo.
    }
difference-goes-home =
    { $proof ->
        [proven] Aquí { $card } sube a su base. Tras tu jugada, ya era imposible.
       *[seen] Aquí { $card } sube a su base. En tu partida nunca subió.
    }
