clue-turn =
    { $count ->
        [one] Vous pouvez retourner une carte de la colonne { $column } en { $count } coup.
       *[other] Vous pouvez retourner une carte de la colonne { $column } en { $count } coups.
    }
clue-space =
    { $count ->
        [one] La colonne { $column } peut être vidée en { $count } coup.
       *[other] La colonne { $column } peut être vidée en { $count } coups.
    }
hint-empties-a-column =
    { $count ->
        [0] Cela vide la colonne { $column }.
        [one] La colonne { $column } sera vide dans { $count } coup.
       *[other] La colonne { $column } sera vide dans { $count } coups.
    }
clue-longer-saves = { $soonest } L’indice en prend { $count }, car la voie rapide empêcherait un coup : { move-subject }.
clue-longer-tidies =
    { $gain ->
        [home] { $soonest } L’indice en prend { $count }, car il monte aussi une carte sur sa fondation.
        [space] { $soonest } L’indice en prend { $count }, car il vide aussi une colonne.
        [order] { $soonest } L’indice en prend { $count }, car il met aussi d’autres cartes en ordre.
       *[other] { $soonest } L’indice en prend { $count }, car il joue d’autres coups utiles en chemin.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } peut rejoindre une fondation avec toute sa famille en { $count } coup.
               *[other] { $card } peut rejoindre une fondation avec toute sa famille en { $count } coups.
            }
       *[home]
            { $count ->
                [one] { $card } peut rejoindre sa fondation en { $count } coup.
               *[other] { $card } peut rejoindre sa fondation en { $count } coups.
            }
    }
clue-draw =
    { $count ->
        [one] Il y a { $count } coup à jouer avant le prochain tirage.
       *[other] Il y a { $count } coups à jouer avant le prochain tirage.
    }
clue-win = Toutes les cartes sont maintenant connues, et vous pouvez gagner en commençant par { $card }.
show-the-move = Voir le coup
no-hint = Aucun coup utile n’a été trouvé.
no-hint-when-lost = Le coach a établi que cette partie ne peut pas être gagnée à partir d’ici.
dead-end = Impasse. Aucun enchaînement de coups ne peut retourner une carte ni en monter une sur une fondation.
try-another-deal = Essayer une autre donne
costs-any-medal = Dès que le solveur vous aura montré un coup, ce défi ne rapportera aucune médaille. Une victoire prolongera quand même votre série.
costs-gold-and-silver = Cela compte comme une aide : ce défi ne pourra plus rapporter que le bronze.
costs-clean-win = Une fois la partie regardée, aucune victoire sur cette donne ne sera nette ni ne comptera comme record.
costs-rating = Dans une partie classée, toute aide du coach compte comme une défaite pour votre classement. La question ne sera plus posée.
searching = Recherche…
look-longer = Chercher plus
next = Suivant
step = Un coup
play-it-out = Finir pour moi
solver-playing = Le solveur joue : cela ne comptera donc pas comme une victoire.
solver-paused = Le solveur est en pause.
hint-wins = Toutes les cartes sont maintenant connues, et ce coup mène à la victoire.
hint-look-through-stock = Regardez d’abord toute la pioche, puisqu’elle repassera.
hint-nothing-better = Rien d’autre ne semble meilleur.
hint-draw-buries = Jouez ce coup avant que le prochain tirage ne le bloque.
hint-draw-fills = Le prochain tirage remplirait cette colonne.
hint-draw-covers = Le prochain tirage couvrirait { $card }.
hint-uncovers-for-stock = Cela dégage { $card } pour une carte qui est encore dans la pioche.
hint-uncovers = Cela dégage { $card }.
hint-brings-back = Cela remet une carte en jeu.
hint-goes-home =
    { $cards ->
        [1] Cela fait une carte de plus sur les fondations.
       *[other] Toute une famille rejoint ainsi sa fondation.
    }
hint-empties =
    { $pile ->
        [cell] Cela vide la cellule { $number }.
        [reserve] Cela vide la réserve { $number }.
       *[column] Cela vide la colonne { $number }.
    }
hint-frees-parent = Cela libère { $onto } pour { $card }.
hint-frees-space = Cela vide une colonne pour { $card }.
hint-frees-to-go-home = Cela libère { $card }, qui pourra rejoindre sa fondation.
hint-unties = Cela emmène { $onto } dans une autre colonne, où { $card } pourra se poser dessus.
hint-lets-follow = Cela permet à { $card } de monter à son tour.
hint-gives-a-place = Cela donne à { $card } une place où aller.
hint-draws-towards = Cela mène à { $card }, la prochaine carte à jouer.
then-move =
    { $how ->
        [draw] Ensuite, piochez.
        [redeal] Ensuite, retournez la défausse.
       *[other] Ensuite, { move-subject }.
    }
hint-turns-a-card =
    { $count ->
        [0] Cela retourne une carte.
        [one] Encore { $count } coup, et une carte se retourne dans la colonne { $column }.
       *[other] Encore { $count } coups, et une carte se retourne dans la colonne { $column }.
    }
hint-suit-home =
    { $count ->
        [0] Toute une famille rejoint ainsi sa fondation.
        [one] Encore { $count } coup, et { $card } rejoint une fondation avec toute sa famille.
       *[other] Encore { $count } coups, et { $card } rejoint une fondation avec toute sa famille.
    }
hint-card-home =
    { $count ->
        [0] Cela fait une carte de plus sur les fondations.
        [one] Encore { $count } coup, et { $card } rejoint sa fondation.
       *[other] Encore { $count } coups, et { $card } rejoint sa fondation.
    }
hint-was-shown = Le coach vous a montré que ce coup gagne.
tutorial-first-move = Touchez une carte, ou faites-la glisser, pour la déplacer. Essayez { $card }.
tutorial-any-card = Toute carte visible peut bouger, avec toutes celles qui la couvrent. Essayez { $card }.
outlook-label =
    { $outcome ->
        [winnable] Gagnable
        [unwinnable] Non gagnable
       *[unknown] Incertain
    }
outlook =
    { $outcome ->
        [winnable] Oui, cette partie peut encore être gagnée.
        [unwinnable] Non. Cette partie ne peut pas être gagnée à partir d’ici.
       *[unknown] Incertain. La recherche n’a trouvé aucune victoire, mais il en existe peut-être une.
    }
solver-costs = Si vous voyez les coups du solveur, cette donne ne comptera pas pour un record.
outlook-exhausted = Incertain. La recherche est allée aussi loin que possible, sans trouver de victoire.
starts-a-win =
    { $count ->
        [1] Ce coup gagne la partie.
       *[other] Cela mène à la victoire en { $count } coups.
    }
went-back =
    { $count ->
        [one] Vous avez reculé de { $count } coup. Vous pouvez gagner à partir d’ici.
       *[other] Vous avez reculé de { $count } coups. Vous pouvez gagner à partir d’ici.
    }
move-that-lost = Le coup perdant : { move-subject }.
never-winnable = Cette donne n’a jamais été gagnable.
no-earlier-win = Aucune victoire n’a été trouvée à partir d’un coup précédent.
still-winnable = Vous pouvez encore gagner à partir d’ici.
goes-on = { $card } se pose sur { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } peut occuper une colonne vide.
parents-are =
    { $place ->
        [beneath] Cette carte est déjà sur { LIST($cards) }.
        [above]
            { $count ->
                [one] { LIST($cards) } se trouve par-dessus.
               *[other] { LIST($cards) } se trouvent par-dessus.
            }
        [unseen]
            { $count ->
                [one] La carte { LIST($cards) } est encore cachée.
               *[other] Les cartes { LIST($cards) } sont encore cachées.
            }
        [aside]
            { $count ->
                [one] { LIST($cards) } n’est pas encore dans une colonne.
               *[other] { LIST($cards) } ne sont pas encore dans une colonne.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } a rejoint sa fondation.
               *[other] { LIST($cards) } ont rejoint leurs fondations.
            }
       *[covered]
            { $count ->
                [one] La carte { LIST($cards) } est couverte.
               *[other] Les cartes { LIST($cards) } sont couvertes.
            }
    }
