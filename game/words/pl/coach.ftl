clue-turn =
    { $count ->
        [one] W kolumnie { $column } można odkryć kartę jednym ruchem.
        [few] W kolumnie { $column } można odkryć kartę w { $count } ruchach.
       *[many] W kolumnie { $column } można odkryć kartę w { $count } ruchach.
    }
clue-space =
    { $count ->
        [one] Kolumnę { $column } można opróżnić w { $count } ruchu.
        [few] Kolumnę { $column } można opróżnić w { $count } ruchach.
        [many] Kolumnę { $column } można opróżnić w { $count } ruchach.
       *[other] Kolumnę { $column } można opróżnić w { $count } ruchach.
    }
hint-empties-a-column =
    { $count ->
        [0] To opróżnia kolumnę { $column }.
        [one] Kolumna { $column } będzie pusta za { $count } ruch.
        [few] Kolumna { $column } będzie pusta za { $count } ruchy.
        [many] Kolumna { $column } będzie pusta za { $count } ruchów.
       *[other] Kolumna { $column } będzie pusta za { $count } ruchu.
    }
clue-longer-saves = { $soonest } Wskazówka potrzebuje ich { $count }, bo szybka droga odcięłaby ruch: { move-subject }.
clue-longer-tidies =
    { $gain ->
        [home] { $soonest } Wskazówka potrzebuje ich { $count }, bo odkłada też kartę do bazy.
        [space] { $soonest } Wskazówka potrzebuje ich { $count }, bo opróżnia też kolumnę.
        [order] { $soonest } Wskazówka potrzebuje ich { $count }, bo układa też po kolei więcej kart.
       *[other] { $soonest } Wskazówka potrzebuje ich { $count }, bo po drodze wykonuje inne przydatne ruchy.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } może pójść do bazy z całym kolorem w jednym ruchu.
                [few] { $card } może pójść do bazy z całym kolorem w { $count } ruchach.
               *[many] { $card } może pójść do bazy z całym kolorem w { $count } ruchach.
            }
       *[home]
            { $count ->
                [one] { $card } może pójść do bazy w jednym ruchu.
                [few] { $card } może pójść do bazy w { $count } ruchach.
               *[many] { $card } może pójść do bazy w { $count } ruchach.
            }
    }
clue-draw =
    { $count ->
        [one] Przed następnym dobraniem warto zrobić { $count } ruch.
        [few] Przed następnym dobraniem warto zrobić { $count } ruchy.
       *[many] Przed następnym dobraniem warto zrobić { $count } ruchów.
    }
clue-win = Wszystkie karty są już znane, a droga do wygranej zaczyna się od { $card }.
show-the-move = Pokaż ruch
no-hint = Nie znaleziono przydatnego ruchu.
no-hint-when-lost = Trener ustalił, że z tej pozycji nie da się wygrać.
dead-end = Ślepy zaułek. Żadnej karty nie da się już odkryć ani odłożyć do bazy.
try-another-deal = Spróbuj innego rozdania
costs-any-medal = Gdy komputer pokaże ci ruch, to rozdanie dnia nie da już medalu. Wygrana nadal przedłuży serię.
costs-gold-and-silver = To liczy się jako pomoc, więc to rozdanie dnia da już najwyżej brąz.
costs-clean-win = Po obejrzeniu żadna wygrana w tym rozdaniu nie będzie czysta ani nie da rekordu.
costs-rating = W partii rankingowej każda pomoc trenera liczy się do rankingu jako porażka. To pytanie już się nie pojawi.

searching = Szukam…
look-longer = Szukaj dłużej
next = Dalej
step = Krok
play-it-out = Dokończ za mnie
solver-playing = Gra komputer, więc nie będzie to liczone jako wygrana.
solver-paused = Komputer wstrzymał grę.

hint-wins = Wszystkie karty są już znane, a ten ruch prowadzi do wygranej.
hint-look-through-stock = Najpierw przejrzyj całą talię, bo te karty jeszcze wrócą.
hint-nothing-better = Nic innego nie wygląda lepiej.
hint-draw-buries = Zrób to, zanim następne dobranie zablokuje ten ruch.
hint-draw-fills = Następne dobranie zajęłoby tę kolumnę.
hint-draw-covers = Następne dobranie przykryłoby { $card }.
hint-uncovers-for-stock = To odsłania { $card } dla karty, która jest jeszcze w talii.
hint-uncovers = To odsłania { $card }.
hint-brings-back = To przywraca kartę do gry.
hint-goes-home =
    { $cards ->
        [1] To kolejna karta w bazie.
       *[other] To cały kolor w bazie.
    }
hint-empties =
    { $pile ->
        [cell] To zwalnia komórkę { $number }.
        [reserve] To opróżnia rezerwę { $number }.
       *[column] To opróżnia kolumnę { $number }.
    }
hint-frees-parent = To odsłania { $onto } dla { $card }.
hint-frees-space = To opróżnia kolumnę dla { $card }.
hint-frees-to-go-home = To otwiera karcie { $card } drogę do bazy.
hint-unties = To przenosi kartę { $onto } do innej kolumny, gdzie można położyć na nią { $card }.
hint-lets-follow = Dzięki temu do bazy może pójść też { $card }.
hint-gives-a-place = To robi miejsce dla { $card }.
hint-draws-towards = Tak dojdziesz do karty { $card }, którą trzeba zagrać jako następną.
then-move =
    { $how ->
        [draw] Potem dobierz z talii.
        [redeal] Potem odwróć stos odrzuconych.
       *[other] Potem { move-subject }.
    }
hint-turns-a-card =
    { $count ->
        [0] To odkrywa kartę.
        [one] Jeszcze { $count } ruch i odkryjesz kartę w kolumnie { $column }.
        [few] Jeszcze { $count } ruchy i odkryjesz kartę w kolumnie { $column }.
       *[many] Jeszcze { $count } ruchów i odkryjesz kartę w kolumnie { $column }.
    }
hint-suit-home =
    { $count ->
        [0] To cały kolor w bazie.
        [one] Jeszcze { $count } ruch i { $card } pójdzie do bazy z całym kolorem.
        [few] Jeszcze { $count } ruchy i { $card } pójdzie do bazy z całym kolorem.
       *[many] Jeszcze { $count } ruchów i { $card } pójdzie do bazy z całym kolorem.
    }
hint-card-home =
    { $count ->
        [0] To kolejna karta w bazie.
        [one] Jeszcze { $count } ruch i { $card } pójdzie do bazy.
        [few] Jeszcze { $count } ruchy i { $card } pójdzie do bazy.
       *[many] Jeszcze { $count } ruchów i { $card } pójdzie do bazy.
    }
hint-was-shown = Trener pokazał ci, że ten ruch wygrywa.
tutorial-first-move = Dotknij karty lub przeciągnij ją, aby ją przenieść. Zacznij od { $card }.
tutorial-any-card = Możesz przenieść każdą odkrytą kartę, razem ze wszystkimi, które na niej leżą. Spróbuj z { $card }.

outlook-label =
    { $outcome ->
        [winnable] Do wygrania
        [unwinnable] Nie do wygrania
       *[unknown] Nie wiadomo
    }
outlook =
    { $outcome ->
        [winnable] Tak, nadal da się wygrać.
        [unwinnable] Nie. Z tej pozycji nie da się wygrać.
       *[unknown] Nie wiadomo. Nie znaleziono wygranej, ale może ona istnieć.
    }
solver-costs = Jeśli zobaczysz ruchy komputera, to rozdanie nie da rekordu.
outlook-exhausted = Nie wiadomo. Dłużej szukać się nie da, a wygranej nie znaleziono.
starts-a-win =
    { $count ->
        [1] Ten ruch wygrywa partię.
       *[other] Tak zaczyna się wygrana w { $count } ruchach.
    }
went-back =
    { $count ->
        [one] Cofnięto { $count } ruch. Z tej pozycji możesz wygrać.
        [few] Cofnięto { $count } ruchy. Z tej pozycji możesz wygrać.
       *[many] Cofnięto { $count } ruchów. Z tej pozycji możesz wygrać.
    }
move-that-lost = O przegranej zdecydował ruch: { move-subject }.
never-winnable = Tego rozdania od początku nie dało się wygrać.
no-earlier-win = Nie znaleziono wygranej z żadnej wcześniejszej pozycji.
still-winnable = Z tej pozycji nadal możesz wygrać.

goes-on = { $card } pasuje na { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } może zająć pustą kolumnę.
parents-are =
    { $place ->
        [beneath] Leży już na { LIST($cards) }.
        [above]
            { $count ->
                [one] Na tej karcie leży { LIST($cards) }.
                [few] Na tej karcie leżą { LIST($cards) }.
               *[many] Na tej karcie leżą { LIST($cards) }.
            }
        [unseen]
            { $count ->
                [one] Karta { LIST($cards) } jest jeszcze zakryta.
                [few] Karty { LIST($cards) } są jeszcze zakryte.
               *[many] Karty { LIST($cards) } są jeszcze zakryte.
            }
        [aside]
            { $count ->
                [one] Karty { LIST($cards) } nie ma jeszcze w żadnej kolumnie.
                [few] Kart { LIST($cards) } nie ma jeszcze w żadnej kolumnie.
               *[many] Kart { LIST($cards) } nie ma jeszcze w żadnej kolumnie.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } jest już w bazie.
                [few] { LIST($cards) } są już w bazach.
               *[many] { LIST($cards) } są już w bazach.
            }
       *[covered]
            { $count ->
                [one] Karta { LIST($cards) } jest przykryta.
                [few] Karty { LIST($cards) } są przykryte.
               *[many] Karty { LIST($cards) } są przykryte.
            }
    }
