review-stopped = L’analyse s’est arrêtée.
verdict-heading =
    { $verdict ->
        [working] Analyse…
        [luck] Malchance
        [mistake] Une erreur
        [not-lost] Pas perdue
        [won] Vous avez gagné
        [played-out] Le solveur a terminé
       *[unsure] Incertain
    }
mistakes-to-learn-from =
    { $count ->
        [one] { $count } erreur à retenir
       *[other] { $count } erreurs à retenir
    }
verdict-pending = Malchance ou erreur ?
verdict-never-winnable = Personne n’aurait pu gagner cette donne, même en connaissant toutes les cartes.
verdict-not-lost = La partie pouvait encore être gagnée là où elle s’est arrêtée.
verdict-unproven = La recherche n’a pas pu prouver quel coup a décidé de la partie.
verdict-losing-move = Le coup { $number } ({ move-subject }) a fait perdre la partie.
verdict-luck = D’après ce que vous pouviez voir, aucun autre coup n’était nettement meilleur.
verdict-advised = Le coach vous a donné ce coup : vous n’avez donc rien à vous reprocher.
verdict-unsure = La recherche n’a pas pu déterminer si vous auriez pu le prévoir.
solver-found-no-win = Il a fallu { $moves } coups. Le solveur, lui, n’a trouvé aucune victoire.
solver-takes = Il a fallu { $moves } coups. Le solveur, qui voit toutes les cartes, en joue { $count }.
reason-space =
    { $seen ->
        [hidden] La carte { $card }, encore cachée, aurait pu avoir besoin de cette colonne vide.
       *[shown] { $card } avait besoin de cette colonne vide.
    }
reason-uncovers = Ce déplacement dégage { $card }.
reason-turns-up = Ce déplacement retourne une carte dans la colonne { $column }.
reason-cell =
    { $seen ->
        [hidden] La carte { $card }, encore cachée, aurait pu avoir besoin de cette cellule.
       *[shown] { $card } avait besoin de cette cellule.
    }
reason-parent =
    { $seen ->
        [hidden] Ce coup a couvert { $onto }. La carte { $card }, encore cachée, aurait pu en avoir besoin.
       *[shown] Ce coup a couvert { $onto }, dont { $card } avait besoin.
    }
reason-twins-parent = Ce coup a couvert { $onto }, dont l’autre { $card } avait besoin.
reason-other-twin = Il s’agit de l’autre { $card }, pas de la carte déplacée.
reason-cover =
    { $how ->
        [cell] Ce coup a couvert { $card }, qui devait d’abord aller dans une cellule.
       *[home] Ce coup a couvert { $card }, qui devait d’abord rejoindre sa fondation.
    }
reason-home =
    { $seen ->
        [hidden] { $card } a rejoint sa fondation trop tôt : la carte { LIST($cards) }, encore cachée, aurait pu en avoir besoin.
       *[shown] { $card } a rejoint sa fondation trop tôt : il fallait ce support pour { LIST($cards) }.
    }
reason-handle = { $card } a rejoint sa fondation trop tôt : il fallait cette carte pour en emporter d’autres.
reason-draw = Le tirage est venu trop tôt. { $first }
reason-order = L’ordre n’était pas le bon. { $first }
reason-no-answer = D’autres coups étaient nettement plus sûrs, mais avec ces cartes-ci, aucune victoire n’a été trouvée ensuite.
reason-blocked = Cela a empêché un coup nécessaire plus tard : { move-subject }.
reason-instead =
    { $how ->
        [home] Il fallait plutôt monter { $card } sur sa fondation.
        [run] Il fallait plutôt monter { $card } et sa suite sur une fondation.
        [cell] Il fallait plutôt mettre { $card } dans une cellule.
        [onto] Il fallait plutôt poser { $card } sur { $onto }.
       *[other] Il fallait plutôt mettre { $card } dans une colonne vide.
    }
had-to-go =
    { $how ->
        [home] Il fallait d’abord monter { $card } sur sa fondation.
        [run] Il fallait d’abord monter { $card } et sa suite sur une fondation.
        [cell] Il fallait d’abord mettre { $card } dans une cellule.
        [onto] Il fallait d’abord poser { $card } sur { $onto }.
       *[other] Il fallait d’abord mettre { $card } dans une colonne vide.
    }
reason-safer =
    { $how ->
        [draw] Il était plus sûr de piocher d’abord.
        [redeal] Il était plus sûr de retourner d’abord la défausse.
        [home] Il était plus sûr de monter d’abord { $card } sur sa fondation.
        [run] Il était plus sûr de monter d’abord { $card } et sa suite sur une fondation.
        [cell] Il était plus sûr de mettre d’abord { $card } dans une cellule.
        [onto] Il était plus sûr de poser d’abord { $card } sur { $onto }.
       *[other] Il était plus sûr de mettre d’abord { $card } dans une colonne vide.
    }
mistake-kind =
    { $kind ->
        [king] Le mauvais roi
        [space] Une place gaspillée
        [covered] Une carte couverte
        [home] Montée trop tôt
        [draw] Un tirage hâtif
       *[order] Le mauvais ordre
    }
accuracy = Précision
accuracy-scale = sur 100
accuracy-of = Précision { $accuracy }
accuracy-pending = Calcul en cours…
mistake-count =
    { $count ->
        [0] Aucune erreur
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
key-move-count = Coups clés : { $found } sur { $count }
key-moves-found =
    { $count ->
        [one] Vous avez trouvé { $found } sur { $count } coup clé.
       *[other] Vous avez trouvé { $found } des { $count } coups clés.
    }
accuracy-trend-title =
    { $count ->
        [one] Précision, en moyenne sur { $count } partie
       *[other] Précision, en moyenne sur { $count } parties
    }
accuracy-trend-spoken = La précision est passée de { $first } à { $last }.
listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Risqué
        [unlucky] Malchance
        [advised] Avec aide
        [lost] Perdu ici
        [hopeless] Trop tard
        [key] Coup clé
       *[fine] Bon
    }
step-won = La partie est gagnée.
step-stopped = La partie s’est arrêtée ici.
step-move = Coup { $number } : { move-subject }.
step-key = Un coup clé ! Il a évité un piège : { move-subject }.
had-you-played-it = Si vous l’aviez joué :
step-risky = C’était un peu risqué : ce coup gardait { $kept } % des victoires que gardait le meilleur.
step-advised = Le coach vous a donné ce coup : il n’est donc pas retenu contre vous.
step-hopeless = Il ne restait plus de victoire possible.
find-better = Trouverez-vous un meilleur coup ?
not-a-mistake = Ce coup n’était pas une erreur.
tried =
    { $outcome ->
        [found] Bien vu !
        [same] C’est le coup que vous aviez joué. Essayez-en un autre.
        [idle] Ce coup ne fait que déplacer les mêmes cartes vers une autre place vide. Essayez-en un autre.
        [postpones] Ce coup ne gâche rien, mais le même choix reste à faire. Essayez-en un autre.
        [unlucky] D’après ce qui était visible, c’est aussi bon, mais ici un autre coup gagne. Essayez-en un autre.
       *[missed] Ce coup ne vaut pas le meilleur. Essayez-en un autre.
    }
why-not =
    { $verdict ->
        [mistake] Ce serait une erreur.
        [risky] C’est un peu plus risqué que le meilleur coup.
        [fine] D’après ce qui était visible, aucun coup n’était nettement meilleur.
       *[unsure] La recherche n’a pas pu évaluer ce coup.
    }
why-not-figures = Sur { $worlds } dispositions gagnables, ce coup en garde { $kept }, et le vôtre { $played }.
why-not-hindsight =
    { $outcome ->
        [winnable] Avec ces cartes-ci, il préserve la victoire.
       *[unwinnable] Avec ces cartes-ci, il perd.
    }
already-lost = Avec ces cartes-ci, la partie était déjà perdue à ce stade.
better-move =
    { $how ->
        [draw] Il valait mieux piocher.
        [redeal] Il valait mieux retourner la défausse.
        [home] Il valait mieux monter { $card } sur sa fondation.
        [run] Il valait mieux monter { $card } et sa suite sur une fondation.
        [cell] Il valait mieux mettre { $card } dans une cellule.
        [a-space] Il valait mieux mettre { $card } dans une colonne vide.
        [the-space] Il valait mieux mettre { $card } dans la colonne vide.
       *[onto] Il valait mieux poser { $card } sur { $onto }.
    }
better-by =
    { $worlds ->
        [1] Ce coup préserve la victoire, contrairement au vôtre.
       *[other] Sur { $worlds } dispositions gagnables des cartes cachées, ce coup en gagne { $best }, et le vôtre { $played }.
    }
better-ends =
    { $outcome ->
        [winnable] Cela mène à la victoire.
       *[lost] C’était la voie la plus sûre, mais avec ces cartes-ci, aucune victoire n’a été trouvée ensuite.
    }
win-began = En connaissant toutes les cartes, la victoire commençait par un autre coup : { move-subject }.
nothing-gave-it-away = Rien sur la table ne le laissait deviner.
winning-line = Ligne gagnante
better-line = Meilleure ligne
line-step = { $line }, { $number } sur { $count } :
between-columns = Ce coup-là va de la colonne { $source } à la colonne { $target }.
own-line-goes-on = Dans votre partie : { move-subject }.
own-line-stopped = Votre partie s’était déjà arrêtée.
difference-turns-up =
    { $proof ->
        [proven] Ici, { $card } se retourne. Après votre coup, cette carte était enfouie pour de bon.
       *[seen] Ici, { $card } se retourne. Dans votre partie, cette carte est restée cachée.
    }
difference-goes-home =
    { $proof ->
        [proven] Ici, { $card } monte sur sa fondation. Après votre coup, c’était devenu impossible.
       *[seen] Ici, { $card } monte sur sa fondation. Dans votre partie, ce n’est jamais arrivé.
    }
