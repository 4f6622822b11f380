win-time = Temps
win-moves = Coups
first-win = 1re victoire
new-best = Record battu !
your-best = Record { $value }
friends-figure = Ami { $value }
par = Repère { $moves }
reply = Répondre
you-won = Gagné !
daily-won = Défi gagné !
solver-won = Le solveur a gagné
clean-win = Victoire nette : ni annulation ni indice.
you-used = Vous avez utilisé { LIST($help) }.
medal =
    { $medal ->
        [gold] Médaille d’or
        [silver] Médaille d’argent
        [bronze] Médaille de bronze
       *[none] Pas de médaille
    }
undo-forgiven = Cette donne peut obliger à annuler : cela ne vous prive donc pas de l’or.
win-was-shown =
    { $kind ->
        [daily] Le solveur vous a montré des coups : cette victoire ne donne donc ni médaille ni record. Elle maintient votre série.
       *[other] Le solveur vous a montré des coups : cette victoire n’établit donc aucun record.
    }
win-was-watched = Vous avez vu comment gagner cette donne : cette victoire ne compte donc pas comme record.
helped-before = Vous aviez reçu de l’aide sur cette donne lors d’une partie précédente.
friends-medal =
    { $medal ->
        [gold] Votre ami a obtenu l’or 🥇.
        [silver] Votre ami a obtenu l’argent 🥈, avec annulation ou reprise à zéro.
        [bronze] Votre ami a obtenu le bronze 🥉, avec l’aide du coach.
       *[none] Le solveur a montré des coups à votre ami.
    }
friend-practised = Votre ami a gagné à l’entraînement.
friend-used = Votre ami a utilisé { LIST($help) }.
undos =
    { $count ->
        [one] { $count } annulation
       *[other] { $count } annulations
    }
restarts =
    { $count ->
        [one] { $count } reprise à zéro
       *[other] { $count } reprises à zéro
    }
hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
beat-friend =
    { $count ->
        [one] Vous avez battu votre ami de { $count } coup !
       *[other] Vous avez battu votre ami de { $count } coups !
    }
friend-took-fewer =
    { $count ->
        [one] Votre ami a joué { $count } coup de moins.
       *[other] Votre ami a joué { $count } coups de moins.
    }
tied-with-friend = Votre ami et vous avez joué le même nombre de coups.
saved-the-game = Vous avez sauvé la partie !
win-by-solver = Une partie terminée par le solveur ne compte pas comme une victoire.
win-in-practice = L’entraînement ne compte pas dans vos statistiques.
win-erased = Ce résultat a été effacé avec vos statistiques.
win-again = Cette partie avait déjà son résultat : cette victoire ne compte donc pas.
panel-won = Joueurs simulés ayant gagné cette donne : { $wins } sur { $count }.
game-rating-moved =
    { $outcome ->
        [won] Votre classement augmente de { $change } et passe à { $rating }.
        [mistake] Une erreur décisive a fait baisser votre classement de { $change } : il passe à { $rating }.
        [helped] L’aide du coach a fait baisser votre classement de { $change } : il passe à { $rating }.
       *[gave-up] La partie était encore gagnable : l’abandon fait baisser votre classement de { $change }, et il passe à { $rating }.
    }
game-rating-stays = Votre classement reste à { $rating }.
rating-is-new = Il bouge vite au début.
not-rated =
    { $outcome ->
        [luck] Cette partie n’est pas classée, car un coup l’a perdue par malchance.
        [left] Cette partie n’est pas classée, car vous l’avez quittée très tôt.
        [again] Seul votre premier essai sur une donne compte pour le classement.
       *[unsure] Cette partie n’est pas classée, car l’analyse ne peut pas la juger.
    }
