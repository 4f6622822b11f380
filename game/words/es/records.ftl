no-database = Este navegador no permite abrir tus resultados, así que las estadísticas están incompletas. Los resultados nuevos se conservan.
storage-refused = Tus partidas no se están guardando: el almacenamiento de este navegador está lleno o bloqueado. Puedes seguir jugando.
save-a-backup = Guardar una copia
site-moved = Este sitio cambió de dirección, y esta versión ya no se actualiza. Guarda aquí una copia e impórtala en la nueva dirección.
go-to-new-address = Ir a la nueva dirección

import-raced = Mientras tanto se jugó una partida en otra pestaña. Vuelve a intentarlo.
import = Importar
import-no-room = El almacenamiento del navegador está lleno o bloqueado.
import-reading = Leyendo la copia de seguridad…
import-failed = El navegador no pudo leer o guardar el archivo.
not-imported = No se importó { $file }. { $cause } No cambió nada.
export-incomplete = Al archivo le faltan tus resultados: el navegador no permitió abrirlos.
file-ready = Tu archivo está listo.
save-file = Guardar el archivo
paste = Pegar
not-pasted = El texto que pegaste no se importó. { $cause } No ha cambiado nada.
records-copied = Tus datos están copiados. En la app instalada o en otro navegador, pulsa «Pegar» en «Resultados».
copy-ready = Tus datos están listos para copiar.
copy-now = Copiar ahora
copy-refused = El navegador no quiso copiarlos. Usa «Exportar».
app-starts-empty = ¿Has jugado en el navegador? Copia allí tus datos en «Resultados» y pégalos aquí.

clean = limpia
play-again = Repetir
review-game = Analizar: { $game }
play-game-again = Repetir: { $game }
reset-one-game = Se borrarán todos los resultados y rachas diarias de { GAME($variant) }. También dejarán de contar para tu puntuación. Solo podrás recuperarlos con una copia de seguridad. Las partidas en curso se conservan.
reset-all-games = Se borrarán todos los resultados y rachas diarias de todos los juegos. También se borrará tu puntuación de partidas. Solo podrás recuperarlos con una copia de seguridad. Las partidas en curso se conservan.
reset-done = Se borraron los resultados.
reset-refused = El navegador no lo permitió, así que no se borró nada.
trend-spoken = De { $first } a { $last }
times-title = Duración de las victorias, en minutos
outcome =
    { $outcome ->
        [won] Ganada
        [lost] Perdida
       *[played_out] Solucionador
    }
group-daily = Diario
group-chosen = Elegido
won-of = { $won } de { $played }
trend-title = Porcentaje de victorias, por grupos de { $count } partidas
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken =
    { $count ->
        [one] { $band } minutos: { $count } victoria
       *[other] { $band } minutos: { $count } victorias
    }
total = Total
total-time =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }

achievement =
    { $name ->
        [first] Primer paso
        [gold] Oro
        [golden-week] Semana de oro
        [month] Animal de costumbres
        [hard] Hueso duro de roer
        [flawless] Impecable
        [unbeaten] Imbatible
        [classics] Los clásicos
        [family] Toda la familia
        [course] Con diploma
        [run] En racha
        [rating] Vista de lince
       *[drills] Lección aprendida
    }
achievement-task =
    { $name ->
        [first] Gana una partida.
        [gold] Gana una medalla de oro en un reto diario.
        [golden-week] Gana una medalla de oro { $goal } días seguidos.
        [month] Mantén una racha de { $goal } días.
        [hard] Gana un reparto difícil sin deshacer y sin ayuda.
        [flawless] Consigue { $goal } victorias limpias con una precisión de 100.
        [unbeaten] Gana { $goal } partidas seguidas.
        [classics] Gana en Rushdike, Queenie, Yukon, Solitario ruso y Escorpión.
        [family] Gana en cada uno de los { $goal } juegos.
        [course] Completa las { $goal } lecciones del curso.
        [run] Resuelve { $goal } acertijos seguidos al primer intento.
        [rating] Alcanza una puntuación de { $goal }, tras 20 acertijos o más.
       *[drills] Corrige { $goal } de tus propios errores al primer intento.
    }
achievement-progress = { $got } de { $goal }
achievements-earned = Logros: { $got } de { $goal }
achievement-done = Logrado
earned = Conseguiste el logro «{ achievement }».
earned-several = Has conseguido estos logros: { LIST($names) }.

imported = La copia añadió { LIST($added) }.
nothing-new = Nada nuevo: todo lo de esta copia ya estaba aquí.
new-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
newer-results =
    { $count ->
        [one] { $count } resultado más reciente
       *[other] { $count } resultados más recientes
    }
new-games =
    { $count ->
        [one] { $count } partida sin terminar
       *[other] { $count } partidas sin terminar
    }
new-given-up =
    { $count ->
        [one] { $count } partida abandonada
       *[other] { $count } partidas abandonadas
    }
new-settings =
    { $count ->
        [one] { $count } ajuste
       *[other] { $count } ajustes
    }
