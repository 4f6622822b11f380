site-name = { -site }

footer = Za darmo, bez rejestracji, bez serwera i bez śledzenia.
site-links = Witryna
home = Strona główna
credits = Autorzy i licencje
language = Język
language-keep = Zostaw ten język
language-note = Tłumaczenia są maszynowe i nie sprawdzili ich jeszcze rodzimi użytkownicy języka.

find-a-game = Znajdź grę
recently-played = Ostatnio grane
favourites = Ulubione
favourite = Ulubiona gra: { $game }
in-progress = W toku
also-called = Inna nazwa: { LIST($names, type: "disjunction") }.

home-description = Rushdike, Queenie, Yukon, Pasjans rosyjski, Skorpion i pokrewne gry za darmo w przeglądarce. Rozdania do wygrania, codzienne wyzwanie, bez rejestracji.
home-tagline = Każdą odkrytą kartę można przenieść, a kto dobrze gra, ten wygrywa.
today = Dziś
play-named = Zagraj: { $game }
import-a-backup = Importuj kopię zapasową
home-title = { -site }: Rushdike, Queenie, Yukon i inne, za darmo i offline
all-games-heading =
    { $count ->
        [one] { $count } gra
        [few] Wszystkie { $count } gry
       *[many] Wszystkie { $count } gier
    }

needs-javascript = Do gry potrzebny jest JavaScript. Zasady poniżej przeczytasz bez niego.
how-to-play-heading = Jak grać
odds-heading = Szanse
history-heading = Historia
version-heading = O tej wersji
other-games-heading = Spróbuj też innych gier
page-title = Pasjans { $game }: graj za darmo, online lub offline
page-title-of-a-solitaire = { $game }: graj za darmo, online lub offline
game-description = { $tagline } { $game } za darmo w przeglądarce: rozdania do wygrania, cofanie bez limitu i codzienne wyzwanie.
about-heading = O grze { $game }
also-known-as = Gra jest też znana jako { LIST($names, type: "disjunction") }.
odds =
    { $undecided ->
        [0] Znając wszystkie karty, komputer dowiódł, że spośród { $deals } rozdań { $share }.
       *[other] Znając wszystkie karty, komputer dowiódł, że spośród { $deals } rozdań { $share }. Nie zdołał rozstrzygnąć { $undecided } z nich.
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% da się wygrać
odds-nearly-all = ponad 99,9% da się wygrać
odds-interval = Rzeczywisty odsetek mieści się między { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }% a { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) }%, przy poziomie ufności 95%.
house-odds =
    { $undecided ->
        [0] Przy zasadzie domowej „{ house-rule }” dowiódł, że spośród { $deals } rozdań { odds-share }.
       *[other] Przy zasadzie domowej „{ house-rule }” dowiódł, że spośród { $deals } rozdań { odds-share }. Nie zdołał rozstrzygnąć { $undecided } z nich.
    }
play-with-rule = Zagraj z tą zasadą
odds-note = Do wygranej może być potrzebne cofanie, bo części kart na początku nie widać.
version-free = Gra jest darmowa, bez rejestracji i bez śledzenia. Możesz zainstalować ją jako aplikację; działa też offline.
version-fair-deals = Nowe partie da się wygrać na podstawie kart, które widzisz, chyba że wybierzesz inny poziom.
version-winnable-deals = Nowe partie na pewno da się wygrać, chyba że wybierzesz inny poziom.
version-features = Masz tu cofanie bez limitu, trenera, statystyki z kopią zapasową i codzienne wyzwanie, takie samo dla wszystkich.
version-rules = Zasady i numery rozdań pochodzą z PySolFC, więc ten sam numer daje tu i tam te same karty.

not-found-heading = Tej karty nie ma w talii
not-found = Pod tym adresem nie ma żadnej strony. Twoje partie są bezpieczne.
see-all-games = Zobacz wszystkie gry
not-found-title = Nie znaleziono strony: { -site }

licence-text = Tekst licencji
credits-own = Nasz własny kod i teksty są objęte licencją MIT. Zasady i numery rozdań są zgodne z PySolFC, którego kodu nie używamy.
credits-pyodide = Uruchamia zasady gry w twojej przeglądarce. Mozilla Public License 2.0.
credits-courts-heading = Figury
credits-courts = Króle, damy i walety to prace Adriana Kennarda, przekazane do domeny publicznej (CC0) i tutaj pokolorowane na nowo. Pakiet, który je zawiera, jest objęty licencją MIT.
credits-font = Krój pisma na kartach i w nagłówkach. Apache License 2.0.
credits-icons = Ikony. Licencja ISC.
credits-fluent = Składa zdania. Apache License 2.0.
credits-idb = Przechowuje twoje wyniki w bazie danych przeglądarki. Licencja ISC.
credits-title = Autorzy i licencje: { -site }
credits-description = Z czego składa się { -site } i na jakiej licencji jest każda część.
credits-python = Jego { $source } są publicznie dostępne. Zawiera interpreter CPython i część jego biblioteki standardowej (prawa autorskie: Python Software Foundation) na { $licence }, a zbudowano go za pomocą { $emscripten } (MIT).
credits-source-link = kod źródłowy i licencja
credits-psf-link = licencji PSF

app-short-name = Yukon
app-description = Rushdike, Queenie, Yukon i pokrewne pasjanse. Za darmo, offline, z rozdaniami, które da się wygrać.
app-on-a-phone = Partia na telefonie
app-on-a-desktop = Partia na komputerze
progress = Postępy
progress-title = Twoje postępy: { -site }
progress-note = Zobacz swoje rankingi, najczęstsze błędy i osiągnięcia.
game-rating = Ranking partii
game-rating-invitation = Ukończ jedną partię, a otrzymasz ranking. Rozdania będą trudniejsze w miarę twoich postępów.
puzzle-rating = Ranking łamigłówek
puzzle-rating-invitation = Łamigłówka zajmuje minutę i uczy planowania.
days-heading = Dni z grą
mistakes-heading = Najczęstsze błędy
key-moves-heading = Kluczowe ruchy
next-lesson = Następna lekcja
