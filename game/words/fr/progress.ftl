mistake-trend =
    { $way ->
        [fewer] En baisse : { $before } avant
        [more] En hausse : { $before } avant
       *[same] Autant qu’avant
    }
game-rating-trend-title =
    { $count ->
        [one] Votre classement sur { $count } partie
       *[other] Votre classement sur { $count } parties
    }
days-played = Jours joués sur les { $all } derniers : { $count }.
streak-and-best = Votre série est de { $count }, et votre meilleure de { $best }.
key-moves-lately = Dans vos dernières parties, vous en avez trouvé { $found } sur { $count }.
what-a-key-move-is = Un coup clé évite une erreur tentante.
mistakes-in =
    { $count ->
        [one] Dans votre dernière partie :
       *[other] Dans vos { $count } dernières parties :
    }
no-mistakes-yet = Quand le coach trouvera une erreur dans vos parties, elle apparaîtra ici avec sa leçon.
