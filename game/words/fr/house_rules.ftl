house-rule =
    { $rule ->
        [returns] Retour des cartes
        [open-spaces] Colonnes libres
        [two-suits] Deux familles
        [one-suit] Une famille
        [turn-one] Tirage par 1
        [turn-three] Tirage par 3
       *[free-passes] Tours illimités
    }
house-rule-meaning =
    { $rule ->
        [returns] La carte du dessus d’une fondation peut revenir en jeu.
        [open-spaces] Toute carte peut occuper une colonne vide.
        [two-suits] Les trèfles deviennent des piques, et les carreaux des cœurs.
        [one-suit] Toutes les cartes deviennent des piques.
        [turn-one] Chaque tirage retourne une carte sur la défausse.
        [turn-three] Chaque tirage retourne trois cartes sur la défausse.
       *[free-passes] La défausse peut être retournée sans limite.
    }
game-with-rules = { $game } ({ LIST($rules) })
house-rules = Règles maison
house-rules-wait = Elles s’appliquent à partir de la prochaine donne.
same-game = Avec ces règles, ce jeu est identique à { GAME($variant) }.
house-rule-allows = La règle maison « { house-rule } » le permet.
use-next-deal = L’appliquer dès la prochaine donne
house-rule-chosen = La règle « { house-rule } » s’appliquera dès la prochaine donne. Vous pouvez changer cela dans Règles.
no-such-rule =
    { $kind ->
        [unknown] La règle maison « { $text } » n’existe pas.
       *[unsuitable] La règle maison « { $text } » ne s’applique pas à { GAME($variant, $game) }.
    } { $count ->
        [0] { GAME($variant, $game) } n’a pas de règles maison.
       *[other] Règles maison pour { GAME($variant, $game) } : { $rules }.
    }
rival-rules = Choisissez two-suits ou one-suit, mais pas les deux.
standard-rules-only = Les défis du jour et les énigmes ne se jouent qu’avec les règles standard.
