rated-puzzles = Łamigłówki z rankingiem
drills = Powtórki
learn = Nauka
answer = Odpowiedź

your-rating = Twój ranking
puzzles-from = Łamigłówki z gry
mixed-games = Najbardziej znane gry
rating-note = Są dobierane tak, aby udawało ci się rozwiązać około siedmiu na dziesięć.
drills-note = Wróć do własnych błędów.
rush-note = Trzy minuty lub trzy pomyłki. Nie liczy się do rankingu.
past-puzzles = Poprzednie łamigłówki
puzzle-level = Trudność
puzzles-easier = Łatwiejsze
puzzles-harder = Trudniejsze
share-this-puzzle = Wyślij tę łamigłówkę
statistics-and-backups = Partie i kopie zapasowe
daily-puzzle-note = Wszyscy dostają tę samą łamigłówkę. Poniedziałkowa jest najłatwiejsza, a sobotnia najtrudniejsza.

puzzles-title = Łamigłówki pasjansowe z rankingiem: { -site }
puzzles-description = Odkryj kartę w kilku ruchach. Łamigłówki bez końca z gier Yukon, Pasjans rosyjski, Skorpion i Rushdike, z rankingiem i łamigłówką dnia. Za darmo, także offline.
about-puzzles-heading = O łamigłówkach
about-puzzles = Każda łamigłówka to pozycja z prawdziwej partii, którą da się wygrać. Ćwiczą one najważniejszą umiejętność w tych grach: patrzenie kilka ruchów naprzód.
puzzle-rules-heading = W łamigłówce
puzzle-rule-goal = Odkryj kartę, opróżnij kolumnę lub wyślij kartę do bazy w podanej liczbie ruchów. Szybciej się nie da, a każda droga tej długości jest dobra. Gdy kusi kilka ruchów, wykonaj ten, który ratuje partię.
puzzle-rule-moves = Gdy ruchy są liczone, nie wolno dobierać ani odkryć karty przed ostatnim ruchem. Żadna karta nie idzie sama do bazy.
puzzle-rule-rated = Do rankingu liczy się tylko pierwsze podejście. Zły ruch, wskazówka lub odpowiedź liczą się jako pomyłka. Pominięcie łamigłówki nic nie kosztuje.
about-rating = Ranking łamigłówki wynika z jej długości i z tego, jak często mylą się w niej symulowani gracze. Skala pochodzi od nich, a nie od ludzi. Twój ranking zaczyna się od 1000 i na początku szybko się zmienia. Łamigłówki nigdy nie wpływają na statystyki twoich partii.
about-drills =
    { $count ->
        [one] Po zakończeniu partii trener ją przegląda. Każdy znaleziony błąd wraca następnego dnia, a potem, gdy go poprawiasz, w coraz dłuższych odstępach. Przechowujemy { $count } ostatni.
        [few] Po zakończeniu partii trener ją przegląda. Każdy znaleziony błąd wraca następnego dnia, a potem, gdy go poprawiasz, w coraz dłuższych odstępach. Przechowujemy { $count } ostatnie.
       *[many] Po zakończeniu partii trener ją przegląda. Każdy znaleziony błąd wraca następnego dnia, a potem, gdy go poprawiasz, w coraz dłuższych odstępach. Przechowujemy { $count } ostatnich.
    }

course-title = Yukon i Pasjans rosyjski, nauka gry: { -site }
course-description = Krótki kurs gier Yukon, Pasjans rosyjski, Skorpion i pokrewnych. Każda lekcja to jedno zagadnienie oraz pozycje z prawdziwych rozdań do rozwiązania.
course-heading = Krótki kurs
course-introduction =
    { $count ->
        [one] Kurs ma { $count } lekcję. Każda to jedno zagadnienie oraz pozycje z prawdziwych rozdań do rozwiązania.
        [few] Kurs ma { $count } lekcje. Każda to jedno zagadnienie oraz pozycje z prawdziwych rozdań do rozwiązania.
       *[many] Kurs ma { $count } lekcji. Każda to jedno zagadnienie oraz pozycje z prawdziwych rozdań do rozwiązania.
    }
try-positions =
    { $count ->
        [one] Rozwiąż { $count } pozycję
        [few] Rozwiąż { $count } pozycje
       *[many] Rozwiąż { $count } pozycji
    }
lesson-done = Ukończona
example-from = Z rozdania gry { $game }:
try-example = Spróbuj
