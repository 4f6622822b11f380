game-set-aside = Una partida guardada estaba dañada y se apartó. { $cause } Tus estadísticas y tus otras partidas están a salvo.
settings-set-aside = Tus ajustes estaban dañados y se apartaron. { $cause } Tus partidas y estadísticas están a salvo.
dealt-set-aside = La lista de los repartos que ya has tenido no se pudo leer y se apartó. { $cause }
results-set-aside =
    { $count ->
        [1] Un resultado estaba dañado y se apartó. { $cause } El resto de tus estadísticas está a salvo.
       *[other] { $count } resultados estaban dañados y se apartaron. El resto de tus estadísticas está a salvo.
    }
early-moves-damaged = Tus últimas jugadas estaban dañadas y se perdieron. { $cause }
early-moves-refused = No se pudieron hacer tus últimas jugadas. { $cause }
newer-records = Algunos de tus datos los guardó una versión más reciente. Se dejan como están.

saved-by-newer = Se guardó con una versión más reciente de { -site }.
of-unknown-game = Es de «{ $text }», un juego que esta versión no tiene.
not-a-backup = No es una copia de seguridad de { -site }.
backup-too-large = Ocupa más de { $megabytes } MB, el límite de una copia de seguridad.
not-json = No es JSON (línea { $line }, columna { $column }).
nested-too-deep = Tiene más de { $count } niveles de anidamiento.
holds-too-much = Contiene más de { $records } registros o de { $values } valores.
holds-too-many-moves = Contiene más de { $count } jugadas.
holds-too-many-lines = Contiene más de { $count } intentos anteriores.
holds-illegal-move = Su jugada { $number } no es válida. { $cause }
field-missing = Le falta el campo «{ $field }».
field-wrong = Su campo «{ $field }» no puede ser «{ $text }».
field-not-a-list = Su campo «{ $field }» no es una lista.
list-too-long = Su campo «{ $field }» contiene más de { $count } entradas.
entry-damaged = La entrada { $number } de su campo «{ $field }» está dañada. { $cause }
games-too-long = Sus partidas sin terminar contienen más de { $count } jugadas.
game-damaged = Su partida del reparto { $deal } está dañada. { $cause }
no-such-deal = No existe el reparto { $deal }.
is-empty = No contiene nada.
cut-short = Le falta el final.
number-too-long = Contiene un número demasiado largo.
not-a-record = No es un registro de campos con nombre.
past-last-move = Su posición está más allá de su última jugada.
daily-mixed-up = Confunde el reto diario con la partida normal.
setup-not-single-moves = Su preparación no es una lista de jugadas sueltas.
of-another-game = Pertenece a otro juego.
in-wrong-place = Ocupa el lugar de otro registro.
settings-not-a-list = Sus ajustes no son una lista de nombres y valores.
