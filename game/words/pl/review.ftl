review-stopped = Analiza została przerwana.

verdict-heading =
    { $verdict ->
        [working] Analizuję…
        [luck] Pech
        [mistake] Błąd
        [not-lost] Nic straconego
        [won] Wygrana
        [played-out] Dokończył komputer
       *[unsure] Nie wiadomo
    }
mistakes-to-learn-from =
    { $count ->
        [one] { $count } pouczający błąd
        [few] { $count } pouczające błędy
       *[many] { $count } pouczających błędów
    }
verdict-pending = Pech czy błąd?
verdict-never-winnable = Nikt nie wygrałby tego rozdania, nawet znając wszystkie karty.
verdict-not-lost = W chwili przerwania partię wciąż dało się wygrać.
verdict-unproven = Nie udało się dowieść, który ruch rozstrzygnął tę partię.
verdict-losing-move = O przegranej zdecydował ruch { $number }: { move-subject }.
verdict-luck = Sądząc po tym, co było widać, żaden inny ruch nie był wyraźnie lepszy.
verdict-advised = Ten ruch podał ci trener, więc to nie twoja wina.
verdict-unsure = Nie udało się ustalić, czy dało się to przewidzieć.
solver-found-no-win =
    { $moves ->
        [one] Partia zajęła { $moves } ruch. Komputer w ogóle nie znalazł wygranej.
        [few] Partia zajęła { $moves } ruchy. Komputer w ogóle nie znalazł wygranej.
       *[many] Partia zajęła { $moves } ruchów. Komputer w ogóle nie znalazł wygranej.
    }
solver-takes =
    { $moves ->
        [one] Partia zajęła { $moves } ruch. Komputer, który widzi wszystkie karty, potrzebuje { $count }.
        [few] Partia zajęła { $moves } ruchy. Komputer, który widzi wszystkie karty, potrzebuje { $count }.
       *[many] Partia zajęła { $moves } ruchów. Komputer, który widzi wszystkie karty, potrzebuje { $count }.
    }

reason-space =
    { $seen ->
        [hidden] Karta { $card } była jeszcze zakryta i mogła potrzebować tej pustej kolumny.
       *[shown] Karta { $card } potrzebowała tej pustej kolumny.
    }
reason-uncovers = Ten ruch odsłania { $card }.
reason-turns-up = Ten ruch odkrywa kartę w kolumnie { $column }.
reason-cell =
    { $seen ->
        [hidden] Karta { $card } była jeszcze zakryta i mogła potrzebować tej komórki.
       *[shown] Karta { $card } potrzebowała tej komórki.
    }
reason-parent =
    { $seen ->
        [hidden] Ten ruch przykrył kartę { $onto }. Karta { $card } była jeszcze zakryta i mogła jej potrzebować.
       *[shown] Ten ruch przykrył kartę { $onto }, której potrzebowała karta { $card }.
    }
reason-twins-parent = Ruch przykrył kartę { $onto }, której potrzebowała druga karta { $card }.
reason-other-twin = Chodzi o drugą kartę { $card }, nie o tę przeniesioną.
reason-cover =
    { $how ->
        [cell] Ten ruch przykrył kartę { $card }, którą najpierw trzeba było przenieść do komórki.
       *[home] Ten ruch przykrył kartę { $card }, którą najpierw trzeba było odłożyć do bazy.
    }
reason-home =
    { $seen ->
        [hidden] Karta { $card } poszła do bazy za wcześnie: mogła być potrzebna dla { LIST($cards) }, wtedy jeszcze wśród zakrytych kart.
       *[shown] Karta { $card } poszła do bazy za wcześnie: była potrzebna dla { LIST($cards) }.
    }
reason-handle = Karta { $card } poszła do bazy za wcześnie: była potrzebna do przeniesienia innych kart.
reason-draw = Dobranie było przedwczesne. { $first }
reason-order = Kolejność była zła. { $first }
reason-no-answer = Inne ruchy były wyraźnie bezpieczniejsze, ale przy tych kartach nie znaleziono po nich wygranej.
reason-blocked = To zablokowało ruch potrzebny później: { move-subject }.
reason-instead =
    { $how ->
        [home] Zamiast tego trzeba było odłożyć { $card } do bazy.
        [run] Zamiast tego trzeba było odłożyć { $card } z sekwensem do bazy.
        [cell] Zamiast tego trzeba było przenieść { $card } do komórki.
        [onto] Zamiast tego trzeba było przenieść { $card } na { $onto }.
       *[other] Zamiast tego trzeba było przenieść { $card } do pustej kolumny.
    }
had-to-go =
    { $how ->
        [home] Najpierw trzeba było odłożyć { $card } do bazy.
        [run] Najpierw trzeba było odłożyć { $card } z sekwensem do bazy.
        [cell] Najpierw trzeba było przenieść { $card } do komórki.
        [onto] Najpierw trzeba było przenieść { $card } na { $onto }.
       *[other] Najpierw trzeba było przenieść { $card } do pustej kolumny.
    }
reason-safer =
    { $how ->
        [draw] Bezpieczniej było najpierw dobrać.
        [redeal] Bezpieczniej było najpierw odwrócić stos odrzuconych.
        [home] Bezpieczniej było najpierw odłożyć { $card } do bazy.
        [run] Bezpieczniej było najpierw odłożyć { $card } z sekwensem do bazy.
        [cell] Bezpieczniej było najpierw przenieść { $card } do komórki.
        [onto] Bezpieczniej było najpierw przenieść { $card } na { $onto }.
       *[other] Bezpieczniej było najpierw przenieść { $card } do pustej kolumny.
    }
mistake-kind =
    { $kind ->
        [king] Nie ten król
        [space] Zajęte wolne miejsce
        [covered] Przykryta karta
        [home] Za wcześnie do bazy
        [draw] Za wczesne dobranie
       *[order] Zła kolejność
    }

accuracy = Dokładność
accuracy-scale = na 100
accuracy-of = Dokładność { $accuracy }
accuracy-pending = Obliczam…
mistake-count =
    { $count ->
        [0] Bez błędów
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
key-move-count = Kluczowe ruchy: { $found } z { $count }
key-moves-found =
    { $count ->
        [one] Znaleziono { $found } z { $count } kluczowego ruchu.
        [few] Znaleziono { $found } z { $count } kluczowych ruchów.
       *[many] Znaleziono { $found } z { $count } kluczowych ruchów.
    }
accuracy-trend-title = Dokładność, średnia z { $count } partii
accuracy-trend-spoken = Dokładność zmieniła się z { $first } na { $last }.

listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Ryzyko
        [unlucky] Pech
        [advised] Z pomocą
        [lost] Przegrywa
        [hopeless] Za późno
        [key] Kluczowy ruch
       *[fine] Dobry
    }

step-won = Partia wygrana.
step-stopped = Tu partia się zatrzymała.
step-move = Ruch { $number }: { move-subject }.
step-key = Kluczowy ruch! Ominął pułapkę: { move-subject }.
had-you-played-it = Po takim ruchu:
step-risky = Był trochę ryzykowny: zachował { $kept }% tych szans na wygraną, które dawał najlepszy ruch.
step-advised = Ten ruch podał ci trener, więc nie liczy się na twoją niekorzyść.
step-hopeless = Nie było już szans na wygraną.
find-better = Znajdziesz lepszy ruch?
not-a-mistake = Ten ruch nie był błędem.
tried =
    { $outcome ->
        [found] Dobre oko!
        [same] To ten sam ruch co w twojej partii. Spróbuj innego.
        [idle] To tylko przenosi te same karty w inne puste miejsce. Spróbuj innego ruchu.
        [postpones] To nie szkodzi, ale ten sam wybór wciąż cię czeka. Spróbuj innego ruchu.
        [unlucky] Sądząc po tym, co było widać, jest równie dobry, ale tu wygrywa inny ruch. Spróbuj innego.
       *[missed] Ten ruch jest słabszy od najlepszego. Spróbuj innego.
    }
why-not =
    { $verdict ->
        [mistake] To byłby błąd.
        [risky] To nieco bardziej ryzykowne niż najlepszy ruch.
        [fine] Sądząc po tym, co było widać, żaden ruch nie był wyraźnie lepszy.
       *[unsure] Nie udało się ocenić tego ruchu.
    }
why-not-figures = Spośród { $worlds } układów do wygrania ten ruch zachowuje { $kept }, a twój { $played }.
why-not-hindsight =
    { $outcome ->
        [winnable] Przy tych kartach zachowuje wygraną.
       *[unwinnable] Przy tych kartach przegrywa.
    }
already-lost = Przy tych kartach partia była tu już przegrana.

better-move =
    { $how ->
        [draw] Lepiej było dobrać.
        [redeal] Lepiej było odwrócić stos odrzuconych.
        [home] Lepiej było odłożyć { $card } do bazy.
        [run] Lepiej było odłożyć { $card } z sekwensem do bazy.
        [cell] Lepiej było przenieść { $card } do komórki.
        [a-space] Lepiej było przenieść { $card } do pustej kolumny.
        [the-space] Lepiej było przenieść { $card } do pustej kolumny.
       *[onto] Lepiej było przenieść { $card } na { $onto }.
    }
better-by =
    { $worlds ->
        [1] Ten ruch zachowuje wygraną, a twój ją tracił.
       *[other] Spośród { $worlds } możliwych do wygrania układów zakrytych kart ten ruch wygrywa { $best }, a twój { $played }.
    }
better-ends =
    { $outcome ->
        [winnable] To daje wygraną.
       *[lost] To była bezpieczniejsza droga, choć przy tych kartach nie znaleziono po niej wygranej.
    }
win-began = Gdy zna się wszystkie karty, wygrana zaczyna się od innego ruchu: { move-subject }.
nothing-gave-it-away = Nic na stole tego nie zdradzało.
winning-line = Droga do wygranej
better-line = Lepsza droga
line-step = { $line }, { $number } z { $count }:
between-columns = Chodzi o ruch z kolumny { $source } do kolumny { $target }.
own-line-goes-on = W twojej partii: { move-subject }.
own-line-stopped = Twoja partia już się zatrzymała.
difference-turns-up =
    { $proof ->
        [proven] Tu odkrywa się { $card }. Po twoim ruchu ta karta była pogrzebana na dobre.
       *[seen] Tu odkrywa się { $card }. W twojej partii ta karta pozostała zakryta.
    }
difference-goes-home =
    { $proof ->
        [proven] Tu { $card } trafia do bazy. Po twoim ruchu było to już niemożliwe.
       *[seen] Tu { $card } trafia do bazy. W twojej partii nigdy do tego nie doszło.
    }
