game-set-aside = Une partie enregistrée était endommagée et a été mise de côté. { $cause } Vos statistiques et vos autres parties sont intactes.
settings-set-aside = Vos réglages étaient endommagés et ont été mis de côté. { $cause } Vos parties et vos statistiques sont intactes.
dealt-set-aside = La liste des donnes déjà reçues était illisible et a été mise de côté. { $cause }
results-set-aside =
    { $count ->
        [1] Un résultat était endommagé et a été mis de côté. { $cause } Le reste de vos statistiques est intact.
       *[other] { $count } résultats étaient endommagés et ont été mis de côté. Le reste de vos statistiques est intact.
    }
early-moves-damaged = Vos tout derniers coups étaient endommagés et sont perdus. { $cause }
early-moves-refused = Vos tout derniers coups n’ont pas pu être joués. { $cause }
newer-records = Certaines de vos données ont été enregistrées par une version plus récente. Elles sont laissées telles quelles.
saved-by-newer = Ce contenu a été enregistré par une version plus récente de { -site }.
of-unknown-game = Il s’agit de « { $text } », un jeu que cette version n’a pas.
not-a-backup = Ce n’est pas une sauvegarde de { -site }.
backup-too-large = Sa taille dépasse { $megabytes } Mo, la limite d’une sauvegarde.
not-json = Ce n’est pas du JSON (ligne { $line }, colonne { $column }).
nested-too-deep = Son contenu est imbriqué sur plus de { $count } niveaux.
holds-too-much = Son contenu dépasse { $records } enregistrements ou { $values } valeurs.
holds-too-many-moves = Son contenu dépasse { $count } coups.
holds-too-many-lines = Son contenu dépasse { $count } essais précédents.
holds-illegal-move = Son coup { $number } est interdit. { $cause }
field-missing = Son champ « { $field } » est absent.
field-wrong = Son champ « { $field } » ne peut pas valoir « { $text } ».
field-not-a-list = Son champ « { $field } » n’est pas une liste.
list-too-long = Son champ « { $field } » contient plus de { $count } entrées.
entry-damaged = L’entrée { $number } de son champ « { $field } » est endommagée. { $cause }
games-too-long = Ses parties inachevées contiennent plus de { $count } coups.
game-damaged = Sa partie sur la donne { $deal } est endommagée. { $cause }
no-such-deal = La donne { $deal } n’existe pas.
is-empty = Son contenu est vide.
cut-short = Son contenu est tronqué.
number-too-long = Un de ses nombres est beaucoup trop long.
not-a-record = Ce n’est pas un enregistrement fait de champs nommés.
past-last-move = Sa position se situe après son dernier coup.
daily-mixed-up = Son contenu confond le défi du jour et la partie ordinaire.
setup-not-single-moves = Sa mise en place n’est pas une liste de coups simples.
of-another-game = Ce contenu appartient à un autre jeu.
in-wrong-place = Ce contenu est stocké à la place d’un autre.
settings-not-a-list = Ses réglages ne sont pas une liste de noms et de valeurs.
