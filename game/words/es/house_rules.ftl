house-rule =
    { $rule ->
        [returns] Bajar cartas
        [open-spaces] Huecos libres
        [two-suits] Dos palos
        [one-suit] Un palo
        [turn-one] Robar una
        [turn-three] Robar tres
       *[free-passes] Pasadas libres
    }
house-rule-meaning =
    { $rule ->
        [returns] La carta superior de una base puede volver a la mesa.
        [open-spaces] Cualquier carta puede ocupar una columna vacía.
        [two-suits] Los tréboles pasan a ser picas, y los diamantes, corazones.
        [one-suit] Todas las cartas pasan a ser de picas.
        [turn-one] Cada robo pasa una carta al descarte.
        [turn-three] Cada robo pasa tres cartas al descarte.
       *[free-passes] El descarte se puede voltear sin límite.
    }
game-with-rules = { $game } ({ LIST($rules) })

house-rules = Reglas de la casa
house-rules-wait = Se aplican a partir del próximo reparto.
same-game = Con estas reglas, es el mismo juego que { GAME($variant) }.
house-rule-allows = La regla de la casa «{ house-rule }» lo permite.
use-next-deal = Usarla desde el próximo reparto
house-rule-chosen = «{ house-rule }» se aplicará desde el próximo reparto. Puedes cambiarlo en Reglas.

no-such-rule =
    { $kind ->
        [unknown] No existe la regla de la casa «{ $text }».
       *[unsuitable] La regla de la casa «{ $text }» no se aplica a { GAME($variant, $game) }.
    } { $count ->
        [0] { GAME($variant, $game) } no tiene reglas de la casa.
       *[other] Las de { GAME($variant, $game) } son: { $rules }.
    }
rival-rules = Elige two-suits o one-suit, pero no ambas.
standard-rules-only = Los retos diarios y los acertijos solo usan las reglas estándar.
