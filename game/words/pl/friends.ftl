copied = Skopiowano razem z linkiem.

stop = Zatrzymaj
watch-again = Obejrzyj ponownie

link-changed = Link został po drodze ucięty lub zmieniony.
link-untrue = Ruchy z linku nie dają podanego w nim wyniku.
link-without-deal = W linku do tego wyzwania brakuje części, która wskazuje rozdanie.
link-too-new = Link pochodzi z nowszej wersji aplikacji { -site }.
link-too-long = Liczba znaków w linku przekracza { $count }.
glimpse-untrue = Ten link pokazywał inne karty niż prawdziwe, które leżą teraz na stole.
challenge-damaged = Oto rozdanie, ale brakuje wyniku i ruchów znajomego. { $cause }

friend-won =
    { $kind ->
        [practice] Ktoś znajomy wygrał to rozdanie treningowo, w { $count } ruchach i w czasie { TIME($seconds) }.
       *[won] Ktoś znajomy wygrał to rozdanie w { $count } ruchach i w czasie { TIME($seconds) }.
    }
beat-that = Pobijesz ten wynik?
own-win-took =
    { $count ->
        [one] Twoja wygrana zajęła { $count } ruch, w czasie { TIME($seconds) }.
        [few] Twoja wygrana zajęła { $count } ruchy, w czasie { TIME($seconds) }.
       *[many] Twoja wygrana zajęła { $count } ruchów, w czasie { TIME($seconds) }.
    }
friend-lost = Ktoś znajomy przegrał tę partię z tej pozycji. Uratujesz ją? To trening.
own-loss = To twoja własna partia, tuż przed tym, jak została przegrana. To trening.
friend-saved =
    { $count ->
        [one] Znajomemu udało się uratować tę partię i wygrać ją w { $count } ruchu, w czasie { TIME($seconds) }. To trening.
        [few] Znajomemu udało się uratować tę partię i wygrać ją w { $count } ruchach, w czasie { TIME($seconds) }. To trening.
       *[many] Znajomemu udało się uratować tę partię i wygrać ją w { $count } ruchach, w czasie { TIME($seconds) }. To trening.
    }
own-link = To link do twojej własnej wygranej.
watch-start =
    { $count ->
        [one] Partia znajomego ma { $count } ruch.
        [few] Partia znajomego ma { $count } ruchy.
       *[many] Partia znajomego ma { $count } ruchów.
    }
watch-move = Ruch { $number } z { $count }: { move-subject }.
nothing-to-watch = Nikt znajomy nie przysłał tej partii.

shared-game =
    { $kind ->
        [daily] { GAME($variant) }, rozdanie dnia { DAY($day, year: "always") }
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice] { shared-game }: udało mi się wygrać treningowo w { $count } ruchach i w czasie { TIME($seconds) }.
       *[other] { shared-game }: udało mi się wygrać w { $count } ruchach i w czasie { TIME($seconds) }.
    }
share-shown = Komputer pokazywał mi ruchy.
share-par = Norma to { $par }.
share-saved =
    { $count ->
        [one] { shared-game }: udało mi się uratować twoją partię i wygrać ją w { $count } ruchu, w czasie { TIME($seconds) }.
        [few] { shared-game }: udało mi się uratować twoją partię i wygrać ją w { $count } ruchach, w czasie { TIME($seconds) }.
       *[many] { shared-game }: udało mi się uratować twoją partię i wygrać ją w { $count } ruchach, w czasie { TIME($seconds) }.
    }
share-lost = { shared-game }: z tej pozycji nie udało mi się wygrać. Uratujesz tę partię?
share-invitation = { GAME($variant) }: spróbuj tego rozdania.
sign-means =
    { $name ->
        [sound] { $sign } dobra gra
        [mistake] { $sign } błąd
        [help] { $sign } pomoc
        [key] { $sign } kluczowy ruch
        [risk] { $sign } ryzyko lub cofnięcie
        [unreviewed] { $sign } bez analizy
        [missed] { $sign } pomyłka
        [hint] { $sign } wskazówka
        [shown] { $sign } pokazane rozwiązanie
       *[solved] { $sign } rozwiązana
    }
