close = Zamknij

home-page = Strona główna
install = Zainstaluj
every-game-offline = We wszystkie gry można grać offline.

strategy-heading = Strategia
handling-heading = Obsługa gry
handling-move = Przeciągnij kartę lub jej dotknij. Jeśli pasuje w kilka miejsc, zostaną zaznaczone na zielono. Dotknij jednego z nich.
handling-fit = Dotknij pustego stosu lub stołu pod kolumną, aby zobaczyć, które karty tam pasują.
handling-hold = Przytrzymaj kartę, aby zobaczyć, gdzie można ją położyć (zielone kreski) i co można położyć na nią (niebieskie kropki).
handling-marks = Fioletowy znacznik pokazuje ostatni ruch. Złoty to wskazówka.
handling-spread = Gdy kolumna zrobi się za długa, dotknięcie rozłoży ją na numerowane pasy.
handling-right-click = Kliknięcie prawym przyciskiem odkłada kartę do bazy.
handling-finish = Gdy reszta jest już pewna, partia kończy się sama.

keyboard-shortcuts = Skróty klawiszowe
key-sideways = Przechodź między stosami
key-along = Przechodź wzdłuż kolumny
key-column = Przejdź do tej kolumny; 0 to dziesiąta
key-act = Przenieś tę kartę, wybierz ten stos lub dobierz
key-put-back = Odłóż kartę na miejsce
key-send-home = Odłóż tę kartę do bazy
key-where = Gdzie można położyć tę kartę?
key-draw = Dobierz z talii
key-hint = Wskazówka; naciśnij znów, by dowiedzieć się więcej
key-list = Ta lista
keys-note = Litery i cyfry działają, gdy stół jest aktywny: przejdziesz do niego klawiszem Tab. Na Macu zamiast Ctrl używaj ⌘.
keycap-home = Home
keycap-end = End
keycap-enter = Enter
keycap-space = Spacja
keycap-escape = Esc
keycap-with-control = Ctrl+{ $key }

deal-with-rules = Nowa gra z tymi zasadami

levels-note = Wybór poziomu zaczyna nową partię. Przycisk „Nowa gra” zachowa potem ten poziom w tym pasjansie.
other-levels = Inne rozdania
deal-number = Numer rozdania lub link od znajomego
left-unfinished = Niedokończone
left-unfinished-note =
    { $count ->
        [one] Wstrzymana partia czeka, aż ją dokończysz lub poddasz. Powrót do poddanej partii anuluje przegraną; przechowujemy { $count } ostatnią.
        [few] Wstrzymana partia czeka, aż ją dokończysz lub poddasz. Powrót do poddanej partii anuluje przegraną; przechowujemy { $count } ostatnie.
       *[many] Wstrzymana partia czeka, aż ją dokończysz lub poddasz. Powrót do poddanej partii anuluje przegraną; przechowujemy { $count } ostatnich.
    }
share-deal = Udostępnij link do tego rozdania

share-daily = Udostępnij dzisiejszą wygraną
leave-daily = Wróć do zwykłej partii
previous-month = Poprzedni miesiąc
next-month = Następny miesiąc
weekday-initials = Pn Wt Śr Cz Pt So Nd

coach-note = Wskazówka korzysta tylko z kart, które widzisz. Te opcje zaglądają też do zakrytych kart. Po każdej z nich żadna wygrana w tym rozdaniu nie będzie czysta.
can-i-win = Czy mogę jeszcze wygrać?
can-i-win-note = Jeśli tak, zobacz jak. Jeśli nie, wróć tam, gdzie to było możliwe.
review-note = Zobacz, co było pechem, a co błędem, i wypróbuj inne ruchy. Jeśli prześledzisz tam drogę do wygranej, to rozdanie nie da rekordu.
watch-friend = Obejrzyj partię znajomego
watch-friend-note = Zobacz, jak udało się wygrać to rozdanie.
cost-heading = Skorzystać z pomocy?
take-help = Skorzystaj

which-game = Gra
all-games = Wszystkie gry
no-figures-yet = Twoje wyniki pojawią się tu, gdy zagrasz.
games-played = Partie
games-won = Wygrane
win-rate = % wygranych
best-time = Rekord czasu
your-bests = Twoje rekordy
all-wins = Wszystkie wygrane
clean-wins = Czyste wygrane
average-time = Średni czas
fewest-moves = Najmniej ruchów
wins-in-a-row = Wygrane z rzędu
your-games = Twoje partie
rate-leaves-out = Procent wygranych pomija partie w toku.
most-wins-in-a-row = Najwięcej z rzędu
dailies-won = Wygrane rozdania dnia
recent-games = Ostatnie partie
recent-games-note = Analiza liczy się jako pomoc w danym rozdaniu, więc późniejsza wygrana tymi kartami nie będzie czysta.
counting-heading = Jak liczone są partie
counting-played = Partia liczy się od pierwszego ruchu, a przegrana jest dopiero wtedy, gdy ją poddasz, zaczynając nową. Powrót do niej anuluje przegraną. Link lub rozdanie dnia tylko ją wstrzymuje. Procent wygranych pomija partie w toku.
counting-once = Restart i cofanie to wciąż ta sama partia. Liczy się ona raz, a dalsza gra po jej zakończeniu niczego nie zmienia.
counting-finish = Automatyczne zakończenie to twoja wygrana. Partia dokończona przez komputer nią nie jest.
counting-clean = Czysta wygrana to taka bez cofania, restartu, wskazówek i innej pomocy trenera. Pomoc pozostaje przypisana do rozdania, nawet gdy rozdasz te karty ponownie.
counting-medals = Rozdanie dnia daje złoto za czystą wygraną, srebro za wygraną z cofaniem lub restartem, a brąz za wygraną z pomocą trenera. Jeśli komputer pokazywał ci ruchy, medalu nie ma.
counting-clock = Zegar rusza przy pierwszym ruchu i stoi, gdy gry nie widać.
your-records = Twoje dane
records-note = Są przechowywane tylko w tej przeglądarce. Kopia zapasowa przeniesie je na inne urządzenie; import zawsze tylko dodaje.
export = Eksportuj
save-csv = Zapisz jako CSV
ask-reset = Wyzeruj…
backup-file = Plik kopii zapasowej
reset-heading = Wyzerować statystyki?
backup-first = Najpierw zapisz kopię
erase = Usuń

setting-theme = Wygląd
theme-system = System
theme-light = Jasny
theme-dark = Ciemny
setting-felt = Stół
felt-green = Sukno
felt-blue = Błękitny len
felt-wine = Skóra
felt-slate = Łupek
felt-teal = Jedwab
felt-walnut = Orzech
setting-back = Rewersy
back-navy = Granat
back-crimson = Karmin
back-gold = Złoto
back-aurora = Zorza
back-sunset = Zachód
setting-face = Awersy
face-modern = Nowoczesne
face-classic = Klasyczne
setting-deck = Kolory
deck-two = Dwie barwy
deck-four = Cztery barwy
deck-grey = Czytelne bez barw
setting-large-print = Duże znaki
settings-handling = Obsługa
setting-speed = Animacja
speed-slow = Wolna
speed-normal = Zwykła
speed-fast = Szybka
speed-off = Brak
setting-hand = Ręka
hand-left = Lewa
hand-right = Prawa
setting-low-stock = Talia na dole
setting-low-stock-note = Jest wtedy w zasięgu kciuka.
setting-clock = Pokazuj zegar
setting-ratings = Pokazuj rankingi
setting-sounds = Dźwięki
settings-help = Pomoc
setting-level = Poziom nowych rozdań w tej grze
setting-hint-steps = Dawaj wskazówki stopniowo
setting-hint-steps-note = Inaczej wskazówka od razu pokazuje ruch.
setting-mark-movable = Zaznaczaj karty, które można przenieść
setting-safe-home = Odkładaj bezpieczne karty do bazy
setting-safe-home-note = Karta sama idzie do bazy, gdy nie może cię to kosztować wygranej.
setting-outlook = Zawsze pokazuj, czy mogę jeszcze wygrać
setting-outlook-note = Ta opcja zagląda do zakrytych kart, więc liczy się jako pomoc: wygrane nie są czyste, a nowe partie nie liczą się do rankingu.

install-note = Aplikacja otwiera się we własnym oknie, na twojej ostatniej partii, i nie potrzebuje sieci.
install-ios = iPhone i iPad
install-mac = Safari na Macu
install-mac-steps = W menu Plik wybierz „Dodaj do Docka”.
install-storage-note = Na iPhonie, iPadzie i w Docku aplikacja ma osobną pamięć. Aby przenieść dane, wyeksportuj je tutaj ze Statystyk i zaimportuj w aplikacji.
install-elsewhere = Inne przeglądarki
install-ios-share = W Safari stuknij w Udostępnij { $icon }. W iOS 26 znajdziesz to pod „…”.
install-ios-add = Wybierz „Do ekranu głównego” (lub „Do ekranu początkowego”), a potem „Dodaj”.
install-elsewhere-steps = Otwórz menu przeglądarki i wybierz „Zainstaluj” lub „Dodaj do ekranu głównego”.
