site-name = { -site }

footer = Gratis, sin registro, sin servidor y sin rastreo.
site-links = Sitio
home = Inicio
credits = Créditos y licencias
language = Idioma
language-keep = Usar siempre este idioma
language-note = Las traducciones son automáticas y aún no las han revisado hablantes nativos.

find-a-game = Buscar un juego
recently-played = Jugados hace poco
favourites = Favoritos
favourite = Favorito: { $game }
in-progress = En curso
also-called = También llamado { LIST($names, type: "disjunction") }.

home-description = Juega gratis en tu navegador a Rushdike, Queenie, Yukon, Solitario ruso, Escorpión y sus parientes. Repartos que se pueden ganar, un reto diario y sin registro.
home-tagline = Cualquier carta boca arriba puede moverse, y jugando bien se gana.
today = Hoy
play-named = Jugar a { $game }
import-a-backup = Importar una copia
home-title = { -site }: Rushdike, Queenie, Yukon y más, gratis y sin conexión
all-games-heading = Los { $count } juegos

needs-javascript = Para jugar hace falta JavaScript. Para leer las reglas de abajo, no.
how-to-play-heading = Cómo se juega
odds-heading = Probabilidades
history-heading = Historia
version-heading = Acerca de esta versión
other-games-heading = Otros juegos para probar
page-title = Solitario { $game }: juega gratis, en línea o sin conexión
page-title-of-a-solitaire = { $game }: juega gratis, en línea o sin conexión
game-description = { $tagline } Juega gratis a { $game } en tu navegador, con repartos que se pueden ganar, deshacer sin límite y un reto diario.
about-heading = Acerca de { $game }
also-known-as = También se conoce como { LIST($names, type: "disjunction") }.
odds =
    { $undecided ->
        [0] De { $deals } repartos, nuestro solucionador demostró que { $share } conociendo todas las cartas.
       *[other] De { $deals } repartos, nuestro solucionador demostró que { $share } conociendo todas las cartas, y dejó { $undecided } sin decidir.
    }
odds-share = el { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } % se puede ganar
odds-nearly-all = más del 99,9 % se puede ganar
odds-interval = La proporción real está entre el { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) } % y el { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) } %, con una confianza del 95 %.
house-odds =
    { $undecided ->
        [0] Con la regla de la casa «{ house-rule }», de { $deals } repartos demostró que { odds-share }.
       *[other] Con la regla de la casa «{ house-rule }», de { $deals } repartos demostró que { odds-share }, y dejó { $undecided } sin decidir.
    }
play-with-rule = Jugar con esa regla
odds-note = Quizá tengas que deshacer para ganar uno, porque algunas cartas empiezan ocultas.
version-free = Es gratis, sin registro y sin rastreo. Puedes instalarla como app, y funciona sin conexión.
version-fair-deals = Las partidas nuevas se pueden ganar guiándote por las cartas que ves, salvo que elijas otro nivel.
version-winnable-deals = Está demostrado que las partidas nuevas se pueden ganar, salvo que elijas otro nivel.
version-features = Puedes deshacer sin límite, y hay un tutor, estadísticas con copia de seguridad y un reto diario igual para todo el mundo.
version-rules = Las reglas y los números de reparto son los de PySolFC, así que un número da las mismas cartas en ambos.

not-found-heading = Esa carta no está en la baraja
not-found = No hay ninguna página en esta dirección. Tus partidas están a salvo.
see-all-games = Ver todos los juegos
not-found-title = Página no encontrada: { -site }

licence-text = Texto de la licencia
credits-own = Nuestro código y nuestros textos tienen licencia MIT. Las reglas y los números de reparto siguen los de PySolFC, cuyo código no usamos.
credits-pyodide = Ejecuta las reglas en tu navegador. Mozilla Public License 2.0.
credits-courts-heading = Figuras
credits-courts = Los reyes, las reinas y las jotas son de Adrian Kennard, cedidos al dominio público (CC0) y recoloreados aquí. El paquete que los contiene tiene licencia MIT.
credits-font = La tipografía de las cartas y los títulos. Apache License 2.0.
credits-icons = Los iconos. Licencia ISC.
credits-fluent = Compone las frases. Apache License 2.0.
credits-idb = Guarda tus resultados en la base de datos del navegador. Licencia ISC.
credits-title = Créditos y licencias: { -site }
credits-description = De qué está hecho { -site }, y la licencia de cada parte.
credits-python = Su { $source } son públicos. Contiene CPython y parte de su biblioteca estándar, con copyright de la Python Software Foundation y bajo la { $licence }, y está compilado con { $emscripten } (MIT).
credits-source-link = código fuente y su licencia
credits-psf-link = licencia PSF

app-short-name = Yukon
app-description = Rushdike, Queenie, Yukon y sus parientes. Gratis, sin conexión y con repartos que se pueden ganar.
app-on-a-phone = Una partida en un teléfono
app-on-a-desktop = Una partida en un equipo de escritorio
progress = Progreso
progress-title = Tu progreso: { -site }
progress-note = Mira tus puntuaciones, tus errores más comunes y tus logros.
game-rating = Puntuación de partidas
game-rating-invitation = Termina una partida y tendrás una puntuación. Los repartos se complican a medida que mejoras.
puzzle-rating = Puntuación de acertijos
puzzle-rating-invitation = Un acertijo lleva un minuto y te enseña a anticiparte.
days-heading = Días jugados
mistakes-heading = Errores más comunes
key-moves-heading = Jugadas clave
next-lesson = Siguiente lección
