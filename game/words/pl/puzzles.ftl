no-such-length = Łamigłówka ma od { $least } do { $most } ruchów, a nie „{ $text }”.
no-puzzle-found = W wyznaczonym czasie nie znaleziono takiej łamigłówki.
no-such-choice = Ta pozycja nie jest jedną z naszych łamigłówek.
no-daily-puzzle = Łamigłówki dnia są dostępne od { $first } do { $last }.
not-a-puzzle = Ta pozycja nie jest łamigłówką: nie znaleziono drogi do celu w { $count } ruchach.
no-such-lesson = W kursie nie ma lekcji „{ $text }”.
bad-puzzle-link = { $cause } Oto inna łamigłówka.

puzzle-task =
    { $count ->
        [one] Odkryj kartę jednym ruchem.
        [few] Odkryj kartę w { $count } ruchach.
       *[many] Odkryj kartę w { $count } ruchach.
    }
daily-puzzle-task = { DAY($day) }: { puzzle-task }
lesson-task = { $step } z { $steps }: { puzzle-task }
drill-task = Znajdź lepszy ruch.
space-task =
    { $count ->
        [one] Opróżnij kolumnę w { $count } ruchu.
        [few] Opróżnij kolumnę w { $count } ruchach.
        [many] Opróżnij kolumnę w { $count } ruchach.
       *[other] Opróżnij kolumnę w { $count } ruchach.
    }
home-task =
    { $count ->
        [one] Wyślij { $card } do bazy w { $count } ruchu.
        [few] Wyślij { $card } do bazy w { $count } ruchach.
        [many] Wyślij { $card } do bazy w { $count } ruchach.
       *[other] Wyślij { $card } do bazy w { $count } ruchach.
    }
choice-task = Kuszą { $count } ruchy. Znajdź ten, który ratuje partię.
demonstration-task = Popatrz: { puzzle-task }
new-rules = Nowe zasady
goal-name =
    { $goal ->
        [turn] Odkryj kartę
        [space] Opróżnij kolumnę
        [home] Karta do bazy
       *[choice] Uratuj partię
    }
past-missed = Pomyłka
puzzle-rule =
    { $build ->
        [down-in-suit] { GAME($variant) }: układaj malejąco w kolorze.
        [down-in-other-colour] { GAME($variant) }: układaj malejąco, na przemian czerwone i czarne.
        [down-in-other-suit] { GAME($variant) }: układaj malejąco, na dowolny inny kolor.
        [down-in-any-suit] { GAME($variant) }: układaj malejąco, bez względu na kolor.
        [both-ways-in-suit] { GAME($variant) }: układaj rosnąco lub malejąco w kolorze.
        [both-ways-in-other-colour] { GAME($variant) }: układaj rosnąco lub malejąco, na przemian czerwone i czarne.
       *[round-in-suit] { GAME($variant) }: układaj malejąco w kolorze, a króla kładź na jego asa.
    }{ $space ->
        [any] { " " }Pustą kolumnę zajmuje dowolna karta.
       *[king] { "" }
    }
moves-made = Ruchy: { $made } z { $count }
unrated = Brak

puzzles-have-no-draw = Łamigłówkę rozwiązuje się bez dobierania.
goal-out-of-reach = Z tej pozycji nie da się osiągnąć celu. Cofnij ostatni ruch i spróbuj ponownie.
solve-it-first = Grać dalej można dopiero po rozwiązaniu.
puzzle-missed =
    { $count ->
        [0] To był ostatni ruch ({ move-subject }) i nie odkrył żadnej karty.
        [one] Po tym ruchu ({ move-subject }) nie da się odkryć karty jednym ruchem.
        [few] Po tym ruchu ({ move-subject }) nie da się odkryć karty w { $count } ruchach.
       *[many] Po tym ruchu ({ move-subject }) nie da się odkryć karty w { $count } ruchach.
    }
puzzle-turned = To odkrywa { $card }.
space-missed =
    { $count ->
        [0] To był ostatni ruch i nie opróżnia on żadnej kolumny: { move-subject }.
       *[other] Po tym ruchu nie da się opróżnić kolumny w pozostałych ruchach: { move-subject }.
    }
home-missed =
    { $count ->
        [0] To był ostatni ruch, a karty { $wanted } nie ma w bazie.
       *[other] Po tym ruchu karta { $wanted } nie trafi do bazy w pozostałych ruchach: { move-subject }.
    }
home-solved = Karta { $card } jest w bazie.
turned-too-soon = To odkryło kartę, a przed ostatnim ruchem nie wolno żadnej odkryć.
move-was-spare = Ten ruch nie był potrzebny, a nie ma żadnego w zapasie.
choice-kept = To ratuje partię: { move-subject }.
choice-lost = To przegrywa partię: { move-subject }.
answer-loses = Ale ta droga przegrywa partię, a inna zachowuje wygraną.
show-the-winning-way = Pokaż tę drogę
share-other-puzzle = Rozwiążesz tę łamigłówkę ({ GAME($variant) })?
solved =
    { $exercise ->
        [drill] Dobre oko!
       *[other] Rozwiązane!
    }
rating-moved =
    { $outcome ->
        [solved] Twój ranking rośnie o { $change }, do { $rating }.
        [hint] Wskazówka obniżyła twój ranking o { $change }, do { $rating }.
        [shown] Odpowiedź obniżyła twój ranking o { $change }, do { $rating }.
       *[missed] Pomyłka obniżyła twój ranking o { $change }, do { $rating }.
    }
rated-before = Do rankingu liczy się tylko pierwsze podejście do łamigłówki.
days-in-a-row =
    { $count ->
        [one] To już { $count } dzień z rzędu.
        [few] To już { $count } dni z rzędu.
       *[many] To już { $count } dni z rzędu.
    }
show-answer = Pokaż odpowiedź
next-exercise =
    { $exercise ->
        [drill] Następna powtórka
        [lesson] Dalej
       *[puzzle] Następna łamigłówka
    }
play-on = Graj dalej
see-lesson = Lekcja
finding-puzzle = Szukam łamigłówki na twoim poziomie…
checking-move = Sprawdzam ten ruch…
share-puzzle =
    { $kind ->
        [daily] Łamigłówka dnia, { DAY($day, year: "always") }: czy odkryjesz kartę w { $count } ruchach w grze { GAME($variant) }?
       *[other] Czy odkryjesz kartę w { $count } ruchach w grze { GAME($variant) }?
    }

drill-story =
    { $when ->
        [yesterday] Wczoraj { drill-mistake }.
        [weekday]
            { WEEKDAY($day, as: "number") ->
                [1] W poniedziałek
                [2] We wtorek
                [3] W środę
                [4] W czwartek
                [5] W piątek
                [6] W sobotę
               *[7] W niedzielę
            } { drill-mistake }.
        [date] W partii z { DAY($day) } { drill-mistake }.
       *[once] W jednej z partii { drill-mistake }.
    }
drill-mistake =
    { $how ->
        [draw] twoim ruchem było dobranie z talii
        [redeal] twoim ruchem było odwrócenie stosu odrzuconych
        [home] twoim ruchem było odłożenie { $card } do bazy
        [run] twoim ruchem było odłożenie { $card } z sekwensem do bazy
        [cell] twoim ruchem było przeniesienie { $card } do komórki
        [onto] twoim ruchem było przeniesienie { $card } na { $onto }
       *[other] twoim ruchem było przeniesienie { $card } do pustej kolumny
    }
drill-clue = Poszukaj ruchu kartą { $card }.
drill-gain =
    { $worlds ->
        [1] Ten ruch zachowuje wygraną, a twój poprzedni ją tracił.
       *[other] Spośród { $worlds } możliwych do wygrania układów zakrytych kart ten ruch wygrywa { $best }, a twój poprzedni { $played }.
    }
drill-returns =
    { $count ->
        [one] Ta powtórka wróci jutro.
        [few] Ta powtórka wróci za { $count } dni.
       *[many] Ta powtórka wróci za { $count } dni.
    }
drill-not-kept = Ta powtórka nie jest już przechowywana.
drill-set-aside = Nie udało się odczytać powtórki, więc została odłożona na bok. { $cause }
drills-due =
    { $count ->
        [one] { $count } twój błąd czeka na kolejną próbę.
        [few] { $count } twoje błędy czekają na kolejną próbę.
       *[many] { $count } twoich błędów czeka na kolejną próbę.
    }
no-drill-due = Następna powtórka dopiero { DAY($day) }.
no-drills-yet = Nie masz jeszcze powtórek. Każdy błąd z twoich partii wraca następnego dnia jako powtórka.
drills-passed-over = To była ostatnia powtórka na dziś. Pominięte nadal czekają.

lesson-idea =
    { $lesson ->
        [buried] Możesz przenieść każdą odkrytą kartę, choćby leżała głęboko, a karty na niej idą razem z nią. Spójrz na każdą kartę leżącą na zakrytej i sprawdź, gdzie można ją położyć.
        [parent] Kartę można położyć tylko na końcu kolumny. Gdy jej karta docelowa, czyli ta, której potrzebuje, jest przykryta, najpierw przenieś to, co ją przykrywa.
        [chain] Karta, która przykrywa kartę docelową, może potrzebować własnej. Idź wzdłuż łańcucha, aż trafisz na kartę, którą da się przenieść, i rozegraj go od tego końca.
        [across] Kartę, która leży już tam, gdzie pasuje, często można przełożyć na inną. To zwalnia jej miejsce dla karty, która bardziej go potrzebuje.
        [space] Król nie ma karty docelowej, więc jeśli leży na zakrytych kartach, potrzebuje pustej kolumny. Poszukaj takiej, którą opróżnisz jednym lub dwoma ruchami.
        [king] Pusta kolumna wystarczy tylko dla jednego króla. Daj ją temu królowi, którego ruch prowadzi do zakrytej karty.
        [covered] Każdy ruch przykrywa jakąś kartę, a tego miejsca może potrzebować inna. Zanim dołożysz kartę, sprawdź, która potrzebuje go bardziej.
        [order] Jeden ruch może zablokować drugi, przenosząc kartę do tej samej kolumny, w której leży jej karta docelowa. Gdy masz do wyboru dwa ruchy, najpierw rozegraj każdy w myślach.
        [home] Karta odłożona do bazy nie przyjmie już kart z kolumn. Zanim ją odłożysz, sprawdź, czy inna jej nie potrzebuje.
        [draw] Dobranie przykrywa końce kolumn, a dostępny ruch może już nie wrócić. Zanim dobierzesz, poszukaj sposobu na odkrycie karty.
       *[knot] Karty nie da się położyć na kartę docelową, która leży na niej: to węzeł. Rozplącz go, przenosząc do innej kolumny kartę docelową albo którąś z kart między nimi.
    }
lessons-done = Ukończone lekcje: { $count } z { $all }.
puzzles = Łamigłówki
lesson-name =
    { $lesson ->
        [buried] Przenieś przykrytą kartę
        [parent] Odsłoń kartę docelową
        [chain] Idź wzdłuż łańcucha
        [across] Przełóż kartę
        [space] Opróżnij kolumnę
        [king] Wybierz króla
        [covered] Uważaj, co przykrywasz
        [order] Graj w dobrej kolejności
        [home] Nie spiesz się do bazy
        [draw] Zanim dobierzesz
       *[knot] Rozplącz węzeł
    }
course-is-over = To była ostatnia lekcja. Oto łamigłówka na twoim poziomie.
now-you-try = Teraz ty
lesson-not-done = Lekcja będzie ukończona, gdy samodzielnie rozwiążesz każdą jej pozycję.
solve-it-yourself = Rozwiąż samodzielnie
lesson-comes-next = To koniec tej lekcji. Następna to „{ lesson-name }”.
puzzles-come-next = To koniec ostatniej lekcji. Teraz czas na łamigłówki na twoim poziomie.
rush = Sprint
rush-rules = Rozwiąż jak najwięcej w trzy minuty. Trzy pomyłki kończą grę. Zegar rusza z twoim pierwszym ruchem.
untimed-rush-rules = Rozwiąż jak najwięcej, bez zegara. Trzy pomyłki kończą grę.
rush-without-clock = Bez zegara
rush-with-clock = Z zegarem
rush-tally = Rozwiązane: { $solved }. Pomyłki: { $missed } z { $most }.
rush-time-up = Czas minął.
rush-missed-out = To była twoja trzecia pomyłka.
rush-score = Rozwiązane łamigłówki: { $count }.
rush-best = Twój rekord to { $count }.
rush-misses = Powtórz pomyłki
rush-has-no-help = W sprincie nie ma wskazówek ani rozwiązań.
rush-has-moved-on = Ta łamigłówka sprintu już się skończyła.
share-rush =
    { $form ->
        [rush] Mój wynik w trzyminutowym sprincie łamigłówek to { $count }. Pobijesz go?
       *[untimed-rush] Mój wynik w sprincie łamigłówek bez zegara to { $count }. Pobijesz go?
    }

todays-puzzle-note = Odkryj kartę
daily-puzzle = Łamigłówka dnia
play-todays-puzzle = Rozwiąż dzisiejszą łamigłówkę, { DAY($day) }
daily-puzzle-state =
    { $state ->
        [started] W toku
       *[won] Rozwiązana
    }
rating-trend-title =
    { $count ->
        [one] Twój ranking po { $count } łamigłówce
        [few] Twój ranking na przestrzeni { $count } łamigłówek
       *[many] Twój ranking na przestrzeni { $count } łamigłówek
    }
rating-trend-spoken = Twój ranking zmienił się z { $first } na { $last }.
new-attempts =
    { $count ->
        [one] { $count } podejście do łamigłówki
        [few] { $count } podejścia do łamigłówek
       *[many] { $count } podejść do łamigłówek
    }
new-drills =
    { $count ->
        [one] { $count } powtórkę
        [few] { $count } powtórki
       *[many] { $count } powtórek
    }
