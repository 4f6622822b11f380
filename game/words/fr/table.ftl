rule-in-a-line =
    { $build ->
        [down-in-suit] Ordre décroissant, même famille.
        [down-in-other-colour] Ordre décroissant, couleurs alternées.
        [down-in-other-suit] Ordre décroissant, sur toute autre famille.
        [down-in-any-suit] Ordre décroissant, sur toute famille.
        [both-ways-in-suit] Ordre croissant ou décroissant, même famille.
        [both-ways-in-other-colour] Ordre croissant ou décroissant, couleurs alternées.
       *[round-in-suit] Ordre décroissant, même famille, et un roi sur son as.
    } Toute carte visible peut bouger, avec celles qui la couvrent.
cancel = Annuler
choose-a-deal = Choisir une donne
continue = Continuer
pause = Pause
play = Jouer
reload = Recharger
resume = Reprendre
review = Analyse
share = Partager
show-me = Montrez-moi
change-level = Changer de niveau
try-again = Réessayer
see-why = Voir pourquoi
try-it-again = Réessayer d’ici
play-from-here = Jouer d’ici
undo-until-winnable = Annuler jusqu’à pouvoir gagner
watch-their-game = Voir sa partie
back-to-your-game = Retour à la partie
install-the-app = Installer l’application
ready-offline = Prêt pour jouer hors ligne.
working = En cours
dismiss = Fermer
card-can-go-to = La carte { $card } peut aller ici : { LIST($piles, type: "disjunction") }.
choose-a-card = Choisissez une carte : { LIST($cards, type: "disjunction") }.
pile-takes-nothing = Cette pile n’accepte aucune carte.
nothing-fits = Aucune carte ne peut y aller pour l’instant.
pile-offered = { $pile }, peut l’accueillir
card-label =
    { $card }{ $under ->
        [0] { "" }
        [one] , sous { $under } carte
       *[other] , sous { $under } cartes
    }{ $state ->
        [fits] , convient
        [movable] , peut bouger
       *[still] { "" }
    }
moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
moves-to-beat = Battre { $moves }
draws-unit =
    { $count ->
        [one] tirage
       *[other] tirages
    }
pass-caption =
    { $passes ->
        [0] Illimité
       *[other] Tour { $now }/{ $passes }
    }
redeal-sign = Encore
cell-sign = Cellule
king-sign = K
run-sign = K–A
stock-label =
    { $draws ->
        [one] Pioche, { $draws } tirage restant
       *[other] Pioche, { $draws } tirages restants
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, tours illimités
       *[other] { stock-label }, tour { $now } sur { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Pioche, vide, tours illimités. Retourner la défausse
       *[other] Pioche, vide, tour { $now } sur { $passes }. Retourner la défausse
    }
only-pile =
    { $pile ->
        [waste] Défausse
        [cell] Cellule
       *[reserve] Réserve
    }
side-pile =
    { $pile ->
        [cell] Cellule { $number }
       *[reserve] Réserve { $number }
    }
foundation =
    { $nth ->
        [1] Première fondation de { suit-name }
        [2] Deuxième fondation de { suit-name }
        [3] Troisième fondation de { suit-name }
        [4] Quatrième fondation de { suit-name }
       *[other] Fondation de { suit-name }
    }
numbered-foundation = Fondation { $number }
column =
    { $hidden ->
        [0] Colonne { $number }
        [one] Colonne { $number }, { $hidden } carte cachée
       *[other] Colonne { $number }, { $hidden } cartes cachées
    }
empty-pile = { $pile }, vide
complete-pile = { $pile }, complète
pile-up-to = { $pile }, dernière carte : { CARD($card) }
twin =
    { $nth ->
        [2] deuxième { CARD($card) } de la colonne { $column }
        [3] troisième { CARD($card) } de la colonne { $column }
        [4] quatrième { CARD($card) } de la colonne { $column }
       *[other] { CARD($card) } de la colonne { $column }
    }
only-last-card = Seule la dernière carte de cette pile peut être jouée.
