copied = Kopiert, samt Link.

stop = Stopp
watch-again = Nochmal ansehen

link-changed = Der Link wurde unterwegs gekürzt oder verändert.
link-untrue = Die Züge im Link ergeben nicht das, was er behauptet.
link-without-deal = Im Link zu diesem Duell fehlt der Teil, der die Verteilung nennt.
link-too-new = Der Link stammt aus einer neueren Version von { -site }.
link-too-long = Der Link ist länger als { $count } Zeichen.
glimpse-untrue = Dieser Link hat falsche Karten gezeigt. Die richtigen liegen jetzt auf dem Tisch.
challenge-damaged = Hier ist die Verteilung, aber das Ergebnis und die Züge deines Freundes fehlen. { $cause }

friend-won =
    { $kind ->
        [practice] Ein Freund hat diese Verteilung im Training gewonnen, mit { $count } Zügen in { TIME($seconds) }.
       *[won] Ein Freund hat diese Verteilung mit { $count } Zügen in { TIME($seconds) } gewonnen.
    }
beat-that = Schaffst du es besser?
own-win-took = Du hast für deinen Sieg { $count } Züge und { TIME($seconds) } gebraucht.
friend-lost = Ein Freund hat diese Partie von hier aus verloren. Kannst du sie retten? Das ist Training.
own-loss = Das ist deine eigene Partie, kurz bevor sie verloren ging. Das ist Training.
friend-saved = Dein Freund hat diese Partie gerettet und in { $count } Zügen und { TIME($seconds) } gewonnen. Das ist Training.
own-link = Das ist der Link zu deinem eigenen Sieg.
watch-start = Die Partie deines Freundes hat { $count } Züge.
watch-move = Zug { $number } von { $count }: { move-subject }.
nothing-to-watch = Diese Partie hat dir niemand geschickt.

shared-game =
    { $kind ->
        [daily] { GAME($variant) } (Tagespartie vom { DAY($day, year: "always") })
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] Ich habe { shared-game } im Training gewonnen, in { TIME($seconds) } und mit { $count } Zügen.
       *[other] Ich habe { shared-game } in { TIME($seconds) } und mit { $count } Zügen gewonnen.
    }
share-shown = Der Solver hat mir Züge gezeigt.
share-par = Par ist { $par }.
share-saved = Ich habe deine Partie { shared-game } gerettet und in { $count } Zügen und { TIME($seconds) } gewonnen.
share-lost = Ich habe { shared-game } von hier aus verloren. Kannst du die Partie retten?
share-invitation = { GAME($variant) }: Probier mal diese Verteilung.
sign-means =
    { $name ->
        [sound] { $sign } solide
        [mistake] { $sign } Fehler
        [help] { $sign } Hilfe
        [key] { $sign } Schlüsselzug
        [risk] { $sign } Risiko oder Rücknahme
        [unreviewed] { $sign } nicht analysiert
        [missed] { $sign } Fehlversuch
        [hint] { $sign } Tipp
        [shown] { $sign } Lösung gezeigt
       *[solved] { $sign } gelöst
    }
