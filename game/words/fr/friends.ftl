copied = Copié, avec le lien.
stop = Arrêter
watch-again = Revoir
link-changed = Le lien a été tronqué ou modifié en chemin.
link-untrue = Ses coups ne donnent pas le résultat annoncé.
link-without-deal = Ce défi a perdu le morceau de son lien qui indique la donne.
link-too-new = Le lien a été créé par une version plus récente de { -site }.
link-too-long = Le lien dépasse { $count } caractères.
glimpse-untrue = Ce lien montrait d’autres cartes que les vraies, qui sont maintenant sur la table.
challenge-damaged = Voici la donne, mais il manque le résultat et les coups de votre ami. { $cause }
friend-won =
    { $kind ->
        [practice] Un ami a gagné cette donne à l’entraînement, en { $count } coups et { TIME($seconds) }.
       *[won] Un ami a gagné cette donne en { $count } coups et { TIME($seconds) }.
    }
beat-that = Ferez-vous mieux ?
own-win-took = De votre côté, vous aviez gagné en { $count } coups et { TIME($seconds) }.
friend-lost = Un ami a perdu cette partie à partir d’ici. Saurez-vous la sauver ? C’est un entraînement.
own-loss = C’est votre propre partie, juste avant qu’elle ne soit perdue. C’est un entraînement.
friend-saved =
    { $count ->
        [one] Votre ami a sauvé cette partie et l’a gagnée en { $count } coup et { TIME($seconds) }. C’est un entraînement.
       *[other] Votre ami a sauvé cette partie et l’a gagnée en { $count } coups et { TIME($seconds) }. C’est un entraînement.
    }
own-link = C’est le lien de votre propre victoire.
watch-start =
    { $count ->
        [one] La partie de votre ami compte { $count } coup.
       *[other] La partie de votre ami compte { $count } coups.
    }
watch-move = Coup { $number } sur { $count } : { move-subject }.
nothing-to-watch = Aucun ami n’a envoyé cette partie.
shared-game =
    { $kind ->
        [daily] le défi { GAME($variant) } du { DAY($day, year: "always") }
       *[other] la donne { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] J’ai gagné { shared-game } à l’entraînement, en { TIME($seconds) } et { $count } coups.
       *[other] J’ai gagné { shared-game } en { TIME($seconds) } et { $count } coups.
    }
share-shown = Le solveur m’a montré des coups.
share-par = Le repère est de { $par } coups.
share-saved =
    { $count ->
        [one] J’ai sauvé votre partie, et gagné { shared-game } en { $count } coup et { TIME($seconds) }.
       *[other] J’ai sauvé votre partie, et gagné { shared-game } en { $count } coups et { TIME($seconds) }.
    }
share-lost = J’ai perdu { shared-game } à partir d’ici. Saurez-vous sauver la partie ?
share-invitation = Essayez cette donne du jeu { GAME($variant) }.
sign-means =
    { $name ->
        [sound] { $sign } jeu solide
        [mistake] { $sign } erreur
        [help] { $sign } aide
        [key] { $sign } coup clé
        [risk] { $sign } risque ou annulation
        [unreviewed] { $sign } non analysé
        [missed] { $sign } échec
        [hint] { $sign } indice
        [shown] { $sign } réponse vue
       *[solved] { $sign } résolue
    }
