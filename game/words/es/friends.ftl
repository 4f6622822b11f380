copied = Copiado, con el enlace.

stop = Detener
watch-again = Ver de nuevo

link-changed = El enlace se cortó o cambió por el camino.
link-untrue = Sus jugadas no logran lo que afirma.
link-without-deal = Al enlace de este desafío le falta la parte que indica el reparto.
link-too-new = Se creó con una versión más reciente de { -site }.
link-too-long = Tiene más de { $count } caracteres.
glimpse-untrue = Este enlace mostraba cartas distintas de las verdaderas, que ya están en la mesa.
challenge-damaged = Aquí está el reparto, pero faltan el resultado y las jugadas de tu amigo. { $cause }

friend-won =
    { $kind ->
        [practice] Un amigo ganó este reparto como práctica, con { $count } jugadas y en { TIME($seconds) }.
       *[won] Un amigo ganó este reparto con { $count } jugadas y en { TIME($seconds) }.
    }
beat-that = ¿Puedes superarlo?
own-win-took = Tú lo ganaste en { $count } jugadas y { TIME($seconds) }.
friend-lost = Un amigo perdió esta partida desde aquí. ¿Puedes salvarla? Es una práctica.
own-loss = Esta es tu propia partida, justo antes de perderse. Es una práctica.
friend-saved = Tu amigo salvó esta partida y la ganó en { $count } jugadas y { TIME($seconds) }. Es una práctica.
own-link = Este es el enlace a tu propia victoria.
watch-start = La partida de tu amigo tiene { $count } jugadas.
watch-move = Jugada { $number } de { $count }: { move-subject }.
nothing-to-watch = Ningún amigo ha enviado esta partida.

shared-game =
    { $kind ->
        [daily] el reto diario de { GAME($variant) } del { DAY($day, year: "always") }
       *[other] el reparto #{ $deal } de { GAME($variant) }
    }
share-won =
    { $kind ->
        [practice] Gané { shared-game } como práctica, en { TIME($seconds) } y con { $count } jugadas.
       *[other] Gané { shared-game } en { TIME($seconds) } y con { $count } jugadas.
    }
share-shown = El solucionador me mostró jugadas.
share-par = El par es { $par }.
share-saved = Salvé tu partida en { shared-game } y la gané en { $count } jugadas y { TIME($seconds) }.
share-lost = Perdí { shared-game } desde aquí. ¿Puedes salvar la partida?
share-invitation = Prueba este reparto de { GAME($variant) }.
sign-means =
    { $name ->
        [sound] { $sign } buen juego
        [mistake] { $sign } error
        [help] { $sign } ayuda
        [key] { $sign } jugada clave
        [risk] { $sign } riesgo o deshacer
        [unreviewed] { $sign } sin analizar
        [missed] { $sign } fallo
        [hint] { $sign } pista
        [shown] { $sign } respuesta vista
       *[solved] { $sign } resuelto
    }
