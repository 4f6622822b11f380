no-such-length = Une énigme demande de { $least } à { $most } coups, et non « { $text } ».
no-puzzle-found = Aucune énigme de ce genre n’a été trouvée dans le temps imparti.
no-such-choice = Cette position n’est pas une de nos énigmes.
no-daily-puzzle = Les énigmes du jour vont du { $first } au { $last }.
not-a-puzzle = Cette position n’est pas une énigme : aucun chemin vers son but n’a été trouvé en { $count } coups.
no-such-lesson = Le cours n’a pas de leçon « { $text } ».
bad-puzzle-link = { $cause } Voici une énigme à essayer à la place.
puzzle-task =
    { $count ->
        [one] Retournez une carte en { $count } coup.
       *[other] Retournez une carte en { $count } coups.
    }
daily-puzzle-task = { DAY($day) } : { puzzle-task }
lesson-task = { $step } sur { $steps } : { puzzle-task }
drill-task = Trouvez un meilleur coup.
space-task =
    { $count ->
        [one] Videz une colonne en { $count } coup.
       *[other] Videz une colonne en { $count } coups.
    }
home-task =
    { $count ->
        [one] Montez { $card } en { $count } coup.
       *[other] Montez { $card } en { $count } coups.
    }
choice-task = { $count } coups sont tentants. Trouvez celui qui sauve la partie.
demonstration-task = Regardez : { puzzle-task }
new-rules = Autres règles
goal-name =
    { $goal ->
        [turn] Retourner une carte
        [space] Vider une colonne
        [home] Monter une carte
       *[choice] Sauver la partie
    }
past-missed = Manquée
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) } : ordre décroissant, même famille.
        [down-in-other-colour] { GAME($variant) } : ordre décroissant, couleurs alternées.
        [down-in-other-suit] { GAME($variant) } : ordre décroissant, sur toute autre famille.
        [down-in-any-suit] { GAME($variant) } : ordre décroissant, sur toute famille.
        [both-ways-in-suit] { GAME($variant) } : ordre croissant ou décroissant, même famille.
        [both-ways-in-other-colour] { GAME($variant) } : ordre croissant ou décroissant, couleurs alternées.
       *[round-in-suit] { GAME($variant) } : ordre décroissant, même famille, et un roi sur son as.
    }{ $space ->
        [any] { " " }Toute carte peut occuper une colonne vide.
       *[king] { "" }
    }
moves-made = Coups joués : { $made } sur { $count }
unrated = Nouveau
puzzles-have-no-draw = Une énigme se résout sans piocher.
goal-out-of-reach = L’objectif est hors d’atteinte à partir d’ici. Annulez votre dernier coup et réessayez.
solve-it-first = Vous pourrez poursuivre la partie une fois la solution trouvée.
puzzle-missed =
    { $count ->
        [0] C’était le dernier coup, et « { move-subject } » ne retourne aucune carte.
        [one] Après « { move-subject } », aucune carte ne peut être retournée en { $count } coup.
       *[other] Après « { move-subject } », aucune carte ne peut être retournée en { $count } coups.
    }
puzzle-turned = Cela retourne { $card }.
space-missed =
    { $count ->
        [0] C’était le dernier coup, et il ne vide aucune colonne : { move-subject }.
       *[other] Après ce coup, aucune colonne ne peut être vidée avec ceux qui restent : { move-subject }.
    }
home-missed =
    { $count ->
        [0] C’était le dernier coup, et { $wanted } n’est pas sur sa fondation.
       *[other] Après ce coup, { $wanted } ne peut pas monter avec ceux qui restent : { move-subject }.
    }
home-solved = { $card } est sur sa fondation.
turned-too-soon = Cela a retourné une carte, or aucune ne doit l’être avant le dernier coup.
move-was-spare = Ce coup n’était pas nécessaire, et il n’y en a aucun de trop.
choice-kept = Ceci sauve la partie : { move-subject }.
choice-lost = Ceci perd la partie : { move-subject }.
answer-loses = Mais ce chemin perd la partie, alors qu’un autre préserve la victoire.
show-the-winning-way = Voir ce chemin
share-other-puzzle = Saurez-vous résoudre cette énigme ({ GAME($variant) }) ?
solved =
    { $exercise ->
        [drill] Bien vu !
       *[other] Résolu !
    }
rating-moved =
    { $outcome ->
        [solved] Votre classement augmente de { $change } et passe à { $rating }.
        [hint] L’indice a fait baisser votre classement de { $change } : il passe à { $rating }.
        [shown] La solution a fait baisser votre classement de { $change } : il passe à { $rating }.
       *[missed] L’échec a fait baisser votre classement de { $change } : il passe à { $rating }.
    }
rated-before = Seul votre premier essai sur une énigme compte pour le classement.
days-in-a-row =
    { $count ->
        [one] Cela fait { $count } jour d’affilée.
       *[other] Cela fait { $count } jours d’affilée.
    }
show-answer = Voir la solution
next-exercise =
    { $exercise ->
        [drill] Exercice suivant
        [lesson] Suivant
       *[puzzle] Énigme suivante
    }
play-on = Poursuivre
see-lesson = Leçon
finding-puzzle = Recherche d’une énigme de votre niveau…
checking-move = Vérification du coup…
share-puzzle =
    { $kind ->
        [daily]
            { $count ->
                [one] Énigme du { DAY($day, year: "always") } ({ GAME($variant) }) : saurez-vous retourner une carte en { $count } coup ?
               *[other] Énigme du { DAY($day, year: "always") } ({ GAME($variant) }) : saurez-vous retourner une carte en { $count } coups ?
            }
       *[other]
            { $count ->
                [one] { GAME($variant) } : saurez-vous retourner une carte en { $count } coup ?
               *[other] { GAME($variant) } : saurez-vous retourner une carte en { $count } coups ?
            }
    }
drill-story =
    { $when ->
        [yesterday] Hier, { drill-mistake }.
        [weekday]
            { WEEKDAY($day, as: "number") ->
                [1] Lundi
                [2] Mardi
                [3] Mercredi
                [4] Jeudi
                [5] Vendredi
                [6] Samedi
               *[7] Dimanche
            }, { drill-mistake }.
        [date] Le { DAY($day) }, { drill-mistake }.
       *[once] Dans une de vos parties, { drill-mistake }.
    }
drill-mistake =
    { $how ->
        [draw] vous avez pioché
        [redeal] vous avez retourné la défausse
        [home] vous avez monté { $card } sur sa fondation
        [run] vous avez monté { $card } et sa suite sur une fondation
        [cell] vous avez mis { $card } dans une cellule
        [onto] vous avez posé { $card } sur { $onto }
       *[other] vous avez mis { $card } dans une colonne vide
    }
drill-clue = Cherchez un coup qui déplace { $card }.
drill-gain =
    { $worlds ->
        [1] Ce coup préserve la victoire, contrairement à celui que vous aviez joué.
       *[other] Sur { $worlds } dispositions gagnables des cartes cachées, ce coup en gagne { $best }, et votre ancien coup { $played }.
    }
drill-returns =
    { $count ->
        [1] Cet exercice reviendra demain.
        [one] Cet exercice reviendra dans { $count } jour.
       *[other] Cet exercice reviendra dans { $count } jours.
    }
drill-not-kept = Cet exercice n’est plus conservé.
drill-set-aside = Un exercice était illisible et a été mis de côté. { $cause }
drills-due =
    { $count ->
        [one] { $count } de vos erreurs attend un nouvel essai.
       *[other] { $count } de vos erreurs attendent un nouvel essai.
    }
no-drill-due = Avant le { DAY($day) }, aucun exercice n’est prévu.
no-drills-yet = Vous n’avez pas encore d’exercices. Chaque erreur de vos parties devient un exercice le lendemain.
drills-passed-over = C’était le dernier exercice pour aujourd’hui. Ceux que vous avez passés restent à faire.
lesson-idea =
    { $lesson ->
        [buried] Toute carte visible peut bouger, même enfouie, et celles qui la couvrent la suivent. Regardez chaque carte posée sur une carte cachée, et demandez-vous où elle pourrait aller.
        [parent] Une carte ne peut se poser qu’au bout d’une colonne. Quand son support, la carte dont elle a besoin, est couvert, déplacez d’abord ce qui le couvre.
        [chain] La carte qui couvre un support peut avoir elle-même besoin d’un support. Suivez la chaîne jusqu’à une carte qui peut bouger, puis jouez la chaîne en partant de là.
        [across] Une carte déjà bien placée peut souvent passer sur un autre support. Son ancienne place se libère alors pour une carte qui en a davantage besoin.
        [space] Un roi n’a pas de support : s’il couvre des cartes cachées, il lui faut une colonne vide. Cherchez une colonne qu’un ou deux coups suffiraient à vider.
        [king] Une colonne vide accueille un seul roi, puis elle est prise. Donnez-la au roi dont le déplacement mène à une carte cachée.
        [covered] Chaque coup couvre une carte, et une autre peut avoir besoin de cette place. Avant d’empiler, demandez-vous laquelle en a le plus besoin.
        [order] Un coup peut en empêcher un autre, en emmenant une carte dans la même colonne que son support. Quand deux coups sont possibles, jouez d’abord chacun dans votre tête.
        [home] Une carte montée sur sa fondation ne peut plus servir de support. Avant d’en monter une, cherchez si une autre en a besoin.
        [draw] Un tirage couvre le bout des colonnes, et un coup qui était possible risque de ne jamais revenir. Avant de piocher, cherchez un moyen de retourner une carte.
       *[knot] Une carte ne peut pas se poser sur un support qui se trouve par-dessus elle : c’est un nœud. Pour le défaire, déplacez vers une autre colonne le support, ou une carte située entre les deux.
    }
lessons-done =
    { $count ->
        [one] Vous avez terminé { $count } leçon sur { $all }.
       *[other] Vous avez terminé { $count } leçons sur { $all }.
    }
puzzles = Énigmes
lesson-name =
    { $lesson ->
        [buried] Déplacer une carte enfouie
        [parent] Libérer un support
        [chain] Suivre la chaîne
        [across] Changer de support
        [space] Vider une colonne
        [king] Choisir le roi
        [covered] Attention à ce que vous couvrez
        [order] Jouer dans le bon ordre
        [home] Ne pas monter trop tôt
        [draw] Avant de piocher
       *[knot] Défaire un nœud
    }
course-is-over = C’était la dernière leçon. Voici une énigme de votre niveau.
now-you-try = À vous
lesson-not-done = Cette leçon sera terminée quand vous aurez résolu vous-même chacune de ses positions.
solve-it-yourself = Résoudre moi-même
lesson-comes-next = Cette leçon est terminée. La suivante est « { lesson-name } ».
puzzles-come-next = La dernière leçon est terminée. Place aux énigmes de votre niveau.
rush = Sprint
rush-rules = Résolvez-en le plus possible en trois minutes. Trois échecs y mettent fin. Le chrono part à votre premier coup.
untimed-rush-rules = Résolvez-en le plus possible, sans chrono. Trois échecs y mettent fin.
rush-without-clock = Sans chrono
rush-with-clock = Avec chrono
rush-tally = Résolues : { $solved }. Échecs : { $missed } sur { $most }.
rush-time-up = Le temps est écoulé.
rush-missed-out = C’était votre troisième échec.
rush-score = Énigmes résolues : { $count }.
rush-best = Votre record est de { $count }.
rush-misses = Revoir les échecs
rush-has-no-help = Un sprint n’a ni indices ni réponses.
rush-has-moved-on = Cette énigme du sprint est terminée.
share-rush =
    { $form ->
        [rush] Mon score à un sprint d’énigmes de trois minutes est de { $count }. Ferez-vous mieux ?
       *[untimed-rush] Mon score à un sprint d’énigmes sans chrono est de { $count }. Ferez-vous mieux ?
    }
todays-puzzle-note = Retournez une carte
daily-puzzle = Énigme du jour
play-todays-puzzle = Jouer l’énigme du jour, { DAY($day) }
daily-puzzle-state =
    { $state ->
        [started] En cours
       *[won] Résolue
    }
rating-trend-title =
    { $count ->
        [one] Votre classement sur { $count } énigme
       *[other] Votre classement sur { $count } énigmes
    }
rating-trend-spoken = Votre classement est passé de { $first } à { $last }.
new-attempts =
    { $count ->
        [one] { $count } essai d’énigme
       *[other] { $count } essais d’énigmes
    }
new-drills =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
