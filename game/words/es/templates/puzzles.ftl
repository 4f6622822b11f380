rated-puzzles = Acertijos con puntuación
drills = Repasos
learn = Aprender
answer = Solución

your-rating = Tu puntuación
puzzles-from = Acertijos de
mixed-games = Los juegos más conocidos
rating-note = Se eligen para que resuelvas unos siete de cada diez.
drills-note = Vuelve a intentar tus propios errores.
rush-note = Tres minutos o tres fallos. No puntúa.
past-puzzles = Acertijos anteriores
puzzle-level = Dificultad
puzzles-easier = Más fáciles
puzzles-harder = Más difíciles
share-this-puzzle = Enviar este acertijo
statistics-and-backups = Partidas y copias
daily-puzzle-note = Todos reciben el mismo acertijo. El del lunes es el más fácil, y el del sábado, el más difícil.

puzzles-title = Acertijos de solitario con puntuación: { -site }
puzzles-description = Descubre una carta en pocas jugadas. Acertijos sin fin de Yukon, Solitario ruso, Escorpión y Rushdike, con puntuación y un acertijo diario. Gratis y sin conexión.
about-puzzles-heading = Acerca de los acertijos
about-puzzles = Cada acertijo es una posición de una partida real que se puede ganar. Entrenan la principal habilidad de estos juegos: ver unas jugadas por delante.
puzzle-rules-heading = En un acertijo
puzzle-rule-goal = Descubre una carta, vacía una columna o sube una carta en el número de jugadas indicado. No se puede en menos, y vale cualquier camino de esa longitud. Cuando tientan varias jugadas, haz la que salva la partida.
puzzle-rule-moves = Cuando se cuentan las jugadas no puedes robar, y no se puede descubrir ninguna carta antes de la última. Ninguna carta sube sola.
puzzle-rule-rated = Solo puntúa tu primer intento. Una jugada equivocada, una pista o ver la solución cuentan como fallo. Saltarte un acertijo no cuesta nada.
about-rating = La puntuación de un acertijo depende de su longitud y de cuánto se equivocan en él unos jugadores simulados. La escala viene de esos jugadores, no de personas. Tu puntuación empieza en 1000 y al principio cambia rápido. Los acertijos nunca afectan a las estadísticas de tus partidas.
about-drills = Cuando termina una partida, el tutor la analiza. Cada error que encuentra vuelve al día siguiente, y luego a intervalos más largos a medida que lo resuelves. Se guardan los últimos { $count }.

course-title = Aprende a jugar al Yukon y al Solitario ruso: { -site }
course-description = Un curso breve de Yukon, Solitario ruso, Escorpión y sus parientes. Cada lección es una idea, con posiciones de repartos reales para resolver.
course-heading = Un curso breve
course-introduction = Son { $count } lecciones de una idea cada una, con posiciones de repartos reales para resolver.
try-positions = Probar { $count } posiciones
lesson-done = Hecha
example-from = De un reparto de { $game }:
try-example = Probar
