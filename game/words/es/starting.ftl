not-offline = No se pudieron guardar los juegos para jugar sin conexión.
update-ready = Hay una versión nueva. Tus partidas se conservarán.
update = Actualizar
update-unsaved = La versión nueva se iniciará al recargar. Esta partida no está guardada, así que termínala antes.

action-crashed = Eso no funcionó. { $cause } Tu partida está a salvo.
moved-on = Esta partida avanzó en otra pestaña.

start-stalled = La descarga se atascó.
start-no-script = No se pudo cargar su script.
python-stopped = Python se detuvo.
python-error = El error fue «{ $detail }».
start-no-network = No hay acceso a la red.
start-file-missing = El servidor no tiene { $file } ({ $status }).
start-file-cut = La descarga de { $file } se interrumpió.
start-file-damaged = El archivo { $file } llegó dañado.

loading-share = Cargando: { $percent } %.
starting = Iniciando…
move-waits = Tu jugada se hará cuando el juego termine de cargar.
could-not-start = No se pudo iniciar el juego. { $cause }
no-webassembly = Este juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.

language-fetching = Descargando ese idioma…
language-needs-network = Ese idioma no está en este dispositivo. Hace falta conexión.
language-unsaved = Tus partidas no se están guardando, así que se perderían al cambiar de idioma.
language-anyway = Cambiar de todos modos
