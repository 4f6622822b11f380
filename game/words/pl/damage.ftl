game-set-aside = Zapisana partia była uszkodzona i została odłożona na bok. { $cause } Twoje statystyki i pozostałe partie są bezpieczne.
settings-set-aside = Twoje ustawienia były uszkodzone i zostały odłożone na bok. { $cause } Twoje partie i statystyki są bezpieczne.
dealt-set-aside = Nie udało się odczytać listy twoich dotychczasowych rozdań, więc została odłożona na bok. { $cause }
results-set-aside =
    { $count ->
        [1] Jeden wynik był uszkodzony i został odłożony na bok. { $cause } Reszta statystyk jest bezpieczna.
        [one] Odłożono na bok { $count } uszkodzony wynik. Reszta statystyk jest bezpieczna.
        [few] Odłożono na bok { $count } uszkodzone wyniki. Reszta statystyk jest bezpieczna.
       *[many] Odłożono na bok { $count } uszkodzonych wyników. Reszta statystyk jest bezpieczna.
    }
early-moves-damaged = Kilka twoich ostatnich ruchów uległo uszkodzeniu i przepadło. { $cause }
early-moves-refused = Nie udało się wykonać kilku twoich ostatnich ruchów. { $cause }
newer-records = Część twoich danych zapisała nowsza wersja. Pozostają nietknięte.

saved-by-newer = Dane zapisała nowsza wersja aplikacji { -site }.
of-unknown-game = Dane dotyczą gry „{ $text }”, której nie ma w tej wersji.
not-a-backup = To nie jest kopia zapasowa aplikacji { -site }.
backup-too-large = Plik przekracza { $megabytes } MB, czyli limit dla kopii zapasowej.
not-json = To nie jest JSON (wiersz { $line }, kolumna { $column }).
nested-too-deep = Liczba poziomów zagnieżdżenia przekracza { $count }.
holds-too-much = Liczba rekordów przekracza { $records } lub liczba wartości przekracza { $values }.
holds-too-many-moves = Liczba ruchów przekracza { $count }.
holds-too-many-lines = Liczba wcześniejszych prób przekracza { $count }.
holds-illegal-move = Ruch { $number } jest niedozwolony. { $cause }
field-missing = Brakuje pola „{ $field }”.
field-wrong = Pole „{ $field }” nie może mieć wartości „{ $text }”.
field-not-a-list = Pole „{ $field }” nie jest listą.
list-too-long = Liczba wpisów w polu „{ $field }” przekracza { $count }.
entry-damaged = Wpis { $number } w polu „{ $field }” jest uszkodzony. { $cause }
games-too-long = Liczba ruchów w niedokończonych partiach przekracza { $count }.
game-damaged = Partia z rozdania { $deal } jest uszkodzona. { $cause }
no-such-deal = Nie ma rozdania { $deal }.
is-empty = Brak zawartości.
cut-short = Dane są ucięte.
number-too-long = Dane zawierają o wiele za długą liczbę.
not-a-record = To nie jest rekord z nazwanymi polami.
past-last-move = Zapisana pozycja wypada za ostatnim ruchem.
daily-mixed-up = Dane mylą rozdanie dnia ze zwykłą partią.
setup-not-single-moves = Układ początkowy nie jest listą pojedynczych ruchów.
of-another-game = Dane należą do innej gry.
in-wrong-place = Dane zapisano w miejscu innych.
settings-not-a-list = Ustawienia nie są listą nazw i wartości.
