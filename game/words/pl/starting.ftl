not-offline = Nie udało się zapisać gier do użytku offline.
update-ready = Nowa wersja jest gotowa. Twoje partie zostaną zachowane.
update = Aktualizuj
update-unsaved = Nowa wersja uruchomi się po odświeżeniu. Ta partia nie jest zapisana, więc najpierw ją dokończ.

action-crashed = To się nie udało. { $cause } Twoja partia jest bezpieczna.
moved-on = Ta partia potoczyła się dalej w innej karcie przeglądarki.

start-stalled = Pobieranie utknęło.
start-no-script = Nie udało się wczytać jej skryptu.
python-stopped = Python przestał działać.
python-error = Treść błędu: „{ $detail }”.
start-no-network = Brak połączenia z siecią.
start-file-missing = Na serwerze nie ma pliku { $file } ({ $status }).
start-file-cut = Pobieranie pliku { $file } zostało przerwane.
start-file-damaged = Plik { $file } dotarł uszkodzony.

loading-share = Wczytywanie: { $percent }%.
starting = Uruchamianie…
move-waits = Twój ruch zostanie wykonany po wczytaniu gry.
could-not-start = Nie udało się uruchomić gry. { $cause }
no-webassembly = Ta gra wymaga WebAssembly, a w tej przeglądarce tej funkcji nie ma lub jest wyłączona.

language-fetching = Pobieranie języka…
language-needs-network = Tego języka nie ma na urządzeniu. Potrzebne jest połączenie z siecią.
language-unsaved = Twoje partie nie są zapisywane, więc po zmianie języka przepadną.
language-anyway = Zmień mimo to
