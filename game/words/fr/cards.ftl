card-name =
    { $case ->
        [definite]
            { $rank ->
                [A] l’as
                [J] le valet
                [Q] la dame
                [K] le roi
               *[other] le { $rank }
            }
       *[plain]
            { $rank ->
                [A] as
                [J] valet
                [Q] dame
                [K] roi
               *[other] { $rank }
            }
    } de { suit-name }
suit-name =
    { $suit ->
        [C] trèfle
        [S] pique
        [H] cœur
       *[D] carreau
    }
card = { CARD($card) }
the-card = { CARD($card, case: "definite") }
move-command =
    { $how ->
        [draw] Piochez.
        [redeal] Retournez la défausse.
        [home] { $card } vers sa fondation.
        [run] { $card } et sa suite vers une fondation.
        [cell] { $card } vers une cellule.
        [a-space] { $card } vers une colonne vide.
        [the-space] { $card } vers la colonne vide.
       *[onto] { $card } sur { $onto }.
    }
move-subject =
    { $how ->
        [draw] piocher
        [redeal] retourner la défausse
        [home] { $card } vers sa fondation
        [run] { $card } et sa suite vers une fondation
        [cell] { $card } vers une cellule
        [a-space] { $card } vers une colonne vide
        [the-space] { $card } vers la colonne vide
       *[onto] { $card } sur { $onto }
    }
place =
    { $pile ->
        [waste] la défausse
        [foundation] sa fondation
        [cell] la cellule { $number }
        [reserve] la réserve { $number }
       *[column] la colonne { $number }
    }
only-place =
    { $pile ->
        [cell] la cellule
       *[reserve] la réserve
    }
lifted-cards =
    { $more ->
        [0] { CARD($card, case: "definite") }
        [one] { CARD($card, case: "definite") } et { $more } autre carte
       *[other] { CARD($card, case: "definite") } et { $more } autres cartes
    }
lifted-from = { $cards } depuis { $place }
draw-in-full =
    { $how ->
        [redeal] retourner la défausse
       *[draw] piocher
    }
move-home-in-full =
    { $how ->
        [run] { $cards } vers une fondation
       *[home] { $cards } vers sa fondation
    }
move-onto-in-full = { $cards } sur { CARD($onto, case: "definite") }
move-to-in-full =
    { $how ->
        [onto] { $cards } sur { CARD($onto, case: "definite") }, dans { $place }
       *[other] { $cards } vers { $place } (vide)
    }
moved = Coup joué : { $move }.
drew = Vous avez pioché { LIST($cards) }.
turned-waste-over = Défausse retournée.
now-on-top = Le dessus de cette pile est maintenant { CARD($card, case: "definite") }.
turned-up = Carte retournée : { CARD($card) }.
went-home =
    { $count ->
        [one] { $count } carte a rejoint sa fondation.
       *[other] { $count } cartes ont rejoint les fondations.
    }
solver-finished = Le solveur a terminé.
undone = Coup annulé.
redone = Coup rétabli.
playing-on = La partie continue.
