no-such-length = Un acertijo tiene de { $least } a { $most } jugadas, no «{ $text }».
no-puzzle-found = No se encontró un acertijo así en el tiempo permitido.
no-such-choice = Esta posición no es uno de nuestros acertijos.
no-daily-puzzle = Los acertijos diarios van de { $first } a { $last }.
not-a-puzzle = Esta posición no es un acertijo: no se encontró cómo lograr su objetivo en { $count } jugadas.
no-such-lesson = El curso no tiene la lección «{ $text }».
bad-puzzle-link = { $cause } Aquí tienes un acertijo para probar en su lugar.

puzzle-task =
    { $count ->
        [one] Descubre una carta en { $count } jugada.
       *[other] Descubre una carta en { $count } jugadas.
    }
daily-puzzle-task = { DAY($day) }: { puzzle-task }
lesson-task = { $step } de { $steps }: { puzzle-task }
drill-task = Encuentra una jugada mejor.
space-task =
    { $count ->
        [one] Vacía una columna en { $count } jugada.
       *[other] Vacía una columna en { $count } jugadas.
    }
home-task =
    { $count ->
        [one] Sube { $card } a la base en { $count } jugada.
       *[other] Sube { $card } a la base en { $count } jugadas.
    }
choice-task = Tientan { $count } jugadas. Halla la que salva la partida.
demonstration-task = Observa: { puzzle-task }
new-rules = Reglas nuevas
goal-name =
    { $goal ->
        [turn] Descubrir una carta
        [space] Vaciar una columna
        [home] Subir una carta
       *[choice] Salvar la partida
    }
past-missed = Fallado
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }: orden descendente, mismo palo.
        [down-in-other-colour] { GAME($variant) }: orden descendente, colores alternos.
        [down-in-other-suit] { GAME($variant) }: orden descendente, cualquier otro palo.
        [down-in-any-suit] { GAME($variant) }: orden descendente, cualquier palo.
        [both-ways-in-suit] { GAME($variant) }: orden ascendente o descendente, mismo palo.
        [both-ways-in-other-colour] { GAME($variant) }: orden ascendente o descendente, colores alternos.
       *[round-in-suit] { GAME($variant) }: orden descendente, mismo palo, y el rey sobre su as.
    }{ $space ->
        [any] { " " }Un hueco admite cualquier carta.
       *[king] { "" }
    }
moves-made = Jugadas: { $made } de { $count }
unrated = Nuevo

puzzles-have-no-draw = Los acertijos se resuelven sin robar.
goal-out-of-reach = Desde aquí no se llega al objetivo. Deshaz tu última jugada y vuelve a intentarlo.
solve-it-first = Podrás seguir la partida cuando lo hayas resuelto.
puzzle-missed =
    { $count ->
        [0] Era la última jugada, y «{ move-subject }» no descubre ninguna carta.
        [one] Después de «{ move-subject }», no se puede descubrir ninguna carta en { $count } jugada.
       *[other] Después de «{ move-subject }», no se puede descubrir ninguna carta en { $count } jugadas.
    }
puzzle-turned = Así se descubre { $card }.
space-missed =
    { $count ->
        [0] Era la última jugada, y no vacía ninguna columna: { move-subject }.
       *[other] Tras esta jugada, no se puede vaciar ninguna columna con las que quedan: { move-subject }.
    }
home-missed =
    { $count ->
        [0] Era la última jugada, y { $wanted } no está en la base.
       *[other] Tras esta jugada, { $wanted } no puede subir con las que quedan: { move-subject }.
    }
home-solved = { $card } está en la base.
turned-too-soon = Eso descubrió una carta, y no se puede descubrir ninguna antes de la última jugada.
move-was-spare = Esa jugada no hacía falta, y no sobra ninguna.
choice-kept = Esto salva la partida: { move-subject }.
choice-lost = Esto pierde la partida: { move-subject }.
answer-loses = Pero así se pierde la partida, y otro camino conserva las opciones de ganar.
show-the-winning-way = Ver ese camino
share-other-puzzle = ¿Puedes resolver este acertijo ({ GAME($variant) })?
solved =
    { $exercise ->
        [drill] ¡Bien visto!
       *[other] ¡Resuelto!
    }
rating-moved =
    { $outcome ->
        [solved] Tu puntuación sube { $change } y queda en { $rating }.
        [hint] Por la pista, tu puntuación bajó { $change } y queda en { $rating }.
        [shown] Por ver la solución, tu puntuación bajó { $change } y queda en { $rating }.
       *[missed] Por el fallo, tu puntuación bajó { $change } y queda en { $rating }.
    }
rated-before = Solo puntúa tu primer intento en cada acertijo.
days-in-a-row =
    { $count ->
        [one] Llevas { $count } día.
       *[other] Llevas { $count } días seguidos.
    }
show-answer = Ver la solución
next-exercise =
    { $exercise ->
        [drill] Otro repaso
        [lesson] Siguiente
       *[puzzle] Otro acertijo
    }
play-on = Seguir jugando
see-lesson = Lección
finding-puzzle = Buscando un acertijo de tu nivel…
checking-move = Comprobando esa jugada…
share-puzzle =
    { $kind ->
        [daily] Acertijo diario, { DAY($day, year: "always") }: ¿puedes descubrir una carta en { $count } jugadas de { GAME($variant) }?
       *[other] ¿Puedes descubrir una carta en { $count } jugadas de { GAME($variant) }?
    }

drill-story =
    { $when ->
        [yesterday] Ayer { drill-mistake }.
        [weekday] El { WEEKDAY($day) } { drill-mistake }.
        [date] El { DAY($day) } { drill-mistake }.
       *[once] En una de tus partidas { drill-mistake }.
    }
drill-mistake =
    { $how ->
        [draw] robaste del mazo
        [redeal] volteaste el descarte
        [home] subiste { $card } a su base
        [run] subiste { $card } con su escalera
        [cell] pusiste { $card } en una celda
        [onto] pusiste { $card } sobre { $onto }
       *[other] pusiste { $card } en una columna vacía
    }
drill-clue = Busca una jugada con { $card }.
drill-gain =
    { $worlds ->
        [1] Con esta jugada aún se puede ganar; con la que hiciste entonces, no.
       *[other] De { $worlds } disposiciones ganables de las cartas ocultas, esta jugada gana en { $best }, y la que hiciste entonces, en { $played }.
    }
drill-returns =
    { $count ->
        [one] Este repaso vuelve mañana.
       *[other] Este repaso vuelve dentro de { $count } días.
    }
drill-not-kept = Este repaso ya no está guardado.
drill-set-aside = Un repaso no se pudo leer y se apartó. { $cause }
drills-due =
    { $count ->
        [one] Tienes { $count } error pendiente de repasar.
       *[other] Tienes { $count } errores pendientes de repasar.
    }
no-drill-due = No hay repasos pendientes hasta el { DAY($day) }.
no-drills-yet = Aún no tienes repasos. Cada error de tus partidas vuelve como repaso al día siguiente.
drills-passed-over = Era el último repaso de hoy. Los que te saltaste siguen pendientes.

lesson-idea =
    { $lesson ->
        [buried] Cualquier carta boca arriba puede moverse, por enterrada que esté, y las que tiene encima van con ella. Mira cada carta que esté sobre una oculta y pregúntate adónde podría ir.
        [parent] Una carta solo puede colocarse al final de una columna. Si su carta madre, la que necesita, está tapada, mueve primero lo que la tapa.
        [chain] La carta que tapa a una carta madre puede necesitar a su vez la suya. Sigue la cadena hasta una carta que pueda moverse, y empieza a jugar por ahí.
        [across] Muchas veces, una carta ya bien colocada puede pasar a otra sobre la que también encaja. Así deja su lugar libre para una carta que lo necesita más.
        [space] Un rey no tiene carta madre, así que si está sobre cartas ocultas necesita un hueco. Busca una columna que se vacíe con una o dos jugadas.
        [king] Un hueco admite un solo rey, y luego desaparece. Dáselo al rey cuya jugada lleve a una carta oculta.
        [covered] Cada jugada tapa una carta, y puede que otra necesite ese lugar. Antes de apilar, pregúntate cuál lo necesita más: la que vas a mover o esa otra.
        [order] Una jugada puede impedir otra, al llevar una carta a la misma columna que su carta madre. Si tienes dos jugadas, prueba antes cada una mentalmente.
        [home] Sobre una carta que ya subió a su base no se puede apilar. Antes de subirla, mira si otra carta la necesita.
        [draw] Al robar se tapa el final de las columnas, y puede que una jugada que tenías no vuelva nunca. Antes de robar, busca cómo descubrir una carta.
       *[knot] Una carta no puede ir sobre su carta madre si la tiene encima: eso es un nudo. Para desatarlo, lleva a otra columna la carta madre, o una que esté entre las dos.
    }
lessons-done = Completaste { $count } de { $all } lecciones.
puzzles = Acertijos
lesson-name =
    { $lesson ->
        [buried] Mueve una carta enterrada
        [parent] Libera una carta madre
        [chain] Sigue la cadena
        [across] Da un paso al lado
        [space] Abre un hueco
        [king] Elige el rey
        [covered] Cuidado con lo que tapas
        [order] Juega en el orden correcto
        [home] No subas antes de tiempo
        [draw] Antes de robar
       *[knot] Desata un nudo
    }
course-is-over = Era la última lección. Aquí tienes un acertijo de tu nivel.
now-you-try = Ahora tú
lesson-not-done = Esta lección se completa cuando resuelvas por tu cuenta cada una de sus posiciones.
solve-it-yourself = Resolverla yo
lesson-comes-next = Aquí termina esta lección. La siguiente es «{ lesson-name }».
puzzles-come-next = Aquí termina la última lección. Siguen acertijos de tu nivel.
rush = Sprint
rush-rules = Resuelve todos los que puedas en tres minutos. Con tres fallos se acaba. El reloj empieza con tu primera jugada.
untimed-rush-rules = Resuelve todos los que puedas, sin reloj. Con tres fallos se acaba.
rush-without-clock = Sin reloj
rush-with-clock = Con reloj
rush-tally = Resueltos: { $solved }. Fallos: { $missed } de { $most }.
rush-time-up = Se acabó el tiempo.
rush-missed-out = Ese fue tu tercer fallo.
rush-score = Acertijos resueltos: { $count }.
rush-best = Tu mejor marca es { $count }.
rush-misses = Repetir los fallos
rush-has-no-help = En un sprint no hay pistas ni respuestas.
rush-has-moved-on = Este acertijo del sprint ya terminó.
share-rush =
    { $form ->
        [rush] Mi marca en un sprint de acertijos de tres minutos es { $count }. ¿Puedes superarla?
       *[untimed-rush] Mi marca en un sprint de acertijos sin reloj es { $count }. ¿Puedes superarla?
    }

todays-puzzle-note = Descubre una carta
daily-puzzle = Acertijo diario
play-todays-puzzle = Jugar el acertijo de hoy, { DAY($day) }
daily-puzzle-state =
    { $state ->
        [started] En curso
       *[won] Resuelto
    }
rating-trend-title =
    { $count ->
        [one] Tu puntuación en { $count } acertijo
       *[other] Tu puntuación a lo largo de { $count } acertijos
    }
rating-trend-spoken = Tu puntuación pasó de { $first } a { $last }.
new-attempts =
    { $count ->
        [one] { $count } intento de acertijo
       *[other] { $count } intentos de acertijos
    }
new-drills =
    { $count ->
        [one] { $count } repaso
       *[other] { $count } repasos
    }
