-site = Solitaire Yukon
level-name =
    { $level ->
        [matched] Adapté
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [winnable] Gagnable
       *[any] Hasard
    }
go-back = Y revenir
link-to-no-game = Ce lien ne mène à aucun de ces jeux.
no-such-name = Aucun jeu ne porte ce nom.
dealing = Recherche d’une donne de votre niveau…
game-of-the-day = Jeu du jour
your-progress = Vos progrès
rating-now = Classement { $rating }
rating-lately =
    { $way ->
        [up] En hausse de { $change }
        [down] En baisse de { $change }
       *[level] Stable ces temps-ci
    }
drills-waiting = Exercices : { $count }
daily-state =
    { $state ->
        [started] En cours
       *[won] Gagné
    }
badge-spoken = Badge du mois : { $month }
daily-heading = { GAME($variant) } : défi du jour
play-today = Jouer la donne du jour, { DAY($day) }
won-today = Gagné aujourd’hui. Revoir la donne
daily-rating =
    { $level ->
        [winnable] Il faudra peut-être de la chance ou Annuler · Repère { $par }
       *[other] { level-name } · Repère { $par }
    }
streak-of-days =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
streak-rule = Terminez chaque jour un défi, ou l’énigme du jour, pour faire une série.
open-streak =
    { $count ->
        [one] Série de { $count } jour, en suspens
       *[other] Série de { $count } jours, en suspens
    }
streak-is-open = Votre série est en suspens : terminez aujourd’hui le défi du { DAY($day) } pour la garder.
yesterdays-daily = C’est le défi d’hier. Terminez-le aujourd’hui, et il prolongera votre série.
daily-stakes = Une victoire nette rapporte l’or. Annuler peut vous en priver, et un indice vous en prive toujours.
todays-instead = Jouer celui du jour
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, gagné
        [late] { DAY($day, year: "always") }, gagné plus tard
        [started] { DAY($day, year: "always") }, commencé
       *[none] { DAY($day, year: "always") }
    }
level-promise =
    { $level ->
        [easy] En jouant avec bon sens, on gagne presque toujours.
        [medium] On gagne sans annuler en suivant les indices, qui ne voient que ce que vous voyez.
        [hard] On gagne aussi en suivant les indices, mais on perd en jouant à la légère.
        [winnable] La donne peut être gagnée, mais il faudra peut-être annuler des coups.
       *[any] Donne aléatoire, peut-être impossible.
    }
fair-promise =
    { $level ->
        [matched] Chaque donne est choisie selon votre classement.
        [easy] En jouant avec bon sens, on gagne presque toujours.
        [medium] Il faut un peu d’attention, et on perd rarement par malchance.
       *[hard] On perd souvent en jouant à la légère, mais rarement par malchance.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = Aucune nouvelle donne de votre niveau n’est encore prête : voici la plus proche.
title =
    { $group ->
        [easy] Donne facile
        [medium] Donne moyenne
        [hard] Donne difficile
        [winnable] Donne gagnable
        [any] Au hasard
       *[chosen] Donne choisie
    }
title-glimpse = Reçu d’un ami
title-rescue = Sauvetage
title-practice = Entraînement
title-challenge = Défi d’un ami
title-rated-today = Du jour · { level-name }
title-rated-daily = Défi, { DAY($day) } · { level-name }
title-unproven-daily = Défi, { DAY($day) } (non prouvé)
caution-daily-practice = C’est un entraînement sur le défi du jour. Une victoire ne comptera pas.
caution-practice = C’est un entraînement. Une victoire ne comptera pas.
caution-finished = Cette partie a déjà son résultat. Une nouvelle victoire ne comptera pas.
caution-solver = Le solveur a joué des coups ici. Une victoire ne comptera que si vous les annulez.
caution-given-up = Vous avez abandonné cette partie. Jouer un coup efface la défaite.
caution-helped-before = Vous avez déjà reçu de l’aide sur cette donne : une victoire ne sera pas nette.
caution-luck =
    { $level ->
        [winnable] Ce défi peut être gagné, mais il faudra peut-être de la chance ou annuler des coups. Ici, annuler ne vous prive pas de l’or.
       *[any] Ce défi est peut-être impossible : aucune victoire n’a été trouvée.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = Ce défi date d’un jour passé. Une victoire compte, mais ne prolongera pas votre série.
game-name =
    { $kind ->
        [daily] Défi du { DAY($day) }
        [practice] Entraînement #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] Défi du { DAY($day) } ({ GAME($variant) })
        [practice] { GAME($variant) } #{ $deal }, entraînement
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Revenir au défi du { DAY($day) }
        [practice] Revenir à l’entraînement #{ $deal }
       *[deal] Revenir à la partie #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] Votre défi du { DAY($day) } est en pause.
        [practice] Votre entraînement #{ $deal } est en pause.
       *[deal] Votre partie #{ $deal } est en pause.
    }
gave-up =
    { $kind ->
        [daily] Votre défi du { DAY($day) } est abandonné.
        [practice] Vous avez abandonné votre entraînement #{ $deal }.
       *[deal] Vous avez abandonné la partie #{ $deal }.
    }
given-up-elsewhere =
    { $kind ->
        [daily] Le défi du { DAY($day) } a été abandonné dans un autre onglet ou sur un autre appareil.
        [practice] Votre entraînement #{ $deal } a été abandonné dans un autre onglet ou sur un autre appareil.
       *[deal] La partie #{ $deal } a été abandonnée dans un autre onglet ou sur un autre appareil.
    }
game-opened = { game-full-name }.
back-at-start = Vous êtes de retour au début.
go-back-to-move = Revenir au coup { $number }
unfinished =
    { $state ->
        [earlier] Essai précédent · { moves }
        [lost] Abandonnée · { moves }
       *[playing] En pause · { moves }
    }
