no-database = Ta przeglądarka nie otwiera twoich wyników, więc statystyki są niepełne. Nowe wyniki są zachowywane.
storage-refused = Twoje partie nie są zapisywane: pamięć przeglądarki jest pełna lub zablokowana. Możesz grać dalej.
save-a-backup = Zapisz kopię zapasową
site-moved = Ta strona została przeniesiona i ta wersja nie dostaje już aktualizacji. Zapisz tu kopię zapasową i zaimportuj ją pod nowym adresem.
go-to-new-address = Przejdź pod nowy adres

import-raced = W tym czasie toczyła się partia w innej karcie przeglądarki. Spróbuj ponownie.
import = Importuj
import-no-room = Pamięć przeglądarki jest pełna lub zablokowana.
import-reading = Odczytuję kopię zapasową…
import-failed = Przeglądarka nie mogła go odczytać lub zapisać.
not-imported = Nie zaimportowano pliku { $file }. { $cause } Nic się nie zmieniło.
export-incomplete = W pliku brakuje twoich wyników: przeglądarka ich nie otworzyła.
file-ready = Plik jest gotowy.
save-file = Zapisz plik
paste = Wklej
not-pasted = Wklejony tekst nie został zaimportowany. { $cause } Nic się nie zmieniło.
records-copied = Twoje dane są skopiowane. W zainstalowanej aplikacji lub innej przeglądarce naciśnij „Wklej” w oknie „Statystyki”.
copy-ready = Twoje dane są gotowe do skopiowania.
copy-now = Kopiuj teraz
copy-refused = Przeglądarka nie pozwoliła ich skopiować. Użyj przycisku „Eksportuj”.
app-starts-empty = Masz już partie w przeglądarce? Skopiuj tam dane w oknie „Statystyki” i wklej je tutaj.

clean = czysta
play-again = Jeszcze raz
review-game = Analiza: { $game }
play-game-again = Jeszcze raz: { $game }
reset-one-game = To usunie wszystkie wyniki i serie dni w grze { GAME($variant) }. Zniknie też ich wpływ na twój ranking. Przywróci je tylko kopia zapasowa. Partie w toku zostaną zachowane.
reset-all-games = To usunie wszystkie wyniki i serie dni we wszystkich grach. Zniknie też twój ranking partii. Przywróci je tylko kopia zapasowa. Partie w toku zostaną zachowane.
reset-done = Wyniki zostały usunięte.
reset-refused = Przeglądarka odmówiła, więc niczego nie usunięto.
trend-spoken = Od { $first } do { $last }
times-title = Czasy wygranych, w minutach
outcome =
    { $outcome ->
        [won] Wygrana
        [lost] Przegrana
       *[played_out] Komputer
    }
group-daily = Rozdania dnia
group-chosen = Wybrane
won-of = { $won } z { $played }
trend-title = Procent wygranych, średnia z { $count } partii
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken =
    { $count ->
        [one] { $band } min: { $count } wygrana
        [few] { $band } min: { $count } wygrane
       *[many] { $band } min: { $count } wygranych
    }
total = Razem
total-time =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }

achievement =
    { $name ->
        [first] Dobry początek
        [gold] Złoto
        [golden-week] Złoty tydzień
        [month] Siła nawyku
        [hard] Pod górkę
        [flawless] Bez skazy
        [unbeaten] Bez porażki
        [classics] Klasyka
        [family] Cała rodzina
        [course] Dyplom
        [run] Dobra passa
        [rating] Sokole oko
       *[drills] Nauka na błędach
    }
achievement-task =
    { $name ->
        [first] Wygraj partię.
        [gold] Zdobądź złoty medal w rozdaniu dnia.
        [golden-week] Zdobywaj złoty medal przez { $goal } dni z rzędu.
        [month] Utrzymaj serię przez { $goal } dni.
        [hard] Wygraj trudne rozdanie bez cofania i bez pomocy.
        [flawless]
            { $goal ->
                [one] Zdobądź { $goal } czystą wygraną z dokładnością 100.
                [few] Zdobądź { $goal } czyste wygrane z dokładnością 100.
               *[many] Zdobądź { $goal } czystych wygranych z dokładnością 100.
            }
        [unbeaten]
            { $goal ->
                [one] Wygraj { $goal } partię z rzędu.
                [few] Wygraj { $goal } partie z rzędu.
               *[many] Wygraj { $goal } partii z rzędu.
            }
        [classics] Wygraj w grach Rushdike, Queenie, Yukon, Pasjans rosyjski i Skorpion.
        [family] Wygraj w każdej z { $goal } gier.
        [course] Ukończ każdą z { $goal } lekcji kursu.
        [run]
            { $goal ->
                [one] Rozwiąż { $goal } łamigłówkę z rzędu za pierwszym razem.
                [few] Rozwiąż { $goal } łamigłówki z rzędu za pierwszym razem.
               *[many] Rozwiąż { $goal } łamigłówek z rzędu za pierwszym razem.
            }
        [rating] Osiągnij ranking { $goal } po co najmniej 20 łamigłówkach.
       *[drills]
            { $goal ->
                [one] Popraw { $goal } własny błąd za pierwszym razem.
                [few] Popraw { $goal } własne błędy za pierwszym razem.
               *[many] Popraw { $goal } własnych błędów za pierwszym razem.
            }
    }
achievement-progress = { $got } z { $goal }
achievements-earned = Osiągnięcia: { $got } z { $goal }
achievement-done = Zdobyte
earned = Zdobywasz osiągnięcie „{ achievement }”.
earned-several = Zdobyte osiągnięcia: { LIST($names) }.

# Its items are in the accusative.
imported = Dodano { LIST($added) }.
nothing-new = Nic nowego: wszystko z tej kopii już tu jest.
new-results =
    { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }
newer-results =
    { $count ->
        [one] { $count } nowszy wynik
        [few] { $count } nowsze wyniki
       *[many] { $count } nowszych wyników
    }
new-games =
    { $count ->
        [one] { $count } niedokończoną partię
        [few] { $count } niedokończone partie
       *[many] { $count } niedokończonych partii
    }
new-given-up =
    { $count ->
        [one] { $count } poddaną partię
        [few] { $count } poddane partie
       *[many] { $count } poddanych partii
    }
new-settings =
    { $count ->
        [one] { $count } ustawienie
        [few] { $count } ustawienia
       *[many] { $count } ustawień
    }
