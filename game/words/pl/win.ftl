win-time = Czas
win-moves = Ruchy
first-win = Pierwsza wygrana
new-best = Nowy rekord!
your-best = Rekord { $value }
friends-figure = Znajomy { $value }
par = Norma { $moves }
reply = Odpowiedz

you-won = Wygrana!
daily-won = Rozdanie dnia wygrane!
solver-won = Wygrał komputer
clean-win = Czysta wygrana: bez cofania i bez wskazówek.
you-used = Użyto { LIST($help) }.
medal =
    { $medal ->
        [gold] Złoty medal
        [silver] Srebrny medal
        [bronze] Brązowy medal
       *[none] Bez medalu
    }
undo-forgiven = To rozdanie może wymagać cofania, więc nie tracisz przez nie złota.
win-was-shown =
    { $kind ->
        [daily] Komputer pokazywał ci ruchy, więc ta wygrana nie daje medalu ani rekordu. Podtrzymuje jednak serię.
       *[other] Komputer pokazywał ci ruchy, więc ta wygrana nie daje rekordu.
    }
win-was-watched = Znasz już sposób na to rozdanie, więc ta wygrana nie daje rekordu.
helped-before = We wcześniejszej partii w tym rozdaniu była użyta pomoc.
friends-medal =
    { $medal ->
        [gold] Medal znajomego: złoto 🥇.
        [silver] Medal znajomego: srebro 🥈, z cofaniem lub restartem.
        [bronze] Medal znajomego: brąz 🥉, z pomocą trenera.
       *[none] Komputer pokazywał znajomemu ruchy.
    }
friend-practised = Wygrana znajomego była treningowa.
friend-used = W partii znajomego użyto { LIST($help) }.
# These three are in the genitive, after "użyto".
undos =
    { $count ->
        [one] { $count } cofnięcia
        [few] { $count } cofnięć
       *[many] { $count } cofnięć
    }
restarts =
    { $count ->
        [one] { $count } restartu
        [few] { $count } restartów
       *[many] { $count } restartów
    }
hints =
    { $count ->
        [one] { $count } wskazówki
        [few] { $count } wskazówek
       *[many] { $count } wskazówek
    }
beat-friend =
    { $count ->
        [one] Wygrywasz ze znajomym o { $count } ruch!
        [few] Wygrywasz ze znajomym o { $count } ruchy!
       *[many] Wygrywasz ze znajomym o { $count } ruchów!
    }
friend-took-fewer =
    { $count ->
        [one] Partia znajomego była o { $count } ruch krótsza.
        [few] Partia znajomego była o { $count } ruchy krótsza.
       *[many] Partia znajomego była o { $count } ruchów krótsza.
    }
tied-with-friend = Remis ze znajomym: tyle samo ruchów.
saved-the-game = Partia uratowana!
win-by-solver = Partia dokończona przez komputer nie liczy się jako wygrana.
win-in-practice = Trening nie liczy się do statystyk.
win-erased = Ten wynik usunięto razem z twoimi statystykami.
win-again = Ta partia miała już wynik, więc ta wygrana się nie liczy.
panel-won = Symulowani gracze, którzy wygrali to rozdanie: { $wins } z { $count }.
game-rating-moved =
    { $outcome ->
        [won] Twój ranking rośnie o { $change }, do { $rating }.
        [mistake] Decydujący błąd obniżył twój ranking o { $change }, do { $rating }.
        [helped] Pomoc trenera obniżyła twój ranking o { $change }, do { $rating }.
       *[gave-up] Partia była jeszcze do wygrania, więc poddanie jej obniżyło twój ranking o { $change }, do { $rating }.
    }
game-rating-stays = Twój ranking pozostaje na poziomie { $rating }.
rating-is-new = Na początku zmienia się szybko.
not-rated =
    { $outcome ->
        [luck] Ta partia nie liczy się do rankingu, bo jeden z ruchów przegrał ją przez pecha.
        [left] Ta partia nie liczy się do rankingu, bo została przerwana bardzo wcześnie.
        [again] Do rankingu liczy się tylko pierwsze podejście do rozdania.
       *[unsure] Ta partia nie liczy się do rankingu, bo analiza nie potrafi jej ocenić.
    }
