puzzles = Énigmes
rated-puzzles = Énigmes classées
drills = Exercices
learn = Apprendre
answer = Solution
your-rating = Votre classement
puzzles-from = Jeu des énigmes
mixed-games = Quatre jeux phares
rating-note = Elles sont choisies pour que vous en résolviez environ sept sur dix.
drills-note = Rejouez vos propres erreurs.
share-this-puzzle = Envoyer cette énigme
statistics-and-backups = Parties et sauvegardes
daily-puzzle-note = Tout le monde a la même énigme. Celle du lundi est la plus facile, celle du samedi la plus difficile.
puzzles-title = Énigmes de solitaire avec classement : { -site }
puzzles-description = Retournez une carte en quelques coups. Des énigmes sans fin tirées du Yukon, du Solitaire russe, du Scorpion et de Rushdike, avec un classement et une énigme du jour. Gratuit, et hors ligne.
about-puzzles-heading = À propos des énigmes
about-puzzles = Chaque énigme est une position tirée d’une vraie partie gagnable, et les cartes visibles suffisent à la résoudre. Trouver le chemin vers la prochaine carte cachée est la compétence clé dans ces jeux.
puzzle-rules-heading = Dans une énigme
puzzle-rule-goal = Retournez n’importe quelle carte face cachée dans le nombre de coups indiqué. On ne peut pas y arriver en moins, et toute solution de cette longueur convient.
puzzle-rule-moves = Vous ne pouvez pas piocher, et aucune carte ne rejoint sa fondation toute seule.
puzzle-rule-rated = Seul votre premier essai compte pour le classement. Un mauvais coup, un indice ou la solution comptent comme un échec. Passer une énigme ne coûte rien.
about-rating = Le classement d’une énigme dépend de sa longueur et de la fréquence à laquelle des joueurs simulés s’y trompent. L’échelle vient de ces joueurs, et non de vraies personnes. Votre propre classement part de 1000, et varie vite au début. Les énigmes ne modifient jamais les statistiques de vos parties.
about-drills = Quand une partie se termine, le coach la passe en revue. Chaque erreur qu’il trouve revient le lendemain, puis à intervalles plus longs à mesure que vous la corrigez. Les { $count } dernières sont conservées.
course-title = Apprendre le Yukon et le Solitaire russe : { -site }
course-description = Un petit cours sur le Yukon, le Solitaire russe, le Scorpion et leurs cousins. Chaque leçon présente une idée, avec des positions à résoudre tirées de vraies donnes.
course-heading = Un petit cours
course-introduction = Voici { $count } leçons d’une idée chacune, avec des positions à résoudre tirées de vraies donnes.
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
try-positions = Essayer { $count } positions
lesson-done = Terminée
example-from = Tiré d’une donne du jeu { $game } :
try-example = Essayer
