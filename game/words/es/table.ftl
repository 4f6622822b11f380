rule-in-a-line =
    { $build ->
        [down-in-suit] Apila por palo en orden descendente.
        [down-in-other-colour] Apila en orden descendente, alternando colores.
        [down-in-other-suit] Apila en orden descendente sobre cualquier otro palo.
        [down-in-any-suit] Apila en orden descendente sobre cualquier palo.
        [both-ways-in-suit] Apila por palo en orden ascendente o descendente.
        [both-ways-in-other-colour] Apila en orden ascendente o descendente, alternando colores.
       *[round-in-suit] Apila por palo en orden descendente, y el rey sobre su as.
    } Toda carta boca arriba puede moverse, con las que tenga encima.

cancel = Cancelar
choose-a-deal = Elegir reparto
continue = Continuar
pause = Pausa
play = Jugar
reload = Recargar
resume = Reanudar
review = Analizar
share = Compartir
show-me = Muéstrame
change-level = Cambiar de nivel
try-again = Reintentar
see-why = Ver por qué
try-it-again = Volver a intentarlo
play-from-here = Jugar desde aquí
undo-until-winnable = Deshacer hasta poder ganar
watch-their-game = Ver su partida
back-to-your-game = Volver a tu partida
install-the-app = Instalar la app
ready-offline = Listo para jugar sin conexión.

working = Procesando
dismiss = Cerrar

card-can-go-to = La carta { $card } puede ir a: { LIST($piles, type: "disjunction") }.
choose-a-card = Elige una carta: { LIST($cards, type: "disjunction") }.
pile-takes-nothing = Esta pila no admite cartas.
nothing-fits = Ahora no puede ir ahí ninguna carta.
pile-offered = { $pile }, admite la carta
card-label =
    { $card }{ $under ->
        [0] { "" }
       *[other] , con { $under } encima
    }{ $state ->
        [fits] , encaja
        [movable] , puede moverse
       *[still] { "" }
    }

moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
moves-to-beat = A batir: { $moves }

draws-unit =
    { $count ->
        [one] robo
       *[other] robos
    }
pass-caption =
    { $passes ->
        [0] Sin límite
       *[other] Pasada { $now }/{ $passes }
    }
redeal-sign = Otra vez
cell-sign = Celda
king-sign = K
run-sign = K–A

stock-label =
    { $draws ->
        [one] Mazo, queda { $draws } robo
       *[other] Mazo, quedan { $draws } robos
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, sin límite de pasadas
       *[other] { stock-label }, pasada { $now } de { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Mazo, vacío, sin límite de pasadas. Voltear el descarte
       *[other] Mazo, vacío, pasada { $now } de { $passes }. Voltear el descarte
    }
only-pile =
    { $pile ->
        [waste] Descarte
        [cell] Celda
       *[reserve] Reserva
    }
side-pile =
    { $pile ->
        [cell] Celda { $number }
       *[reserve] Reserva { $number }
    }
foundation =
    { $nth ->
        [1] Primera base de { suit-name }
        [2] Segunda base de { suit-name }
        [3] Tercera base de { suit-name }
        [4] Cuarta base de { suit-name }
       *[other] Base de { suit-name }
    }
numbered-foundation = Base { $number }
column =
    { $hidden ->
        [0] Columna { $number }
       *[other] Columna { $number }, con { $hidden } boca abajo
    }
empty-pile = { $pile }, sin cartas
complete-pile = { $pile }, completa
pile-up-to = { $pile }, hasta { CARD($card, case: "definite") }
twin =
    { $nth ->
        [2] { CARD($card) }, segunda copia en la columna { $column }
        [3] { CARD($card) }, tercera copia en la columna { $column }
        [4] { CARD($card) }, cuarta copia en la columna { $column }
       *[other] { CARD($card) } en la columna { $column }
    }
only-last-card = Solo se puede jugar la última carta de esta pila.
