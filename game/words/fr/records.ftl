no-database = Ce navigateur refuse d’ouvrir vos résultats : les statistiques sont donc incomplètes. Les nouveaux résultats sont conservés.
storage-refused = Vos parties ne sont pas enregistrées : le stockage de ce navigateur est plein ou bloqué. Vous pouvez continuer à jouer.
save-a-backup = Faire une sauvegarde
site-moved = Ce site a déménagé, et cette copie ne reçoit plus de mises à jour. Faites une sauvegarde ici, puis importez-la à la nouvelle adresse.
go-to-new-address = Aller à la nouvelle adresse
import-raced = Une partie a été jouée entre-temps dans un autre onglet. Veuillez réessayer.
import = Importer
import-no-room = Le stockage du navigateur est plein ou bloqué.
import-reading = Lecture de la sauvegarde…
import-failed = Le navigateur n’a pas pu le lire ou le stocker.
not-imported = Le fichier { $file } n’a pas été importé. { $cause } Rien n’a changé.
export-incomplete = Vos résultats manquent dans le fichier : le navigateur a refusé de les ouvrir.
file-ready = Votre fichier est prêt.
save-file = Enregistrer le fichier
paste = Coller
not-pasted = Le texte collé n’a pas été importé. { $cause } Rien n’a changé.
records-copied = Vos données sont copiées. Dans l’application installée ou un autre navigateur, appuyez sur « Coller » dans « Stats ».
copy-ready = Vos données sont prêtes à être copiées.
copy-now = Copier maintenant
copy-refused = Le navigateur a refusé de les copier. Utilisez plutôt « Exporter ».
app-starts-empty = Vous avez joué dans le navigateur ? Copiez-y vos données dans « Stats », puis collez-les ici.
clean = nette
play-again = Rejouer
review-game = Analyser : { $game }
play-game-again = Rejouer : { $game }
reset-one-game = Cela efface tous les résultats et toutes les séries de défis du jeu { GAME($variant) }. Leur part dans votre classement disparaît aussi. Seule une sauvegarde peut les restaurer. Les parties en cours sont conservées.
reset-all-games = Cela efface tous les résultats et toutes les séries de défis de tous les jeux. Votre classement des parties est effacé aussi. Seule une sauvegarde peut les restaurer. Les parties en cours sont conservées.
reset-done = Les résultats ont été effacés.
reset-refused = Le navigateur a refusé : rien n’a été effacé.
trend-spoken = De { $first } à { $last }
times-title = Durée des victoires, en minutes
outcome =
    { $outcome ->
        [won] Gagnée
        [lost] Perdue
       *[played_out] Solveur
    }
group-daily = Du jour
group-chosen = Choisie
won-of = { $won } sur { $played }
trend-title =
    { $count ->
        [one] Taux de réussite, en moyenne sur { $count } partie
       *[other] Taux de réussite, en moyenne sur { $count } parties
    }
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken =
    { $count ->
        [one] { $band } minutes : { $count } victoire
       *[other] { $band } minutes : { $count } victoires
    }
total = Total
total-time =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
achievement =
    { $name ->
        [first] Premier pas
        [gold] Médaille d’or
        [golden-week] Semaine en or
        [month] Fidèle au poste
        [hard] À la dure
        [flawless] Sans faute
        [unbeaten] Imbattable
        [classics] Les classiques
        [family] Au grand complet
        [course] Diplôme en poche
        [run] Sur sa lancée
        [rating] Œil de lynx
       *[drills] Chat échaudé
    }
achievement-task =
    { $name ->
        [first] Gagnez une partie.
        [gold] Gagnez une médaille d’or à un défi du jour.
        [golden-week] Gagnez une médaille d’or { $goal } jours d’affilée.
        [month] Tenez une série de { $goal } jours.
        [hard] Gagnez une donne difficile sans annulation ni aide.
        [flawless] Obtenez { $goal } victoires nettes avec une précision de 100.
        [unbeaten] Gagnez { $goal } parties d’affilée.
        [classics] Gagnez à Rushdike, Queenie, Yukon, Solitaire russe et Scorpion.
        [family] Gagnez à chacun des { $goal } jeux.
        [course] Terminez les { $goal } leçons du cours.
        [run] Résolvez { $goal } énigmes d’affilée au premier essai.
        [rating] Atteignez un classement de { $goal }, après au moins 20 énigmes.
       *[drills] Corrigez { $goal } de vos propres erreurs au premier essai.
    }
achievement-progress = { $got } sur { $goal }
achievements-earned = Succès : { $got } sur { $goal }
achievement-done = Obtenu
earned = Vous avez obtenu le succès « { achievement } ».
earned-several = Vous avez obtenu ces succès : { LIST($names) }.
imported = Ajouts : { LIST($added) }.
nothing-new = Rien de nouveau : tout le contenu de cette sauvegarde est déjà là.
new-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
newer-results =
    { $count ->
        [one] { $count } résultat plus récent
       *[other] { $count } résultats plus récents
    }
new-games =
    { $count ->
        [one] { $count } partie inachevée
       *[other] { $count } parties inachevées
    }
new-given-up =
    { $count ->
        [one] { $count } partie abandonnée
       *[other] { $count } parties abandonnées
    }
new-settings =
    { $count ->
        [one] { $count } réglage
       *[other] { $count } réglages
    }
