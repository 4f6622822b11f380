move-not-numbers = Les piles et le nombre de cartes d’un coup sont des nombres entiers.
stock-used-up = La pioche est épuisée.
no-stock = Ce jeu n’a pas de pioche.
no-waste = Ce jeu n’a pas de défausse.
face-down-cannot-move = Une carte face cachée ne peut pas bouger tant qu’elle est couverte.
already-home = Cette carte est déjà sur sa fondation.
cell-holds-one = Une cellule ne contient qu’une carte.
name-the-foundation = Un coup qui part d’une fondation doit la nommer, comme dans f2>t3.
home-for-good = Dans ce jeu, une carte montée sur sa fondation y reste.
pile-is-empty =
    { $pile ->
        [waste] La défausse est vide.
        [cell] La cellule { $number } est vide.
        [reserve] La réserve { $number } est vide.
        [foundation] La fondation { $number } est vide.
       *[column] La colonne { $number } est vide.
    }
pile-too-short =
    { $pile ->
        [waste] La défausse ne contient pas { $count } cartes.
        [cell] La cellule { $number } ne contient pas { $count } cartes.
        [reserve] La réserve { $number } ne contient pas { $count } cartes.
        [foundation] La fondation { $number } ne contient pas { $count } cartes.
       *[column] La colonne { $number } ne contient pas { $count } cartes.
    }
pile-gives-one =
    { $pile ->
        [waste] On ne peut prendre que la carte du dessus de la défausse.
        [cell] On ne peut prendre que la carte du dessus de la cellule { $number }.
        [reserve] On ne peut prendre que la carte du dessus de la réserve { $number }.
       *[foundation] On ne peut prendre que la carte du dessus de la fondation { $number }.
    }
pile-takes-no-cards =
    { $pile ->
        [waste] La défausse n’accepte aucune carte.
       *[reserve] La réserve { $number } n’accepte aucune carte.
    }
no-such-pile =
    { $pile ->
        [cell] Il n’y a pas de cellule { $number }.
        [reserve] Il n’y a pas de réserve { $number }.
        [foundation] Il n’y a pas de fondation { $number }.
       *[column] Il n’y a pas de colonne { $number }.
    }
unknown-pile = Cette pile n’existe pas.
already-there =
    { $pile ->
        [column] Les cartes sont déjà dans cette colonne.
       *[other] Les cartes sont déjà dans cette pile.
    }
space-takes-a-king = Une colonne vide n’accepte qu’un roi.
cannot-land =
    Impossible de poser { CARD($card, case: "definite") } sur { CARD($onto, case: "definite") }. { $build ->
        [down-in-suit] Il lui faut une carte de valeur immédiatement supérieure et de la même famille.
        [down-in-other-colour] Il lui faut une carte de valeur immédiatement supérieure et de couleur opposée.
        [down-in-other-suit] Il lui faut une carte de valeur immédiatement supérieure et d’une autre famille.
        [down-in-any-suit] Il lui faut une carte de valeur immédiatement supérieure, de n’importe quelle famille.
        [both-ways-in-suit] Il lui faut une carte de valeur immédiatement supérieure ou inférieure, et de la même famille.
        [both-ways-in-other-colour] Il lui faut une carte de valeur immédiatement supérieure ou inférieure, et de couleur opposée.
       *[round-in-suit] Il lui faut une carte de la même famille et de valeur immédiatement supérieure ou, pour un roi, l’as de sa famille.
    }
must-go-home-first = Il faut d’abord monter { CARD($card, case: "definite") } sur sa fondation.
not-a-move = « { $text } » n’est pas un coup. Un coup s’écrit par exemple deal, t3>f ou t3>t5:4.
move-is-written = Ce coup s’écrit { $move }.
too-many-moves = Une partie compte au plus { $count } coups. Annulez-en quelques-uns, ou rejouez depuis le début.
home-one-at-a-time = Les cartes montent sur une fondation une par une.
home-only-as-a-run = Une fondation n’accepte qu’une famille complète, du roi à l’as, déplacée par son roi.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
already-at-start = Vous êtes déjà au début de la partie.
already-won = Cette partie est déjà gagnée.
line-not-kept = Ces coups ne sont plus conservés.
game-not-kept = Cette partie n’est plus conservée.
no-game-open = Aucune partie n’est ouverte.
no-review-open = Aucune partie n’est en cours d’analyse.
card-not-on-show = Cette carte n’est pas visible.
deal-negative = Un numéro de donne ne peut pas être négatif.
deal-zero = Il n’y a pas de donne zéro : les numéros commencent à 1.
not-a-deal = « { $text } » n’est pas un numéro de donne. Utilisez des chiffres, comme 12345 ou ms123.
deal-empty = Le numéro de donne est vide. Utilisez des chiffres, comme 12345 ou ms123.
deal-too-long = Un numéro de donne compte au plus { $count } chiffres.
past-last-ms-deal = Les donnes qui commencent par ms s’arrêtent à ms{ $last }.
no-such-game = Aucun jeu ne s’appelle « { $text } ». Choisissez parmi : { $games }.
no-deal-found = Aucune donne de ce type n’a été trouvée sur { $count }. Veuillez réessayer.
not-a-date = « { $text } » n’est pas une date. Une date s’écrit par exemple 2027-01-05.
not-in-calendar = La date { $text } n’existe pas dans le calendrier.
daily-not-begun = Le défi du { DAY($day) } n’a encore commencé nulle part. Revenez ce jour-là !
bad-link = { $cause } Voici une partie à jouer à la place.
