move-not-numbers = Las pilas y la cantidad de una jugada son números enteros.
stock-used-up = El mazo se agotó.
no-stock = Este juego no tiene mazo.
no-waste = Este juego no tiene descarte.
face-down-cannot-move = Una carta boca abajo no puede moverse hasta que se destape.
already-home = Esa carta ya está en su base.
cell-holds-one = En una celda solo cabe una carta.
name-the-foundation = Una jugada desde una base debe indicar cuál, como en f2>t3.
home-for-good = En este juego, la carta que sube a su base se queda allí.
pile-is-empty =
    { $pile ->
        [waste] El descarte está vacío.
        [cell] La celda { $number } está vacía.
        [reserve] La reserva { $number } está vacía.
        [foundation] La base { $number } está vacía.
       *[column] La columna { $number } está vacía.
    }
pile-too-short =
    { $pile ->
        [waste] El descarte no tiene { $count } cartas.
        [cell] La celda { $number } no tiene { $count } cartas.
        [reserve] La reserva { $number } no tiene { $count } cartas.
        [foundation] La base { $number } no tiene { $count } cartas.
       *[column] La columna { $number } no tiene { $count } cartas.
    }
pile-gives-one =
    { $pile ->
        [waste] Del descarte solo sale la carta superior.
        [cell] De la celda { $number } solo sale la carta superior.
        [reserve] De la reserva { $number } solo sale la carta superior.
       *[foundation] De la base { $number } solo sale la carta superior.
    }
pile-takes-no-cards =
    { $pile ->
        [waste] El descarte no admite cartas.
       *[reserve] La reserva { $number } no admite cartas.
    }
no-such-pile =
    { $pile ->
        [cell] No existe la celda { $number }.
        [reserve] No existe la reserva { $number }.
        [foundation] No existe la base { $number }.
       *[column] No existe la columna { $number }.
    }
unknown-pile = No existe esa pila.
already-there =
    { $pile ->
        [column] Las cartas ya están en esa columna.
       *[other] Las cartas ya están en esa pila.
    }
space-takes-a-king = Una columna vacía solo admite un rey.
cannot-land =
    No puedes poner { CARD($card, case: "definite") } sobre { CARD($onto, case: "definite") }. { $build ->
        [down-in-suit] Necesita una carta de valor inmediatamente superior y del mismo palo.
        [down-in-other-colour] Necesita una carta de valor inmediatamente superior y del otro color.
        [down-in-other-suit] Necesita una carta de valor inmediatamente superior y de cualquier otro palo.
        [down-in-any-suit] Necesita una carta de valor inmediatamente superior, de cualquier palo.
        [both-ways-in-suit] Necesita una carta de valor inmediatamente superior o inferior y del mismo palo.
        [both-ways-in-other-colour] Necesita una carta de valor inmediatamente superior o inferior y del otro color.
       *[round-in-suit] Necesita una carta del mismo palo y de valor inmediatamente superior o, si es un rey, el as de su palo.
    }
must-go-home-first = Antes tiene que subir { CARD($card, case: "definite") }.
not-a-move = «{ $text }» no es una jugada. Las jugadas se escriben así: deal, t3>f o t3>t5:4.
move-is-written = Esa jugada se escribe { $move }.
too-many-moves = Una partida admite como máximo { $count } jugadas. Deshaz algunas o reinicia.
home-one-at-a-time = Las cartas suben a la base de una en una.
home-only-as-a-run = Una base solo admite un palo entero, del rey al as, que se mueve desde su rey.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
already-at-start = Ya estás al principio de la partida.
already-won = Esta partida ya está ganada.
line-not-kept = Esas jugadas ya no están guardadas.
game-not-kept = Esa partida ya no está guardada.
no-game-open = No hay ninguna partida abierta.
no-review-open = No se está analizando ninguna partida.
card-not-on-show = Esa carta no está a la vista.

deal-negative = Un número de reparto no puede ser negativo.
deal-zero = No existe el reparto cero: los números empiezan en 1.
not-a-deal = «{ $text }» no es un número de reparto. Usa cifras, como 12345 o ms123.
deal-empty = Falta el número de reparto. Usa cifras, como 12345 o ms123.
deal-too-long = Un número de reparto tiene como máximo { $count } cifras.
past-last-ms-deal = Los repartos que empiezan por ms terminan en ms{ $last }.
no-such-game = No hay ningún juego llamado «{ $text }». Elige entre: { $games }.
no-deal-found = No se encontró un reparto así entre { $count }. Vuelve a intentarlo.
not-a-date = «{ $text }» no es una fecha. Las fechas se escriben así: 2027-01-05.
not-in-calendar = La fecha { $text } no existe en el calendario.
daily-not-begun = El reto del { DAY($day) } aún no ha empezado en ningún lugar. ¡Vuelve ese día!
bad-link = { $cause } Aquí tienes una partida para jugar en su lugar.
