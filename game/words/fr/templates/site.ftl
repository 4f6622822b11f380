site-name = { -site }
footer = Gratuit, sans inscription, sans serveur et sans pistage.
site-links = Site
home = Accueil
credits = Crédits et licences
language = Langue
language-keep = Garder cette langue
language-note = Les traductions sont automatiques, et n’ont pas encore été relues par des locuteurs natifs.
find-a-game = Chercher un jeu
recently-played = Joués récemment
favourites = Favoris
favourite = Favori : { $game }
in-progress = En cours
also-called = Aussi appelé { LIST($names, type: "disjunction") }.
home-description = Jouez gratuitement à Rushdike, Queenie, Yukon, Solitaire russe, Scorpion et leurs cousins dans votre navigateur. Donnes gagnables, défi du jour, sans inscription.
home-tagline = Toute carte visible peut bouger, et qui joue bien gagne.
today = Aujourd’hui
play-named = Jouer à { $game }
import-a-backup = Importer une sauvegarde
home-title = { -site } : Rushdike, Queenie, Yukon et d’autres, gratuits et hors ligne
all-games-heading = Les { $count } jeux
needs-javascript = Il faut JavaScript pour jouer, mais pas pour lire les règles ci-dessous.
how-to-play-heading = Comment jouer
odds-heading = Les chances de gagner
history-heading = Histoire
version-heading = À propos de cette version
other-games-heading = D’autres jeux à essayer
page-title = Solitaire { $game } : jeu gratuit, en ligne ou hors ligne
page-title-of-a-solitaire = { $game } : jeu gratuit, en ligne ou hors ligne
game-description = { $tagline } Jouez gratuitement à { $game } dans votre navigateur : donnes gagnables, annulations illimitées et défi du jour.
about-heading = À propos du jeu { $game }
also-known-as = On l’appelle aussi { LIST($names, type: "disjunction") }.
odds =
    { $undecided ->
        [0] Sur { $deals } donnes, notre solveur a prouvé que { $share } en connaissant toutes les cartes.
       *[other] Sur { $deals } donnes, notre solveur a prouvé que { $share } en connaissant toutes les cartes, et n’a pas pu conclure dans { $undecided } cas.
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } % sont gagnables
odds-nearly-all = plus de 99,9 % sont gagnables
odds-interval = La proportion réelle se situe entre { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) } % et { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) } %, avec un niveau de confiance de 95 %.
house-odds =
    { $undecided ->
        [0] Avec la règle maison « { house-rule } », sur { $deals } donnes, il a prouvé que { odds-share }.
       *[other] Avec la règle maison « { house-rule } », sur { $deals } donnes, il a prouvé que { odds-share }, et n’a pas pu conclure dans { $undecided } cas.
    }
play-with-rule = Jouer avec cette règle
odds-note = Il vous faudra peut-être annuler des coups pour en gagner une, car certaines cartes sont cachées au départ.
version-free = Elle est gratuite, sans inscription et sans pistage. Vous pouvez l’installer comme une application, et elle fonctionne hors ligne.
version-fair-deals = Les nouvelles parties peuvent être gagnées d’après les cartes que vous voyez, sauf si vous choisissez un autre niveau.
version-winnable-deals = Il est prouvé que les nouvelles parties sont gagnables, sauf si vous choisissez un autre niveau.
version-features = Vous disposez d’annulations illimitées, d’un coach, de statistiques que vous pouvez sauvegarder et d’un défi du jour, le même pour tout le monde.
version-rules = Les règles et les numéros de donne sont ceux de PySolFC : un numéro donne donc les mêmes cartes dans les deux.
not-found-heading = Cette carte n’est pas dans le paquet
not-found = Il n’y a pas de page à cette adresse. Vos parties sont intactes.
see-all-games = Voir tous les jeux
not-found-title = Page introuvable : { -site }
licence-text = Texte de la licence
credits-own = Notre code et nos textes sont sous licence MIT. Les règles et les numéros de donne suivent PySolFC, dont nous n’utilisons pas le code.
credits-pyodide = Exécute les règles dans votre navigateur. Mozilla Public License 2.0.
credits-courts-heading = Figures
credits-courts = Les rois, les dames et les valets sont d’Adrian Kennard, versés au domaine public (CC0) et recolorés ici. Le paquet logiciel qui les contient est sous licence MIT.
credits-font = La police des cartes et des titres. Apache License 2.0.
credits-icons = Les icônes. Licence ISC.
credits-fluent = Assemble les phrases. Apache License 2.0.
credits-idb = Conserve vos résultats dans la base de données du navigateur. Licence ISC.
credits-title = Crédits et licences : { -site }
credits-description = Ce qui compose { -site }, et la licence de chaque élément.
credits-python = Ses { $source } sont publiques. Il contient CPython et une partie de sa bibliothèque standard, copyright Python Software Foundation, sous { $licence }, et il est compilé avec { $emscripten } (MIT).
credits-source-link = sources et sa licence
credits-psf-link = licence PSF
app-short-name = Yukon
app-description = Rushdike, Queenie, Yukon et leurs cousins. Gratuit, hors ligne, avec des donnes gagnables.
app-on-a-phone = Une partie sur un téléphone
app-on-a-desktop = Une partie sur un ordinateur
progress = Progrès
progress-title = Vos progrès : { -site }
progress-note = Voyez vos classements, vos erreurs les plus fréquentes et vos succès.
game-rating = Classement des parties
game-rating-invitation = Terminez une partie, et vous aurez un classement. Les donnes se corsent à mesure que vous progressez.
puzzle-rating = Classement des énigmes
puzzle-rating-invitation = Une énigme prend une minute, et apprend à anticiper.
days-heading = Jours joués
mistakes-heading = Erreurs les plus fréquentes
key-moves-heading = Coups clés
next-lesson = Leçon suivante
