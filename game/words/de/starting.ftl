not-offline = Die Spiele konnten nicht für das Offline-Spielen gespeichert werden.
update-ready = Eine neue Version ist bereit. Deine Partien bleiben erhalten.
update = Aktualisieren
update-unsaved = Die neue Version startet, wenn du neu lädst. Diese Partie ist nicht gespeichert, also spiel sie erst zu Ende.

action-crashed = Das hat nicht geklappt. { $cause } Deine Partie bleibt erhalten.
moved-on = Diese Partie wurde in einem anderen Tab weitergespielt.

start-stalled = Der Download stockt.
start-no-script = Das Skript konnte nicht geladen werden.
python-stopped = Python wurde beendet.
python-error = Die Fehlermeldung war „{ $detail }“.
start-no-network = Das Netz ist nicht erreichbar.
start-file-missing = Auf dem Server fehlt { $file } ({ $status }).
start-file-cut = Der Download von { $file } ist abgebrochen.
start-file-damaged = Die Datei { $file } kam beschädigt an.

loading-share = Lädt: { $percent } %.
starting = Startet…
move-waits = Dein Zug wird ausgeführt, sobald das Spiel geladen ist.
could-not-start = Das Spiel konnte nicht starten. { $cause }
no-webassembly = Dieses Spiel braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.

language-fetching = Die Sprache wird geladen…
language-needs-network = Diese Sprache ist nicht auf diesem Gerät. Zum Laden brauchst du eine Internetverbindung.
language-unsaved = Deine Partien werden nicht gespeichert und gehen bei einem Sprachwechsel verloren.
language-anyway = Trotzdem wechseln
