goal-heading = But du jeu
goal-runs = Rangez chaque famille du roi à l’as dans une colonne, puis montez-la sur une fondation.
goal-cards = Montez les { $cards } cartes sur les { $foundations } fondations, chacune d’une seule famille, de l’as au roi.
set-up-heading = Mise en place
set-up-picture = Les cartes au début d’une partie.
set-up-columns = { $cards } cartes sont disposées en { $columns } colonnes de { LIST($sizes) } cartes.
set-up-face-down =
    { $count ->
        [0] Toutes sont face visible.
        [one] Parmi elles, { $count } est face cachée.
       *[other] Parmi elles, { $count } sont face cachée.
    }
set-up-one-reserve = Les { $count } autres sont dans la réserve, face visible.
set-up-reserves = Les { $count } autres sont face visible, une dans chaque réserve.
set-up-full-cells = Les { $count } autres sont face visible, une dans chaque cellule.
set-up-empty-cells = Les { $count } cellules sont vides au départ.
set-up-stock =
    { $count ->
        [0] Il n’y a pas de pioche.
       *[other] Les { $count } autres forment la pioche.
    }
set-up-first-draw = Le premier tirage est fait pour vous.
rules-heading = Règles
move-picture = On pose { CARD($card, case: "definite") } sur { CARD($onto, case: "definite") }, et { CARD($carried, case: "definite") } suit le mouvement.
rule-lifting = Toute carte face visible d’une colonne peut être déplacée, même enfouie. Elle emporte toutes les cartes qui la couvrent, qu’elles soient en ordre ou non.
rule-landing =
    { $build ->
        [down-in-suit] Elle se pose sur la dernière carte d’une autre colonne, qui doit être de valeur immédiatement supérieure et de la même famille (pique, cœur, carreau ou trèfle).
        [down-in-other-colour] Elle se pose sur la dernière carte d’une autre colonne, qui doit être de valeur immédiatement supérieure et de couleur opposée.
        [down-in-other-suit] Elle se pose sur la dernière carte d’une autre colonne, qui doit être de valeur immédiatement supérieure et d’une autre famille.
        [down-in-any-suit] Elle se pose sur la dernière carte d’une autre colonne, qui doit être de valeur immédiatement supérieure, de n’importe quelle famille.
        [both-ways-in-suit] Elle se pose sur la dernière carte d’une autre colonne, qui doit être de valeur immédiatement supérieure ou inférieure, et de la même famille.
        [both-ways-in-other-colour] Elle se pose sur la dernière carte d’une autre colonne, qui doit être de valeur immédiatement supérieure ou inférieure, et de couleur opposée.
       *[round-in-suit] Elle se pose sur la dernière carte d’une autre colonne, qui doit être de la même famille et de valeur immédiatement supérieure ou, pour un roi, l’as de sa famille.
    }
rule-example = Ainsi, { CARD($card, case: "definite") } se pose sur { LIST($parents, type: "disjunction") }.
rule-no-wrap = Un roi ne se pose pas sur un as, ni un as sur un roi.
rule-space =
    { $space ->
        [king] Une colonne vide n’accepte qu’un roi, avec tout ce qui le couvre.
       *[any] Une colonne vide accepte n’importe quelle carte, avec tout ce qui la couvre.
    }
rule-turning-up = Une carte face cachée se retourne dès qu’elle est dégagée.
rule-rows = Vous pouvez piocher à tout moment. Un tirage pose une carte face visible sur chaque colonne tour à tour, même vide, tant qu’il reste des cartes. La pioche ne sert qu’une fois. Elle donne { LIST($sizes) } cartes.
rule-waste =
    { $count ->
        [one] Un tirage retourne une carte de la pioche sur la défausse, dont la carte du dessus peut être jouée.
       *[other] Un tirage retourne { $count } cartes de la pioche sur la défausse, dont la carte du dessus peut être jouée.
    }
rule-passes =
    { $count ->
        [0] Quand la pioche est vide, vous pouvez retourner la défausse, autant de fois que vous le voulez.
        [1] La pioche ne sert qu’une fois.
        [2] Quand la pioche est vide, vous pouvez retourner la défausse et la parcourir une fois de plus.
       *[other] Vous pouvez parcourir la pioche { $count } fois.
    }
rule-cells = Chacune des { $count } cellules garde une carte, n’importe laquelle, jusqu’à ce que vous la rejouiez.
rule-reserves =
    { $count ->
        [one] La dernière carte de la réserve peut être jouée. On ne peut y poser aucune carte.
       *[other] Les cartes des { $count } réserves peuvent être jouées. On ne peut y poser aucune carte.
    }
rule-cards-stay-home = Les cartes montent sur les fondations une par une, et n’en reviennent jamais.
rule-cards-come-back = Les cartes montent sur les fondations une par une. La carte du dessus de chacune peut revenir en jeu.
rule-runs = Une fondation n’accepte qu’une famille complète, rangée du roi à l’as au bout d’une colonne. La suite part alors toute seule.
rule-runs-by-hand = Une fondation n’accepte qu’une famille complète, rangée du roi à l’as au bout d’une colonne. Touchez son roi pour l’y envoyer.
rule-suits =
    { $count ->
        [1] Toutes les cartes sont des piques : chacune existe donc en quatre exemplaires.
       *[other] Il n’y a que des piques et des cœurs, chaque carte en deux exemplaires.
    }
rule-runs-wait = Tant qu’il reste des cartes à piocher, elle attend : touchez son roi pour l’envoyer.
differs-in-build =
    { $build ->
        [down-in-suit] On y empile en ordre décroissant, par famille.
        [down-in-other-colour] On y empile en ordre décroissant, en alternant les couleurs.
        [down-in-other-suit] On y empile en ordre décroissant, sur toute autre famille.
        [down-in-any-suit] On y empile en ordre décroissant, sur toute famille.
        [both-ways-in-suit] On y empile en ordre croissant ou décroissant, par famille.
        [both-ways-in-other-colour] On y empile en ordre croissant ou décroissant, en alternant les couleurs.
       *[round-in-suit] On y empile en ordre décroissant, par famille, et un roi va sur son as.
    }
differs-in-stock =
    { $count ->
        [0] Il n’y a pas de pioche.
       *[other] Il y a une pioche de { $count } cartes.
    }
differs-in-waste =
    { $passes ->
        [0] On y retourne les cartes { $count } par { $count } sur une défausse, sans limite de tours.
        [one] On y retourne les cartes { $count } par { $count } sur une défausse, en un seul tour.
       *[other] On y retourne les cartes { $count } par { $count } sur une défausse, en { $passes } tours.
    }
differs-in-cells =
    { $count ->
        [0] Il n’y a ni cellule ni réserve.
        [one] Il y a une cellule.
       *[other] Il y a { $count } cellules.
    }
differs-in-reserves =
    { $count ->
        [one] Il y a une réserve.
       *[other] Il y a { $count } réserves.
    }
differs-in-runs = Les cartes montent par suites complètes.
differs-in-single-cards = Les cartes montent une par une.
differs-in-decks =
    { $count ->
        [one] On y joue avec un seul paquet.
       *[other] On y joue avec deux paquets.
    }
differs-in-face-down =
    { $count ->
        [0] Aucune carte n’est distribuée face cachée.
        [one] { $count } carte est distribuée face cachée.
       *[other] { $count } cartes sont distribuées face cachée.
    }
differs-in-space =
    { $space ->
        [king] Seul un roi peut occuper une colonne vide.
       *[any] Toute carte peut occuper une colonne vide.
    }
differs-in-columns = Il y a { $count } colonnes.
differs-in-opening = On y commence avec des colonnes de { LIST($sizes) } cartes.
family-name =
    { $family ->
        [two-decks] Deux paquets
        [runs] Scorpion et ses cousins
        [cells] Avec cellules ou réserve
        [waste] Avec défausse
        [stock] Avec pioche
        [in-suit] Par famille
       *[across-suits] Familles mêlées
    }
family-trait =
    { $family ->
        [two-decks] Dix colonnes, huit fondations et une partie plus longue.
        [runs] Une famille ne monte que sous forme de suite complète.
        [cells] Quelques cartes attendent à côté des colonnes.
        [waste] Vous retournez les cartes de la pioche, et choisissez quoi jouer.
        [stock] Chaque tirage pose de nouvelles cartes sur les colonnes.
        [in-suit] Toutes les cartes sont distribuées, et chacune a peu de places où aller.
       *[across-suits] Toutes les cartes sont distribuées, et la plupart ont le choix.
    }
