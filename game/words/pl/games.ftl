-site = Pasjans Yukon

level-name =
    { $level ->
        [matched] Dobrany
        [easy] Łatwy
        [medium] Średni
        [hard] Trudny
        [winnable] Do wygrania
       *[any] Dowolny
    }

go-back = Wróć
link-to-no-game = Ten link nie prowadzi do żadnej z tych gier.
no-such-name = Nie ma gry o takiej nazwie.
dealing = Szukam rozdania na twoim poziomie…

game-of-the-day = Gra dnia
your-progress = Twoje postępy
rating-now = Ranking { $rating }
rating-lately =
    { $way ->
        [up] Ostatnio wzrost o { $change }
        [down] Ostatnio spadek o { $change }
       *[level] Ostatnio bez zmian
    }
drills-waiting = Powtórki: { $count }

daily-state =
    { $state ->
        [started] W toku
       *[won] Wygrane
    }
badge-spoken = Odznaka za { $month }
daily-heading = { GAME($variant) }: rozdanie dnia
play-today = Zagraj dzisiejsze rozdanie, { DAY($day) }
won-today = Dziś wygrane. Zobacz rozdanie ponownie
daily-rating =
    { $level ->
        [winnable] Może wymagać szczęścia lub cofania · Norma { $par }
       *[other] { level-name } · Norma { $par }
    }
streak-of-days =
    { $count ->
        [one] Seria: { $count } dzień
        [few] Seria: { $count } dni
       *[many] Seria: { $count } dni
    }
streak-rule = Ukończ codziennie dowolne rozdanie dnia lub łamigłówkę dnia, aby mieć serię.
open-streak =
    { $count ->
        [one] Seria: { $count } dzień, wciąż otwarta
        [few] Seria: { $count } dni, wciąż otwarta
       *[many] Seria: { $count } dni, wciąż otwarta
    }
streak-is-open = Twoja seria jest wciąż otwarta: aby ją utrzymać, dokończ dziś rozdanie z dnia { DAY($day) }.
yesterdays-daily = To wczorajsze zadanie. Dokończ je dziś, a przedłuży twoją serię.
daily-stakes = Czysta wygrana daje złoto. Cofanie może je odebrać, a wskazówka odbiera je zawsze.
todays-instead = Zagraj w dzisiejsze
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, wygrane
        [late] { DAY($day, year: "always") }, wygrane później
        [started] { DAY($day, year: "always") }, rozpoczęte
       *[none] { DAY($day, year: "always") }
    }

level-promise =
    { $level ->
        [easy] Grając rozsądnie, wygrasz niemal zawsze.
        [medium] Wskazówki, które widzą tylko to, co ty, prowadzą do wygranej bez cofania.
        [hard] Wskazówki też prowadzą do wygranej, ale nieuwaga kończy się porażką.
        [winnable] Da się wygrać, ale może być potrzebne cofanie.
       *[any] Losowe rozdanie. Może być nie do wygrania.
    }
fair-promise =
    { $level ->
        [matched] Każde rozdanie jest dobrane do twojego rankingu.
        [easy] Grając rozsądnie, wygrasz niemal zawsze.
        [medium] Wymaga nieco uwagi, a porażka rzadko wynika z pecha.
       *[hard] Nieuważna gra często kończy się porażką, ale rzadko przez pecha.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = Nowe rozdanie na twoim poziomie nie jest jeszcze gotowe, więc to jest najbardziej zbliżone.

title =
    { $group ->
        [easy] Łatwe
        [medium] Średnie
        [hard] Trudne
        [winnable] Do wygrania
        [any] Dowolne
       *[chosen] Wybrane
    }
title-glimpse = Od znajomego
title-rescue = Ratunek
title-practice = Trening
title-challenge = Wyzwanie
title-rated-today = Na dziś · { level-name }
title-rated-daily = Z dnia { DAY($day) } · { level-name }
title-unproven-daily = Z dnia { DAY($day) } (niepewne)

caution-daily-practice = To trening na rozdaniu dnia. Wygrana nie będzie się liczyć.
caution-practice = To trening. Wygrana nie będzie się liczyć.
caution-finished = Ta partia ma już wynik. Kolejna wygrana nie będzie się liczyć.
caution-solver = Komputer wykonał tu ruchy. Wygrana nie będzie się liczyć, chyba że je cofniesz.
caution-given-up = Ta partia została poddana. Wykonanie ruchu anuluje przegraną.
caution-helped-before = W tym rozdaniu była już użyta pomoc, więc wygrana nie będzie czysta.
caution-luck =
    { $level ->
        [winnable] To rozdanie dnia da się wygrać, ale może wymagać szczęścia lub cofania. Cofanie nie odbiera tu złota.
       *[any] To rozdanie dnia może być nie do wygrania: nie znaleziono rozwiązania.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = To rozdanie z wcześniejszego dnia. Wygrana się liczy, ale nie przedłuży serii.

game-name =
    { $kind ->
        [daily] Rozdanie dnia { DAY($day) }
        [practice] Trening #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }, rozdanie dnia { DAY($day) }
        [practice] { GAME($variant) } #{ $deal }, trening
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Wróć do rozdania z dnia { DAY($day) }
        [practice] Wróć do treningu #{ $deal }
       *[deal] Wróć do #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] Twoje rozdanie z dnia { DAY($day) } jest wstrzymane.
        [practice] Twój trening #{ $deal } jest wstrzymany.
       *[deal] Twoja partia #{ $deal } jest wstrzymana.
    }
gave-up =
    { $kind ->
        [daily] Poddano rozdanie z dnia { DAY($day) }.
        [practice] Porzucono trening #{ $deal }.
       *[deal] Poddano partię #{ $deal }.
    }
given-up-elsewhere =
    { $kind ->
        [daily] Rozdanie z dnia { DAY($day) } poddano w innej karcie przeglądarki lub na innym urządzeniu.
        [practice] Trening #{ $deal } porzucono w innej karcie przeglądarki lub na innym urządzeniu.
       *[deal] Partię #{ $deal } poddano w innej karcie przeglądarki lub na innym urządzeniu.
    }
game-opened = { game-full-name }.
back-at-start = Jesteś znów na początku.
go-back-to-move = Wróć do ruchu { $number }
unfinished =
    { $state ->
        [earlier] Wcześniejsza próba · { moves }
        [lost] Poddana · { moves }
       *[playing] Wstrzymana · { moves }
    }
